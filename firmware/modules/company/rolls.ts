import { inSetup, kindOf, whoOf } from '../../../core/events.ts';
import { NOBODY } from '../../../core/games/common/units.ts';
import { CompanyEvent, looseSetup, Setup } from '../../../core/games/company/moves.ts';
import {
  DESTROYED,
  EVEN_PIN_LIMIT,
  GRADES,
  MAX_WEAPON_DICE,
  Mark,
  pinLimit,
  RALLY_DICE,
} from '../../../core/games/company/rules.ts';
import { Company, ofTeam, Team } from '../../../core/games/company/state.ts';
import { listOf, upTo } from '../../../core/lists.ts';
import { type Move, rollMove } from '../../../core/referee.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { diceLabel, drawRows, type Form, showForm } from '../common/form.ts';
import { rollPools } from '../common/pools.ts';
import { pictureScene, type Sight } from '../common/scenes.ts';
import { BURST, FLAG, PINNED, STANDING } from './art.baked.ts';
import { tellOutcome, tellPurposes, tellQuickRoll } from './guide.ts';

export const gradeName = (grade: number): string => GRADES[grade].label;
export const pinsLabel = (pins: number): string => `${pins} PIN${pins === 1 ? '' : 'S'}`;

export function rollFor(
  shell: Shell,
  match: Match,
  move: Move,
  done: (result: Scene, outcome: number) => void,
  names: string,
): void {
  const kind = kindOf(move);
  const who = whoOf(move);
  const stage = offBoard(match.state[Company.Stage]);
  const fires = kind === CompanyEvent.Fire;

  function result(outcome: number): Scene {
    const sight = (which: Sight, text: string): Scene =>
      pictureScene(shell, which, text, offBoard(tellOutcome(match.state, stage, names, move, outcome)));
    if (outcome === DESTROYED) return sight(BURST, 'OUT!');
    if (kind === CompanyEvent.Morale) return outcome ? sight(STANDING, 'OBEYS') : sight(PINNED, 'PINNED');
    if (fires && !outcome) return sight(STANDING, 'MISS');
    // In a battle the tower knows the pins that the team now has, and outside one only the change.
    const text =
      who === NOBODY
        ? (fires ? '+' : '-') + pinsLabel(outcome)
        : pinsLabel(ofTeam(match.state, fires ? inSetup(move, Setup.Target) : who, Team.Pins));
    return sight(fires || !outcome ? PINNED : FLAG, text);
  }

  rollPools(shell, match, move, fires ? ['HIT', 'SAVE'] : ['PASS'], result, done, offBoard(tellPurposes(kind)));
}

const QUICK_ROLLS = [
  { label: 'FIRE', kind: CompanyEvent.Fire, mark: Mark.Open },
  { label: 'AT COVER', kind: CompanyEvent.Fire, mark: Mark.Cover },
  { label: 'AT HALFTRACK', kind: CompanyEvent.Fire, mark: Mark.Halftrack },
  { label: 'MORALE', kind: CompanyEvent.Morale, mark: Mark.Open },
  { label: 'RALLY', kind: CompanyEvent.Rally, mark: Mark.Open },
];

enum Field {
  Roll,
  Count,
  Grade,
}

export function showQuickRoll(shell: Shell, match: Match): void {
  const { state } = match;
  const isLast = (roll: number): boolean =>
    QUICK_ROLLS[roll].kind === state[Company.Loose] &&
    QUICK_ROLLS[roll].mark === state[Company.LooseSetup + Setup.Mark];
  const values = listOf({
    [Field.Roll]: upTo(QUICK_ROLLS.length).findIndex(isLast),
    [Field.Count]: state[Company.LooseSetup + Setup.Count] - 1,
    [Field.Grade]: state[Company.LooseSetup + Setup.Grade],
  });
  const kind = (): CompanyEvent => QUICK_ROLLS[values[Field.Roll]].kind;
  const form: Form = {
    guide: () =>
      tellQuickRoll(kind(), QUICK_ROLLS[values[Field.Roll]].mark, values[Field.Count] + 1, values[Field.Grade]),
    values,
    field: Field.Roll,
    size(field): number {
      if (field !== Field.Count) return field === Field.Roll ? QUICK_ROLLS.length : GRADES.length;
      const mostPins = Math.max(EVEN_PIN_LIMIT, pinLimit(values[Field.Grade], 0));
      return kind() === CompanyEvent.Fire ? MAX_WEAPON_DICE : kind() === CompanyEvent.Morale ? mostPins : 1;
    },
    changed(): void {
      if (kind() !== CompanyEvent.Rally)
        values[Field.Count] = Math.min(values[Field.Count], form.size(Field.Count) - 1);
    },
    draw(): void {
      const dice = kind() === CompanyEvent.Rally ? RALLY_DICE : values[Field.Count] + 1;
      const name = gradeName(values[Field.Grade]);
      const lower = form.field === Field.Grade ? name : `${diceLabel(dice)} ${name.slice(0, 3)}`;
      drawRows(shell.screen, form, QUICK_ROLLS[values[Field.Roll]].label, lower);
    },
    press(): void {
      const setup = looseSetup(values[Field.Count] + 1, values[Field.Grade], QUICK_ROLLS[values[Field.Roll]].mark);
      rollFor(
        shell,
        match,
        rollMove(kind(), NOBODY, setup),
        (result) => showForm(shell, form, false, result),
        offBoard(''),
      );
    },
  };
  showForm(shell, form);
}
