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

/** Along the longer side. Movement shows in far fewer pixels than pips do. */
const WATCHED_PIXELS = 512;

/** Gives a bitmap's pixels, shrunk to at most `longest` each way. */
function pixelsUpTo(longest: number): (bitmap: ImageBitmap) => ImageData {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  return (bitmap) => {
    const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((pixels) => Math.ceil(pixels * scale));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.drawImage(bitmap, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  };
}

const [shrunk, whole] = [WATCHED_PIXELS, Infinity].map(pixelsUpTo);
let latest: ImageBitmap;
const opened = openReader().then((reader) => new TrayWatcher(() => reader.read(whole(latest), { fromAbove: true })));

async function look({ bitmap, ms }: Frame): Promise<Report> {
  const watcher = await opened;
  latest = bitmap;
  const sighting = await watcher.see(shrunk(bitmap), ms);
  bitmap.close();
  return { moving: watcher.moving, sighting };
}

const report = (work: Promise<Report>): Promise<void> =>
  work.catch(({ message }: Error) => ({ failure: message })).then((done) => postMessage(done));

let turn = report(opened.then(() => ({})));
addEventListener('message', ({ data }: MessageEvent<Frame>) => {
  turn = turn.then(() => report(look(data)));
});
