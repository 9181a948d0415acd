// Everything to print for a chart (rules, cards, the kill table, rulers, markers and missions), or for another game.
import { type ChartSource, groupByArmy } from '../../core/chart.ts';
import { GAME_SHEETS } from '../../core/games/sheets.ts';
import type { LineUp } from '../../core/line-ups.ts';
import type { OwnRules, Sum } from '../../core/own-rules.ts';
import { drawCards } from './cards.ts';
import { drawCutOuts } from './cut-outs.ts';
import { A4, LETTER, makePdf } from './document.ts';
import { drawGameSheets } from './game-sheets.ts';
import { drawKillTable } from './kill-pages.ts';
import { drawMissionCards } from './mission-cards.ts';
import { drawOwnRuleSheet } from './own-rule-sheet.ts';
import { GREY, MARGIN, type NewPage, Page } from './page.ts';
import { drawPictureSheet } from './picture-sheet.ts';
import { drawRuleSheet } from './rule-sheet.ts';
import { termsFor } from './terms.ts';
import { openTypefaces, spellInType, type Typefaces } from './typeface.ts';

export type Paper = 'a4' | 'letter';

export interface PrintOptions {
  paper?: Paper;
  /** 1 to 3. */
  level?: number;
  /** What a game of one's own is called. It has no levels. */
  title?: string;
}

const PAPERS = { a4: A4, letter: LETTER };

const OWN_TITLE = 'Our game';
const OWN_TERMS = { unit: 'unit', wreck: 'unit that is out' };

function rulesAsPrinted({ columns, steps }: OwnRules, spell: (name: string) => string): OwnRules {
  const printed: string[] = [];
  // Columns are found by their headings, so two must not be spelt alike.
  for (const heading of columns.map(spell)) {
    const isTaken = printed.some((other) => other.toLowerCase() === heading.toLowerCase());
    printed.push(isTaken ? `${heading} (${printed.length + 1})` : heading);
  }
  const sumOf = (sum?: Sum): Sum | undefined =>
    sum?.map((term) =>
      'column' in term ? { ...term, column: printed[columns.indexOf(term.column)] ?? term.column } : term,
    );
  return {
    columns: printed,
    steps: steps.map((step) => ({
      ...step,
      name: spell(step.name),
      ifNone: step.ifNone && spell(step.ifNone),
      count: sumOf(step.count),
      plus: sumOf(step.plus),
      needs: sumOf(step.needs),
    })),
  };
}

function asPrinted({ tanks, words, gentle, rules }: ChartSource, spell: (name: string) => string): ChartSource {
  return {
    tanks: groupByArmy(tanks).map((tank) => ({ ...tank, army: spell(tank.army), name: spell(tank.name) })),
    words: words?.map(spell),
    gentle,
    rules: rules && rulesAsPrinted(rules, spell),
  };
}

function pagesToPdf(
  name: string,
  paper: Paper,
  faces: Typefaces,
  draw: (newPage: NewPage) => void,
): Promise<Uint8Array> {
  return makePdf(name, PAPERS[paper], (pdf) =>
    draw((title, hint) => {
      const page = new Page(pdf, faces);
      const within = page.width - 2 * MARGIN;
      page.text(title, MARGIN, MARGIN + 18, { size: 22, bold: true, within });
      page.text(hint, MARGIN, MARGIN + 35, { color: GREY, within });
      return page;
    }),
  );
}

/** `name` is that of one of `GAME_SHEETS`. Each of the line-ups that is for this game gets a roster. */
export function gameToPdf(name: string, lineUps: LineUp[], paper: Paper = 'a4'): Promise<Uint8Array> {
  const [game] = GAME_SHEETS.filter((each) => each.name === name);
  const faces = openTypefaces();
  const spelt = <Named extends { name: string }>(one: Named): Named => ({ ...one, name: spellInType(one.name, faces) });
  const own = lineUps
    .filter((lineUp) => lineUp.game === name)
    .map((lineUp) => ({ ...spelt(lineUp), units: lineUp.units.map(spelt) }));
  return pagesToPdf(game.title, paper, faces, (newPage) => drawGameSheets(newPage, game, own));
}

export function chartToPdf(source: ChartSource, options: PrintOptions = {}): Promise<Uint8Array> {
  const { paper = 'a4', level = 3 } = options;
  const faces = openTypefaces();
  const chart = asPrinted(source, (name) => spellInType(name, faces));
  const terms = termsFor(chart);
  const game = spellInType(options.title || OWN_TITLE, faces);
  return pagesToPdf(chart.rules ? game : `${terms.game}, level ${level}`, paper, faces, (newPage) => {
    if (chart.rules) {
      drawOwnRuleSheet(newPage, chart, chart.rules, game);
      drawCards(newPage, chart, level);
      drawCutOuts(newPage, OWN_TERMS, Boolean(chart.gentle));
      return;
    }
    if (level < 3) drawPictureSheet(newPage, terms, Boolean(chart.gentle), level);
    drawRuleSheet(newPage, terms, level);
    drawCards(newPage, chart, level);
    drawKillTable(newPage, chart, terms, level);
    drawCutOuts(newPage, terms, Boolean(chart.gentle));
    drawMissionCards(newPage, terms, Boolean(chart.gentle));
  });
}
