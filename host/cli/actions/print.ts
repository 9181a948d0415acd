import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { ChartSource } from '../../../core/chart.ts';
import { GAME_SHEETS } from '../../../core/games/sheets.ts';
import type { GameSheets } from '../../../core/sheets.ts';
import { quoted } from '../../charts/problems.ts';
import { UsageProblem } from '../../common/problem.ts';
import { capital, count } from '../../common/words.ts';
import { writeNewFile } from '../../node/write-file.ts';
import { chartToPdf, gameToPdf, type PrintOptions } from '../../print/pdf.ts';
import { allKept, type ChosenChart, chosenChart, needsFile, readAloud, type WritingOptions } from './chart.ts';
import { checkEnding } from './file-endings.ts';
import { report, warn } from './output.ts';

interface Options extends WritingOptions, PrintOptions {
  output?: string;
  game?: string;
}

const TOP_LEVEL = 3;
const [TANKS, OWN] = ['tanks', 'own'];
const GAME_NAMES = [TANKS, ...GAME_SHEETS.map(({ name }) => name), OWN];
const CHART_OPTIONS = ['tower', 'gentle', 'example', 'kept'] as const;

/** "Dragon tag" from "dragon-tag". */
const titleOf = (stem: string): string => capital(stem.replace(/[-_]+/g, ' ').trim());

function namedAfter(file: string, chart: ChartSource): ChosenChart {
  const { name } = parse(file);
  return { chart, name, title: titleOf(name) };
}

function refuseLevel({ level }: Options, game: string): void {
  if (level !== TOP_LEVEL) throw new UsageProblem('no-levels', `${game} has no levels.`, 'Leave out --level.');
}

function noOwnGame(cause: string): UsageProblem {
  return new UsageProblem('no-own-game', cause, "Name your game's file, or try --example castle.");
}

async function lastOwnGame(): Promise<ChosenChart> {
  const kept = (await allKept()).find(({ chart }) => chart.rules);
  if (!kept) throw noOwnGame('This computer has not loaded a game of your own yet.');
  return { ...namedAfter(kept.name, kept.chart), name: 'my-game' };
}

async function printChart(options: Options, { chart, name, title }: ChosenChart, source?: string): Promise<void> {
  const { paper, level } = options;
  if (chart.rules) refuseLevel(options, 'A game of your own');
  const stem = source === undefined && chart.gentle && !chart.rules ? 'robots' : name;
  const file = options.output ?? `${stem}${chart.rules ? '' : `-level-${level}`}.pdf`;
  await writeNewFile(file, await chartToPdf(chart, { paper, level, title }), options.force);
  const text = `Wrote ${file}, with ${count(chart.tanks.length, 'card')}. Print it at 100%, so that the rulers are true.`;
  report(options, { file, paper, level, tanks: chart.tanks.length }, () => text);
}

async function printGame(
  options: Options,
  game: GameSheets,
  { chart, name }: ChosenChart,
  source?: string,
): Promise<void> {
  const { paper } = options;
  const lineUps = (chart.lineUps ?? []).filter((lineUp) => lineUp.game === game.name);
  const file = options.output ?? `${source === undefined || name === game.name ? '' : `${name}-`}${game.name}.pdf`;
  await writeNewFile(file, await gameToPdf(game.name, lineUps, paper), options.force);
  const own = lineUps.length ? ` The rosters include ${count(lineUps.length, 'line-up')} of yours.` : '';
  const text = `Wrote ${file}: the rules of ${game.title}, with ${game.holds}.${own} Print it at 100%.`;
  report(options, { file, paper, game: game.name, lineUps: lineUps.length }, () => text);
  if (!lineUps.length && (source !== undefined || options.tower || options.kept !== undefined))
    warn(`That chart has no line-ups for ${game.title}, so nothing was taken from it.`);
}

export async function print(options: Options, source?: string): Promise<void> {
  const name = options.game?.toLowerCase() ?? TANKS;
  if (!GAME_NAMES.includes(name)) {
    const cause = `There is no game called ${quoted(options.game ?? '')} to print.`;
    throw new UsageProblem('unknown-game', cause, `Choose from ${GAME_NAMES.join(', ')}.`);
  }
  const other = CHART_OPTIONS.find((option) => options[option] !== undefined);
  if (source !== undefined && other)
    throw new UsageProblem('chart-named-twice', `Name a chart file or give --${other}, not both.`);
  if (source !== undefined && /\.pdf$/i.test(source))
    throw new UsageProblem('pdf-as-chart', `To name the PDF, say "-o ${source}".`);
  if (source !== undefined && GAME_NAMES.includes(source) && source !== TANKS && !existsSync(source))
    throw new UsageProblem('game-as-chart', `To print that game, say "--game ${source}".`);
  checkEnding(options.output ?? '', 'pdf', (file) => `Type -o ${file}`);
  needsFile(source, '--army', options.army);
  const game = GAME_SHEETS.find((each) => each.name === name);
  if (game) refuseLevel(options, game.title);

  const chosen =
    source !== undefined
      ? namedAfter(source, await readAloud(options, source))
      : await (name === OWN && !other ? lastOwnGame() : chosenChart(options));
  if (game && (other === 'gentle' || (other === 'example' && chosen.chart.rules))) {
    const cause = `--${other} chooses another game, not ${game.title}.`;
    throw new UsageProblem('game-named-twice', cause, 'Leave out one of them.');
  }
  if (name === OWN && !chosen.chart.rules) throw noOwnGame('That chart has no rules of its own.');
  await (game ? printGame(options, game, chosen, source) : printChart(options, chosen, source));
}
