// The cardboard panels on paper, at true scale.
import { type PDFDocument, registerStdFonts } from 'pdfkit';
import helvetica from 'pdfkit/standard-fonts/Helvetica';
import type { Panel } from '../../hardware/enclosure/cardboard.ts';
import type { Point } from '../../hardware/enclosure/dimensions.ts';
import { A4, LETTER, makePdf } from '../print/document.ts';

export const PAPERS = { A4, Letter: LETTER };
export type Paper = keyof typeof PAPERS;

const POINTS_PER_MM = 72 / 25.4;
/** In millimetres, like everything below. They leave room for the heading and the two rulers. */
const MARGINS = { left: 17, right: 10, top: 24, bottom: 24 };
const GAP = 4;
const RULER = 100;
const FONT = 'Helvetica';
/** In points. */
const TEXT_SIZE = 9;

export interface Placement {
  panel: Panel;
  sheet: number;
  /** Its lower left corner, from the sheet's. */
  x: number;
  y: number;
}

export function sizeOf({ outline }: Panel): Point {
  return [0, 1].map((axis) => Math.max(...outline.map((point) => point[axis]))) as Point;
}

/** Tallest first, each into the first row or sheet with room for it. */
export function layOut(panels: Panel[], paper: Paper): Placement[] {
  const [paperWidth, paperHeight] = PAPERS[paper].map((points) => points / POINTS_PER_MM);
  const rows: { sheet: number; top: number; next: number }[] = [];
  /** For each sheet, the top of its free space. */
  const free: number[] = [];
  return panels
    .toSorted((a, b) => sizeOf(b)[1] - sizeOf(a)[1])
    .map((panel) => {
      const [width, height] = sizeOf(panel);
      let row = rows.find(({ next }) => next + width <= paperWidth - MARGINS.right);
      if (!row) {
        let sheet = free.findIndex((top) => top - height >= MARGINS.bottom);
        if (sheet < 0) sheet = free.push(paperHeight - MARGINS.top) - 1;
        row = { sheet, top: free[sheet], next: MARGINS.left };
        rows.push(row);
        free[sheet] -= height + GAP;
      }
      const x = row.next;
      row.next += width + GAP;
      return { panel, sheet: row.sheet, x, y: row.top - height };
    });
}

/** From the sheet's lower left corner in millimetres, to its upper left in points. */
function onPaper({ page }: PDFDocument, [x, y]: Point): Point {
  return [x * POINTS_PER_MM, page.height - y * POINTS_PER_MM];
}

function stroke(pdf: PDFDocument, points: Point[]): void {
  for (let at = 1; at < points.length; at++) {
    pdf
      .moveTo(...onPaper(pdf, points[at - 1]))
      .lineTo(...onPaper(pdf, points[at]))
      .stroke();
  }
}

function write(pdf: PDFDocument, text: string, at: Point, size: number = TEXT_SIZE): void {
  pdf.font(FONT, size).text(text, ...onPaper(pdf, at), { baseline: 'alphabetic', lineBreak: false });
}

function drawPanel(pdf: PDFDocument, { panel, x, y }: Placement): void {
  const moved = (point: Point): Point => [x + point[0], y + point[1]];
  for (const loop of [panel.outline, ...(panel.windows ?? [])]) stroke(pdf, [...loop, loop[0]].map(moved));
  pdf.save().dash(5, { space: 4 });
  for (const mark of panel.marks ?? []) stroke(pdf, mark.map(moved));
  pdf.restore();
  for (const { centre, diameter } of panel.holes ?? []) {
    pdf.circle(...onPaper(pdf, moved(centre)), (diameter / 2) * POINTS_PER_MM).stroke();
  }
  const size = sizeOf(panel).map((length) => +length.toFixed(1));
  const lines = [`${panel.name}: cut ${panel.copies}  (${size.join(' × ')} mm)`, panel.note ?? ''];
  lines.forEach((text, line) => {
    const left = (size[0] - pdf.font(FONT, TEXT_SIZE).widthOfString(text) / POINTS_PER_MM) / 2;
    write(pdf, text, moved([left, (panel.note ? 6 : 4) - 3.5 * line]));
  });
}

/** One ruler each way, because some printers stretch only one. */
function drawScaleCheck(pdf: PDFDocument): void {
  const corner = 10;
  const ticks = Array.from({ length: RULER / 10 + 1 }, (_, tick) => corner + 10 * tick);
  for (const turn of [
    (along: number, out: number): Point => [along, out],
    (along: number, out: number): Point => [out, along],
  ]) {
    stroke(pdf, [turn(corner, corner), turn(corner + RULER, corner)]);
    for (const along of ticks) stroke(pdf, [turn(along, corner), turn(along, corner + 3)]);
  }
  const text = `Scale check: each ruler must measure ${RULER} mm (3 15/16 in). If not, print again at 100%, not "fit to page".`;
  write(pdf, text, [MARGINS.left, corner + 6]);
}

export function templatesPdf(
  panels: Panel[],
  paper: Paper,
  cardThickness: number,
  what: string = 'Dice tower',
): Promise<Uint8Array> {
  registerStdFonts(helvetica);
  const placements = layOut(panels, paper);
  const sheets = Math.max(...placements.map(({ sheet }) => sheet)) + 1;
  return makePdf(`${what}: cardboard templates, ${paper}`, PAPERS[paper], (pdf) => {
    for (let sheet = 0; sheet < sheets; sheet++) {
      const top = pdf.addPage().lineWidth(0.7).page.height / POINTS_PER_MM;
      const title = `${what} in ${cardThickness} mm card: ${paper} sheet ${sheet + 1} of ${sheets}. Not yet built physically.`;
      write(pdf, title, [MARGINS.left, top - 14], 12);
      const key = 'Cut on solid lines. Dashes show a fold, or where another panel is glued. An adult does the cutting.';
      write(pdf, key, [MARGINS.left, top - 19]);
      drawScaleCheck(pdf);
      for (const placement of placements) if (placement.sheet === sheet) drawPanel(pdf, placement);
    }
  });
}
