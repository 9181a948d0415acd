import { Grade, MAX_WEAPON_DICE, USUAL_DICE, WEAPONS } from '../../../core/games/company/rules.ts';
import { Cover, newTeam, Team } from '../../../core/games/company/state.ts';
import { Icon } from '../../art/icons.ts';
import type { Screen } from '../../shell/shell.ts';
import type { Asker } from '../common/set-up.ts';
import { tellDice, tellGrade } from './guide.ts';
import { gradeName } from './rolls.ts';

const GRADES = Grade.Conscript + 1;

/** After the three grades come the same three, dug in. */
export function askTeam(
  screen: Screen,
  asker: Asker,
  weapon: number,
  last: number[],
  done: (team: number[]) => void,
): void {
  const askGrade = (dice: number): void =>
    asker.ask({
      guide: (at) => tellGrade(at % GRADES, at >= GRADES),
      title: '',
      max: WEAPONS[weapon].vehicle ? GRADES - 1 : 2 * GRADES - 1,
      value: last.length
        ? last[Team.Grade] + (last[Team.InCover] && !WEAPONS[weapon].vehicle ? GRADES : 0)
        : Grade.Trained,
      draw(at): void {
        screen.centre(at < GRADES ? 'GRADE' : 'DUG IN', 0);
        screen.caption(gradeName(at % GRADES), 8);
      },
      done: (at) => done(newTeam(weapon, dice, at % GRADES, at < GRADES ? Cover.None : Cover.DugIn)),
    });
  const dice = WEAPONS[weapon].dice;
  if (dice) askGrade(dice);
  else
    asker.ask({
      guide: tellDice,
      title: `${Icon.Die} DICE`,
      min: 1,
      max: MAX_WEAPON_DICE,
      value: USUAL_DICE,
      done: askGrade,
    });
}
