import * as assert from 'uvu/assert';
import { NOBODY } from '../../../core/games/common/units.ts';
import { batchEvent, startEvent } from '../../../core/games/experiment/tally.ts';
import { Experiment } from '../../../core/games/experiment/trial.ts';
import { TournaEvent } from '../../../core/games/tourna/battle.ts';
import { Troop } from '../../../core/games/tourna/rules.ts';
import { createRandom } from '../../../core/random.ts';
import { Key } from '../../../core/registry.ts';
import { judgeDice } from '../../../host/logs/fairness.ts';
import { keptEvents, splitIntoGames } from '../../../host/logs/games.ts';
import { killsOf, luckOfRolls, tankRecords, tellLuck } from '../../../host/logs/luck.ts';
import { reportHtml } from '../../../host/report/report.ts';
import { suite } from '../../support/suite.ts';
import { eventsOf, Player, virtualTower } from '../../support/towers.ts';
import { Scribe } from './scribe.ts';

const test = suite("a log's luck and dice");

const judge = (events) => judgeDice(events, splitIntoGames(events));
const verdictsOf = ({ events }) =>
  judge(events).dice.map(({ real, counts, verdict }) => `${real ? 'real ' : ''}d${counts.length} ${verdict}`);
const facesIn = ({ counts }) => counts.flatMap((times, at) => new Array(times).fill(at + 1));

function rollAsCounted(scribe, counts) {
  for (const face of facesIn({ counts })) scribe.dice(1, counts.length, [face]);
}

function experiment(scribe, kind, counts) {
  const start = scribe.log(Key.Experiment, startEvent({ experiment: kind, toHit: 0, need: 0 }, 0));
  scribe.log(Key.Experiment, batchEvent(start, counts));
}

test('dice that the tower gives again after an undo are counted once', async () => {
  const tower = virtualTower();
  const player = new Player(tower);
  for (let shot = 0; shot < 3; shot++) player.fire();
  for (let again = 0; again < 3; again++) {
    player.menu('UNDO');
    player.click();
    tower.powerOn();
    player.fire();
    player.fire();
  }
  const events = await eventsOf(tower);
  const facesOf = (shots) => shots.flatMap(({ faces = [] }) => faces).sort((a, b) => a - b);
  const { dice, setAside } = judge(events);
  assert.is(events.length, 15);
  assert.equal(facesIn(dice[0]), facesOf(events.slice(0, 3)));
  assert.is(setAside.repeated, facesOf(events.slice(3)).length);
});

test('a child who takes back every miss does not make the dice look lucky', () => {
  const scribe = new Scribe();
  scribe.shot([9]);
  scribe.undo();
  scribe.shot([2, 3], [0, 8]);
  assert.equal(facesIn(judge(scribe.events).dice[0]), [2, 3, 9]);
});

test('undone dice come back once, whatever the target', () => {
  const scribe = new Scribe();
  scribe.shot([3, 4]);
  scribe.undo();
  scribe.shot([3, 4], [4, 0]);
  scribe.shot([3, 4], [4, 0]);
  assert.equal(facesIn(judge(scribe.events).dice[0]), [3, 3, 4, 4]);
});

test("real dice are judged apart from the tower's, and one dialled wrongly is left out", () => {
  const scribe = new Scribe();
  rollAsCounted(scribe, [30, 28, 33, 27, 31, 31]);
  scribe.realDice = true;
  rollAsCounted(scribe, [20, 20, 20, 20, 20, 80]);
  scribe.shot([9]);
  scribe.undo();
  assert.equal(verdictsOf(scribe), ['d6 fair', 'real d6 uneven']);
  assert.is(judge(scribe.events).setAside.corrected, 1);
});

test('a small sample gets no verdict, however odd it looks', () => {
  const scribe = new Scribe();
  rollAsCounted(scribe, [0, 0, 0, 0, 0, 119]);
  assert.equal(verdictsOf(scribe), ['d6 too few']);
  scribe.dice(1, 6, [6]);
  assert.equal(verdictsOf(scribe), ['d6 uneven']);
});

test('what is surprising of one die is not surprising of one among several', () => {
  const scribe = new Scribe();
  // One chance in 1,500.
  rollAsCounted(scribe, [124, 76]);
  assert.equal(verdictsOf(scribe), ['d2 uneven']);
  rollAsCounted(scribe, [25, 25, 25, 25]);
  assert.equal(verdictsOf(scribe), ['d2 fair', 'd4 fair']);
});

test('seeded dice are set aside until the tower has been switched off', () => {
  const scribe = new Scribe();
  scribe.dice(1, 6, [1]);
  scribe.seed();
  scribe.dice(2, 6, [2, 2]);
  scribe.minute = 0;
  scribe.dice(1, 6, [3]);
  const { dice, setAside } = judge(scribe.events);
  assert.equal([facesIn(dice[0]), setAside.seeded], [[1, 3], 2]);
});

test("a class's plain die is counted, and its mystery die is set aside", () => {
  const scribe = new Scribe();
  experiment(scribe, Experiment.Die, [95, 105, 100, 100, 110, 90]);
  experiment(scribe, Experiment.Mystery, [80, 80, 80, 80, 200, 80]);
  experiment(scribe, Experiment.Hits, [290, 310]);
  const { dice, setAside } = judge(scribe.events);
  assert.equal([verdictsOf(scribe), dice[0].rolls, setAside.loaded], [['d6 fair'], 600, 600]);
});

test('a bias of the size that a verdict says would have shown does show, and fair dice are rarely accused', () => {
  const { face } = createRandom(1);
  const trials = 400;
  function accusations(extra) {
    let accused = 0;
    for (let trial = 0; trial < trials; trial++) {
      const counts = new Array(6).fill(0);
      for (let roll = 0; roll < 600; roll++) counts[(face(1e6) <= (extra / 5) * 1e6 ? 6 : face(6)) - 1]++;
      const scribe = new Scribe();
      experiment(scribe, Experiment.Die, counts);
      accused += +(verdictsOf(scribe)[0] === 'd6 uneven');
    }
    return accused;
  }
  const even = new Scribe();
  experiment(even, Experiment.Die, new Array(6).fill(100));
  assert.ok(accusations(judge(even.events).dice[0].noticeable) > 0.8 * trials);
  assert.ok(accusations(0) <= 2);
});

test("a tank's record counts its shots and the shots at it, but none that was taken back", () => {
  const scribe = new Scribe();
  for (const faces of [[3, 7], [7, 10], [8], [1, 1]]) scribe.shot(faces);
  scribe.undo();
  const [tiger, target] = tankRecords(splitIntoGames(scribe.events).flatMap(keptEvents));
  assert.equal([tiger.name, tiger.kills.rolls, tiger.hits, tiger.kills.seen], ['Tiger', 3, 2, 1]);
  assert.is(tiger.kills.expected.toFixed(2), '1.89');
  assert.equal([target.name, target.losses.rolls, target.losses.seen], ['T-34/76', 3, 1]);
});

test('luck is put into words only when there are shots enough', () => {
  function luckOf(kills, shots) {
    const scribe = new Scribe();
    for (let shot = 0; shot < shots; shot++) scribe.shot(shot < kills ? [1, 1] : [10]);
    return tellLuck(killsOf(scribe.events));
  }
  assert.equal(
    [luckOf(0, 5), luckOf(50, 100), luckOf(60, 100), luckOf(75, 100)],
    ['too few to say', 'unlucky', 'ordinary', 'lucky'],
  );
});

test('an outcome that is a number is judged by its total', () => {
  const scribe = new Scribe();
  scribe.roll(Key.Tourna, TournaEvent.Attack, NOBODY, [9, Troop.Foot], new Array(18).fill(6));
  const { seen, expected, variance } = luckOfRolls(scribe.events).get('total');
  assert.equal([seen, expected.toFixed(6), variance.toFixed(6)], [9, '3.000000', '2.000000']);
  assert.match(reportHtml(scribe.events), 'Tourna: all results added up');
});
