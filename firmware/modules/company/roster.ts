import { amendMove } from '../../../core/games/company/moves.ts';
import { DESTROYED, pinLimit } from '../../../core/games/company/rules.ts';
import { Company, livingTeams, ofTeam, Team } from '../../../core/games/company/state.ts';
import { Icon } from '../../art/icons.ts';
import type { Match, Shell } from '../../shell/shell.ts';
import { tellAmendment, tellTeam } from './guide.ts';
import { gradeName, pinsLabel } from './rolls.ts';
import { drawTeam } from './step.ts';

/** Lists the teams, and changes one's pins or takes it out. */
export function showRoster(shell: Shell, match: Match, names: string, goOn: () => void): void {
  const { screen } = shell;

  /** For what the players settle themselves, such as a bombardment or an assault. */
  function amend(team: number): void {
    const value = ofTeam(match.state, team, Team.Pins);
    const out = pinLimit(ofTeam(match.state, team, Team.Grade), match.state[Company.EvenPins]) + 1;
    shell.choose({
      guide: (pins) => tellAmendment(names, team, pins, pins === out),
      title: '',
      max: out,
      value,
      draw(pins): void {
        drawTeam(shell, match.state, names, team, 0, true);
        screen.centre(pins < out ? pinsLabel(pins) : `${Icon.No} OUT`, 8);
      },
      done(pins): void {
        if (pins !== value) match.record(amendMove(match.state, team, pins < out ? pins : DESTROYED));
        shell.later(goOn);
      },
    });
  }

  const teams = livingTeams(match.state);
  function draw(at: number): void {
    drawTeam(shell, match.state, names, teams[at], 0, true);
    screen.caption(gradeName(ofTeam(match.state, teams[at], Team.Grade)), 8);
  }
  shell.choose({
    guide: (at) => tellTeam(match.state, names, teams[at]),
    title: '',
    max: teams.length - 1,
    draw,
    done: (at) => amend(teams[at]),
  });
}
