import * as assert from 'uvu/assert';
import { musterOf, NOBODY } from '../../../core/games/common/units.ts';
import { SIDE_NAMES } from '../../../core/games/tanks/battle-description.ts';
import { newUnit, TournaEvent } from '../../../core/games/tourna/battle.ts';
import { Troop } from '../../../core/games/tourna/rules.ts';
import { Key } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { tellDates } from '../../../host/logs/dates.ts';
import { rawOf, tellEvent } from '../../../host/logs/describe.ts';
import { keptEvents, latestGame, splitIntoGames } from '../../../host/logs/games.ts';
import { gapWarnings } from '../../../host/logs/missing.ts';
import { resultOf, storyOf, titleOf } from '../../../host/logs/story.ts';
import { suite } from '../../support/suite.ts';
import { eventsOf, Player, virtualTower } from '../../support/towers.ts';
import { Scribe } from './scribe.ts';

const test = suite("a log's games");

const BATTLE = 'Level 3 battle, German against Soviet';
const linesOf = (events) => splitIntoGames(events).map((played) => `${titleOf(played)}: ${resultOf(played)}`);
const september = (day) => new Date(2026, 8, day, 12).toISOString();

test('a battle that waits for a day of single shots is still one game, with its winner', () => {
  const scribe = new Scribe();
  scribe.startBattle();
  scribe.battleStep();
  scribe.shot();
  scribe.shot();
  scribe.nextDay();
  scribe.shot();
  const winner = SIDE_NAMES[scribe.finishBattle()];
  assert.equal(linesOf(scribe.events), [`${BATTLE}: ${winner} wins`, 'Single shots: 2 shots', 'Single shots: 1 shot']);
  assert.is(tellDates(splitIntoGames(scribe.events)[0].dates), '1 Sep 2026 to 2 Sep 2026');
});

test('with no clock, single shots go by sync, and their dates say so', () => {
  const scribe = new Scribe();
  scribe.minute = 0;
  for (const between of [{ before: september(2) }, { after: september(2), before: september(9) }]) {
    scribe.between = between;
    scribe.shot();
    scribe.shot();
  }
  assert.equal(
    splitIntoGames(scribe.events).map(({ dates }) => tellDates(dates)),
    ['before the sync of 2 Sep 2026', 'between the syncs of 2 Sep 2026 and 9 Sep 2026'],
  );
});

test('a game played in the minute of a sync comes after the games that the sync fetched', () => {
  const scribe = new Scribe();
  const { minute } = scribe;
  Object.assign(scribe, { minute: 0, between: { before: new Date(minute * 60000 + 30000).toISOString() } });
  scribe.shot();
  scribe.minute = minute;
  scribe.dice(1, 6);
  assert.equal(linesOf(scribe.events), ['Single shots: 1 shot', 'Dice: 1 roll']);
});

test('practice answers belong with their battle, and an undo takes back the shot and not the answer', () => {
  for (const realDice of [false, true]) {
    const scribe = Object.assign(new Scribe(), { realDice });
    scribe.startBattle();
    scribe.finishBattle(true);
    scribe.undo(Key.Battle);
    const [battle, ...others] = splitIntoGames(scribe.events);
    assert.equal([battle.events, others], [scribe.events, []]);
    assert.equal([...battle.undone.keys()], [scribe.events.findLast(({ type }) => type === 'shot')]);
    assert.match(battle.standing.words, 'left');
  }
});

test("the tower's own practice answers go with their shots, whoever rolls the dice", async () => {
  for (const realDice of [0, 1]) {
    const tower = virtualTower();
    tower.shell.set(Setting.Practice, 1);
    tower.shell.set(Setting.RealDice, realDice);
    const player = new Player(tower);
    for (let press = 0; press < 20; press++) player.fire();
    const events = await eventsOf(tower);
    const answers = events.filter(({ type }) => type === 'practice');
    const [shots] = splitIntoGames(events);
    assert.ok(answers.length > 1);
    // The last answer may still be waiting for its second die.
    assert.ok(answers.slice(0, -1).every((answer) => shots.game === 'tanks' && shots.events.includes(answer)));
  }
});

test("an undo reaches back into yesterday's shots", () => {
  const scribe = new Scribe();
  scribe.shot();
  scribe.shot();
  scribe.nextDay();
  scribe.undo();
  assert.equal(splitIntoGames(scribe.events).map(keptEvents), [[scribe.events[0]]]);
});

test("a roll made outside a game's battle is no part of it", () => {
  const scribe = new Scribe();
  scribe.log(Key.Tourna, [
    TournaEvent.Start,
    ...musterOf(2, [newUnit(Troop.Foot, 1, 0), newUnit(Troop.Foot, 1, 0)], 3),
  ]);
  scribe.roll(Key.Tourna, TournaEvent.Attack, NOBODY, [5, Troop.Foot]);
  assert.equal(linesOf(scribe.events), ['Tourna: Not begun', 'Tourna: 1 roll']);
});

test('after a gap nobody is said to have won, and the gap is named', () => {
  const scribe = new Scribe();
  scribe.startBattle();
  scribe.finishBattle();
  scribe.events.splice(2, 3);
  const [before, after] = linesOf(scribe.events);
  assert.is(before, `${BATTLE}: Star has 5 left and Heart 5`);
  assert.match(after, /^Part of a battle: \d+ shots, after a gap in the log$/);
  assert.equal(gapWarnings(scribe.events), [
    { code: 'events-missing', cause: `Events missing from the log of tower ${scribe.tower}: 3 to 5.` },
  ]);
});

test('a battle that goes on after the tower went back has a winner only if it replays to its end', () => {
  const scribe = new Scribe();
  scribe.startBattle();
  scribe.finishBattle();
  const whole = linesOf(scribe.events);
  scribe.events[4].forked = true;
  assert.equal(linesOf(scribe.events), whole);
  scribe.events.pop();
  assert.match(linesOf(scribe.events)[1], /^Part of a battle: \d+ shots, after the tower went back/);
  assert.match(storyOf(splitIntoGames(scribe.events)[1]).join(' '), /old copy of its flash.*who won/);
});

test("two towers' games are kept apart, and listed by date", () => {
  const [late, early] = ['late', 'early'].map((tower) => new Scribe({ tower }));
  late.nextDay();
  late.shot();
  early.shot();
  assert.equal(
    splitIntoGames([...late.events, ...early.events]).map(({ id }) => id),
    ['early-1', 'late-1'],
  );
});

test("the latest game is the day's battle, though single shots followed it", () => {
  const scribe = new Scribe();
  const latest = () => latestGame(splitIntoGames(scribe.events)).game;
  scribe.startBattle();
  scribe.shot();
  assert.is(latest(), 'battle');
  scribe.nextDay();
  scribe.shot();
  assert.is(latest(), 'tanks');
});

test("the latest game is the last played, though one sync's clock was years fast or slow", () => {
  for (const year of [2040, 2001]) {
    for (const knewTheTime of [true, false]) {
      const scribe = new Scribe();
      for (const time of [new Date(2026, 8, 1), new Date(year, 0, 1), new Date(2026, 8, 3), new Date(year, 0, 5)]) {
        [scribe.minute, scribe.between] = [knewTheTime ? time / 60000 : 0, { before: time.toISOString() }];
        const first = scribe.events.length + 1;
        scribe.startBattle();
        const games = splitIntoGames(scribe.events);
        assert.equal([latestGame(games).events[0].seq, games.at(-1).events[0].seq], [first, first]);
      }
    }
  }
});

test('a story tells every step, marks what was taken back, and counts the tanks after each loss', () => {
  const scribe = new Scribe();
  scribe.startBattle();
  const winner = scribe.finishBattle();
  scribe.undo(Key.Battle);
  scribe.log(Key.Battle, rawOf(scribe.events.at(-2)).event);
  const story = storyOf(splitIntoGames(scribe.events)[0]).filter(Boolean);
  const losses = story.filter((line) => line.startsWith('    Left: '));
  assert.is(story[0], `${BATTLE}: 1 Sep 2026, 12:00`);
  assert.is(story.length, 1 + (scribe.events.length - 1) + losses.length + 3);
  assert.is(losses.length, scribe.events.filter(({ outcome }) => outcome === 'kill').length - 1);
  assert.match(losses.at(-1), `${SIDE_NAMES[1 - winner]} 0`);
  assert.is(story.filter((line) => /taken back/i.test(line)).length, 1);
  assert.is(story.at(-3), `${SIDE_NAMES[winner]} wins.`);
});

test('an undo is told once: by the step that it took back or, if the log lacks that, by itself', () => {
  const scribe = new Scribe();
  scribe.shot([9]);
  scribe.undo();
  const toldOf = (events) => storyOf(splitIntoGames(events)[0]).slice(2, -2);
  assert.equal(toldOf(scribe.events), [`(Taken back: ${tellEvent(scribe.events[0])})`]);
  assert.equal(toldOf(scribe.events.slice(1)), ['The last step is taken back.']);
});
