// What Company's screens say in the browser and the terminal. None of this is on the boards.
import { inSetup, kindOf, type State, whoOf } from '../../../core/events.ts';
import { enemyOf, NOBODY } from '../../../core/games/common/units.ts';
import { calledBy, counted, diceWord, SIDE_NAMES } from '../../../core/games/common/words.ts';
import { CompanyEvent, Setup } from '../../../core/games/company/moves.ts';
import {
  DESTROYED,
  EVEN_PIN_LIMIT,
  GRADES,
  type Grade,
  HILL_327,
  Mark,
  pinnedDice,
  WEAPONS,
} from '../../../core/games/company/rules.ts';
import {
  actingSide,
  Company,
  Cover,
  fireDice,
  holderOf,
  lastTurnOf,
  needsMorale,
  ofTeam,
  readySet,
  readyTeams,
  restOfSquare,
  STAGES,
  Stage,
  Team,
} from '../../../core/games/company/state.ts';
import { teamName, teamsIn } from '../../../core/games/company/teams.ts';
import { listOf } from '../../../core/lists.ts';
import type { Move } from '../../../core/referee.ts';
import type { Guide } from '../../shell/shell.ts';
import type { FormGuide } from '../common/form.ts';
import { type ArmyWords, type Briefing, needing, WAY_TO_BATTLE } from '../common/guide.ts';
import { nameIn } from '../common/names.ts';

const SAMPLE =
  'Each side has four numbered teams: 1 is a light machine gun (LMG), 2 rifles, 3 a bazooka and 4 a halftrack.';
const PLACING = 'We suggest 6 by 6 squares, with each side in the row at its own edge.';
const HILL =
  'Lay out 9 squares by 7, with the hill on the middle three squares of the second and third rows from the edge of the defense. The defense starts dug in on or beside the hill, and the attack in the row at its own edge.';
const HOLDING = 'The attacker takes it by having more teams on it than the defender has.';
const MOVES = '1 square on foot, or 2 in a halftrack';
const PIN = 'A pin is a mark of fright, which the tower counts: a team with pins may not obey.';

export function briefCompany(): Briefing {
  return {
    needs: 'A table marked in 4-inch squares, and a toy or a counter for each team.',
    setUp: `${SAMPLE} ${PLACING} Put something to hide behind in a few squares: a team there is in cover.`,
    play: `The tower leads each side through eight steps. It passes over any in which nobody has anything to do. We suggest that a team may fire at any enemy that it can see, and that one which has not fired may move ${MOVES}. Each hit needs a save, which is a die rolled to survive, and gives a pin. ${PIN} Rallying takes pins away.`,
    goal: 'Destroy every enemy team. If only halftracks are left, it is a draw. Where one side defends an objective, whoever holds that after the last turn wins.',
    more: {
      [HILL_327]: `This is a larger battle, for a hill. In the set-up, turn the dial past the sample armies to the attack on it, and then take the defense. ${HILL} ${HOLDING}`,
    },
  };
}

export function armyWords(): ArmyWords {
  return {
    game: 'Company is a battle of small teams on a table marked in 4-inch squares. The last side with teams wins. Its line-ups include a battle for a hill.',
    unit: 'team',
    sample: SAMPLE,
    placing: PLACING,
    kind(weapon): string {
      const { name, dice, pierces } = WEAPONS[weapon];
      return `${name}${dice ? `, firing ${diceWord(dice)}` : ''}. It ${pierces ? 'can' : 'cannot'} hurt a halftrack.`;
    },
    worth: () => '',
    size: (teams) => counted(teams, 'team'),
    recruit: (team) => `${WEAPONS[team[Team.Weapon]].name}${team[Team.InCover] ? ', dug in' : ''}`,
    setUp(lastTurn, holder, name): string {
      if (!lastTurn) return PLACING;
      const isHill = name.includes(HILL_327);
      const goal = `${SIDE_NAMES[holder]} must hold ${isHill ? 'the hill' : 'the objective'} for ${counted(lastTurn, 'turn')}.`;
      return `${goal} ${HOLDING} ${isHill ? HILL : 'Agree which squares it is before you start.'}`;
    },
    more: 'Choose the most pins',
  };
}

export function tellPinLimit(even: number): Guide {
  const limit = even
    ? `Every team stops at ${EVEN_PIN_LIMIT} pins.`
    : `The usual limits: ${GRADES.map(({ name, mostPins }) => `${mostPins} for a ${name} team`).join(', ')}.`;
  const says = `Each hit gives a team a pin. ${PIN} ${limit}`;
  return { says, turn: 'Choose the most pins', press: 'Use this limit' };
}

export function tellGrade(grade: Grade, dugIn: boolean): Guide {
  const { name, passOn, saveOn } = GRADES[grade];
  const says = `A ${name} team passes morale on ${needing(passOn)}, and survives a hit in the open on ${needing(saveOn)}.`;
  const cover = dugIn ? ' It starts dug in, which is cover until it moves.' : '';
  return {
    says: says + cover,
    turn: 'Choose the grade, or dig in',
    press: `Make it ${name}${dugIn ? ' and dug in' : ''}`,
  };
}

export function tellDice(dice: number): Guide {
  const says = `This weapon fires ${diceWord(dice)}. The rules leave the number to you.`;
  return { says, turn: 'How many dice', press: `Give it ${diceWord(dice)}` };
}

const called = (names: string, team: number): string => calledBy(teamName(team), nameIn(names, team));

function described(state: State, names: string, team: number): string {
  const pins = ofTeam(state, team, Team.Pins);
  const weapon = WEAPONS[ofTeam(state, team, Team.Weapon)].name;
  return `${called(names, team)} (${weapon}${pins ? `, ${counted(pins, 'pin')}` : ''})`;
}

function placeOf(mark: Mark): string {
  return listOf({ [Mark.Open]: ' in the open', [Mark.Cover]: ' in cover', [Mark.Halftrack]: '' })[mark];
}

export function tellStage(side: number, stage: Stage): string {
  const unruled = stage === Stage.Bombard || stage === Stage.Assault ? ' Nothing happens in it.' : '';
  return `${SIDE_NAMES[side]}, step ${stage + 1} of ${STAGES.length}: ${STAGES[stage].name}.${unruled}`;
}

export function tellTurn(state: State): string {
  return `Turn ${state[Company.Turns] + 1} of ${lastTurnOf(state)}.`;
}

export function tellHolder(state: State, side: number): Guide {
  const attacker = SIDE_NAMES[enemyOf(holderOf(state))];
  return {
    says: `The last turn is over, and whoever holds the objective wins. ${HOLDING} ${attacker} is the attacker. Does ${SIDE_NAMES[side]} hold it?`,
    turn: 'The other side',
    press: `${SIDE_NAMES[side]} holds it`,
  };
}

function tellMovers(state: State, names: string): string {
  const side = actingSide(state);
  const movers = teamsIn(readySet(state), side);
  return movers.length
    ? `These teams obey and have not fired: ${movers.map((team) => called(names, team)).join(', ')}. We suggest that each may move ${MOVES}.`
    : 'Every team has fired or has failed to obey, so we suggest that none moves.';
}

/** What is left to do in a step, once its teams have been passed over. */
function tellStepEnd(state: State, names: string): string {
  const stage = state[Company.Stage];
  if (stage === Stage.Move) return `${tellMovers(state, names)} Then press.`;
  const waiting = readyTeams(state).length;
  if (waiting) return `${counted(waiting, 'team')} could still fire.`;
  const more = restOfSquare(state)
    ? ' If the last target has other infantry in its square, turn the dial to fire at that too.'
    : '';
  return `No other team can fire in this step.${more}`;
}

/** A battle begun by version 1 stops at the two steps that have no rules, so these lead with what to do. */
function tellPause(side: number, stage: Stage): Pick<FormGuide, 'says' | 'press'> | undefined {
  const [name, next] = [SIDE_NAMES[side], SIDE_NAMES[enemyOf(side)]];
  const pause = `${STAGES[stage].label}, step ${stage + 1} of ${STAGES.length}, is just a pause`;
  if (stage === Stage.Bombard) {
    const says = `It is ${name}'s turn: press to go on to the firing. You have missed nothing. Steps 1 and 2 are only for teams that have been hit, and ${pause} for those who add big guns of their own.`;
    return { says, press: 'On to the firing' };
  }
  if (stage !== Stage.Assault) return undefined;
  const says = `${name}'s turn is done: press to start ${next}'s. ${pause} for those who add hand-to-hand fights of their own.`;
  return { says, press: `Start ${next}'s turn` };
}

export function tellStep(state: State, names: string, team: number, target: number, mark: Mark): FormGuide {
  const stage = state[Company.Stage];
  const title = `${lastTurnOf(state) ? `${tellTurn(state)} ` : ''}${tellStage(actingSide(state), stage)}`;
  const fields = [STAGES[stage].fires ? 'the team, or end the step' : 'the team', 'the target', 'open or cover'];
  const pause = tellPause(actingSide(state), stage);
  if (pause) return { ...pause, fields };
  if (team === NOBODY) return { says: `${title} ${tellStepEnd(state, names)}`, press: 'End this step', fields };
  const who = `${title} ${described(state, names, team)}`;
  if (stage === Stage.Rally)
    return { says: `${who} rolls two dice, and each pass removes a pin.`, press: 'Rally', fields };
  if (stage === Stage.Obey)
    return { says: `${who} rolls a die for each pin, and obeys only if all pass.`, press: 'Roll morale', fields };
  const shaky = needsMorale(state, team);
  const fires = shaky ? 'rolls morale, and then fires' : `fires ${diceWord(fireDice(state, team))}`;
  const proviso =
    team === state[Company.Firer] ? 'Only if it is in the same square as the last target' : 'It must see them';
  const place =
    mark === Mark.Cover && ofTeam(state, target, Team.InCover) === Cover.DugIn ? ', which is dug in' : placeOf(mark);
  const mayMove = stage === Stage.CoveringFire ? ' Any team may hold its fire, and move in the next step instead.' : '';
  return {
    says: `${who} ${fires} at ${described(state, names, target)}${place}. ${proviso}.${mayMove}`,
    other: { purpose: 'When no more teams want to fire', field: 0, stop: 'DONE' },
    press: shaky ? 'Roll morale' : 'Fire',
    fields,
  };
}

export function tellQuickRoll(kind: CompanyEvent, mark: Mark, count: number, grade: Grade): FormGuide {
  const team = `a ${GRADES[grade].name} ${mark === Mark.Halftrack ? 'halftrack' : 'team'}`;
  const fields = ['the kind of roll', kind === CompanyEvent.Fire ? 'how many dice' : 'how many pins', 'the grade'];
  const offer = (roll: string, press: string): FormGuide => ({ says: `${roll} ${WAY_TO_BATTLE}`, press, fields });
  if (kind === CompanyEvent.Fire) return offer(`Fire ${diceWord(count)} at ${team}${placeOf(mark)}.`, 'Fire');
  return kind === CompanyEvent.Morale
    ? offer(`Morale for ${team} with ${counted(count, 'pin')}: every die must pass.`, 'Roll morale')
    : offer(`Rally ${team}: each of two dice that passes removes a pin.`, 'Rally');
}

export function tellPurposes(kind: CompanyEvent): string[] {
  if (kind === CompanyEvent.Fire) return ['To hit', 'To save itself, the target must pass a die for each hit'];
  return [kind === CompanyEvent.Morale ? 'Morale, where every die must pass' : 'To rally'];
}

/** `state` is after the roll, which may have ended the `stage` that it was made in. */
export function tellOutcome(state: State, stage: Stage, names: string, move: Move, outcome: number): string {
  const kind = kindOf(move);
  const loose = whoOf(move) === NOBODY;
  const team = kind === CompanyEvent.Fire ? inSetup(move, Setup.Target) : whoOf(move);
  const name = loose ? 'The team' : called(names, team);
  if (outcome === DESTROYED)
    return `${name} failed a save, its roll to survive, and is destroyed. Take it off the table.`;
  if (kind === CompanyEvent.Morale) {
    if (outcome) return `${name} passes, and obeys.`;
    if (loose || stage !== Stage.ReturnFire) return `${name} fails, and does nothing this turn.`;
    const dice = pinnedDice(ofTeam(state, team, Team.Weapon), ofTeam(state, team, Team.Dice));
    return `${name} fails, and ${dice ? `fires only ${diceWord(dice)}` : 'cannot fire'}.`;
  }
  if (kind === CompanyEvent.Fire && !outcome) return `A miss. ${name} is unhurt.`;
  const pins = counted(loose ? outcome : ofTeam(state, team, Team.Pins), 'pin');
  if (kind === CompanyEvent.Fire) return `${name} survives, and ${loose ? 'takes' : 'has'} ${pins}. ${PIN}`;
  return loose
    ? `${name} loses ${pins}.`
    : `${name} ${outcome ? 'rallies, and has' : 'fails to rally, and keeps'} ${pins}.`;
}

/** With no `team`, at the stop that ends the list. */
export function tellNeighbour(state: State, names: string, team: number | undefined): Guide {
  const rule = 'Each team in the square of the destroyed halftrack takes a pin.';
  const turn = 'Choose a team';
  return team === undefined
    ? { says: `${rule} Dial each of them, or go on if there are no more.`, turn, press: 'Nobody else' }
    : { says: `${rule} Is ${described(state, names, team)} there?`, turn, press: 'Give it a pin' };
}

export function tellTeam(state: State, names: string, team: number): Guide {
  const says = `${described(state, names, team)} is a ${GRADES[ofTeam(state, team, Team.Grade)].name} team${ofTeam(state, team, Team.InCover) === Cover.DugIn ? ', and is dug in' : ''}.`;
  return { says, turn: 'Another team', press: 'Change its pins' };
}

export function tellAmendment(names: string, team: number, pins: number, out: boolean): Guide {
  const says = out
    ? `Take ${called(names, team)} out of the battle?`
    : `Leave ${called(names, team)} with ${counted(pins, 'pin')}?`;
  return { says, turn: 'Pins, or out', press: 'Yes' };
}
