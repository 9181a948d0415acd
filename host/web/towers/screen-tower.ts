// The tower on this page: the same program as a real one's, on the virtual board.
import { batch, type Signal, signal } from '@preact/signals';
import { Setting } from '../../../core/settings.ts';
import type { Input } from '../../../firmware/board.ts';
import { MODULES } from '../../../firmware/modules/index.ts';
import type { Guide } from '../../../firmware/shell/shell.ts';
import { TowerClient } from '../../tower/client.ts';
import type { Connection } from '../../tower/connection.ts';
import type { Frame } from '../../virtual/canvas.ts';
import { connectVirtual } from '../../virtual/connection.ts';
import { type LiveTower, runLive } from '../../virtual/live.ts';
import { VirtualTower } from '../../virtual/tower.ts';
import { type KeptFlash, openKeptFlash } from '../storage/kept-flash.ts';
import { tone } from './sound.ts';
import { stills } from './stills.ts';

export interface Glow {
  frame: Frame;
  /** From 0 to 15. */
  intensity: number;
}

/** What a press would do: roll the dice, something else, or nothing. */
export type Lamp = 'rolls' | 'answers' | 'dark';

/** Its signals change together, so that the page never knows more than the LEDs show. */
export interface ScreenTower {
  tower: VirtualTower;
  live: LiveTower;
  /** Closes or opens a contact, for as long as a finger does. */
  push(contact: Input, down: boolean): void;
  glow: Signal<Glow>;
  words: Signal<string>;
  guide: Signal<Guide>;
  lamp: Signal<Lamp>;
  /** The name of the game that is being played. */
  game: Signal<string>;
  /** Its chart has no war in it. */
  gentle: Signal<boolean>;
  /** The last roll has been shown to its end, and every question about it answered. */
  hasShown(): boolean;
  /** Why it has stopped, if it has. */
  lost: Signal<string>;
  client: TowerClient;
}

/** Longer than the program waits for a contact to stop bouncing, however quick the tap. */
const EDGE_MS = 25;
/** A reply may have to wait for a slow disk. */
const SLOWNESS = 10;
/** A tower left alone dims its lamp to less than this, and a press still does what it did. */
const DIMMED_LAMP = 0.1;
/** The lock that a tab holds while it runs the tower. The browser lets go of it when the tab is closed. */
const RUNNING = 'dicetower running';

/** No reply tells of anything that is not yet stored. */
function connect(tower: VirtualTower, { whenStored }: KeptFlash): Connection {
  const connection = Object.assign(connectVirtual(tower, true), { slowness: SLOWNESS });
  const { onSend } = tower;
  tower.onSend = (text) => whenStored(() => onSend(text));
  return connection;
}

function lampOf(level: number, before: Lamp): Lamp {
  if (!level) return 'dark';
  if (level < DIMMED_LAMP) return before;
  return level === 1 ? 'rolls' : 'answers';
}

/** An animation gives every control the one job of skipping it, and a passing screen gives them none. */
const waitsForPlayer = ({ press, turn }: Guide): boolean => press !== turn;

const gameOn = ({ shell }: VirtualTower): string =>
  MODULES.find(({ id }) => id === shell.settings[Setting.Game])?.name ?? '';

async function open(): Promise<ScreenTower> {
  const lost = signal('');
  const kept = await openKeptFlash((reason) => {
    lost.value = reason;
  });
  const tower = new VirtualTower({ flash: kept.flash, serial: 'browser' });
  const live = runLive(tower);
  const connection = connect(tower, kept);
  const glow = signal<Glow>({ frame: tower.frame, intensity: tower.intensity });
  const words = signal(tower.words);
  const guide = signal(tower.guide);
  const lamp = signal(lampOf(tower.lamp, 'dark'));
  const isGuideShown = (): boolean => JSON.stringify(guide.peek()) === JSON.stringify(tower.guide);
  const game = signal(gameOn(tower));
  const gentle = signal(tower.shell.chart.gentle);
  // In practice, what the tower waits for may be the answer to a question about the roll.
  const hasShown = (): boolean =>
    isGuideShown() && (tower.lamp === 1 || (!tower.shell.settings[Setting.Practice] && waitsForPlayer(tower.guide)));

  function show(): void {
    const { frame, intensity } = tower;
    if (frame !== glow.peek().frame || intensity !== glow.peek().intensity) glow.value = { frame, intensity };
    words.value = tower.words;
    game.value = gameOn(tower);
    gentle.value = tower.shell.chart.gentle;
    if (!isGuideShown()) guide.value = tower.guide;
    lamp.value = lampOf(tower.lamp, lamp.peek());
  }

  const look = stills(() => kept.whenStored(() => batch(show)));
  // Not in the middle of the tower's step, when its guide may be ahead of its frame.
  tower.onFrame = () => queueMicrotask(() => look(tower.frame));
  // The lamp and the guide also change between the tower's frames, so it is looked at as often as the page is drawn.
  (function watch(): void {
    if (!tower.on) return;
    look(tower.frame);
    requestAnimationFrame(watch);
  })();
  tower.onTone = (hertz, duty) => kept.whenStored(() => tone(hertz, duty));
  lost.subscribe((reason) => {
    if (!reason) return;
    opened = undefined;
    live.stop();
    tone(0, 0);
    connection.onClose();
  });

  const stopped = new Promise((resolve) => lost.subscribe((reason) => reason && resolve(reason)));
  void navigator.locks?.request(RUNNING, { mode: 'shared' }, () => stopped);

  function push(contact: Input, down: boolean): void {
    tower.setContact(contact, !down);
    tower.run(EDGE_MS);
  }
  const client = await TowerClient.open(connection);
  await client.setClock(new Date());
  return { tower, live, push, glow, words, guide, lamp, game, gentle, hasShown, lost, client };
}

let opened: Promise<ScreenTower> | undefined;

export const runsHere = (): boolean => !!opened;

export async function runsElsewhere(): Promise<boolean> {
  return !opened && !!(await navigator.locks?.query())?.held?.some(({ name }) => name === RUNNING);
}

/** Starts the tower where it was left, taking it from any other tab, unless it is running here already. */
export function screenTower(): Promise<ScreenTower> {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}
