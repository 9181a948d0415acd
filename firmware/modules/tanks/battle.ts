// A battle's goes: turn to a unit and press; turn to a target and press for each shot.

import { kindOf } from '../../../core/events.ts';
import { enemyOf } from '../../../core/games/common/units.ts';
import { SIDE_NAMES } from '../../../core/games/common/words.ts';
import { BattleKind, plainMove, Start, shotMove, sideOfSlot, Terms } from '../../../core/games/tanks/battle-events.ts';
import {
  Battle,
  choices,
  hasTerms,
  lastOutcome,
  lastShooter,
  Phase,
  termIn,
  UNIT_TANKS,
} from '../../../core/games/tanks/battle-state.ts';
import type { Shot } from '../../../core/games/tanks/shot.ts';
import { Outcome, withHelp } from '../../../core/games/tanks/shot.ts';
import type { Move } from '../../../core/referee.ts';
import { ModuleId } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { offBoard } from '../../off-board.ts';
import type { Guide, Match, Shell } from '../../shell/shell.ts';
import { Way } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { CALLS } from './art.baked.ts';
import { tellGo, tellLoss, tellOneOf, tellScore, tellUnit } from './battle-guide.ts';
import {
  BLINK_FRAMES,
  blinkUnit,
  DRIVE_FRAMES,
  drawAim,
  drawArmy,
  drawModels,
  drawRuler,
  drawUnit,
  drawWhoseGo,
  drive,
  rulerX,
} from './battle-pictures.ts';
import type { Ceremonies, OpenCeremonies } from './ceremonies.ts';
import { fireWord, tellChance } from './guide.ts';
import { mustThink, newsOf, towerLeads } from './leading.ts';
import { LOOKS } from './looks.baked.ts';
import type { Kit, Mode, OpenBadges, OpenRival, Result, Staging, Tableau, Trophy } from './mode.ts';
import { figureOfSlot, inStart, Roster, rosterOf, Unit, unitIn, wordIn } from './roster.ts';
import { isInGo, Sight, sightsOfGo } from './sights.ts';
import { surrenderItem } from './surrender.ts';

/** How long the news of whose go it is stays, and a battle's last result. */
const NEWS_FRAMES = 50;
/** How long each of a go's pictures stays, where they take turns. */
const TURN_FRAMES = 100;

export function open(shell: Shell, kit: Kit, opened: (mode: Mode) => void): void {
  const match = shell.match(kit.referee);
  shell.later(() => {
    const roster = rosterOf(shell, match.state);
    if (roster) shell.later(() => opened(openBattle(shell, kit, match, roster)));
  });
}

const WAITING = 'Part of this game is off the tower until a grown-up finishes the sync.';

/** A part is in memory only while its screen is up. A sync may have erased it for now, and then the battle waits. */
function usePart<Open>(shell: Shell, id: ModuleId, use: (open: Open) => void): void {
  shell.load<Open>(id, (part) => (part ? use(part) : shell.say('SYNC ME', '', shell.home, '', offBoard(WAITING))));
}

function openBattle(shell: Shell, kit: Kit, match: Match, roster: string): Mode {
  const { screen, later } = shell;
  const { canvas } = screen;
  const gentle = roster.charCodeAt(Roster.Gentle);
  const level = match.state[Battle.Level];
  const real = !!match.state[Battle.RealDice];
  /** What the dial moves through, and the slot where it stands. */
  let slots: number[];
  let dialled: number;
  /** Read from the roster ahead of drawing: the figure whose go it is, the dialled one, and that one's name and Speed. */
  let shooter: string;
  let target: string;
  let name: string;
  let speed: number;
  /** Whether the last shot may have gone unseen, through a power cut or the menu. */
  let unseen = true;
  const memory = hasTerms(match.state) && {
    moved: -1,
    announced: newsOf(match.state),
    visit: 0,
    numbers: '',
    weighed: '',
    worths: [],
  };

  const phase = (): Phase => match.state[Battle.Phase];
  const leads = (): boolean => memory && towerLeads(match.state, memory);
  const ceremony = (use: (ceremonies: Ceremonies) => void): void =>
    usePart<OpenCeremonies>(shell, ModuleId.Ceremonies, (part) => use(part(shell)));
  const figureOf = (slot: number): string => figureOfSlot(roster, slot, kit.figure);

  /** `shooter` is a slot, unless an old result does not say which. */
  function stagingOf(target: number, shooter?: number): Staging {
    const side = enemyOf(sideOfSlot(target));
    return {
      gentle,
      side,
      shooter: shooter === undefined ? '' : figureOf(shooter),
      target: figureOf(target),
      word: (outcome) => wordIn(roster, outcome),
      guide: {
        shooter: shooter === undefined ? SIDE_NAMES[side] : tellUnit(roster, shooter),
        target: tellUnit(roster, target),
        fallen: tellOneOf(roster, target),
        onTable: tellLoss(roster, enemyOf(side)),
      },
    };
  }

  function shotOf(shooter: number, target: number): Shot {
    const unit = unitIn(roster, shooter);
    const shot = {
      level,
      toHit: unit.charCodeAt(Unit.ToHit),
      punch: unit.charCodeAt(Unit.Punch),
      armor: unitIn(roster, target).charCodeAt(Unit.Armor),
    };
    return memory ? withHelp(shot, termIn(match.state, Terms.Help + sideOfSlot(shooter))) : shot;
  }

  function way(): Way {
    if (termIn(match.state, Terms.Mission)) return Way.Missions;
    return level === 1 && termIn(match.state, Terms.Opponent) ? Way.Solo : level;
  }

  function readChoices(): void {
    const { state } = match;
    slots = choices(state);
    if (slots.length) dial(Math.max(0, slots.indexOf(state[Battle.Target + state[Battle.Side]])));
  }

  function dial(at: number): void {
    dialled = slots[at];
    later(() => {
      target = shooter = figureOf(dialled);
    });
    later(() => {
      const unit = unitIn(roster, dialled);
      name = unit.slice(Unit.Name).trim();
      speed = unit.charCodeAt(Unit.Speed);
      if (phase() === Phase.Fire) shooter = figureOf(match.state[Battle.Unit]);
    });
  }

  function record(move: Move): void {
    later(() => match.record(move));
    later(() => present(kindOf(move) === BattleKind.Pass));
  }

  function tell(chance: string): Guide {
    const says = `${tellGo(match.state, roster, dialled)}${tellChance(chance)} ${tellScore(match.state, roster)}`;
    const turn = slots.length > 1 ? `Choose the ${phase() === Phase.Fire ? 'target' : 'unit'}` : undefined;
    if (phase() === Phase.Fire) return { says, turn, press: fireWord(gentle), click: 'End the go early' };
    return { says, turn, press: 'Send this unit', click: 'Send this unit' };
  }

  function turn(detents: number): void {
    dial(turned(slots.indexOf(dialled), slots.length, detents, false));
    later(() => showGo(level === 2 ? Sight.Army : Sight.Aim));
  }

  function pictureOfGo(sight: Sight, chance?: string): Tableau {
    const { state } = match;
    if (sight === Sight.Army)
      return { move: (age) => blinkUnit(screen, state, dialled, gentle, age), every: BLINK_FRAMES };
    const side = state[Battle.Side];
    const aiming = phase() === Phase.Fire;
    const x = rulerX(side);
    const drives = sight === Sight.Move;
    function draw(): void {
      if (drives) drawRuler(canvas, x);
      if (drives && level === 2) drawModels(canvas, state, gentle);
      else if (sight < Sight.Army) drawWhoseGo(canvas, state, drives ? '' : shooter);
      else if (aiming) drawAim(screen, state, dialled, { side, shooter, target }, name, chance);
      else drawUnit(screen, state, dialled, name, speed, shooter);
    }
    return drives ? { draw, move: (age) => drive(canvas, shooter, x, side, age), every: DRIVE_FRAMES } : { draw };
  }

  function press(): void {
    if (phase() === Phase.Fire) fire(dialled);
    else record(plainMove(BattleKind.Go, dialled));
  }

  /** The controls work whichever picture is up. One that is not among those that take turns stays only for a moment. */
  function showGo(sight: Sight, guarded?: boolean): void {
    const sights = sightsOfGo(match.state, slots.length);
    const at = sights.indexOf(sight);
    const frames = at < 0 ? NEWS_FRAMES : sights.length > 1 ? TURN_FRAMES : 0;
    // In a step of its own, so that a press at the change of picture does not wait for both.
    const then = sights[(at + 1) % sights.length];
    later(() => showSight(sight, guarded, frames, then));
  }

  function showSight(sight: Sight, guarded: boolean | undefined, frames: number, then: Sight): void {
    const { state } = match;
    const aiming = phase() === Phase.Fire;
    const shot =
      aiming && sight === Sight.Aim && shell.settings[Setting.ShowOdds]
        ? shotOf(state[Battle.Unit], dialled)
        : undefined;
    kit.showWithChance(shot, (chance) =>
      Object.assign(pictureOfGo(sight, chance), {
        guide: () => tell(chance),
        frames,
        next: () => later(() => showGo(then)),
        armed: aiming,
        real,
        choosing: slots.length > 1,
        guarded,
        press,
        click: aiming ? () => ceremony(({ offerPass }) => offerPass(state, record)) : press,
        // A click that stutters must not answer its own question.
        doubleClick(): void {},
        turn: slots.length > 1 ? turn : undefined,
      }),
    );
  }

  /** Shows the battle as it stands. A `fresh` go is announced first, and a unit that `mayMove` is shown moving. */
  function present(fresh: boolean, mayMove?: boolean): void {
    const { state } = match;
    const goOn = (): void => present(true);
    if (phase() === Phase.Over) {
      const party = (trophy?: Trophy): void =>
        ceremony(({ celebrate }) => celebrate(state, () => kit.start(way()), trophy));
      if (memory) shell.load<OpenBadges>(ModuleId.TankBadges, (open) => party(open?.(shell, kit).trophy(state)));
      else party();
    } else if (memory && leads()) {
      const field = { match, roster, figureOf, stagingOf, shotOf, fire, record };
      const part = mustThink(state, memory) ? ModuleId.TankThinking : ModuleId.TankRival;
      usePart<OpenRival>(shell, part, (rival) => rival(shell, field, memory, goOn));
    } else if (phase() === Phase.RollOff)
      ceremony(({ offerRollOff }) => offerRollOff(match, goOn, offBoard(tellScore(state, roster))));
    else {
      readChoices();
      if (fresh) shell.sound(CALLS[match.state[Battle.Side]]);
      const first = phase() === Phase.Fire ? Sight.Move : Sight.Whose;
      later(() => showGo(fresh || mayMove ? first : sightsOfGo(match.state, slots.length)[0], fresh));
    }
  }

  function showResult(result: Result): void {
    readChoices();
    later(() => awaitNext(result));
  }

  /** The result waits. Where the next shot leaves nothing to choose, a press fires it. */
  function awaitNext(result: Result): void {
    const { state } = match;
    const sameSide = state[Battle.Side] === result.staging.side;
    const last = state[Battle.Target + state[Battle.Side]];
    const aiming = phase() === Phase.Fire;
    const inGo = isInGo(state);
    const goOn = (): void => present(false, aiming && !inGo);
    const fires = aiming && !leads() && (slots.length === 1 || (inGo && dialled === last));
    if (aiming || phase() === Phase.ChooseUnit) {
      const sights = inGo ? [Sight.Aim] : fires ? [Sight.Move, Sight.Aim] : [Sight.Whose];
      result.next = sights.map((sight) => pictureOfGo(sight));
      const { side } = result.staging;
      const hit = state[Battle.Target + side];
      const countable = level === 2 || (level === 1 && state[Battle.Left + enemyOf(side)] < 2 * UNIT_TANKS);
      if (countable && result.outcome === Outcome.Kill && !result.old)
        result.next.unshift({ draw: () => drawArmy(screen, state, hit, gentle, true) });
    }
    kit.showResult(result, {
      guide: () => ({
        says: `${tellGo(state, roster, dialled)} ${tellScore(state, roster)}`,
        press: fires ? fireWord(gentle) : 'Go on',
        turn: 'Go on',
        click: 'Go on',
      }),
      armed: fires,
      real,
      guarded: !sameSide || !fires,
      press: fires ? press : goOn,
      click: goOn,
      doubleClick(): void {},
      turn: goOn,
    });
  }

  function fire(at: number): void {
    const from = match.state[Battle.Unit];
    const staging = stagingOf(at, from);
    unseen = true;
    later(() => fireAs(staging, from, at));
  }

  function fireAs(staging: Staging, from: number, at: number): void {
    const shot = shotOf(from, at);
    const types = [from, at].map((slot) => unitIn(roster, slot).charCodeAt(Unit.Type));
    kit.fire(match, {
      staging,
      shot,
      real,
      move: shotMove(shot, from, at, inStart(roster, Start.Chart), types),
      done(outcome, faces) {
        const result = { staging, outcome, shot, faces };
        const over = (): void => present(true);
        unseen = false;
        if (phase() !== Phase.Over) showResult(result);
        else kit.showResult(result, { guide: () => ({ says: '' }), frames: NEWS_FRAMES, next: over });
      },
    });
  }

  function resume(): void {
    const { state } = match;
    const old = unseen && state[Battle.LastShot] && phase() !== Phase.Over;
    unseen = false;
    if (!old) present(true);
    else
      showResult({ staging: stagingOf(state[Battle.Target + lastShooter(state)]), outcome: lastOutcome(state), old });
  }

  function home(): void {
    const chosen = +shell.chart.gentle;
    const says = offBoard('This game goes on as it began. What you have chosen starts with the next one.');
    if (chosen === gentle || phase() === Phase.Over) resume();
    else shell.say(LOOKS[chosen].name, LOOKS[chosen].notYet, resume, '', says);
  }

  const underWay = (): boolean => phase() !== Phase.Over;
  return {
    home,
    match,
    way,
    diceFixed: underWay,
    menu: () => (underWay() ? [surrenderItem(() => ceremony(({ offerGivingUp }) => offerGivingUp(record)))] : []),
  };
}
