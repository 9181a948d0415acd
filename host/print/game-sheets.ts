// Lays out what a game declares: its rules on one page, and then its sheets.
import type { LineUp } from '../../core/line-ups.ts';
import { type GameSheets, HOUSE_RULE, type Piece, RULING, type Section, type Sheet } from '../../core/sheets.ts';
import { type Block, noTallerThan, place, type Room, stack } from './block.ts';
import { LETTER } from './document.ts';
import { map, wall } from './grids.ts';
import { GREY, MARGIN, type NewPage, type Page, TOP, tint } from './page.ts';
import { prose } from './prose.ts';
import { form, table } from './tables.ts';
import { checkRuler, clock, markers, ruler, template } from './templates.ts';

/** A4 is the narrower paper and Letter the shorter. What fits both is laid out alike on both. */
const WIDTH = 522;
const BOTTOM = LETTER[1] - MARGIN;
const GAP = 10;
const COLUMN_GAP = 18;
const SHEET_TYPE = 11;
/** The first that holds the rules is used. */
const RULE_LAYOUTS = [
  ...[14, 13, 12.5, 12, 11.5, 11].map((size) => ({ columns: 1, size })),
  ...[11.5, 11, 10.5, 10, 9.5, 9].map((size) => ({ columns: 2, size })),
];
const MARKS_MEAN = `The words ${RULING} mark our choice where it is silent or unclear, and ${HOUSE_RULE} marks what we added.`;

function blockOf(piece: Piece, room: Room): Block {
  if (typeof piece === 'string') return prose(piece, room);
  switch (piece.kind) {
    case 'table':
      return table(piece, room);
    case 'form':
      return form(piece, room);
    case 'markers':
      return markers(piece, room);
    case 'template':
      return template(piece);
    case 'ruler':
      return ruler(piece);
    case 'clock':
      return clock(piece);
    case 'map':
      return map(piece, room);
    case 'wall':
      return wall(piece);
  }
}

function section([heading, ...pieces]: Section, room: Room): Block {
  const { width, size } = room;
  const band: Block = {
    width,
    height: size * 1.7,
    draw(page): void {
      page.box(0, 0, width, size * 1.7, { fill: tint(0) });
      page.text(heading, 5, size * 1.25, { size: size * 1.15, bold: true });
    },
  };
  return stack([band, ...pieces.map((piece) => blockOf(piece, room))], size * 0.4);
}

/** Two columns are cut where they come out most nearly level. */
function columnsOf(rules: Section[], page: Page, { columns, size }: (typeof RULE_LAYOUTS)[number]): Block[] {
  const width = (WIDTH + COLUMN_GAP) / columns - COLUMN_GAP;
  const sections = rules.map((each) => section(each, { page, width, size }));
  const column = (from: number, to?: number): Block => stack(sections.slice(from, to), size * 0.7);
  if (columns === 1) return [column(0)];
  const cuts = sections.slice(1).map((_, at) => [column(0, at + 1), column(at + 1)]);
  return cuts.reduce((best, cut) => (tallest(cut) < tallest(best) ? cut : best));
}

const tallest = (blocks: Block[]): number => Math.max(...blocks.map(({ height }) => height));

function drawRules(newPage: NewPage, { title, about, rules, credit }: GameSheets): void {
  const page = newPage(`${title}: the rules`, about);
  const footer = prose(credit ? `${credit} ${MARKS_MEAN}` : '', { page, width: WIDTH, size: 8 }, { color: GREY });
  const end = page.height - MARGIN - footer.height;
  place(page, footer, MARGIN, end);
  for (const layout of RULE_LAYOUTS) {
    const columns = columnsOf(rules, page, layout);
    if (TOP + tallest(columns) + GAP / 2 > end) continue;
    for (const [at, column] of columns.entries()) place(page, column, MARGIN + at * (column.width + COLUMN_GAP), TOP);
    return;
  }
  throw new Error(`The rules of ${title} do not fit one page.`);
}

function rowsOf(blocks: Block[]): Block[][] {
  const rows: Block[][] = [];
  let room = 0;
  for (const block of blocks) {
    if (block.width > room) {
      rows.push([]);
      room = WIDTH;
    }
    rows[rows.length - 1].push(block);
    room -= block.width + GAP;
  }
  return rows;
}

function drawSheet(newPage: NewPage, game: string, { title, hint, pieces }: Sheet): void {
  const nextPage = (): Page => newPage(`${game}: ${title}`, hint);
  let page = nextPage();
  const room = { page, width: WIDTH, size: SHEET_TYPE };
  const blocks = pieces.map((piece) => noTallerThan(BOTTOM - TOP, blockOf(piece, room)));
  const check = blocks.some(({ isToScale }) => isToScale) ? checkRuler(room) : undefined;
  const end = BOTTOM - (check ? check.height + GAP : 0);
  let y = TOP;
  for (const row of rowsOf(blocks)) {
    if (y > TOP && y + tallest(row) > end) [page, y] = [nextPage(), TOP];
    if (check && y === TOP) place(page, check, MARGIN, page.height - MARGIN - check.height);
    let x = MARGIN + (WIDTH - row.reduce((total, { width }) => total + width + GAP, -GAP)) / 2;
    for (const block of row) {
      place(page, block, x, y);
      x += block.width + GAP;
    }
    y += tallest(row) + GAP;
  }
}

export function drawGameSheets(newPage: NewPage, game: GameSheets, lineUps: LineUp[]): void {
  drawRules(newPage, game);
  for (const sheet of game.sheets(lineUps)) drawSheet(newPage, game.title, sheet);
}
