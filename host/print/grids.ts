// Maps of the table, and walls of bricks.
import type { Area, GridMap, Wall } from '../../core/sheets.ts';
import type { Block, Room } from './block.ts';
import { type Color, GREY, INCH, INK, type Page, tint, WHITE } from './page.ts';
import { drawEmblem, drawSign } from './signs.ts';

const EDGE = 20;
/** Holds the numbers of the rows, and of the columns. */
const GUTTER = 15;
const GROUNDS: Record<Area['ground'], Color> = { high: tint(3), 'top side': '#ffe9e9', 'bottom side': '#fff5d1' };
/** Paler than the sides' own colours, to be written on in pencil. */
const BRICK_FILLS = [GROUNDS['bottom side'], GROUNDS['top side']];

export function map({ columns, rows, edges, areas = [], nameOf }: GridMap, { width }: Room): Block {
  const square = Math.floor((width - 2 * GUTTER) / columns);
  const [wide, deep] = [columns * square, rows * square];
  const boundsOf = (area: Area): [number, number, number, number] => [
    area.column * square,
    deep - (area.row + area.rows) * square,
    area.columns * square,
    area.rows * square,
  ];

  function drawEdge(page: Page, side: number, label: string, y: number): void {
    page.box(0, y, wide, EDGE, { fill: tint(side) });
    page.text(label, wide / 2, y + 14, { size: 11, bold: true, align: 'centre' });
    if (edges.emblems) for (const x of [EDGE, wide - EDGE]) drawEmblem(page, side, x, y + EDGE / 2, 7);
  }

  function drawLabel(page: Page, area: Area): void {
    const [x, y, across, down] = boundsOf(area);
    if (area.sign) drawSign(page, area.sign, x + across / 2, y + down / 2 - square * 0.6, square * 0.45);
    const baseline = y + down - square / 2 + 4;
    const style = { size: 11, bold: true, align: 'centre', within: across - 12 } as const;
    const length = Math.min(page.widthOf(area.label, style), style.within) + 6;
    page.box(x + (across - length) / 2, baseline - 12, length, 17, { fill: GROUNDS[area.ground] });
    page.text(area.label, x + across / 2, baseline, style);
  }

  function drawSquares(page: Page): void {
    const numbers = { size: 9, bold: true, align: 'centre' } as const;
    for (const area of areas) page.box(...boundsOf(area), { fill: GROUNDS[area.ground] });
    for (let column = 0; column < columns; column++) {
      page.text(String(column + 1), (column + 0.5) * square, deep + 11, numbers);
      for (let row = 0; row < rows; row++) {
        const [x, y] = [column * square, deep - (row + 1) * square];
        page.box(x, y, square, square, { outline: GREY });
        if (!column) page.text(String(row + 1), -GUTTER / 2, y + square / 2 + 3, numbers);
        if (nameOf) page.text(nameOf(column, row), x + 2, y + 7.5, { size: 6, color: GREY });
      }
    }
    for (const area of areas) drawLabel(page, area);
    drawEdge(page, 1, edges.top, -EDGE - 3);
    drawEdge(page, 0, edges.bottom, deep + GUTTER);
  }

  return {
    width,
    height: deep + 2 * EDGE + 3 + GUTTER,
    draw: (page) => page.at((width - wide) / 2, EDGE + 3, () => drawSquares(page)),
  };
}

/** The tip of each side's pyramid has its emblem, if it is empty. */
export function wall({ inches, rows }: Wall): Block {
  const size = inches * INCH;
  const width = Math.max(...rows.map(({ bricks }) => bricks.length)) * size;
  return {
    width,
    height: rows.length * size,
    draw(page): void {
      rows.forEach(({ bricks, side }, row) => {
        bricks.forEach((text, at) => {
          const [x, y] = [(width - bricks.length * size) / 2 + at * size, row * size];
          page.box(x, y, size, size, { fill: side === undefined ? WHITE : BRICK_FILLS[side], outline: INK });
          page.text(text, x + size / 2, y + size * 0.72, { size: size * 0.6, bold: true, align: 'centre' });
          if (side !== undefined && bricks.length === 1 && !text)
            drawEmblem(page, side, x + size * 0.17, y + size * 0.17, size * 0.11);
        });
      });
    },
  };
}
