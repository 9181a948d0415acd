import { PLAIN_WORDS } from '../../chart.ts';
import { bodyOf, type Event, kindOf, outcomeOf, setupOf } from '../../events.ts';
import type { Game } from '../../game.ts';
import { listOf } from '../../lists.ts';
import type { RollKind, RollOption } from '../../roll-kind.ts';
import { namesOf, SIDE_NAMES, underWay } from '../common/words.ts';
import type { Shot } from '../tanks/shot.ts';
import { barrageMoves } from './moves.ts';
import {
  aim,
  aimBonus,
  Blast,
  blast,
  COVERS,
  directShot,
  Landing,
  ROUNDS,
  Round,
  softShot,
  TARGETS,
  WEIGHTS,
} from './rules.ts';
import {
  BARRAGE_REFEREE,
  Barrage,
  BarrageEvent,
  BlastSetup,
  landingOf,
  letterOf,
  Mission,
  NewPhase,
  Phase,
  ShotSetup,
} from './turns.ts';
import { nameOfUnit, Unit } from './units.ts';

interface LoggedMission {
  side: string;
  /** Its letter. */
  mission: string;
  round: string;
  adjustment: number;
  spotter: boolean;
}

interface Rolled {
  roll: string;
  outcome: string;
  faces?: number[];
}

export type BarrageEntry =
  | { type: 'start'; starts: true }
  | { type: 'phase'; turn: number; phase: string }
  /** Its spot and its round are secret until it lands. */
  | { type: 'plot'; side: string; mission: string }
  | ({ type: 'request' | 'adjust' | 'cease' } & LoggedMission)
  /** Only a drift has an `hour` and `inches`. */
  | ({ type: 'aim'; total: number; hour?: number; inches?: number } & LoggedMission & Rolled)
  | ({ type: 'blast'; target: string; gun: string; cover: string } & Rolled)
  | ({ type: 'fire'; shooter: string; cover: string } & Rolled)
  | ({ type: 'shot'; shooter: string; target: string } & Shot & Rolled);

const AIMS: string[] = listOf({ [Landing.Hit]: 'hit', [Landing.Drift]: 'drift' });
const BLASTS: string[] = listOf({
  [Blast.None]: 'none',
  [Blast.Suppressed]: 'suppressed',
  [Blast.Destroyed]: 'destroyed',
});
const MISS = 'miss';
const PLACES: Record<string, string> = { open: 'in the open', cover: 'in cover', building: 'in a building' };
const PHASES: string[] = listOf({
  [Phase.Orders]: 'orders',
  [Phase.Landing]: 'fire lands',
  [Phase.Moving]: 'move and fire',
});

const aimRoll: RollKind = {
  name: 'barrage-aim',
  about: 'whether a fire mission lands on its spot or drifts',
  example: '--adjustment 1 --spotter',
  options: [
    { name: 'adjustment', about: 'which adjustment this is; 0 is the first shot', takes: { min: 0, max: 255 } },
    { name: 'spotter', about: 'an observer or recon unit helps the adjustment', takes: 'flag' },
  ],
  prepare: ({ adjustment, spotter }) => aim(aimBonus(adjustment, spotter)),
  outcome: (result) => AIMS[result],
  outcomes: AIMS,
};

const coverOption: RollOption = { name: 'cover', about: 'a trench counts as a building', takes: namesOf(COVERS) };

const blastRoll: RollKind = {
  name: 'barrage-blast',
  about: 'what high explosive does to one model',
  example: '--target soft --gun mortar --cover open',
  options: [
    { name: 'target', about: 'soft for troops and unarmored vehicles', takes: namesOf(TARGETS) },
    { name: 'gun', about: 'the gun that fired', takes: namesOf(ROUNDS.slice(0, Round.Smoke)) },
    coverOption,
  ],
  prepare: ({ target, gun, cover }) => blast(target, cover, gun),
  outcome: (result) => BLASTS[result],
  outcomes: BLASTS,
};

const fireOutcome = (result: Blast): string => (result === Blast.Missed ? MISS : BLASTS[result]);

const fireRoll: RollKind = {
  name: 'barrage-fire',
  about: 'what direct fire does to troops or a soft vehicle',
  example: '--cover building',
  options: [coverOption],
  prepare: ({ cover }) => softShot(cover),
  outcome: fireOutcome,
  outcomes: [MISS].concat(BLASTS),
};

function describeMission(mission: number[]): LoggedMission {
  return {
    side: SIDE_NAMES[mission[Mission.Side]],
    mission: letterOf(mission),
    round: ROUNDS[mission[Mission.Round]].name,
    adjustment: mission[Mission.Adjustment],
    spotter: !!mission[Mission.Spotter],
  };
}

function describeRoll(roll: Event): BarrageEntry {
  const setup = setupOf(roll);
  const result = outcomeOf(roll);
  if (kindOf(roll) === BarrageEvent.Aim) {
    const { total, inches } = landingOf(roll);
    const drift = inches ? { hour: total, inches } : {};
    return { type: 'aim', ...describeMission(setup), roll: aimRoll.name, outcome: AIMS[result], total, ...drift };
  }
  if (kindOf(roll) === BarrageEvent.Blast) {
    const target = TARGETS[setup[BlastSetup.Target]].name;
    const cover = COVERS[setup[BlastSetup.Cover]].name;
    const gun = ROUNDS[setup[BlastSetup.Round]].name;
    return { type: 'blast', roll: blastRoll.name, outcome: BLASTS[result], target, gun, cover };
  }
  const gun = setup[ShotSetup.Gun];
  const defence = setup[ShotSetup.Defence];
  const [shooter, target] =
    setup.length > ShotSetup.Shooter
      ? setup.slice(ShotSetup.Shooter).map(nameOfUnit)
      : [`${WEIGHTS[gun].name} gun`, `${WEIGHTS[defence].name} armor`];
  if (kindOf(roll) === BarrageEvent.SoftShot)
    return { type: 'fire', roll: fireRoll.name, outcome: fireOutcome(result), shooter, cover: COVERS[defence].name };
  const { level, toHit, punch, armor } = directShot(gun, defence);
  return { type: 'shot', roll: 'tanks', outcome: PLAIN_WORDS[result], level, shooter, target, toHit, punch, armor };
}

function describe(event: Event): BarrageEntry {
  const kind = kindOf(event);
  if (kind === BarrageEvent.Start) return { type: 'start', starts: true };
  if (kind === BarrageEvent.Phase)
    return { type: 'phase', turn: event[NewPhase.Turn], phase: PHASES[event[NewPhase.Phase]] };
  if (kind === BarrageEvent.Plot) {
    const { side, mission } = describeMission(bodyOf(event));
    return { type: 'plot', side, mission };
  }
  if (kind === BarrageEvent.Request) return { type: 'request', ...describeMission(bodyOf(event)) };
  if (kind === BarrageEvent.Adjust) return { type: 'adjust', ...describeMission(bodyOf(event)) };
  return kind === BarrageEvent.Cease ? { type: 'cease', ...describeMission(bodyOf(event)) } : describeRoll(event);
}

const tellMission = ({ side, mission }: LoggedMission): string => `${side}'s fire at marker ${mission}`;
const tellDice = ({ faces = [] }: Rolled): string => faces.join(', then ');
const tellHarm = ({ outcome }: Rolled): string => (outcome === 'none' ? 'unhurt' : outcome);
const tellFiring = (shooter: string, target: string): string =>
  shooter === nameOfUnit(Unit.Troops) ? `Troops fire at ${target} and roll` : `${shooter} fires at ${target} and rolls`;

function tell(entry: BarrageEntry): string {
  switch (entry.type) {
    case 'start':
      return 'A game begins.';
    case 'phase':
      return `Turn ${entry.turn}: ${entry.phase}.`;
    case 'plot':
      return `${entry.side} plots fire ${entry.mission} on a secret map, to land next turn.`;
    case 'request':
      return `${entry.side} calls for fire at marker ${entry.mission} (${entry.round}), to land next turn.`;
    case 'cease':
      return `${tellMission(entry)} is over.`;
    case 'adjust':
      return `${tellMission(entry)} gets adjustment ${entry.adjustment}${entry.spotter ? ', with a spotter' : ''}.`;
    case 'aim': {
      const drift = `drifts ${entry.inches} inches toward ${entry.hour} o'clock`;
      return `${tellMission(entry)} totals ${entry.total} and ${entry.outcome === 'hit' ? 'lands on its spot' : drift}.`;
    }
    case 'shot':
      return `${tellFiring(entry.shooter, entry.target)} ${tellDice(entry)}: ${entry.outcome}.`;
    case 'fire':
      return `${tellFiring(entry.shooter, `a soft target ${PLACES[entry.cover]}`)} ${tellDice(entry)}: ${tellHarm(entry)}.`;
    case 'blast': {
      const { gun, cover, target } = entry;
      return `The blast rolls ${tellDice(entry)} (${gun}, ${cover}): the ${target} target is ${tellHarm(entry)}.`;
    }
  }
}

export const BARRAGE: Game<BarrageEntry> = {
  name: 'barrage',
  ...BARRAGE_REFEREE,
  moves: barrageMoves,
  rolls: [aimRoll, blastRoll, fireRoll],
  describe,
  tell,
  title: () => 'Barrage',
  standing: (state) => underWay(`Turn ${state[Barrage.Turn] || 1}`),
};
