// The tower's program: puts the shell together on a board and starts the game that was last played.

import { toBytes, toText } from '#natives';
import { OWN_CHART_VERSION, openChart, SERIAL_AT } from '../../core/chart.ts';
import { attempt } from '../../core/dice.ts';
import { TowerEvent } from '../../core/events.ts';
import { createRandom } from '../../core/random.ts';
import { Key, ModuleId } from '../../core/registry.ts';
import { Setting } from '../../core/settings.ts';
import { SPARK, WARNING } from '../art/shell.baked.ts';
import type { Board } from '../board.ts';
import { offBoard } from '../off-board.ts';
import { chosenChart, loadedChart } from './charts.ts';
import { watchControls } from './controls.ts';
import { openJournal } from './journal.ts';
import { serveLink } from './link.ts';
import { openMatch } from './match.ts';
import { createScreen } from './screen.ts';
import { FIRST_SETTINGS } from './settings.baked.ts';
import type { Match, Module, OpenMenu, OpenModule, Shell } from './shell.ts';
import { createSpeaker } from './speaker.ts';
import { createStage } from './stage.ts';
import { createSteps } from './steps.ts';
import { notebookFor } from './tenants.ts';
import { choose, confirm, play, say } from './widgets.ts';

/** An erase masks interrupts for 45 ms, so it waits until the controls have been still for this long. */
const AT_REST_FRAMES = 100;
const MAX_ERROR_LENGTH = 80;
/** The tower asks for a sync once in this many chances. */
const NAG_EVERY = 20;

const SYNC_ME = "The tower's log is filling up. Ask a grown-up to sync it with the computer.";

export function startTower(board: Board): Shell {
  const { display } = board;
  const journal = openJournal(board);
  const screen = createScreen(display.canvas);
  const random = createRandom(board.entropy());
  const settings = toBytes(FIRST_SETTINGS);
  let module: Module;
  /** The keys of the matches that the module has opened. */
  let matchKeys: number[] = [];
  let seeded = false;
  let nagCalls = 0;
  let loaded = '';
  /** It outlives the chart's bytes, which a sync may erase and write back. */
  let loadedSerial = 0;

  const sound = createSpeaker(board, settings);
  const steps = createSteps(board.soon);
  const { later } = steps;
  const controls = watchControls(board, settings);
  const stage = createStage(board, screen, controls, steps, settings, {
    sound,
    openMenu,
    pressed(time) {
      if (!seeded) random.stir(board.entropy() ^ ((time % 1000) * 1e6));
    },
    rest(idleFrames) {
      if (idleFrames < AT_REST_FRAMES) return;
      module.rest?.();
      journal.prepare();
    },
  });

  function putNote(key: number, note: string): void {
    const notebook = notebookFor(journal, key);
    if (note !== notebook.note(key)) notebook.append(key, '', note, 0);
  }

  function applyLayout(): void {
    display.setLayout(settings[Setting.Layout]);
    screen.wipe();
    display.canvas.drawImage(SPARK, 8, 0);
    display.keepReady();
    screen.wipe();
  }

  function readSettings(): void {
    toBytes(journal.note(Key.Settings)).forEach((value, setting) => {
      settings[setting] = value;
    });
    applyLayout();
  }

  function readChart(): void {
    const note = journal.note(Key.Chart);
    loaded = loadedChart(board.volume, note);
    loadedSerial = loaded ? loaded.charCodeAt(SERIAL_AT) : loadedSerial;
    shell.chart = chosenChart(loaded, note);
  }

  /** A new chart with rules leads to its game, and a new chart of tanks leads away from that. A battle is left waiting. */
  function takeChart(): void {
    const before = loadedSerial;
    readChart();
    const hasRules = loaded.charCodeAt(0) === OWN_CHART_VERSION;
    if (loadedSerial === before || hasRules === (settings[Setting.Game] === ModuleId.Own)) shell.home();
    else {
      const game = hasRules ? ModuleId.Own : ModuleId.Tanks;
      later(() => shell.set(Setting.Game, game));
      shell.open(game);
    }
  }

  function keepError(error: unknown): void {
    putNote(Key.Error, `${error}`.slice(0, MAX_ERROR_LENGTH));
  }

  function load(id: number): void {
    shell.load<OpenModule>(id, (open) => {
      if (open) module = open(shell);
      else if (id !== ModuleId.Tanks) load(ModuleId.Tanks);
    });
  }

  function openMenu(blank?: boolean): void {
    shell.load<OpenMenu>(ModuleId.Menu, (open) => open?.(shell, module, !!blank));
  }

  /** A state that cannot be resumed would otherwise stop the tower at every power-on. */
  function setAside(error: unknown): void {
    keepError(error);
    for (const key of matchKeys) notebookFor(journal, key).append(key, '', '', 0);
    load(ModuleId.Tanks);
    later(() => module.home());
  }

  /** A tower is blank until something has been played on it, or chosen for it by a teacher. */
  function home(): void {
    const chosen = settings[Setting.Game] !== ModuleId.Tanks || settings[Setting.InBattle] || settings[Setting.Locked];
    if (chosen || journal.newest(Key.Duel) || journal.full || !module.start) module.home();
    else openMenu(true);
  }

  function nag(then: () => void): void {
    if (nagCalls++ % NAG_EVERY || !(journal.full || journal.nearlyFull())) then();
    else shell.say('SYNC ME', journal.full ? 'LOG FULL' : 'LOG NEARLY FULL', then, WARNING, offBoard(SYNC_ME));
  }

  function reopen(): void {
    later(readChart);
    shell.open(settings[Setting.Game]);
  }

  const shell: Shell = {
    board,
    screen,
    chart: chosenChart(loaded, ''),
    ownChart: () => (loaded.charCodeAt(0) === OWN_CHART_VERSION ? openChart(loaded) : undefined),
    settings,
    random,
    attempt,
    show: stage.show,
    guide: stage.guide,
    age: stage.age,
    idle: stage.idle,
    sound,
    set(setting, value): void {
      settings[setting] = value;
      putNote(Key.Settings, toText(settings));
      if (setting === Setting.Layout) applyLayout();
    },
    useChart(choice): void {
      putNote(Key.Chart, toText([choice]) + journal.note(Key.Chart).slice(1));
      readChart();
    },
    play: (scenes, done) => play(shell, scenes, () => nag(done)),
    say: (title, line, done, tune, says) => say(shell, title, line, done, tune, offBoard(says)),
    choose: (choice) => choose(shell, choice),
    confirm: (title, yes, says) => confirm(shell, title, yes, offBoard(says)),
    realDice: (asking) => asking?.real ?? !!settings[Setting.RealDice],
    match(referee): Match {
      if (!matchKeys.includes(referee.key)) matchKeys.push(referee.key);
      later(journal.flush);
      return openMatch(shell, journal, referee);
    },
    log: (key, event) => void notebookFor(journal, key).append(key, toText(event), '', 0),
    note: (key) => notebookFor(journal, key).note(key),
    putNote,
    later,
    home: () => later(() => nag(() => later(home))),
    load(id, then): void {
      later(() => {
        const found = board.listModules().find(([listed]) => listed === id);
        later(() => {
          const exported = found && board.loadModule(found);
          later(() => then(exported as never));
        });
      });
    },
    open(id, way): void {
      later(() => {
        journal.flush();
        matchKeys = [];
        steps.rescue = setAside;
      });
      load(id);
      later(() => (way !== undefined && module.start ? module.start(way) : home()));
      later(() => {
        steps.rescue = undefined;
        nagCalls = 0;
        if (journal.full || journal.nearlyFull()) shell.home();
      });
    },
  };

  board.onError(keepError);
  serveLink(board, journal, {
    noteChanged(key) {
      if (key === Key.Chart) takeChart();
      if (key !== Key.Settings) return;
      readSettings();
      shell.home();
    },
    seed(seed) {
      seeded = true;
      random.seed(seed);
      shell.log(Key.Tower, [TowerEvent.Seeded]);
    },
    reopen,
    tray: stage.tray,
    atRest: () => stage.idle() >= AT_REST_FRAMES / 2 && !steps.waiting.length,
  });
  readSettings();
  readChart();
  shell.open(settings[Setting.Game]);
  // With the wrong layout the menu cannot be read, so the self-test has a way in of its own.
  if (controls.heldAtStart && !settings[Setting.Locked]) shell.open(ModuleId.SelfTest);
  return shell;
}
