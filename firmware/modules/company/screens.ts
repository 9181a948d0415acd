import { enemyOf } from '../../../core/games/common/units.ts';
import { COMPANY_REFEREE } from '../../../core/games/company/battle.ts';
import { amendMove, CompanyEvent, holdMove, looseSetup } from '../../../core/games/company/moves.ts';
import {
  DESTROYED,
  Grade,
  MAX_WEAPON_DICE,
  Mark,
  pinLimit,
  USUAL_DICE,
  WEAPONS,
} from '../../../core/games/company/rules.ts';
import {
  actingSide,
  Company,
  Cover,
  holderOf,
  isPinStage,
  isTimeUp,
  lastTurnOf,
  livingTeams,
  newTeam,
  ofTeam,
  STAGES,
  Stage,
  Team,
  upgraded,
  winnerOf,
} from '../../../core/games/company/state.ts';
import { TEAMS_PER_SIDE } from '../../../core/games/company/teams.ts';
import { LineUpGame } from '../../../core/line-ups.ts';
import { Key, Tenant } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Module, Scene, Shell } from '../../shell/shell.ts';
import { showWinner } from '../common/scenes.ts';
import type { Asker } from '../common/set-up.ts';
import { openWargame } from '../common/wargame.ts';
import { BUGLE, FLAG, HELMETS, SAMPLE, WHISTLE } from './art.baked.ts';
import {
  armyWords,
  tellAmendment,
  tellDice,
  tellGrade,
  tellHolder,
  tellNeighbour,
  tellPinLimit,
  tellStage,
  tellTeam,
  tellTurn,
} from './guide.ts';
import { gradeName, pinsLabel, showQuickRoll } from './rolls.ts';
import { drawTeam, showStep, stageName, stageTitle } from './step.ts';

const STAGE_FRAMES = 35;
const GRADES = Grade.Conscript + 1;

/** Of the sixteen in a turn of both sides. */
const stepOf = (state: number[]): number => state[Company.Side] * Stage.Count + state[Company.Stage];

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(COMPANY_REFEREE);
  let again: () => void;
  let names = '';

  const pinsOf = (team: number): number => ofTeam(match.state, team, Team.Pins);

  /** Names the step that has come since `from`. On the way it names a new turn, and the two steps that have no rules. */
  function go(from: number, old?: boolean): void {
    const { state } = match;
    const now = stepOf(state);
    const winner = winnerOf(state);
    const scenes: Scene[] = [];
    function announce(title: string, line: string, says: string): void {
      const draw = (): void => {
        screen.centre(title, 0);
        screen.centre(line, 9);
      };
      scenes.push({ guide: says, frames: STAGE_FRAMES, tune: WHISTLE, draw });
    }
    for (let step = from; step !== now; ) {
      step = (step + 1) % (2 * Stage.Count);
      const stage = step % Stage.Count;
      const side = step === now ? actingSide(state) : step >> 3;
      if (!stage && lastTurnOf(state) && side !== holderOf(state))
        announce('TURN', `${state[Company.Turns] + 1} OF ${lastTurnOf(state)}`, offBoard(tellTurn(state)));
      if (step === now ? isPinStage(stage) || STAGES[stage].fires : stage === Stage.Bombard || stage === Stage.Assault)
        announce(stageTitle(side, stage), stageName(stage).split(' ')[0], offBoard(tellStage(side, stage)));
    }
    const done = (wreck?: boolean): void => (wreck ? pinNeighbours(livingTeams(match.state), now) : go(now));
    if (winner >= 0) showWinner(shell, winner, BUGLE, again, old);
    else if (isTimeUp(state)) askHolder();
    else shell.play(scenes, () => showStep(shell, match, names, from !== now, done));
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
          match.record(amendMove(match.state, team, pinsOf(team) + 1));
          shell.later(() => pinNeighbours(teams, from));
        } else goOn();
      },
    });
  }

  /** For what the players settle themselves, such as a bombardment or an assault. */
  function amend(team: number): void {
    const value = pinsOf(team);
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
        shell.later(() => go(stepOf(match.state)));
      },
    });
  }

  function showRoster(): void {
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

  /** After the three grades come the same three, dug in. */
  function askUnit(asker: Asker, weapon: number, last: number[], done: (team: number[]) => void): void {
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
    askUnit,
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
      act: showRoster,
    },
  });
}
