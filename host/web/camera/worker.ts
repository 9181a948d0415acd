// The script of the worker that watches the tray, so that reading dice never stalls the page.
import { openReader } from '../../vision/reader.ts';
import { type Sighting, TrayWatcher } from '../../vision/tray/watcher.ts';

export interface Frame {
  bitmap: ImageBitmap;
  ms: number;
}

/** One comes when the reader is ready, and one for each frame. */
export interface Report {
  moving?: boolean;
  sighting?: Sighting;
  failure?: string;
}

const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
const opened = openReader().then((reader) => new TrayWatcher((picture) => reader.read(picture, { fromAbove: true })));

async function look({ bitmap, ms }: Frame): Promise<Report> {
  const { width, height } = bitmap;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const watcher = await opened;
  const sighting = await watcher.see(context.getImageData(0, 0, width, height), ms);
  return { moving: watcher.moving, sighting };
}

const report = (work: Promise<Report>): Promise<void> =>
  work.catch(({ message }: Error) => ({ failure: message })).then((done) => postMessage(done));

let turn = report(opened.then(() => ({})));
addEventListener('message', ({ data }: MessageEvent<Frame>) => {
  turn = turn.then(() => report(look(data)));
});
