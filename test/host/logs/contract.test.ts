// Logs, odds, reports and commands know a game only by its contract.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { ROOT } from '../../../host/build/root.ts';
import { splitIntoGames, standingsOf } from '../../../host/logs/games.ts';
import { GAME_SCRIPTS } from '../../support/game-scripts.ts';
import { gameTower } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { eventsOf } from '../../support/towers.ts';
import { Scribe } from './scribe.ts';

const test = suite("a game's contract");

const GENERIC = ['logs', 'odds', 'report', 'library', 'cli', 'web/games'];
/** index.ts and sheets.ts are lists of every game. */
const ONE_GAME = /core\/games\/(?!common\/|index\.ts|sheets\.ts)/;

test("generic code imports no game's own files", () => {
  const files = GENERIC.flatMap((folder) =>
    readdirSync(join(ROOT, 'host', folder), { recursive: true }).map((file) => join('host', folder, file)),
  ).filter((file) => /\.tsx?$/.test(file));
  assert.ok(files.length > GENERIC.length);
  assert.equal(
    files.filter((file) => ONE_GAME.test(readFileSync(join(ROOT, file), 'utf8'))),
    [],
  );
});

test("a battle's standing counts each side's tanks, and says what comes next until it is won", () => {
  const scribe = new Scribe();
  scribe.startBattle(2, [[0, 0], [0]]);
  const winner = scribe.finishBattle();
  const standings = standingsOf(splitIntoGames(scribe.events)[0]);
  const words = 'Star has 10 left and Heart 5';
  assert.equal(standings[0], { over: false, scores: [10, 5], words, next: 'Roll for who starts' });
  const last = standings.pop();
  assert.equal([last.over, last.winner, last.scores[1 - winner], last.next], [true, winner, 0, undefined]);
  assert.not(standings.some(({ over }) => over));
});

for (const name of ['tourna', 'company', 'pyramid']) {
  test(`${name} is over only at its last step, won by the side with the best score`, async () => {
    const { tower, player } = gameTower(name);
    GAME_SCRIPTS[name](player);
    const standings = standingsOf(splitIntoGames(await eventsOf(tower)).find(({ started }) => started));
    const { over, winner, scores, words } = standings.pop();
    assert.equal([over, scores.indexOf(Math.max(...scores))], [true, winner]);
    assert.match(words, 'wins');
    assert.not(standings.some((standing) => standing.over));
  });
}
