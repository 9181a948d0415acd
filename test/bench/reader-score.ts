// `npm run reader:score -- FOLDER...`: how well the dice reader and the blob method read folders of labelled photos.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { see } from '../../host/library/see.ts';
import { pictureOf } from '../../host/vision/photo.ts';
import { facesByBlobs } from './reader-blobs.ts';

const CROWD = 10;

for (const folder of process.argv.slice(2)) {
  const results = [];
  for (const [name, labels] of Object.entries(JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8')))) {
    const picture = await pictureOf(readFileSync(join(folder, 'photos', name)), name);
    const truth = labels
      .map(({ face }) => face)
      .sort()
      .join(' ');
    const { faces, sure, doubt } = await see(picture);
    const right = faces.join(' ') === truth;
    results.push({ right, sure, crowded: labels.length >= CROWD, blobs: facesByBlobs(picture).join(' ') === truth });
    if (!right || !sure)
      console.error(`${name}: ${doubt ?? 'sure'}, ${right ? 'right' : `${faces.join(' ')} for ${truth}`}`);
  }
  const count = (test) => results.filter(test).length;
  console.log(
    `${folder}: ${count((one) => one.right)} of ${results.length} wholly right`,
    `(${count((one) => one.right && one.crowded)} of ${count((one) => one.crowded)} with ${CROWD} dice or more),`,
    `sure of ${count((one) => one.sure)}, sure but wrong in ${count((one) => one.sure && !one.right)}.`,
    `The blob method: ${count((one) => one.blobs)} wholly right.`,
  );
}
