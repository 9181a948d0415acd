import { MAX_POOL, type Rule } from '../../dice.ts';
import { type Event, inSetup, kindOf, outcomeOf, type State, setupOf, whoOf } from '../../events.ts';
import type { Game, Names, Standing } from '../../game.ts';
import type { Refusal, RollKind, RollOption, RollOutcome } from '../../roll-kind.ts';
import { lineUpOf } from '../common/line-up-rules.ts';
import { NOBODY, Terms } from '../common/units.ts';
import { answersOf, calledBy, counted, diceWord, namesOf, SIDE_NAMES, underWay, wonBy } from '../common/words.ts';
import { COMPANY_REFEREE } from './battle.ts';
import { COMPANY_LINE_UPS } from './line-ups.ts';
import { CompanyEvent, companyMoves, ENDED_STAGE, NEW_PINS, Setup } from './moves.ts';
import { DESTROYED, EVEN_PIN_LIMIT, fire, GRADES, Mark, morale, pinLimit, rally, WEAPONS } from './rules.ts';
import {
  Company,
  Cover,
  holderOf,
  isTimeUp,
  lastTurnOf,
  livingTeams,
  NO_WINNER,
  ofTeam,
  STAGES,
  Team,
  upgraded,
  winnerOf,
} from './state.ts';
import { numberOfTeam, sideOfTeam, teamName } from './teams.ts';

/** Outside a battle a roll names no team. */
interface Rolled<Outcome> {
  roll: string;
  outcome: Outcome;
  grade: string;
  team?: string;
  /** Where it came from a line-up. */
  teamName?: string;
}

interface Fire extends Rolled<RollOutcome> {
  type: 'fire';
  targetTeam?: string;
  targetName?: string;
  count: number;
  target: string;
  cover: boolean;
  hits: number;
}

export type CompanyEntry =
  | {
      type: 'start';
      starts: true;
      evenPins: boolean;
      teams: { team: string; name?: string; weapon: string; dice: number; grade: string; dugIn?: true }[];
      /** Each side's, by name. */
      lineUps?: string[];
      objective?: { holder: string; lastTurn: number };
    }
  | Fire
  | ({ type: 'morale'; pins: number } & Rolled<string>)
  | ({ type: 'rally' } & Rolled<number>)
  | { type: 'end-step'; side: string; step: string }
  | { type: 'pins'; team: string; teamName?: string; pins: number }
  | { type: 'remove'; team: string; teamName?: string }
  | { type: 'hold'; side: string };

const TARGETS: string[] = ['infantry', 'halftrack'];

const moraleWord = (passed: number): string => (passed ? 'pass' : 'fail');

const gradeOption = (about: string): RollOption => ({ name: 'grade', about, takes: namesOf(GRADES) });

const fireRoll: RollKind = {
  name: 'company-fire',
  about: 'one weapon firing at one team, and its saves',
  example: '--count 6 --target infantry --grade veteran',
  options: [
    { name: 'count', about: "the weapon's dice", takes: { min: 1, max: MAX_POOL } },
    { name: 'target', about: 'at a halftrack, the fire is anti-tank: it ignores rifles and MGs', takes: TARGETS },
    gradeOption("the target's grade"),
    { name: 'cover', about: 'the target is in cover, which helps only infantry', takes: 'flag' },
  ],
  prepare: ({ count, target, grade, cover }) =>
    fire(count, grade, TARGETS[target] === 'halftrack' ? Mark.Halftrack : cover ? Mark.Cover : Mark.Open),
  outcome: (hits) => (hits === DESTROYED ? 'destroyed' : hits),
};

const moraleRoll: RollKind = {
  name: 'company-morale',
  about: 'whether a pinned team acts',
  example: '--pins 3 --grade veteran',
  options: [
    { name: 'pins', about: 'the pins on the team', takes: { min: 0, max: MAX_POOL } },
    gradeOption("the team's grade"),
  ],
  prepare({ pins, grade }): Rule | Refusal {
    const limit = pinLimit(grade, 0);
    if (pins <= Math.max(limit, EVEN_PIN_LIMIT)) return morale(pins, grade);
    const option = limit < EVEN_PIN_LIMIT ? ` (${EVEN_PIN_LIMIT} with the optional rule)` : '';
    const cause = `A ${GRADES[grade].name} team's pins stop at ${limit}${option}, so it cannot have ${pins}.`;
    return { code: 'too-many-pins', cause };
  },
  outcome: moraleWord,
  outcomes: ['pass', 'fail'],
};

const rallyRoll: RollKind = {
  name: 'company-rally',
  about: 'how many pins a team shakes off',
  example: '--grade trained',
  options: [gradeOption("the team's grade")],
  prepare: ({ grade }) => rally(grade),
  outcome: (passes) => passes,
};

/** `origin` is the start of the battle's `Terms`, or empty. */
function nameOf(team: number, origin: number[], names: Names): string | undefined {
  return lineUpOf(COMPANY_LINE_UPS.builtIn, origin, sideOfTeam(team), names)?.units[numberOfTeam(team)]?.name;
}

function teamIn(team: number, origin: number[], names: Names): { team: string; teamName?: string } {
  const name = nameOf(team, origin, names);
  return { team: teamName(team), ...(name && { teamName: name }) };
}

function describeRoll(roll: Event, names: Names): CompanyEntry {
  const origin = setupOf(roll).slice((kindOf(roll) === CompanyEvent.Fire ? Setup.Target : Setup.Grade) + 1);
  const who = whoOf(roll);
  const result = outcomeOf(roll);
  const count = inSetup(roll, Setup.Count);
  const mark = inSetup(roll, Setup.Mark);
  const roller = { grade: GRADES[inSetup(roll, Setup.Grade)].name, ...(who !== NOBODY && teamIn(who, origin, names)) };
  if (kindOf(roll) === CompanyEvent.Rally) return { type: 'rally', roll: rallyRoll.name, outcome: result, ...roller };
  if (kindOf(roll) === CompanyEvent.Morale) {
    return { type: 'morale', roll: moraleRoll.name, outcome: moraleWord(result), ...roller, pins: count };
  }
  const target = who === NOBODY ? undefined : teamIn(inSetup(roll, Setup.Target), origin, names);
  return {
    type: 'fire',
    roll: fireRoll.name,
    outcome: fireRoll.outcome(result),
    ...roller,
    ...(target && { targetTeam: target.team }),
    ...(target?.teamName && { targetName: target.teamName }),
    count,
    target: mark === Mark.Halftrack ? 'halftrack' : 'infantry',
    cover: mark === Mark.Cover,
    hits: answersOf(COMPANY_REFEREE.ruleOf(roll), roll)[0],
  };
}

function describeStart(start: Event, names: Names): CompanyEntry {
  const state = COMPANY_REFEREE.step([], start);
  const terms = state.slice(Company.Terms, Company.Terms + Terms.Size);
  const teams = livingTeams(state).map((team) => {
    const name = nameOf(team, terms, names);
    return {
      team: teamName(team),
      ...(name && { name }),
      weapon: WEAPONS[ofTeam(state, team, Team.Weapon)].name,
      dice: ofTeam(state, team, Team.Dice),
      grade: GRADES[ofTeam(state, team, Team.Grade)].name,
      ...(ofTeam(state, team, Team.InCover) === Cover.DugIn && { dugIn: true as const }),
    };
  });
  const lineUps = [0, 1].map((side) => lineUpOf(COMPANY_LINE_UPS.builtIn, terms, side, names)?.name || '');
  const lastTurn = lastTurnOf(state);
  return {
    type: 'start',
    starts: true,
    evenPins: !!state[Company.EvenPins],
    teams,
    ...(lineUps.every((name) => name) && { lineUps }),
    ...(lastTurn && { objective: { holder: SIDE_NAMES[holderOf(state)], lastTurn } }),
  };
}

function describe(event: Event, names: Names): CompanyEntry {
  const kind = kindOf(event);
  if (kind === CompanyEvent.Start || kind === CompanyEvent.Deploy) return describeStart(event, names);
  if (kind === CompanyEvent.Hold) return { type: 'hold', side: SIDE_NAMES[whoOf(event)] };
  if (kind === CompanyEvent.Next)
    return { type: 'end-step', side: SIDE_NAMES[whoOf(event)], step: STAGES[event[ENDED_STAGE]].name };
  if (kind !== CompanyEvent.Amend) return describeRoll(event, names);
  const team = teamIn(whoOf(event), event.slice(NEW_PINS + 1), names);
  const pins = event[NEW_PINS];
  return pins === DESTROYED ? { type: 'remove', ...team } : { type: 'pins', ...team, pins };
}

function tellFire({
  team,
  teamName,
  targetTeam,
  targetName,
  target,
  grade,
  cover,
  count,
  hits,
  outcome,
}: Fire): string {
  const at = targetTeam
    ? calledBy(targetTeam, targetName)
    : target === 'halftrack'
      ? 'a halftrack'
      : `${grade} infantry`;
  const result = outcome === 'destroyed' ? ', and it is destroyed' : hits ? ', all saved' : '';
  const shot = `${diceWord(count)} at ${at}${cover ? ' in cover' : ''}`;
  return `${team ? calledBy(team, teamName) : 'A team'} fires ${shot}: ${counted(hits, 'hit')}${result}.`;
}

const tellRoller = ({ team, teamName, grade }: Rolled<RollOutcome>): string =>
  team ? calledBy(team, teamName) : `A ${grade} team`;

function tell(entry: CompanyEntry): string {
  switch (entry.type) {
    case 'start': {
      const teams = entry.teams.map(
        ({ team, name, weapon, grade, dugIn }) =>
          `${calledBy(team, name)} (${grade} ${weapon}${dugIn ? ', dug in' : ''})`,
      );
      const { lineUps, objective } = entry;
      const goal = objective
        ? ` ${objective.holder} must hold the objective for ${counted(objective.lastTurn, 'turn')}.`
        : '';
      return `A battle begins${lineUps ? `, ${lineUps.join(' against ')}` : ''}: ${teams.join(', ')}.${goal}`;
    }
    case 'fire':
      return tellFire(entry);
    case 'morale':
      return `${tellRoller(entry)} rolls morale for ${counted(entry.pins, 'pin')}: ${entry.outcome}.`;
    case 'rally':
      return `${tellRoller(entry)} rallies with ${counted(entry.outcome, 'pass', 'passes')}.`;
    case 'end-step':
      return `In ${entry.side}'s turn, the ${entry.step} step ends.`;
    case 'pins':
      return `${calledBy(entry.team, entry.teamName)} now has ${counted(entry.pins, 'pin')}.`;
    case 'remove':
      return `${calledBy(entry.team, entry.teamName)} is taken off the table.`;
    case 'hold':
      return `After the last turn, ${entry.side} holds the objective.`;
  }
}

function standing(kept: State): Standing {
  const state = upgraded(kept);
  if (state.length <= Company.Teams) return underWay('Single rolls');
  const teams = [0, 1].map((side) => livingTeams(state).filter((team) => sideOfTeam(team) === side).length);
  const winner = winnerOf(state);
  if (winner === NOBODY) return { over: true, scores: teams, words: 'A draw' };
  if (winner !== NO_WINNER) return wonBy(winner, teams);
  if (isTimeUp(state)) return underWay('The last turn is over', teams);
  return underWay(`${SIDE_NAMES[state[Company.Side]]}'s turn: ${STAGES[state[Company.Stage]].name}`, teams);
}

export const COMPANY: Game<CompanyEntry> = {
  name: 'company',
  ...COMPANY_REFEREE,
  moves: companyMoves,
  rolls: [fireRoll, moraleRoll, rallyRoll],
  describe,
  tell,
  title: () => 'Company',
  standing,
  isAside: (entry) => 'roll' in entry && !entry.team,
};
