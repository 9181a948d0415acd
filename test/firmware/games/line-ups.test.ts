// Line-ups on the tower, and the sources' own armies played to the end.
import * as assert from 'uvu/assert';
import { toText } from '#natives';
import { musterOf } from '../../../core/games/common/units.ts';
import { Grade, Weapon } from '../../../core/games/company/rules.ts';
import { Cover, newTeam } from '../../../core/games/company/state.ts';
import { LAYOUTS } from '../../../core/layouts.ts';
import { Key, ModuleId, Tenant } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { withLineUps } from '../../../host/charts/check-line-ups.ts';
import { LINE_UP_EXAMPLE } from '../../../host/charts/line-up-example.ts';
import { splitIntoGames } from '../../../host/logs/games.ts';
import { releasedTower } from '../../released/samples.ts';
import { dial, go, openGame, startCompany, startTourna, take } from '../../support/game-scripts.ts';
import { assertReads, choose, gameTower, listOf, storyOf } from '../../support/games.ts';
import { loadChart } from '../../support/histories.ts';
import { LARGEST_LINE_UPS } from '../../support/line-ups.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf, Player, virtualTower } from '../../support/towers.ts';

const test = suite('line-ups on the tower');

const { tanks } = LINE_UP_EXAMPLE.chart;
const FAMILY = withLineUps({ tanks }, LINE_UP_EXAMPLE.chart);
const MOST_PRESSES = 900;

/** At the first question of the game's set-up, with no gestures counted. */
async function atSetUp(name, chart, options) {
  const { tower, player } = gameTower(name, options);
  if (chart) await loadChart(tower, chart);
  player.wait(1000);
  take(player);
  player.gestures = 0;
  return { tower, player };
}

/** Presses and does nothing else. Gives how the battle ended. */
async function pressToTheEnd({ tower, player }) {
  for (let presses = 0; !/WINS|DRAW/.test(tower.words); presses++) {
    assert.ok(presses < MOST_PRESSES, `still at "${tower.words}"`);
    go(player, 1300);
  }
  return splitIntoGames(await eventsOf(tower)).at(-1).standing;
}

test("a blank tower has Tourna's two armies, four gestures away, and plays them to the end by their names", async () => {
  const { tower, player } = await atSetUp('tourna');
  assert.equal(listOf(player), ['ARMIES SAMPLE', 'ARMIES NEW', 'star LEGION 20', 'star RAIDERS 20', 'BACK']);
  player.gestures = 0;
  choose(player, /LEGION/);
  assertPicture(
    tower.frame,
    `#.#..##...#..###.##..###.##...##
     ####.#.#.#.#..#..#.#.#...#.#.#..
     ####.##..###..#..#.#.##..##...#.
     ###..#.#.#.#..#..#.#.#...#.#...#
     .#...#.#.#.#.###.##..###.#.#.##.
     ................................
     .....###...#.............##.....
     .....#.#...#.........#...##.....
     .....###...#.......####...#.....
     .###..#....#..###..#.###.###....
     .#######..###.........#########.
     .###.#######..###.....########.#
     ..#..#.#..............#.#..#.#..
     ....##.##.............#.#..#.#..
     ................................
     .....................###########`,
  );
  assert.match(tower.guide.says, '2 Riders (mounted: 8 troopers and 1 general)');
  take(player);
  assert.is(player.gestures, 3);
  assert.match(tower.words, 'ROLL OFF');
  assert.match((await pressToTheEnd({ tower, player })).words, /wins$/);
  const story = await storyOf(tower);
  assert.is(story[0], 'A battle begins: Star "Legion" with 20 dice, Heart "Raiders" with 20 dice.');
  assert.match(story.join('\n'), /^Heart 3 "Gunners" shoots at Star \d "(Swords|Spears)" with/m);
  assert.not.match(story.join('\n'), /(Star|Heart) \d(?! ")/);
});

test('a blank tower has Hill 327, which presses alone play to an end, with the attack going first', async () => {
  for (const [star, first] of [
    ['ATTACK', 'star 1 ABLE 1 OAK'],
    ['DEFENSE', 'heart 1 ABLE 1 OAK'],
  ]) {
    const { tower, player } = await atSetUp('company');
    choose(player, new RegExp(star));
    assert.match(tower.guide.says, 'must hold the hill for 6 turns');
    take(player);
    assert.is(player.gestures, 3);
    assertReads(tower, first);
    assert.match(tower.guide.says, /^Turn 1 of 6\..*1 "Able" \(rifle team\) fires 1 die at \w+ 1 "Oak" .*dug in/);
    assert.ok((await pressToTheEnd({ tower, player })).over);
    assert.match((await storyOf(tower)).join('\n'), /"Able" fires 1 die at \w+ 1 "Oak" in cover/);
  }
});

test('presses alone finish the sample battles, whatever the dice', async () => {
  for (const [name, start] of Object.entries({ tourna: startTourna, company: startCompany })) {
    for (let seed = 1; seed <= 20; seed++) {
      const game = gameTower(name, { seed });
      start(game.player);
      assert.ok((await pressToTheEnd(game)).over, `${name}, seed ${seed}`);
    }
  }
});

test('after the last turn the players say who holds the objective, and that side wins', async () => {
  for (const [detents, winner] of ['Heart', 'Star'].entries()) {
    const { tower, player } = await atSetUp('company', FAMILY);
    choose(player, /PATROL/);
    choose(player, /BRIDGE GUARD/);
    let steps = 0;
    for (; !/HOLDS/.test(tower.words) && steps < 40; steps++) choose(player, /\/8/, go);
    // Nobody fires, so each side's turn stops at its three steps of fire and its move.
    assert.is(steps, 4 * 2 * 4);
    tower.powerOn();
    player.wait(1000);
    dial(player, detents, go);
    assert.match(tower.guide.says, `${winner} wins`);
    assert.is((await storyOf(tower)).at(-1), `After the last turn, ${winner} holds the objective.`);
  }
});

test("the family's line-ups come first, and their names outlast a power cut, a new chart and SAME", async () => {
  const { tower, player } = await atSetUp('tourna', FAMILY);
  choose(player, /DINOSAURS/);
  tower.powerOn();
  assertReads(tower, 'heart LEGION <');
  choose(player, /CASTLE GUARD/);
  while (/ROLL OFF/.test(tower.words)) go(player);
  const { words } = tower;
  assert.match(words, /RAPTORS/);
  await loadChart(tower, { tanks: tanks.slice(1) });
  tower.powerOn();
  assertReads(tower, words);
  player.menu('NEW', 'YES');
  assert.not.match(listOf(player).join(), 'DINOSAURS');
  for (const _ of ['SAME', 'FAIR']) take(player);
  while (/ROLL OFF/.test(tower.words)) go(player);
  assert.match(tower.words, /RAPTORS/);
});

test('a battle waits through a set-up that is left by its way back, or by the menu', async () => {
  const { tower, player } = await atSetUp('company');
  dial(player, 2);
  take(player);
  for (const leave of [() => choose(player, /BACK/), () => player.menu('BATTLE')]) {
    player.menu('NEW', 'YES');
    assertReads(tower, 'ARMIES SAME');
    leave();
    assertReads(tower, 'star 1 ABLE 1 OAK');
  }
});

test("the log takes the names from the family's chart", async () => {
  const { tower, player } = await atSetUp('company', FAMILY);
  choose(player, /PATROL/);
  take(player);
  go(player);
  const [start, shot] = await eventsOf(tower);
  assert.equal([start.lineUps, start.objective], [['Patrol', 'Bridge guard'], { holder: 'Heart', lastTurn: 4 }]);
  assert.equal(
    [shot.team, shot.teamName, shot.targetTeam, shot.targetName],
    ['Star 1', 'Scouts', 'Heart 1', 'Sentries'],
  );
});

test('in Tourna a click adds a third and a fourth player, and the largest line-ups keep every name', async () => {
  const { tower, player } = await atSetUp('tourna', LARGEST_LINE_UPS);
  dial(player, 2);
  player.click();
  for (const _ of ['Moon', 'Diamond']) dial(player, 1);
  assert.match(tower.words, 'FAIR');
  take(player);
  player.menu('UNITS');
  const units = listOf(player);
  assert.equal([units.length, units.at(-1)], [32, 'diamond 8 OF THE LONGEST NAM 100 MOVE 4"']);

  const company = await atSetUp('company', LARGEST_LINE_UPS);
  dial(company.player, 2);
  take(company.player);
  company.player.menu('TEAMS');
  assert.equal(
    listOf(company.player).map((words) => /^\w+ (\d+) \1 OF THE/.test(words)),
    Array(32).fill(true),
  );
});

test('the tank game offers its line-ups at each level, and at level 3 calls the units by name, also after SAME', async () => {
  const started = async (level) => {
    const tower = virtualTower();
    const player = new Player(tower);
    await loadChart(tower, FAMILY);
    player.menu(`BATTLE ${level}`);
    player.gestures = 0;
    choose(player, /BIG CATS/);
    take(player);
    assert.is(player.gestures, 3);
    return { tower, player, standing: splitIntoGames(await eventsOf(tower))[0].standing };
  };
  for (const level of [1, 2]) assert.equal((await started(level)).standing.scores, [6, 9]);
  const { tower, player, standing } = await started(3);
  assert.equal(standing.scores, [6, 9]);
  for (const again of [false, true]) {
    if (again) player.menu('BATTLE 3', 'SAME');
    for (let press = 0; press < 6 && !/STRIPES|GRIZZLIES/.test(tower.words); press++) go(player, 4000);
    assert.match(tower.words, /STRIPES|GRIZZLIES/);
  }
  assert.match((await storyOf(tower))[0], 'Tiger');
});

test('without the part that offers line-ups, every set-up goes on as if there were none', async () => {
  const tower = virtualTower();
  const player = new Player(tower);
  await loadChart(tower, FAMILY);
  const { board } = tower.shell;
  const all = board.listModules();
  board.listModules = () => all.filter(([id]) => id !== ModuleId.LineUps);
  player.menu('BATTLE 1');
  go(player, 2000);
  go(player, 2000);
  assert.ok((await eventsOf(tower))[0].starts);
  openGame(player, 'tourna');
  take(player);
  assert.equal(listOf(player), ['ARMIES SAMPLE', 'ARMIES NEW', 'BACK']);
});

test("version 1's half-made set-up and last armies are still good", async () => {
  const { tower, player } = gameTower('tourna');
  // New armies, two players, and 7 mounted, with nothing given and no generals asked for.
  tower.shell.putNote(Tenant.TournaSetUp, toText([0, 1, 0, 2, 0, 2, 0, 7, 1]));
  tower.powerOn();
  assertReads(tower, 'star 7 yes DONE');

  const team = newTeam(Weapon.Hmg, 6, Grade.Veteran, Cover.None);
  tower.shell.putNote(Key.CompanyTeams, toText(musterOf(1, [team, team], team.length)));
  openGame(player, 'company');
  startCompany(player);
  assertReads(tower, 'star 1 HMG 1 HMG');
  assert.is((await eventsOf(tower)).at(-1).evenPins, true);
});

test('the battles that release 1.0.0 parked can be played on, and their logs replay to the same end', async () => {
  for (const game of [ModuleId.Tourna, ModuleId.Company]) {
    const tower = releasedTower(LAYOUTS[0]);
    const player = new Player(tower, 0);
    tower.shell.set(Setting.Game, game);
    tower.powerOn();
    for (let press = 0; press < 200 && !/WINS/.test(tower.words); press++) go(player, 1300);
    const [side] = tower.words.split(' ');
    const played = splitIntoGames(await eventsOf(tower)).filter((each) => each.game === ModuleId[game].toLowerCase());
    assert.is(played.at(-1).standing.words.toLowerCase(), `${side} wins`);
  }
});
