// A sheet of paper to draw on, in points from its top left corner.
import type { PDFDocument } from 'pdfkit';
import type { Typefaces } from './typeface.ts';

export const INCH = 72;
/** Home printers leave up to this much blank. */
export const MARGIN = INCH / 2;
/** Where a page's matter starts, beneath its heading. */
export const TOP = MARGIN + 46;

export function millimetres(inches: number): number {
  return Math.round(inches * 254) / 10;
}

/** As in CSS: `#rrggbb`. */
export type Color = string;

export const INK = '#1a1a1a';
export const GREY = '#666666';
export const FAINT = '#bfbfbf';
export const PALE = '#f0f0f0';
export const WHITE = '#ffffff';

/** Light enough to write on, and to spare the printer's ink. */
const TINTS = ['#ffe38c', '#ffc2c2', '#b8d9ff', '#bdebba', '#e0ccff'];

export function tint(index: number): Color {
  return TINTS[index % TINTS.length];
}

export interface TextStyle {
  size?: number;
  bold?: boolean;
  color?: Color;
  align?: 'left' | 'centre' | 'right';
  /** Longer text is set smaller. */
  within?: number;
  /** Reads from bottom to top. */
  upright?: boolean;
}

export interface Paint {
  fill?: Color;
  outline?: Color;
}

export interface Pose {
  across?: number;
  down?: number;
  /** Clockwise. */
  degrees?: number;
}

export type NewPage = (title: string, hint: string) => Page;

const TEXT_SIZE = 10;
const LINE_WIDTH = 0.6;
const LEADING = 1.3;

/** Only the newest page of a document can be drawn on. */
export class Page {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly pdf: PDFDocument,
    private readonly faces: Typefaces,
  ) {
    ({ width: this.width, height: this.height } = pdf.addPage().lineWidth(LINE_WIDTH).page);
  }

  private inType(bold: boolean | undefined, size: number): PDFDocument {
    return this.pdf.font(bold ? this.faces.bold : this.faces.regular, size);
  }

  widthOf(text: string, { size = TEXT_SIZE, bold }: TextStyle): number {
    return this.inType(bold, size).widthOfString(text);
  }

  /** `y` is the baseline. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { bold, color = INK, align = 'left', within = Infinity, upright } = style;
    const width = this.inType(bold, 1).widthOfString(text);
    const size = Math.min(style.size ?? TEXT_SIZE, within / width);
    const left = -width * size * { left: 0, centre: 0.5, right: 1 }[align];
    this.pdf.save().translate(x, y);
    if (upright) this.pdf.rotate(-90);
    this.inType(bold, size)
      .fillColor(color)
      .text(text, left, 0, { baseline: 'alphabetic', lineBreak: false })
      .restore();
  }

  /** Breaks text into lines no wider than `within`, where it has spaces. */
  wrap(text: string, { size = TEXT_SIZE, bold, within = Infinity }: TextStyle): string[] {
    const lines: string[] = [];
    let room = 0;
    for (const word of text.split(' ')) {
      const needed = this.inType(bold, size).widthOfString(` ${word}`);
      if (needed <= room) lines[lines.length - 1] += ` ${word}`;
      else {
        lines.push(word);
        room = within;
      }
      room -= needed;
    }
    return lines;
  }

  /** Gives the baseline of the line that would follow. */
  paragraph(text: string, x: number, y: number, style: TextStyle): number {
    const lines = this.wrap(text, style);
    const leading = (style.size ?? TEXT_SIZE) * LEADING;
    for (const [at, line] of lines.entries()) this.text(line, x, y + at * leading, style);
    return y + lines.length * leading;
  }

  private paint({ fill, outline }: Paint): void {
    if (fill && outline) this.pdf.fillAndStroke(fill, outline);
    else if (fill) this.pdf.fill(fill);
    else this.pdf.stroke(outline);
  }

  box(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.pdf.rect(x, y, width, height);
    this.paint(paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    this.pdf.circle(x, y, radius);
    this.paint(paint);
  }

  line(x: number, y: number, toX: number, toY: number, color: Color = INK): void {
    this.pdf.moveTo(x, y).lineTo(toX, toY).stroke(color);
  }

  /** Draws with (0, 0) at (x, y), at another scale. A scale across of -1 is a mirror. */
  at(x: number, y: number, draw: () => void, { across = 1, down = 1, degrees = 0 }: Pose = {}): void {
    this.pdf.save().translate(x, y).rotate(degrees).scale(across, down);
    draw();
    this.pdf.restore();
  }

  /** A line along an SVG path. */
  trace(path: string, width: number, color: Color, dashed: boolean = false): void {
    this.pdf.save().lineWidth(width).lineJoin('round').lineCap('round');
    if (dashed) this.pdf.dash(width, { space: 2 * width });
    this.pdf.path(path).stroke(color).restore();
  }

  /** An SVG path that reaches about 10 each way from its middle, drawn `radius` each way from (x, y). */
  figure(path: string, x: number, y: number, radius: number, color: Color = INK): void {
    this.at(x, y, () => this.pdf.path(path).fill(color), { across: radius / 10, down: radius / 10 });
  }
}
