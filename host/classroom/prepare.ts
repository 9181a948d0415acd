// One tower's part in a lesson: set up before it, and unlocked after it.
import { toBytes, toText } from '#natives';
import { ChartChoice, type ChartSource } from '../../core/chart.ts';
import { isGame, Key } from '../../core/registry.ts';
import { DEFAULT_SETTINGS, Setting } from '../../core/settings.ts';
import { CLASSROOM, MAX_TOWER_NUMBER } from '../../firmware/modules/class/setting.ts';
import { Problem } from '../common/problem.ts';
import type { Shelf } from '../common/shelf.ts';
import { loadChart } from '../sync/load-chart.ts';
import { syncTower } from '../sync/sync.ts';
import type { TowerClient } from '../tower/client.ts';
import { pause } from '../tower/connection.ts';
import { enrol, readRegister } from './register.ts';

export interface PrepareOptions {
  /** The game that the tower is locked in, as its menu names it. Left out, the tank game, played with robots. */
  game?: string;
  level?: number;
  /** The pupils work out Punch − Armor themselves. */
  practice?: boolean;
  /** Takes the place of the tower's loaded chart. */
  load?: { title: string; chart: ChartSource };
}

export interface ClassTower {
  /** The name of its log. */
  tower: string;
  /** 0 if it has none. */
  number: number;
  /** Sentences on what a lesson's chart took off the tower, if anything. */
  replaced?: string[];
}

/** A tower changes game only once its controls have been still for a second. */
const STILL_MS = 1100;
const REOPEN_TRIES = 4;

export async function readSettings(client: TowerClient): Promise<number[]> {
  return Object.assign([...DEFAULT_SETTINGS], toBytes(await client.note(Key.Settings)));
}

export async function changeSettings(client: TowerClient, changes: number[][]): Promise<void> {
  const settings = await readSettings(client);
  for (const [setting, value] of changes) settings[setting] = value;
  await client.putNote(Key.Settings, toText(settings));
}

/** 0 if it has none. */
export async function towerNumber(client: TowerClient): Promise<number> {
  return (await readSettings(client))[Setting.Number];
}

async function findGame(client: TowerClient, name: string): Promise<number> {
  const games = (await client.modules()).filter(({ id, whole }) => isGame(id) && whole);
  const game = games.find((installed) => installed.name === name.toLowerCase());
  if (game) return game.id;
  const names = games.map((installed) => installed.name).join(', ');
  throw new Problem(
    'unknown-game',
    `This tower has no game called "${name}".`,
    `Choose from ${names}, or flash the tower again.`,
  );
}

async function reopen(client: TowerClient): Promise<void> {
  for (let tries = 0; tries < REOPEN_TRIES; tries++) {
    if (await client.reopen()) return;
    await pause(client.connection, STILL_MS);
  }
  throw new Problem(
    'tower-in-use',
    'Somebody is playing with this tower.',
    'Leave its controls alone, and prepare it again.',
  );
}

export function checkTowerNumber(number: number): void {
  if (!(Number.isInteger(number) && number >= 1 && number <= MAX_TOWER_NUMBER)) {
    throw new Problem('bad-tower-number', `A tower's number must be a whole number from 1 to ${MAX_TOWER_NUMBER}.`);
  }
}

/** Fetches what the tower holds, then gives it the classroom setting. Its dial and LEDs are kept, and its own chart unless there is one to `load`. */
export async function prepareTower(
  client: TowerClient,
  shelf: Shelf,
  number: number,
  { game = 'tanks', level = 3, practice = false, load }: PrepareOptions = {},
): Promise<ClassTower> {
  checkTowerNumber(number);
  const id = await findGame(client, game);
  // A register that cannot be read must stop this before the tower is changed.
  await readRegister(shelf);
  const { cursor, replaced } = load
    ? await loadChart(client, shelf, load.chart, load.title)
    : { ...(await syncTower(client, shelf)), replaced: [] };
  await client.putNote(Key.Chart, toText([ChartChoice.Gentle]) + (await client.note(Key.Chart)).slice(1));
  await changeSettings(client, [
    ...CLASSROOM,
    [Setting.Number, number],
    [Setting.Game, id],
    [Setting.Level, level],
    [Setting.Practice, +practice],
    [Setting.ShowOdds, 0],
  ]);
  // The last class's tally would otherwise go on growing.
  await client.putNote(Key.Experiment, '');
  await reopen(client);
  const { tower, nextSeq, full } = await client.status();
  if (full)
    throw new Problem(
      'tower-full',
      "This tower's log is full, so it would forget its setting.",
      'Leave its controls alone, and prepare it again.',
    );
  await enrol(shelf, { serial: client.greeting.serial, number, tower, firstSeq: nextSeq + cursor.shift });
  return { tower, number, ...(replaced.length > 0 && { replaced }) };
}

/** Opens the menu to everyone. The robots, the quiet and the number stay. */
export async function unlockTower(client: TowerClient): Promise<ClassTower> {
  await changeSettings(client, [[Setting.Locked, 0]]);
  return { tower: (await client.status()).tower, number: await towerNumber(client) };
}
