import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Problem } from '../../common/problem.ts';
import { type Seen, see } from '../../library/see.ts';
import { diskProblem } from '../../node/disk-trouble.ts';
import { checkPhotoBytes, MOST_PHOTO_BYTES } from '../../vision/photo.ts';
import { ADVICE } from '../../vision/reading.ts';
import { type CommonOptions, jsonOf, say, warn } from './output.ts';

async function bytesOf(file: string): Promise<Uint8Array> {
  checkPhotoBytes((await stat(file)).size, file);
  // A pipe has no size, so it is read only to one byte past the limit.
  return buffer(createReadStream(file, { end: MOST_PHOTO_BYTES }));
}

function lineFor(file: string, { faces, doubt }: Seen): string {
  if (doubt === 'no-dice') return `${file}: ${ADVICE[doubt]}`;
  if (doubt) return `${file}: not sure, but perhaps ${faces.join(' ')}. ${ADVICE[doubt]}`;
  const sum = faces.reduce((total, face) => total + face);
  return `${file}: ${faces.join(' ')}${faces.length > 1 ? ` (${faces.length} dice, which add up to ${sum})` : ''}`;
}

/** One bad file among many does not keep the others from being read. */
async function seenOrProblem(file: string): Promise<Seen | Problem> {
  try {
    return await see(await bytesOf(file), { fileName: file });
  } catch (error) {
    const problem = diskProblem(error as Error, file);
    if (problem instanceof Problem) return problem;
    throw problem;
  }
}

export async function seePhotos({ json }: CommonOptions, ...files: string[]): Promise<void> {
  const photos = [];
  const failed = [];
  for (const file of files) {
    const seen = await seenOrProblem(file);
    if (seen instanceof Problem) {
      failed.push({ file, error: seen.message });
      warn(seen.message);
      process.exitCode = 1;
      continue;
    }
    const { faces, sure, doubt } = seen;
    photos.push({ file, faces, sure, doubt, advice: doubt && ADVICE[doubt] });
    if (!json) say(lineFor(file, seen));
  }
  if (json && photos.length) process.stdout.write(jsonOf(failed.length ? { photos, failed } : { photos }));
}
