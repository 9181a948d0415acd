// Frames in, throws out. Every frame gets a glance, and the reader is asked only when a movement has ended.
import { type Doubt, isAboutAll, type Picture, type Reading, type SeenDie } from '../reading.ts';
import { cellsOf, changesBetween, type Glance, glanceAt, looksAlike } from './glance.ts';
import { thrownAmong } from './thrown.ts';

/** What lies in view when it has come to rest. */
export interface Sighting {
  /** The time of the first frame that showed it still. */
  ms: number;
  /** The picture's height over its width. */
  shape: number;
  dice: SeenDie[];
  /** Those that have just been thrown, if any. */
  thrown: SeenDie[];
  /** What is wrong with the picture or the throw. A doubt about a die that was not thrown is left out. */
  doubt?: Doubt;
}

const REST_MS = 200;
/** So that a camera that stalls is not taken for dice that have stopped. */
const REST_FRAMES = 2;
/** Fewer changed cells are a camera's noise. */
const MOVING_CELLS = 3;
/** Of a longer movement, its start and its last ten seconds are kept. */
const MOST_GLANCES = 300;
/** After a longer gap between frames, nobody knows how the dice came there. */
const BLIND_MS = 3000;

/** A suspect that came or went between two rests is likely a die, such as one on its edge. Any other is part of the table. */
function diceIn({ dice, suspects = [] }: Reading, rest: Glance, otherRest: Glance): SeenDie[] {
  return [...dice, ...suspects.filter(({ box }) => !looksAlike(otherRest, rest, cellsOf(rest, box)))];
}

function doubtAbout(reading: Reading, thrown: SeenDie[]): Doubt | undefined {
  const doubt = reading.doubt === 'no-dice' ? undefined : reading.doubt;
  if (thrown.some(({ sure }) => !sure)) return doubt ?? 'unclear';
  return thrown.length && !isAboutAll(doubt) ? undefined : doubt;
}

export class TrayWatcher {
  /** From the last rest until now. */
  #glances: Glance[] = [];
  /** The first of those since the last movement. */
  #still: Glance | undefined;
  #stillFrames = 0;
  #reading: Reading | undefined;
  #moving = true;
  /** Nothing until the first rest. */
  #lying: Reading | undefined;

  constructor(readonly read: (picture: Picture) => Promise<Reading>) {}

  get moving(): boolean {
    return this.#moving;
  }

  /** Wait for each answer before giving the next frame. No frame is kept. */
  async see(frame: Picture, ms: number): Promise<Sighting | undefined> {
    const glance = glanceAt(frame, ms);
    const last = this.#glances.at(-1);
    if (last && (ms - last.ms > BLIND_MS || last.columns !== glance.columns || last.rows !== glance.rows)) {
      this.#glances = [];
      this.#still = this.#lying = undefined;
    }
    if (this.#glances.push(glance) > MOST_GLANCES) this.#glances.splice(1, 1);

    if (!this.#still || changesBetween(glance, this.#still).reduce((sum, cell) => sum + cell, 0) >= MOVING_CELLS) {
      this.#still = glance;
      this.#stillFrames = 0;
      this.#reading = undefined;
      this.#moving = true;
      return undefined;
    }
    if (!this.#moving) this.#glances = [glance];
    if (!this.#moving || ++this.#stillFrames < REST_FRAMES) return undefined;
    // The dice are read while they prove that they have stopped, which saves most of the reader's time.
    this.#reading ??= await this.read(frame);
    if (ms - this.#still.ms < REST_MS) return undefined;

    const reading = this.#reading;
    const [lastRest] = this.#glances;
    const dice = diceIn(reading, glance, lastRest);
    const thrown = this.#lying ? thrownAmong(diceIn(this.#lying, lastRest, glance), dice, this.#glances) : [];
    this.#lying = reading;
    this.#glances = [glance];
    this.#moving = false;
    return { ms: this.#still.ms, shape: frame.height / frame.width, dice, thrown, doubt: doubtAbout(reading, thrown) };
  }
}
