// Gives a tower the dice that are thrown for it: each throw once, and only for the question that it was thrown for.
import { Problem } from '../../common/problem.ts';
import type { TowerClient, Tray } from '../../tower/client.ts';
import { pause } from '../../tower/connection.ts';
import { MOST_DICE } from '../reading.ts';
import { approved, facesIn, type Handful, handfulOf, isClear, joined, mended, withAnother } from './handful.ts';
import type { Sighting } from './watcher.ts';

/** Why a handful waits for somebody to look at it. */
export type Hitch = 'doubt' | 'too-many' | 'not-asked' | 'taken-back';

export interface Feed {
  /** How many d6 the tower asks for, and whether a throw would begin a roll. */
  wants: number;
  starts: boolean;
  /** The next handful for the tower. With no `hitch`, it is being offered. */
  held?: Handful;
  hitch?: Hitch;
  /** What the tower has taken for its latest roll. */
  given: Handful[];
  /** That roll could not be taken back from here. */
  stuck?: boolean;
  /** Somebody has turned the dial at this question, and a throw would set it back. */
  dialling?: boolean;
  /** The tower asks for a roll that has had no thrown dice yet. */
  canGiveUp?: boolean;
}

interface Waiting {
  handful: Handful;
  /** When it came to rest, or was approved. */
  since: number;
  hitch?: Hitch;
  /** It has begun a roll, as a press does. */
  pressed?: boolean;
  /** It is a whole roll that was taken back, or what is left of that, so it answers question after question. */
  part?: 'whole' | 'rest';
  polls: number;
}

const IDLE_POLL_MS = 100;
const QUICK_POLL_MS = 20;
/** Waits are counted in polls, so that a slow computer or tower stretches them. This outlasts the pause between sides. */
const HOLD_POLLS = 40;
/** A game may show something between the press and its first question. */
const QUESTION_POLLS = 150;
/** Fewer only skip a result or begin the next roll. This many can lead to another game, where an undo would go astray. */
const GESTURES_AWAY = 4;

export class TowerFeeder {
  #tray: Tray | undefined;
  #shown = { wants: 0, starts: false };
  #waiting: Waiting[] = [];
  #given: Handful[] = [];
  /** The number that the roll of `#given` has, or will have, in the log. */
  #seq = 0;
  /** Whether the dial, and the camera, have had a part in the roll that is being asked for. */
  #roll = { dialled: false, thrown: false };
  /** No dialled answer came before any of `#given`, so they would answer the same questions again. */
  #isGivenInOrder = true;
  /** People's, since the last handful was taken. */
  #gesturesSince = 0;
  #dialling = false;
  #undoing = false;
  #stuck = false;
  #polledAt = 0;
  /** Somebody worked the tower after this time, and may have answered its question. */
  #workedAfter = 0;
  #wake = (): void => {};

  /** `now` is the clock of the sightings. */
  constructor(
    readonly onChange: (feed: Feed) => void,
    readonly now: () => number,
    readonly isCameraOn: () => boolean = () => true,
  ) {}

  see(sighting: Sighting): void {
    if (!sighting.thrown.length) return;
    const [first] = this.#waiting;
    if (first?.hitch) this.#waiting = [];
    const handful = handfulOf(sighting, first?.hitch === 'doubt' ? first.handful : undefined);
    this.#waiting.push({ handful, since: sighting.ms, polls: 0, hitch: this.#tray ? undefined : 'not-asked' });
    this.#stuck = false;
    this.#changed();
  }

  /** Gives a die of the held handful its true face, or leaves it out. The handful goes as soon as nothing is wrong with it. */
  mend(at: number, face?: number): void {
    const [first] = this.#waiting;
    if (!first?.hitch) return;
    first.handful = mended(first.handful, at, face);
    const { length } = first.handful.dice;
    const wasInTheWay = first.hitch === 'doubt' || (first.hitch === 'too-many' && length <= this.#shown.wants);
    if (!length) this.#waiting.shift();
    else if (wasInTheWay && isClear(first.handful)) this.use();
    this.#changed();
  }

  /** For a die that the camera missed. */
  add(): void {
    const [first] = this.#waiting;
    if (!first) this.#waiting.push({ handful: withAnother(), since: 0, polls: 0, hitch: 'doubt' });
    else if (first.hitch) first.handful = withAnother(first.handful);
    this.#changed();
  }

  /** Offers the held handful as it stands, or `only` one of its dice, for whatever the tower asks now. */
  use(only?: number): void {
    const [first] = this.#waiting;
    if (first?.hitch && this.#tray) {
      const dice = first.handful.dice.filter((_, at) => at === (only ?? at));
      this.#waiting[0] = { handful: approved({ dice }), since: this.now(), polls: 0, part: first.part };
    }
    this.#changed();
  }

  /** Takes back the latest roll, which the tower then asks for again, and holds its dice to be put right. */
  undo(): void {
    this.#undoing = !!this.#tray && this.#given.length > 0;
    this.#wake();
  }

  /** Has the tower stop asking for a roll, and drops the dice that are held for it. */
  async giveUp(tower: TowerClient): Promise<void> {
    if (!this.#tray?.wants || this.#roll.thrown) return;
    this.#waiting = [];
    await tower.takeBack(this.#tray.gestures);
    this.#changed();
  }

  /** Until it is stopped or the tower is lost. What it holds then stays, for the next run. */
  async run(tower: TowerClient, stop: AbortSignal): Promise<void> {
    try {
      while (!stop.aborted) {
        await this.step(tower);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
          void pause(tower.connection, this.#isOffering ? QUICK_POLL_MS : IDLE_POLL_MS).then(resolve);
        });
      }
    } finally {
      this.#tray = undefined;
      this.#undoing = false;
      this.#shown = { wants: 0, starts: false };
      for (const waiting of this.#waiting) if (waiting.hitch !== 'taken-back') waiting.hitch = 'not-asked';
      this.#changed();
    }
  }

  /** Asks the tower how it stands, and does what is due. */
  async step(tower: TowerClient): Promise<void> {
    const tray = await this.#poll(tower);
    if (this.#undoing) await this.#takeBack(tower);
    else if (this.#isOffering) await this.#offer(tower, tray, this.#waiting[0]);
    this.#tell();
  }

  get #isOffering(): boolean {
    return this.#waiting.length > 0 && !this.#waiting[0].hitch;
  }

  #tell(): void {
    const [first] = this.#waiting;
    this.onChange({
      ...this.#shown,
      held: first?.handful,
      hitch: first?.hitch,
      given: this.#given,
      stuck: this.#stuck,
      dialling: this.#dialling,
      canGiveUp: this.#shown.wants > 0 && !this.#roll.thrown,
    });
  }

  #changed(): void {
    this.#tell();
    this.#wake();
  }

  async #poll(tower: TowerClient): Promise<Tray> {
    const asked = this.now();
    const tray = await (this.isCameraOn() ? tower.watchTray() : tower.tray());
    if (!tray)
      throw new Problem('tower-older', "The tower's program is too old to take dice from a camera.", {
        step: 'update-tower',
      });
    const before = this.#tray;
    // A press just after the throw only does what the throw was about to do.
    if (before && tray.gestures !== before.gestures + +(this.#shown.starts && tray.gestures > before.gestures)) {
      this.#workedAfter = this.#polledAt;
      this.#waiting = this.#waiting.filter(({ hitch }) => !hitch || hitch === 'taken-back');
      this.#stuck = false;
    }
    if (before && tray.gestures !== before.gestures) await this.#noteGestures(tower, before, tray);
    // Nobody knows how a roll began that was under way at the first poll.
    if (before ? before.wants && tray.gestures !== before.gestures : tray.wants) this.#roll.dialled = true;
    if (tray.starts) this.#roll = { dialled: false, thrown: false };
    // It asks for nothing while it draws, which is too brief to tell anybody.
    if (tray.wants || tray.starts || !(before?.wants || before?.starts))
      this.#shown = { wants: tray.wants, starts: tray.starts };
    this.#tray = tray;
    this.#polledAt = asked;
    return tray;
  }

  /** The latest roll is no longer offered for undoing once the game has left it behind. */
  async #noteGestures(tower: TowerClient, before: Tray, { gestures, wants }: Tray): Promise<void> {
    this.#dialling = wants > 1 && wants === before.wants;
    this.#gesturesSince += Math.abs(gestures - before.gestures);
    if (!this.#given.length) return;
    const isAway = this.#gesturesSince >= GESTURES_AWAY && !wants;
    if (isAway || (await tower.status()).nextSeq > this.#seq + 1) this.#given = [];
  }

  /** Whether the tower took the request, whose gesture is then not somebody's. */
  #took(reply?: Tray): boolean {
    if (!reply?.taken) return false;
    this.#tray = reply;
    this.#dialling = false;
    this.#shown = { wants: 0, starts: false };
    return true;
  }

  async #offer(tower: TowerClient, { gestures, wants, starts }: Tray, first: Waiting): Promise<void> {
    const { handful } = first;
    const most = Math.min(wants, MOST_DICE);
    // A roll that has been put right may end sooner.
    if (first.part === 'rest' && (await tower.status()).nextSeq !== this.#seq) this.#waiting.shift();
    else if (this.#workedAfter > first.since || first.polls++ > (first.pressed ? QUESTION_POLLS : HOLD_POLLS)) {
      first.hitch = 'not-asked';
      this.#waiting = [first];
    } else if (starts && !first.pressed) {
      if (this.#took(await tower.tray(gestures))) Object.assign(first, { pressed: true, polls: 0 });
      if (first.pressed) this.#given = [];
    } else if (!wants) return;
    else if (!isClear(handful)) first.hitch = 'doubt';
    else if (handful.dice.length > most && !first.part) first.hitch = 'too-many';
    else await this.#give(tower, gestures, first, most);
  }

  async #give(tower: TowerClient, gestures: number, first: Waiting, most: number): Promise<void> {
    const [given, rest] = [{ dice: first.handful.dice.slice(0, most) }, { dice: first.handful.dice.slice(most) }];
    const { nextSeq } = await tower.status();
    if (!this.#took(await tower.tray(gestures, facesIn(given)))) return;
    this.#given = [...(nextSeq === this.#seq ? this.#given : []), given];
    this.#seq = nextSeq;
    this.#isGivenInOrder = !this.#roll.dialled;
    this.#roll.thrown = true;
    this.#gesturesSince = 0;
    this.#waiting.shift();
    if (rest.dice.length) this.#waiting.unshift({ ...first, handful: rest, pressed: true, polls: 0, part: 'rest' });
  }

  /** Polls until `done`, for as long as a question may take. */
  async #until(tower: TowerClient, done: (tray: Tray) => Promise<boolean>): Promise<boolean> {
    for (let polls = 0; polls < QUESTION_POLLS; polls++) {
      if (await done(await this.#poll(tower))) return true;
      await pause(tower.connection, QUICK_POLL_MS);
    }
    return false;
  }

  /** A roll that is still being asked for is given up. One that is in the log is undone, if nothing has come after it. */
  async #takeBack(tower: TowerClient): Promise<void> {
    const { nextSeq, full } = await tower.status();
    const isLogged = nextSeq > this.#seq;
    let asked = false;
    const isBack = async ({ gestures, wants, starts }: Tray): Promise<boolean> => {
      if (isLogged ? (await tower.status()).nextSeq > nextSeq : starts || asked) return true;
      // A later roll that has only begun takes one request to give up, before the one that undoes.
      if (isLogged ? !asked : wants) asked = this.#took(await tower.takeBack(gestures)) && !(isLogged && wants);
      return false;
    };
    this.#stuck = full || !this.#given.length || nextSeq > this.#seq + 1 || !(await this.#until(tower, isBack));
    if (!this.#stuck) {
      const held: Waiting = { handful: joined(this.#given), since: 0, polls: 0, hitch: 'taken-back', part: 'whole' };
      this.#waiting = this.#isGivenInOrder ? [held] : [];
      this.#roll = { dialled: false, thrown: false };
    }
    this.#given = [];
    this.#undoing = false;
  }
}
