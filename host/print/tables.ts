// Tables of rules, and rosters.
import { MAX_SIDES } from '../../core/games/common/units.ts';
import { drawingOfLineUp } from '../../core/games/line-ups.ts';
import type { LineUp } from '../../core/line-ups.ts';
import { PICTURE_WIDTH } from '../../core/pictures.ts';
import type { Cell, Form, Table } from '../../core/sheets.ts';
import { rowsOf } from '../../firmware/art/picture.ts';
import { pathOfLeds } from '../common/led-path.ts';
import { type Block, place, type Room, stack } from './block.ts';
import { drawDie } from './figures.ts';
import { FAINT, GREY, INCH, PALE, type Page, tint } from './page.ts';
import { prose } from './prose.ts';
import { drawEmblem } from './signs.ts';

const PADDING = { across: 4, down: 2 };
const CIRCLE = { radius: 3.8, pitch: 9.6, ring: 1.5, line: 12 };
const FORM_TYPE = 10;
const BAND = 26;
const LED = 2.4;
const TAG = { across: 5, height: 26, gap: 6 };

function faces(shown: number[], { width, size }: Room): Block {
  const pitch = Math.min(size * 1.5, width / shown.length);
  const side = pitch * 0.87;
  return {
    width,
    height: side + 2,
    draw(page): void {
      for (const [at, face] of shown.entries()) drawDie(page, face, at * pitch, 1, side);
    },
  };
}

function circles(groups: number[], { width }: Room): Block {
  const { radius, pitch, ring, line } = CIRCLE;
  let [x, y] = [0, 0];
  const places = groups.map((count) => {
    const needed = count * pitch + (count > 1 ? 2 * ring : 0);
    if (x + needed > width) [x, y] = [0, y + line];
    x += needed;
    return { count, first: x - needed / 2 - ((count - 1) * pitch) / 2, middle: y + line / 2 };
  });
  return {
    width,
    height: y + line,
    draw(page): void {
      for (const { count, first, middle } of places) {
        for (let at = 0; at < count; at++) page.disc(first + at * pitch, middle, radius, { outline: GREY });
        if (count === 1) continue;
        const [outer, length] = [radius + ring, (count - 1) * pitch];
        const end = (way: number): string => `h${way * length}a${outer} ${outer} 0 0 1 0 ${2 * way * outer}`;
        page.trace(`M${first} ${middle - outer}${end(1)}${end(-1)}Z`, 0.8, GREY);
      }
    },
  };
}

function cell(content: Cell, room: Room, bold: boolean): Block {
  if (typeof content === 'string') return prose(content, room, { bold }, true);
  return 'faces' in content ? faces(content.faces, room) : circles(content.circles, room);
}

export function table({ columns, rows, rowInches, inches }: Table, room: Room): Block {
  const width = inches ? inches * INCH : room.width;
  const shares = columns.reduce((total, [, share]) => total + share, 0);
  const widths = columns.map(([, share]) => (share * width) / shares);

  function row(contents: Cell[], isHeading: boolean): Block {
    const size = room.size * (isHeading ? 0.88 : 0.95);
    const cells = contents.map((content, at) =>
      cell(content, { ...room, size, width: widths[at] - 2 * PADDING.across }, isHeading || !at),
    );
    const least = isHeading ? 0 : (rowInches ?? 0) * INCH;
    const height = Math.max(least, ...cells.map((each) => each.height + 2 * PADDING.down));
    return {
      width,
      height,
      draw(page): void {
        let x = 0;
        for (const [at, each] of cells.entries()) {
          page.box(x, 0, widths[at], height, { fill: isHeading ? PALE : undefined, outline: FAINT });
          place(page, each, x + PADDING.across, (height - each.height) / 2);
          x += widths[at];
        }
      },
    };
  }

  const headings = columns.map(([heading]) => heading);
  return stack([row(headings, true), ...rows.map((contents) => row(contents, false))], 0);
}

function drawPicture(page: Page, lineUp: LineUp, x: number, middle: number, led: number): void {
  const rows = rowsOf(drawingOfLineUp(lineUp, []));
  page.figure(pathOfLeds(rows), x, middle - (rows.length * led) / 2, 10 * led);
}

function band({ title, note, side, lineUp }: Form, width: number): Block {
  return {
    width,
    height: BAND,
    draw(page): void {
      page.box(0, 0, width, BAND, {
        fill: side === undefined ? (lineUp ? tint(MAX_SIDES) : undefined) : tint(side),
        outline: GREY,
      });
      if (lineUp) drawPicture(page, lineUp, 6, BAND / 2, LED);
      if (side !== undefined) drawEmblem(page, side, 16, BAND / 2, 9);
      const left = lineUp ? PICTURE_WIDTH * LED + 14 : side === undefined ? 6 : 32;
      const noteWidth = page.widthOf(note, { size: 11 });
      page.text(title, left, 18, { size: 14, bold: true, within: width - left - noteWidth - 18 });
      page.text(note, width - 6, 17, { size: 11, align: 'right' });
    },
  };
}

function tags(lineUp: LineUp, width: number): Block {
  const wide = width / TAG.across;
  return {
    width,
    height: Math.ceil(lineUp.units.length / TAG.across) * TAG.height,
    draw(page): void {
      lineUp.units.forEach(({ name }, at) => {
        const [x, y] = [(at % TAG.across) * wide, Math.floor(at / TAG.across) * TAG.height];
        page.box(x, y, wide, TAG.height, { outline: GREY });
        drawPicture(page, lineUp, x + 4, y + 8, 1.1);
        page.text(String(at + 1), x + 11, y + 23, { size: 9, bold: true, align: 'centre' });
        const label = prose(
          name,
          { page, width: wide - 26, size: Math.max(6.5, Math.min(11, 140 / name.length)) },
          { bold: true },
          true,
        );
        place(page, label, x + 23, y + (TAG.height - label.height) / 2);
      });
    },
  };
}

export function form(piece: Form, room: Room): Block {
  const roster = stack([band(piece, room.width), table(piece.table, { ...room, size: FORM_TYPE })], 0);
  return piece.lineUp ? stack([roster, tags(piece.lineUp, room.width)], TAG.gap) : roster;
}
