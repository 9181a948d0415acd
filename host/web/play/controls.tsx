// The big button and the dial, for fingers, a mouse, the keyboard and a screen reader.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Input } from '../../../firmware/board.ts';
import { preventFling } from '../parts/fling.ts';
import { useWhileShown } from '../parts/hooks.ts';
import type { Lamp, ScreenTower } from '../towers/screen-tower.ts';
import { playByKeys } from './keyboard.ts';

const DETENT_DEGREES = 30;
/** A wheel's notch is about 100, and makes one detent. A touchpad sends many small steps. */
const DETENT_SCROLL = 50;
const NOTHING = 'nothing just now';

/** A pointer leaves the focus where it is, so that the keys go on meaning what they did. */
const keepFocus = (event: Event): void => event.preventDefault();

/** Tab passes over these: each has its own key on the keyboard, and Space must stay the big button. */
const SMALL_KEY = { type: 'button', tabIndex: -1, onMouseDown: keepFocus } as const;

/** On a square of 24. The lamp's levels differ in their picture as well as in their light. */
const LAMP_PICTURES: Record<Lamp, string> = {
  rolls:
    'M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4zM7 4.8a2.2 2.2 0 1 0 .01 0zM17 4.8a2.2 2.2 0 1 0 .01 0zM12 9.8a2.2 2.2 0 1 0 .01 0zM7 14.8a2.2 2.2 0 1 0 .01 0zM17 14.8a2.2 2.2 0 1 0 .01 0z',
  answers: 'M2 9h10V3l11 9-11 9v-6H2z',
  dark: '',
};

interface PushProps {
  class?: string;
  'aria-label'?: string;
  'aria-hidden'?: true;
  tabIndex?: number;
  down: boolean;
  push(down: boolean): void;
  children?: ComponentChildren;
}

function PushButton({ down, push, children, ...attributes }: PushProps): JSX.Element {
  return (
    <button
      {...attributes}
      type="button"
      data-down={down}
      onMouseDown={keepFocus}
      onContextMenu={keepFocus}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        push(true);
      }}
      onLostPointerCapture={() => push(false)}
      // A screen reader or a switch clicks with no pointer.
      onClick={({ detail }) => detail || [true, false].forEach(push)}
    >
      {children}
    </button>
  );
}

/** The buttons carry the same words for a screen reader. */
function Label({ gesture, keys, does }: { gesture: string; keys: string; does?: string }): JSX.Element {
  return (
    <p class="label" data-gesture={gesture} aria-hidden="true">
      {does && (
        <>
          <small>
            {gesture} <kbd class="for-keys">{keys}</kbd>
          </small>
          <b>{does}</b>
        </>
      )}
    </p>
  );
}

function Ring({ angle, turn }: { angle: number; turn(detents: number): void }): JSX.Element {
  /** Where the finger was at the last detent. */
  const grip = useRef(0);

  function bearing({ currentTarget, clientX, clientY }: PointerEvent): number {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    return (Math.atan2(clientY - y - height / 2, clientX - x - width / 2) * 180) / Math.PI;
  }

  return (
    <div
      class="ring"
      aria-hidden="true"
      style={{ rotate: `${angle}deg` }}
      onTouchMove={preventFling}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = bearing(event);
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const moved = bearing(event) - grip.current;
        const detents = Math.trunc((moved - 360 * Math.round(moved / 360)) / DETENT_DEGREES);
        grip.current += detents * DETENT_DEGREES;
        if (detents) turn(detents);
      }}
    />
  );
}

/** `onGesture` is called as any control is worked. */
export function Controls({ tower, onGesture }: { tower: ScreenTower; onGesture(): void }): JSX.Element {
  const held = useSignal<Input[]>([]);
  const angle = useSignal(0);
  const scrolled = useRef(0);

  function push(contact: Input, down: boolean): void {
    if (held.value.includes(contact) === down) return;
    held.value = down ? [...held.value, contact] : held.value.filter((other) => other !== contact);
    if (down) onGesture();
    tower.push(contact, down);
  }

  const gesture = (action: () => void) => (): void => {
    onGesture();
    action();
  };
  const turn = (detents: number): void => {
    angle.value += detents * DETENT_DEGREES;
    gesture(() => tower.live.turn(detents))();
  };
  const [hold, doubleClick] = [gesture(tower.live.hold), gesture(tower.live.doubleClick)];

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    scrolled.current += event.deltaMode ? event.deltaY * DETENT_SCROLL : event.deltaY;
    if (Math.abs(scrolled.current) < DETENT_SCROLL) return;
    turn(Math.sign(scrolled.current));
    scrolled.current = 0;
  }

  useWhileShown((stop) => playByKeys({ push, turn, hold, doubleClick }, stop), [tower]);

  const contactProps = (contact: Input): Pick<PushProps, 'down' | 'push'> => ({
    down: held.value.includes(contact),
    push: (down) => push(contact, down),
  });
  const guide = tower.guide.value;
  const lamp = tower.lamp.value;
  return (
    <div class="controls" data-repeats>
      <div class="dial" onWheel={onWheel}>
        <Ring angle={angle.value} turn={turn} />
        <PushButton class="cap" tabIndex={-1} aria-hidden {...contactProps(Input.DialClick)} />
      </div>
      <div class="keys">
        <button {...SMALL_KEY} aria-label={`Turn the dial left: ${guide.turn ?? NOTHING}`} onClick={() => turn(-1)}>
          ◀
        </button>
        <button {...SMALL_KEY} aria-label={`Turn the dial right: ${guide.turn ?? NOTHING}`} onClick={() => turn(1)}>
          ▶
        </button>
        <PushButton
          tabIndex={-1}
          aria-label={`Click the dial: ${guide.click ?? NOTHING}`}
          {...contactProps(Input.DialClick)}
        >
          Click
        </PushButton>
        <button {...SMALL_KEY} onClick={hold}>
          Menu <kbd class="for-keys">M</kbd>
        </button>
      </div>
      <PushButton
        class={`big ${lamp}`}
        aria-label={`Big button: ${guide.press ?? NOTHING}`}
        {...contactProps(Input.Button)}
      >
        <span>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={LAMP_PICTURES[lamp]} />
          </svg>
        </span>
      </PushButton>
      <Label gesture="Turn" keys="← →" does={guide.turn} />
      <Label gesture="Click" keys="Enter" does={guide.click} />
      <Label
        gesture="Press"
        keys="Space"
        does={guide.press ?? (guide.turn ? 'Hands off a moment, or turn the dial' : 'Hands off a moment')}
      />
    </div>
  );
}
