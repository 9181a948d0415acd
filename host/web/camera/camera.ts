// The one camera of this tab. It is off until somebody asks for it, and its frames go only to the worker that reads them.
import { batch, signal } from '@preact/signals';
import { Problem } from '../../common/problem.ts';
import type { Sighting } from '../../vision/tray/watcher.ts';
import { sentenceFor } from '../parts/advice.ts';
import { remembered } from '../storage/remembered.ts';
import type { Frame, Report } from './worker.ts';

export interface Camera {
  stream: MediaStream;
  /** The names of this one and of the others, where there are several. */
  name: string;
  others: string[];
}

/** At this size the smallest readable die has 50 pixels. A phone's camera on the back looks into the tray. */
const WANTED: MediaTrackConstraints = { width: 1280, height: 720, frameRate: 30, facingMode: 'environment' };
/** Frames wait while dice are being read. Each that waits spaces the next further out, so that these cover two seconds. */
const MOST_WAITING = 16;
const SPACING_MS = 15;
/** Copying a frame is the page's own work, and every second one of 30 a second is enough. */
const LEAST_SPACING_MS = 50;

const REFUSALS: Record<string, string> = {
  NotAllowedError: 'The browser was not allowed to use the camera. Allow it beside the page’s address, and try again.',
  NotFoundError: 'No camera was found. Plug one in, and try again.',
  NotReadableError: 'The camera would not start. Close any other program that is using it, and try again.',
};
const LOST = 'The camera has gone. Nothing is lost: plug it in and use it again, or carry on without it.';

export const camera = signal<Camera | undefined>(undefined);
export const isStarting = signal(false);
export const cameraTrouble = signal('');
export const isMoving = signal(true);
/** What lay in view at the last rest. */
export const sighting = signal<Sighting | undefined>(undefined);

const chosenName = remembered('camera', '');
let script: string | undefined;
let worker: Worker | undefined;
/** Reports that the worker owes. */
let waiting = 0;
let isReady = false;

export function stopCamera(trouble: string = ''): void {
  for (const track of camera.peek()?.stream.getTracks() ?? []) track.stop();
  worker?.terminate();
  worker = undefined;
  batch(() => {
    camera.value = sighting.value = undefined;
    isMoving.value = true;
    cameraTrouble.value = trouble;
  });
}

function startWorker(): void {
  script ??= URL.createObjectURL(new Blob([CAMERA_SCRIPT], { type: 'text/javascript' }));
  worker = new Worker(script);
  waiting = 1;
  isReady = false;
  const fail = (message: string): void => stopCamera(sentenceFor(new Error(message)));
  worker.onerror = ({ message }) => fail(message || 'this browser would not start a worker');
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    waiting--;
    isReady = true;
    if (data.failure) fail(data.failure);
    else
      batch(() => {
        isMoving.value = data.moving ?? true;
        if (data.sighting) sighting.value = data.sighting;
      });
  };
}

async function openCamera(name: string): Promise<Camera> {
  const { mediaDevices } = navigator;
  if (!mediaDevices || !('requestVideoFrameCallback' in HTMLVideoElement.prototype)) {
    throw new Problem(
      'no-camera',
      'This browser gives the page no camera.',
      'Open the page’s own file in an up-to-date browser.',
    );
  }
  // Cameras have names only once one of them has been allowed.
  let stream = await mediaDevices.getUserMedia({ video: WANTED });
  const cameras = (await mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  const chosen = cameras.find(({ label }) => label === name);
  const [first] = stream.getTracks();
  if (chosen && first.label !== name) {
    first.stop();
    // If it will not start, the next try must not insist on it.
    chosenName.value = '';
    stream = await mediaDevices.getUserMedia({ video: { ...WANTED, deviceId: { exact: chosen.deviceId } } });
  }
  const [{ label }] = stream.getTracks();
  const names = cameras.map((each) => each.label);
  const at = names.indexOf(label);
  if (chosen) chosenName.value = name;
  return { stream, name: label, others: [...names.slice(at + 1), ...names.slice(0, Math.max(0, at))] };
}

/** Left out, the `name` is that of the camera that was last chosen. */
export async function startCamera(name: string = chosenName.value): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  stopCamera();
  try {
    const opened = await openCamera(name);
    opened.stream.getTracks()[0].onended = () => stopCamera(LOST);
    camera.value = opened;
    startWorker();
  } catch (error) {
    stopCamera(REFUSALS[(error as Error).name] ?? sentenceFor(error));
  }
  isStarting.value = false;
}

/** Has each frame that `video` shows looked at. */
export function watchVideo(video: HTMLVideoElement, stop: AbortSignal): void {
  let sentAt = 0;
  async function onFrame(ms: number): Promise<void> {
    if (stop.aborted) return;
    video.requestVideoFrameCallback(onFrame);
    const reader = worker;
    if (
      !reader ||
      !isReady ||
      waiting >= MOST_WAITING ||
      ms - sentAt < Math.max(LEAST_SPACING_MS, waiting * SPACING_MS)
    )
      return;
    sentAt = ms;
    waiting++;
    // It fails only where the camera has just gone.
    const bitmap = await createImageBitmap(video).catch(() => undefined);
    if (bitmap) reader.postMessage({ bitmap, ms } satisfies Frame, [bitmap]);
    else if (reader === worker) waiting--;
  }
  video.requestVideoFrameCallback(onFrame);
}

/** Calls `listener` for each throw from now on. */
export function onThrow(listener: (seen: Sighting) => void, stop: AbortSignal): void {
  const before = sighting.peek();
  const end = sighting.subscribe((seen) => seen !== before && seen?.thrown.length && listener(seen));
  stop.addEventListener('abort', end);
}
