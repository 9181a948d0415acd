// What is cut out and laid on the table: markers, templates, rulers and the clock.
import type { Clock, Marker, Markers, Ruler, Template } from '../../core/sheets.ts';
import { type Block, place, type Room, stack } from './block.ts';
import { drawRuler, RULER_HEIGHT } from './cut-outs.ts';
import { GREY, INCH, INK, millimetres, type Page, tint } from './page.ts';
import { prose } from './prose.ts';
import { drawEmblem, drawSign } from './signs.ts';

const MM = INCH / millimetres(1);
const STICK_WIDTH = 48;
const HOURS = 12;
const CHECK = { inches: 4, centimetres: 10, height: 22 };
const TEMPLATE_FILLS = { fire: '#fff0dc', other: '#eef1f5' };

function drawMarker(page: Page, { label, note, sign, side }: Marker, size: number): void {
  const middle = size / 2;
  const style = { bold: true, align: 'centre', within: size - 5 } as const;
  page.box(0, 0, size, size, { fill: side === undefined ? undefined : tint(side), outline: GREY });
  if (!sign && side === undefined) {
    page.text(label, middle, size * 0.68, { ...style, size: size / 2 });
    return;
  }
  const baseline = size * (note ? 0.77 : 0.9);
  if (sign) drawSign(page, sign, middle, size * (note ? 0.33 : 0.37), size * (note ? 0.22 : 0.27));
  if (side !== undefined && sign) drawEmblem(page, side, size * 0.13, size * 0.13, size * 0.085);
  else if (side !== undefined) drawEmblem(page, side, middle, size * 0.33, size * 0.25);
  page.text(label, middle, baseline, { ...style, size: size * (label.length > 2 ? 0.18 : 0.32) });
  if (note) page.text(note, middle, size * 0.93, { ...style, bold: false, size: size * 0.14 });
}

export function markers({ caption, inches, across, markers: kinds }: Markers, room: Room): Block {
  const size = inches * INCH;
  const all = kinds.flatMap((marker) => Array<Marker>(marker.copies ?? 1).fill(marker));
  const squares: Block = {
    width: across * size,
    height: Math.ceil(all.length / across) * size,
    draw(page): void {
      for (const [at, marker] of all.entries())
        page.at((at % across) * size, Math.floor(at / across) * size, () => drawMarker(page, marker, size));
    },
  };
  return stack([prose(caption, { ...room, width: squares.width, size: 10 }, { bold: true }), squares], 4);
}

export function template({ label, sign, inches, depth }: Template): Block {
  const [width, height] = [inches * INCH, (depth ?? inches) * INCH];
  const paint = { fill: sign === 'burst' ? TEMPLATE_FILLS.fire : TEMPLATE_FILLS.other, outline: INK };
  const measure = `${inches}" (${millimetres(inches)} mm) ${depth ? 'long' : 'across'}`;
  const [x, y] = [width / 2, height / 2];
  return {
    width,
    height,
    isToScale: true,
    draw(page): void {
      if (depth) {
        page.box(0, 0, width, height, paint);
        for (const share of [0.09, 0.25, 0.75, 0.91]) drawSign(page, sign, share * width, y, height * 0.34);
      } else {
        page.disc(x, y, x, paint);
        drawSign(page, sign, x, y, x * 0.46);
        page.disc(x, y, 2.5, { fill: INK });
      }
      page.text(label, x, depth ? y : y * 0.42, { size: depth ? 15 : 17, bold: true, align: 'centre' });
      page.text(measure, x, depth ? y + 15 : y * 1.68, { color: GREY, align: 'centre' });
    },
  };
}

/** Each stop ends a band of its own colour. */
function drawStick(page: Page, stops: NonNullable<Ruler['stops']>, length: number): void {
  let from = 0;
  stops
    .toSorted((one, other) => one.inches - other.inches)
    .forEach(({ inches, label }, at) => {
      const [top, deep] = [length - inches * INCH, (inches - from) * INCH];
      page.box(0, top, STICK_WIDTH, deep, { fill: tint(at + 1), outline: INK });
      page.text(`${inches}"`, STICK_WIDTH / 2, top + 22, { size: 20, bold: true, align: 'centre' });
      const style = { size: 13, upright: true, align: 'right', within: deep - 44 } as const;
      page.text(label, STICK_WIDTH / 2 + 4, top + 32, style);
      from = inches;
    });
  for (let y = INCH; y < length; y += INCH) page.line(0, y, 8, y);
  page.text('Start', STICK_WIDTH / 2, length - 5, { size: 8, align: 'centre' });
}

export function ruler({ inches, stops }: Ruler): Block {
  const length = inches * INCH;
  return stops
    ? { width: STICK_WIDTH, height: length, isToScale: true, draw: (page) => drawStick(page, stops, length) }
    : { width: length, height: RULER_HEIGHT, isToScale: true, draw: (page) => drawRuler(page, 0, 0, inches) };
}

export function clock({ inches, twelve, notes: [above, below] }: Clock): Block {
  const radius = (inches * INCH) / 2;
  function drawFace(page: Page): void {
    page.disc(0, 0, radius, { outline: INK });
    for (let hour = 1; hour <= HOURS; hour++) {
      const angle = (2 * Math.PI * hour) / HOURS;
      const towards = (share: number): [number, number] => [
        Math.sin(angle) * radius * share,
        -Math.cos(angle) * radius * share,
      ];
      page.trace(`M${towards(0.88).join(' ')}L${towards(0.99).join(' ')}`, 1.6, INK);
      const [x, y] = towards(0.74);
      page.text(String(hour), x, y + radius * 0.06, { size: radius * 0.17, bold: true, align: 'centre' });
    }
    drawEmblem(page, twelve, 0, -radius * 0.5, radius * 0.11);
    page.disc(0, 0, 2.5, { fill: INK });
    page.text(above, 0, -radius * 0.14, { size: radius * 0.15, bold: true, align: 'centre' });
    page.text(below, 0, radius * 0.28, { size: radius * 0.15, align: 'centre' });
  }
  return { width: 2 * radius, height: 2 * radius, draw: (page) => page.at(radius, radius, () => drawFace(page)) };
}

/** Inches along its top and centimetres along its bottom, to hold a real ruler against. */
export function checkRuler(room: Room): Block {
  const { inches, centimetres, height } = CHECK;
  const length = inches * INCH;
  const advice = prose(
    `*Check before you cut:* this box is ${inches}" long. If it is not, print again at 100% or "Actual size".`,
    { ...room, width: room.width - length - 12, size: 8.5 },
  );
  return {
    width: room.width,
    height,
    draw(page): void {
      page.box(0, 0, length, height, { outline: INK });
      for (let inch = 1; inch <= inches; inch++) {
        page.line(inch * INCH, 0, inch * INCH, 9);
        page.text(`${inch}"`, inch * INCH - 2, 8, { size: 7, align: 'right' });
      }
      for (let centimetre = 1; centimetre <= centimetres; centimetre++) {
        const x = centimetre * 10 * MM;
        page.line(x, height, x, height - 7);
        const label = centimetre < centimetres ? String(centimetre) : `${centimetre} cm`;
        page.text(label, x - 2, height - 2.5, { size: 7, align: 'right' });
      }
      place(page, advice, length + 12, 0);
    },
  };
}
