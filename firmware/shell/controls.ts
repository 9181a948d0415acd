// Turns bouncing edges into gestures. The listeners do next to nothing, so that no edge waits behind another.
// biome-ignore-all lint/complexity/useLiteralKeys: the build shortens a game's `state`, and must leave an edge's alone.
import { Setting } from '../../core/settings.ts';
import { type Board, Input } from '../board.ts';

export enum Gesture {
  Press = 1,
  Click,
  DoubleClick,
  Hold,
  Turn,
}

export interface Controls {
  /** Gestures not yet handled. */
  queue: Gesture[];
  /** While this is set, a press sends the ready frame at once. */
  armed: boolean;
  /** Since the last `Turn` was handled. */
  detents: number;
  /** Whether the last detent came hard on the one before. */
  spinning: boolean;
  /** In seconds. */
  pressedAt: number;
  /** Whether the big button was down as the program started. */
  heldAtStart: boolean;
  /** Called when a gesture has joined the queue. */
  wake(): void;
}

/** Espruino's own debounce would delay the press by this long. Here only the bounces after it are dropped. */
const QUIET_S = 0.02;
/** A spike on a wire is over within 0.1 ms. */
const SPIKE_S = 0.00015;
const DOUBLE_CLICK_S = 0.3;
const HOLD_MS = 1000;
const SPIN_S = 0.045;
/** Mashing must not build up a backlog that plays itself out afterwards. */
const MAX_QUEUED = 4;

/**
 * Calls `moved` when a switch opens or closes, with neither its bounces nor spikes. A level counts if the pin still has
 * it when the listener runs, by which time a spike is over, or else if the next edge shows that it lasted.
 * Gives a way to read whether it is open now.
 */
function watchSwitch(board: Board, input: Input, moved: (open: boolean, time: number) => void): () => boolean {
  let countedAt = -1;
  /** When the contact left the level that last counted, or never. */
  let since = Infinity;

  function count(): void {
    if (since - countedAt > QUIET_S) moved(!open, since);
    open = !open;
    countedAt = since;
    since = Infinity;
  }

  // Every token on the way to `moved` delays the light.
  const read = board.watch(input, (edge) => {
    if (edge.time - since > SPIKE_S) count();
    since = edge['state'] === open ? Infinity : edge.time;
    if (edge['state'] !== open && read() !== open) count();
  });
  let open = read();
  return read;
}

export function watchControls(board: Board, settings: number[]): Controls {
  const { display } = board;
  const queue: Gesture[] = [];
  let heldSince = 0;
  let holdTimer = 0;
  let clickedAt = -1;
  let halfCycles = 0;
  let detentAt = -1;

  function add(gesture: Gesture): void {
    controls.armed = false;
    if (queue.length < MAX_QUEUED || gesture === Gesture.Turn) queue.push(gesture);
    controls.wake();
  }

  function letGo(): void {
    if (holdTimer) board.stop(holdTimer);
    holdTimer = 0;
  }

  function held(): void {
    letGo();
    if (!readClick()) add(Gesture.Hold);
  }

  const readButton = watchSwitch(board, Input.Button, (open, time) => {
    if (controls.armed && !open) display.showReady();
    if (open) return;
    controls.pressedAt = time;
    add(Gesture.Press);
  });

  const readClick = watchSwitch(board, Input.DialClick, (open, time) => {
    if (open && holdTimer) {
      const second = heldSince - clickedAt < DOUBLE_CLICK_S;
      add(second ? Gesture.DoubleClick : Gesture.Click);
      clickedAt = second ? -1 : time;
    }
    letGo();
    if (!open) holdTimer = board.repeat(held, HOLD_MS);
    heldSince = time;
  });

  // Only A is watched: its bounces and spikes then cancel out, and watching B too would overflow Espruino's queue.
  const readDialA = board.watch(Input.DialA, (edge) => {
    if (edge['state'] === dialA) return;
    dialA = edge['state'];
    halfCycles += dialA === edge.data ? -1 : 1;
    // A half-cycle dial rests at either level, so only the pin can tell a detent from the start of a spike.
    if (settings[Setting.HalfCycleDial] ? readDialA() !== dialA : !dialA) return;
    if (halfCycles) {
      const detents = settings[Setting.HalfCycleDial] ? halfCycles : halfCycles > 0 ? 1 : -1;
      controls.detents += settings[Setting.ReversedDial] ? -detents : detents;
      controls.spinning = edge.time - detentAt < SPIN_S && edge.time - detentAt > QUIET_S / 4;
      detentAt = edge.time;
      clickedAt = -1;
      if (!queue.includes(Gesture.Turn)) add(Gesture.Turn);
    }
    halfCycles = 0;
  });
  let dialA = readDialA();

  const controls: Controls = {
    heldAtStart: !readButton(),
    armed: false,
    queue,
    detents: 0,
    spinning: false,
    pressedAt: 0,
    wake(): void {},
  };
  return controls;
}
