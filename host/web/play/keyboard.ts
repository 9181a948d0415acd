// The keys play the tower from anywhere on its page.
import { Input } from '../../../firmware/board.ts';

export interface Fingers {
  push(contact: Input, down: boolean): void;
  turn(detents: number): void;
  hold(): void;
  doubleClick(): void;
}

const TURN_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CONTACT_KEYS: Record<string, Input> = { ' ': Input.Button, Enter: Input.DialClick };

/** Space and Enter work such a control, for whoever has tabbed to it. */
const isOtherControl = (element: Element | null): boolean =>
  !!element?.matches(':is(a, button, summary):not(.tower *)');

export function playByKeys(fingers: Fingers, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element;
    const down = event.type === 'keydown';
    const letter = { m: fingers.hold, s: fingers.doubleClick }[event.key.toLowerCase()];
    if (event.key in CONTACT_KEYS) {
      if (isOtherControl(target)) return;
      if (!event.repeat) fingers.push(target.matches('.big') ? Input.Button : CONTACT_KEYS[event.key], down);
    } else if (down && event.key in TURN_KEYS) fingers.turn(TURN_KEYS[event.key]);
    else if (down && letter && !event.repeat) letter();
    else return;
    event.preventDefault();
  }

  /** Once another control has been worked, the keys are the tower's again. Putting dice right takes several. */
  function takeFocusBack(): void {
    if (isOtherControl(document.activeElement) && !document.activeElement?.closest('.mending'))
      document.querySelector<HTMLElement>('.tower')?.focus({ preventScroll: true });
  }

  function letGo(): void {
    for (const contact of Object.values(CONTACT_KEYS)) fingers.push(contact, false);
  }

  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, { signal });
  for (const type of ['blur', 'focusin']) addEventListener(type, letGo, { signal });
  addEventListener('click', takeFocusBack, { signal });
  signal.addEventListener('abort', letGo);
}
