import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { GAME_SHEETS } from '../../../core/games/sheets.ts';
import { commandLine, sample, scratchFolder } from '../../support/built.ts';
import { drawingsOf } from '../../support/pdf.ts';
import { suite } from '../../support/suite.ts';

const test = suite('chart print --game');

const scratch = (name) => join(scratchFolder(), name);

async function drawn(run, ...args) {
  const file = scratch('drawn.pdf');
  const { code, err } = await run('chart', 'print', '-o', file, '--force', ...args);
  assert.is(code, 0, err);
  return drawingsOf(readFileSync(file)).join();
}

test('a game is printed by its name, in any case', async () => {
  const file = scratch('sheets.pdf');
  const { json } = await commandLine()(
    'chart',
    'print',
    '--game',
    'Barrage',
    '--paper',
    'letter',
    '-o',
    file,
    '--json',
  );
  assert.equal(json, { file, paper: 'letter', game: 'barrage', lineUps: 0 });
  assert.is(drawingsOf(readFileSync(file)).length, 6);
});

test('tanks is what is printed with no game', async () => {
  const run = commandLine();
  assert.ok((await drawn(run, '--game', 'tanks', '--level', '1')) === (await drawn(run, '--level', '1')));
});

test('an unknown game is wrong usage, and both it and the help list the games', async () => {
  const run = commandLine();
  const { code, err } = await run('chart', 'print', '--game', 'chess');
  assert.is(code, 2);
  const { out } = await run('chart', 'print', '--help');
  for (const name of ['tanks', 'own', ...GAME_SHEETS.map((game) => game.name)])
    for (const text of [err, out]) assert.match(text, name);
});

test('options that are for another game are refused', async () => {
  const run = commandLine();
  for (const [cause, ...args] of [
    ['say "--game blitz"', 'blitz'],
    ['Blitz has no levels', '--game', 'blitz', '--level', '1'],
    ['--example chooses another game', '--game', 'tourna', '--example', 'castle'],
    ['no rules of its own', '--game', 'own', sample('charts/clean.csv')],
    ['has not loaded a game of your own', '--game', 'own'],
  ]) {
    const { code, err } = await run('chart', 'print', ...args);
    assert.is(code, 2, cause);
    assert.match(err, cause);
  }
});

test('own is the game of your own that was loaded last', async () => {
  const run = commandLine();
  const file = scratch('snow-day.csv');
  await run('chart', 'template', file, '--example', 'snowballs');
  await run('sync', file, '--port', 'virtual');
  assert.ok((await drawn(run, '--game', 'own')) === (await drawn(run, file)));
});

test("a chart's line-ups get rosters, from its file or from the tower", async () => {
  const run = commandLine();
  const file = scratch('armies.csv');
  await run('chart', 'template', file, '--example', 'line-ups');
  await run('sync', file, '--port', 'virtual');
  const { json } = await run('chart', 'print', file, '--game', 'tourna', '-o', scratch('armies.pdf'), '--json');
  assert.is(json.lineUps, 2);
  const fromFile = drawingsOf(readFileSync(json.file)).join();
  assert.ok(fromFile === (await drawn(run, '--game', 'tourna', '--tower', '--port', 'virtual')));
  assert.ok(fromFile !== (await drawn(run, '--game', 'tourna')));
});
