// The menu: a few pictures on the dial, with the ways to play first. It is in memory only while it is open.

import { type Chart, ChartChoice, ChartNote, figureIn, type Stat } from '../../../core/chart.ts';
import { Battle, Phase } from '../../../core/games/tanks/battle-state.ts';
import { OwnStat } from '../../../core/own-rules.ts';
import { isGame, Key, ModuleId, Tenant } from '../../../core/registry.ts';
import { Setting, TEACHER_CODE } from '../../../core/settings.ts';
import { Icon } from '../../art/icons.ts';
import { UNDONE } from '../../art/shell.baked.ts';
import { WIDTH } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import { type Guide, type Match, type Module, type Shell, Way } from '../../shell/shell.ts';
import { figureX } from '../tanks/face-off.ts';
import {
  DIAL_ARROWS,
  GAME_PICTURES,
  GEAR,
  LOOKS,
  MISSIONS_FLAG,
  MORE_GAMES,
  OWN_CHART,
  SOLO,
  UNDO_ARROW,
} from './art.baked.ts';
import { tellBattle, tellGame, tellShots } from './guide.ts';
import { showOptions } from './options.ts';

/** The stops on the dial that follow the `Way`s. */
enum Stop {
  /** And one more for each further `ChartChoice`. */
  Chart = 10,
  Games = 20,
  Options,
  Undo,
  /** The family's own game, which comes first. */
  Own,
}

function drawStop({ screen }: Shell, picture: string, word: string): void {
  screen.canvas.drawImage(picture, (WIDTH - picture.charCodeAt(0)) / 2, 0);
  screen.caption(word, 11);
}

/** Only the dial takes back more, so mashing the button cannot unwind a game. */
function undo(shell: Shell, match: Match, undone: number): void {
  match.undo((event) => showUndone(shell, match, undone, undone + (event ? 1 : 0)));
}

function showUndone(shell: Shell, match: Match, undone: number, steps: number): void {
  const again = (): void => undo(shell, match, steps);
  shell.show({
    guide: () => ({
      says: `${steps > undone ? '' : 'Nothing more can be taken back. '}Steps taken back: ${steps}.`,
      press: 'Play on',
      click: 'Take back one more',
      turn: 'Left: take back one more',
    }),
    draw() {
      shell.screen.centre(`${Icon.Back} ${steps}`, 1);
      shell.screen.centre(steps > undone ? 'UNDONE' : 'NO MORE', 9);
    },
    tune: UNDONE,
    press: shell.home,
    click: again,
    turn: (detents) => (detents < 0 ? again : shell.home)(),
    timeOut: shell.home,
  });
}

function showGames(shell: Shell, back: () => void): void {
  const ids: number[] = [];
  const names: string[] = [];
  const modules = shell.board.listModules();
  shell.later(() => {
    for (const [id, name] of modules) {
      if (isGame(id) && id !== ModuleId.Tanks && id !== ModuleId.Own) names[ids.push(id) - 1] = name.toUpperCase();
    }
  });
  shell.later(() => chooseGame(shell, ids, names, back));
}

function chooseGame(shell: Shell, ids: number[], names: string[], back: () => void): void {
  shell.choose({
    guide: (at) => ({
      says: tellGame(ids[at], names[at], shell.chart.gentle),
      turn: 'See the other games',
      press: 'Play this',
    }),
    title: '',
    max: ids.length - 1,
    value: ids.indexOf(shell.settings[Setting.Game]),
    back,
    tall: true,
    draw: (at) => drawStop(shell, GAME_PICTURES[ids[at] - ModuleId.Tourna] || MORE_GAMES, names[at]),
    done(at): void {
      shell.later(() => shell.set(Setting.Game, ids[at]));
      shell.open(ids[at]);
    },
  });
}

/** Whether a match's note holds an unfinished battle of the family's own game. */
function isWaiting(note: string): boolean {
  const state = 1 + note.charCodeAt(0);
  return !!note && !!note.charCodeAt(state + Battle.Level) && note.charCodeAt(state + Battle.Phase) !== Phase.Over;
}

/** The chart's first unit and its last. */
function drawOwn({ screen }: Shell, chart?: Chart): void {
  if (chart) {
    [0, chart.first(chart.armies) - 1].forEach((unit, side) => {
      const figure = chart.stat(unit, OwnStat.Figure as number as Stat);
      screen.canvas.drawImage(figureIn(chart.extras, figure, side), figureX(side), 1);
    });
  }
  screen.centre(Icon.Times, 2);
  screen.centre('MY GAME', 11);
}

function showWays(shell: Shell, module: Module, blank: boolean, from: number): void {
  const { later } = shell;
  const stops: number[] = [Way.Shots, Way.Level1, Way.Solo, Way.Level2, Way.Level3, Way.Missions];
  let match: Match | undefined;
  let ownChart: Chart | undefined;
  later(() => {
    ownChart = shell.ownChart();
    for (const choice of [ChartChoice.Tanks, ChartChoice.Gentle, ChartChoice.Loaded]) {
      const held = choice < ChartChoice.Loaded || (!ownChart && shell.note(Key.Chart).length > ChartNote.Check);
      if (held && choice !== Math.min(shell.chart.serial, ChartChoice.Loaded)) stops.push(Stop.Chart + choice);
    }
    stops.push(Stop.Games, Stop.Options);
  });
  later(() => (ownChart || from === Stop.Own || isWaiting(shell.note(Tenant.Own))) && stops.unshift(Stop.Own));
  later(() => {
    match = module.match?.();
  });
  later(() => match?.canUndo() && stops.push(Stop.Undo));
  later(() => chooseWay(shell, module, blank, from, stops, match, ownChart));
}

function chooseWay(
  shell: Shell,
  module: Module,
  blank: boolean,
  from: number,
  stops: number[],
  match?: Match,
  ownChart?: Chart,
): void {
  const { gentle } = shell.chart;
  const look = +gentle;

  function draw(stop: number): void {
    const chart = stop - Stop.Chart;
    if (stop === Way.Shots) {
      drawStop(shell, LOOKS[look].shots, LOOKS[look].shotsWord);
      // The first picture says that there are more.
      shell.screen.canvas.drawImage(DIAL_ARROWS[0], 0, 11);
      shell.screen.canvas.drawImage(DIAL_ARROWS[1], 29, 11);
    } else if (stop === Way.Solo) drawStop(shell, SOLO, 'VS TOWER');
    else if (stop === Way.Missions) drawStop(shell, MISSIONS_FLAG, 'MISSION');
    else if (stop < Stop.Chart) drawStop(shell, LOOKS[look].battles[stop - 1], `${LOOKS[look].battleWord} ${stop}`);
    else if (chart < ChartChoice.Loaded) drawStop(shell, LOOKS[chart].chart, chart ? 'ROBOTS' : 'TANKS');
    else if (chart === ChartChoice.Loaded) drawStop(shell, OWN_CHART, 'MY CHART');
    else if (stop === Stop.Own) drawOwn(shell, ownChart);
    else if (stop === Stop.Games) drawStop(shell, MORE_GAMES, 'GAMES');
    else if (stop === Stop.Options) drawStop(shell, GEAR, 'OPTIONS');
    else drawStop(shell, UNDO_ARROW, 'UNDO');
  }

  function tell(stop: number): Guide {
    const own = (says: string, press: string): Guide => ({ says, press, turn: 'See the other ways to play' });
    const chart = stop - Stop.Chart;
    if (stop === Way.Shots && blank) {
      return Object.assign(own(tellShots(gentle), gentle ? 'Throw' : 'Fire'), {
        click: gentle ? 'Pick the robots' : 'Pick the tanks',
      });
    }
    if (stop === Way.Solo) return own('Play against the tower, at level 1. You move its models for it.', 'Play this');
    if (stop === Way.Missions)
      return own('Missions, for one player or two. Each is harder than the last.', 'Play this');
    if (stop < Stop.Chart) return own(stop ? tellBattle(stop, gentle) : tellShots(gentle), 'Play this');
    if (chart === ChartChoice.Tanks) return own('Play with the built-in tanks.', 'Take the tanks');
    if (chart === ChartChoice.Gentle)
      return own('Change the tanks for robots, who play tag. Then choose a way to play.', 'Take the robots');
    if (chart === ChartChoice.Loaded) return own('Play with your own chart, from the computer.', 'Take my chart');
    if (stop === Stop.Own) return own('Your own game, with the rules and the units of your chart.', 'Play this');
    if (stop === Stop.Games) return own('The other games.', 'See them');
    if (stop === Stop.Options) return own("Options: this game's own, your own dice, sound and light.", 'See them');
    return own("Undo takes back the last step. The tower's own dice will come up the same again.", 'Take it back');
  }

  /** Only the tank game says which `way` it is being played. */
  function play(game: ModuleId, way: Way): void {
    shell.later(() => shell.set(Setting.Game, game));
    if (module.way && game === ModuleId.Tanks) module.start?.(way);
    else shell.open(game, way);
  }

  shell.choose({
    guide: (at) => tell(stops[at]),
    title: '',
    max: stops.length - 1,
    value: stops.indexOf(from),
    patient: blank,
    tall: true,
    draw: (at) => draw(stops[at]),
    rolls: (at) => blank && stops[at] === Way.Shots,
    thrown: () => match?.undo(match.again || shell.home),
    done(at, clicked): void {
      const stop = stops[at];
      const back = (): void => showWays(shell, module, blank, stop);
      if (stop < Stop.Chart) play(ModuleId.Tanks, stop === Way.Shots && blank && !clicked ? Way.FirstShot : stop);
      else if (stop === Stop.Own) play(ModuleId.Own, Way.Shots);
      else if (stop < Stop.Games) {
        shell.useChart(stop - Stop.Chart);
        showWays(shell, module, blank, module.way?.() || Way.Shots);
      } else if (stop === Stop.Games) showGames(shell, back);
      else if (stop === Stop.Options) showOptions(shell, module, back);
      else if (match) undo(shell, match, 0);
    },
  });
}

export function open(shell: Shell, module: Module, blank: boolean): void {
  const show = (): void =>
    showWays(shell, module, blank, module.way ? module.way() : module.start ? Stop.Own : Stop.Games);
  const number = shell.settings[Setting.Number];
  const refusal = offBoard('The menu is locked. Ask your teacher.');
  if (!shell.settings[Setting.Locked]) show();
  else {
    shell.choose({
      guide: (code) => ({ says: `The menu is locked. The teacher's code opens it. The dial is at ${code}.` }),
      title: `${Icon.Lock} CODE`,
      max: 99,
      done(code): void {
        if (code === TEACHER_CODE) show();
        else shell.say(number ? `TOWER ${number}` : Icon.Lock, 'ASK YOUR TEACHER', shell.home, '', refusal);
      },
    });
  }
}
