import { enemyOf } from '../../../core/games/common/units.ts';
import { COMPANY_REFEREE } from '../../../core/games/company/battle.ts';
import { amendMove, CompanyEvent, holdMove, looseSetup } from '../../../core/games/company/moves.ts';
import { Grade, Mark, WEAPONS } from '../../../core/games/company/rules.ts';
import {
  holderOf,
  isTimeUp,
  livingTeams,
  ofTeam,
  Team,
  upgraded,
  winnerOf,
} from '../../../core/games/company/state.ts';
import { TEAMS_PER_SIDE } from '../../../core/games/company/teams.ts';
import { LineUpGame } from '../../../core/line-ups.ts';
import { Key, Tenant } from '../../../core/registry.ts';
import { EMBLEMS } from '../../art/icons.ts';
import type { Module, Shell } from '../../shell/shell.ts';
import { showWinner } from '../common/scenes.ts';
import { openWargame } from '../common/wargame.ts';
import { BUGLE, FLAG, HELMETS, SAMPLE } from './art.baked.ts';
import { armyWords, tellHolder, tellNeighbour, tellPinLimit } from './guide.ts';
import { askTeam } from './recruit.ts';
import { showQuickRoll } from './rolls.ts';
import { showRoster } from './roster.ts';
import { drawTeam, showStep } from './step.ts';
import { stepOf, titlesSince } from './titles.ts';

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(COMPANY_REFEREE);
  let again: () => void;
  let names = '';

  function go(from: number, old?: boolean): void {
    const now = stepOf(match.state);
    const winner = winnerOf(match.state);
    const done = (wreck?: boolean): void => (wreck ? pinNeighbours(livingTeams(match.state), now) : go(now));
    if (winner >= 0) showWinner(shell, winner, BUGLE, again, old);
    else if (isTimeUp(match.state)) askHolder();
    else shell.play(titlesSince(screen, match.state, from), () => showStep(shell, match, names, from !== now, done));
  }

  /** Only the players can see who stands on the objective. Its defender comes first. */
  function askHolder(): void {
    const sideAt = (at: number): number => (at ? enemyOf(holderOf(match.state)) : holderOf(match.state));
    shell.choose({
      guide: (at) => tellHolder(match.state, sideAt(at)),
      title: '',
      max: 1,
      patient: true,
      guarded: true,
      draw(at): void {
        screen.canvas.drawImage(FLAG.picture, 0, -1);
        screen.canvas.drawString(`${EMBLEMS[sideAt(at)]}?`, 18, 1);
        screen.caption('WHO HOLDS IT?', 9);
      },
      done(at): void {
        match.record(holdMove(sideAt(at)));
        shell.later(() => go(stepOf(match.state)));
      },
    });
  }

  /** A vehicle's destruction puts a pin on each team in its square. Only the players can see who that is. */
  function pinNeighbours(teams: number[], from: number): void {
    const goOn = (): void => go(from);
    if (winnerOf(match.state) >= 0) {
      goOn();
      return;
    }
    shell.choose({
      guide: (at) => tellNeighbour(match.state, names, teams[at - 1]),
      title: '',
      max: teams.length,
      patient: true,
      guarded: true,
      draw(at): void {
        if (at) drawTeam(shell, match.state, names, teams[at - 1], 0, true);
        else screen.centre('NOBODY', 0);
        screen.caption(at ? '+1 PIN' : 'ELSE IN ITS SQUARE?', 8);
      },
      done(at): void {
        if (at) {
          const team = teams.splice(at - 1, 1)[0];
          match.record(amendMove(match.state, team, ofTeam(match.state, team, Team.Pins) + 1));
          shell.later(() => pinNeighbours(teams, from));
        } else goOn();
      },
    });
  }

  return openWargame(shell, {
    guide: armyWords(),
    match,
    setUpKey: Tenant.CompanySetUp,
    banner: HELMETS,
    startEvent: CompanyEvent.Deploy,
    firstQuickRoll: [CompanyEvent.Fire].concat(looseSetup(5, Grade.Trained, Mark.Open)),
    lineUps: LineUpGame.Company,
    mostUnits: TEAMS_PER_SIDE,
    noteKey: Key.CompanyTeams,
    sample: SAMPLE,
    unitBytes: Team.Size,
    kinds: WEAPONS.length,
    nameOf: (weapon) => WEAPONS[weapon].label,
    askOption: (asker, done) =>
      asker.ask({
        guide: tellPinLimit,
        title: 'MAX PINS',
        max: 1,
        label: (even) => (even ? 'ALL 4' : '3/4/5'),
        done: (even) => done(even, 2),
      }),
    askUnit: (asker, weapon, last, done) => askTeam(screen, asker, weapon, last, done),
    showQuickRoll: () => showQuickRoll(shell, match),
    showBattle(setUp, called): void {
      again = setUp;
      names = called;
      match.state = upgraded(match.state);
      go(stepOf(match.state), true);
    },
    isOver: () => winnerOf(upgraded(match.state)) >= 0,
    roster: {
      guide: "Look at the teams, change a team's pins, or take it out.",
      title: 'TEAMS',
      label: EMBLEMS.slice(0, 2),
      act: () => showRoster(shell, match, names, () => go(stepOf(match.state))),
    },
  });
}
