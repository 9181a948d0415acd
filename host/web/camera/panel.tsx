// What the camera sees, and what has become of the last throw.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ADVICE, isAboutAll, type SeenDie } from '../../vision/reading.ts';
import { findIn, type Handful } from '../../vision/tray/handful.ts';
import { useWhileShown } from '../parts/hooks.ts';
import { Action } from '../parts/layout.tsx';
import { Notice } from '../parts/task.tsx';
import { camera, cameraTrouble, isMoving, onThrow, sighting, startCamera, watchVideo } from './camera.ts';
import { Counted, dieToMend, type Mender, Mending } from './dice.tsx';

const percent = (share: number): string => `${100 * share}%`;

interface ViewProps {
  stream: MediaStream;
  marked?: SeenDie;
  onTap(die: SeenDie): void;
}

/** The dice under it are the same ones, for the keyboard and for a screen reader. */
function View({ stream, marked, onTap }: ViewProps): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  useWhileShown(
    (stop) => {
      if (!video.current) return;
      video.current.srcObject = stream;
      // `autoplay` would wait until it is scrolled into sight. This fails only where the page or the camera has just gone.
      video.current.play().catch(() => {});
      watchVideo(video.current, stop);
    },
    [stream],
  );
  const seen = isMoving.value ? undefined : sighting.value;
  function outline(die: SeenDie): JSX.Element {
    const [left, top, right, bottom] = die.box;
    const isThrown = seen?.thrown.some(({ box }) => box.join() === die.box.join());
    return (
      <span
        class={die === marked ? 'marked' : isThrown ? 'thrown' : undefined}
        style={{ left: percent(left), top: percent(top), right: percent(1 - right), bottom: percent(1 - bottom) }}
        onPointerUp={() => onTap(die)}
      >
        <b>{die.sure ? die.face : '?'}</b>
      </span>
    );
  }
  return (
    <div class="view" aria-hidden="true">
      <video ref={video} muted playsinline />
      {seen?.dice.map(outline)}
      {seen && !seen.dice.length && <p>No dice seen</p>}
    </div>
  );
}

interface PanelProps {
  /** What to do next. */
  says: string;
  /** A handful that waits to be put right, and the last that was counted. */
  held?: Handful;
  counted?: Handful;
  /** Nobody asked for the one that is held. */
  spare?: boolean;
  /** There are several, and one is wanted. */
  justOne?: boolean;
  mender: Mender;
  /** More buttons. */
  children?: ComponentChildren;
}

/** It outlasts an unplugged camera, so that what was read can still be used or undone. */
export function CameraPanel({ says, held, counted, spare, justOne, mender, children }: PanelProps): JSX.Element | null {
  const tapped = useSignal<number | undefined>(undefined);
  useWhileShown(
    (stop) =>
      onThrow(() => {
        tapped.value = undefined;
      }, stop),
    [],
  );
  const on = camera.value;
  const seen = sighting.value;
  const panel = useRef<HTMLElement>(null);
  // On a phone it opens below the tower. A camera that was already on does not move the page.
  const wasOn = useRef(on);
  useEffect(() => {
    if (on !== wasOn.current || cameraTrouble.value) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [on, cameraTrouble.value]);
  if (!on && !cameraTrouble.value) return null;
  const inView = (seen && held?.dice.map((die) => findIn(seen, die))) ?? [];
  function onTap(die: SeenDie): void {
    if (inView.includes(die)) tapped.value = inView.indexOf(die);
  }
  const doubt = !held && isAboutAll(seen?.doubt) && seen?.doubt;
  const next = on && !seen ? 'Getting ready. Keep the camera and the tray still, and do not throw yet.' : says;
  return (
    <section ref={panel} class="camera" aria-label="The camera">
      {on && <View stream={on.stream} marked={held && inView[dieToMend(held, tapped.value)]} onTap={onTap} />}
      <div>
        <div role="status">
          {cameraTrouble.value && <Notice mood="bad">{cameraTrouble}</Notice>}
          {(on || held) && <p class="next">{next}</p>}
          {doubt && <Notice mood="note">{ADVICE[doubt]}</Notice>}
        </div>
        {held ? (
          <Mending handful={held} mender={mender} tapped={tapped} spare={spare} justOne={justOne} />
        ) : (
          counted && <Counted handful={counted} />
        )}
        <div class="row">
          {children}
          {on?.others[0] && (
            <Action hint={`Now ${on.name}`} onClick={() => startCamera(on.others[0])}>
              Try another camera
            </Action>
          )}
        </div>
      </div>
    </section>
  );
}

export function tellDoubt({ doubt }: Handful): string {
  if (doubt === 'cocked') return `${ADVICE.cocked} If it is flat, tap its face, and point the camera straight down.`;
  return doubt && isAboutAll(doubt) ? ADVICE[doubt] : 'Is this right? Tap what the die shows, or throw again.';
}
