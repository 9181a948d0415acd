// Two strips of four MAX7219. Time goes by the statement on Espruino, so native calls do all the looping: one
// drawImage lays the frame's bytes beside their register numbers, and eight bound writes send them.
import type { EspruinoPins } from '../../hardware/pins.ts';
import { type Display, HEIGHT, MOVING_LIT, WIDTH } from '../board.ts';
import { BITS_SET, CONTROLS, LIT_STEP, MOST_LIT, SAFE_INTENSITY, SCREEN_POWERED_MS } from './max7219.baked.ts';
import { CHIPS, openBus, Register } from './max7219-bus.ts';

enum LayoutBit {
  MirrorX = 1,
  MirrorY = 2,
  Transpose = 4,
}

const FRAME_BYTES = 64;

type Load = () => void;

/** Unrolled, because a loop would cost as much again. */
function sender([a, b, c, d, e, f, g, h]: Load[]): Load {
  return () => {
    a();
    b();
    c();
    d();
    e();
    f();
    g();
    h();
  };
}

export function connectMax7219(pins: EspruinoPins): Display {
  let layOut: Load;
  let sendFrame: Load;
  /** A frame with no more LEDs lit than this needs no change of intensity. */
  let litLimit = -1;
  let litNow = 0;
  const load = new Pin(pins.screenLoad);
  const spi = openBus(pins);
  const canvas = Graphics.createArrayBuffer(WIDTH, HEIGHT, 1, { msb: true });
  /** A register and a value on each row. */
  const wire = Graphics.createArrayBuffer(2, FRAME_BYTES, 8);
  const counts = Graphics.createArrayBuffer(FRAME_BYTES, 1, 8);
  let slices: Uint8Array[][];
  let wanted = 0;
  let spare = 0;
  let intensity = 0;
  let refreshed = 0;

  /** A buffer's bytes as the pixels of a picture. */
  const asBytes = ({ buffer }: Graphics, width: number): Image => ({
    width,
    height: FRAME_BYTES / width,
    bpp: 8,
    buffer,
  });
  const setAll = (register: number, value: number): void => spi.write({ data: [register, value], count: CHIPS }, load);
  const bindLoad = (data: (Uint8Array | string)[]): Load => spi.write.bind(spi, ...data, load);
  // A palette turns each byte into its number of lit LEDs.
  const counted = Object.assign(asBytes(canvas, FRAME_BYTES), { palette: new Uint16Array(E.toUint8Array(BITS_SET)) });
  const count = counts.drawImage.bind(counts, counted, 0, 0);
  const lit = E.sum.bind(E, new Uint8Array(counts.buffer));

  function dimTo(level: number): void {
    intensity = level;
    spi.write({ data: [Register.Intensity, level], count: CHIPS }, load);
  }

  /** Down before a fuller frame, and up only after an emptier one. */
  function sendWithinBudget(): void {
    const level = Math.min(wanted, SAFE_INTENSITY.charCodeAt(litNow + spare));
    if (level < intensity) dimTo(level);
    sendFrame();
    if (level > intensity) dimTo(level);
    litLimit = MOST_LIT.charCodeAt(level) * LIT_STEP;
  }

  const display: Display = {
    canvas,
    show(): void {
      count();
      layOut();
      litNow = lit();
      if (litNow > litLimit) sendWithinBudget();
      else sendFrame();
    },
    showReady(): void {},
    keepReady(): void {
      layOut();
      display.showReady = sender(slices.map((parts) => bindLoad([E.toString(...parts)])));
    },
    setIntensity(level, moving): void {
      if (level !== intensity || moving) litLimit = -1;
      wanted = level;
      spare = moving ? MOVING_LIT : 0;
    },
    setLayout(layout): void {
      const transposed = !!(layout & LayoutBit.Transpose);
      const options = { msb: !(layout & LayoutBit.MirrorX), vertical_byte: transposed };
      const turned = transposed || !options.msb ? Graphics.createArrayBuffer(WIDTH, HEIGHT, 1, options) : canvas;
      const lay = wire.drawImage.bind(wire, asBytes(turned, 1), 1, 0);
      // Modules that are wired another way cost one more copy of the frame.
      layOut =
        turned === canvas
          ? lay
          : () => {
              turned.clear();
              turned.drawImage({ width: WIDTH, height: HEIGHT, bpp: 1, buffer: canvas.buffer }, 0, 0);
              lay();
            };
      const pairs = (first: number, count: number): Uint8Array => new Uint8Array(wire.buffer, first * 2, count * 2);
      slices = [];
      for (let row = 0; row < 8; row++) {
        // Transposed, each module's eight bytes lie together. Otherwise each strip's row of four does.
        const parts = transposed
          ? new Array<number>(CHIPS).fill(0).map((_, chip) => pairs(chip * 8 + row, 1))
          : [pairs(row * 4, 4), pairs(FRAME_BYTES / 2 + row * 4, 4)];
        for (const part of parts) part.fill(layout & LayoutBit.MirrorY ? 8 - row : row + 1);
        slices.push(parts);
      }
      sendFrame = sender(slices.map(bindLoad));
    },
    // The chips are known to go blank or garbled after hours unless their control registers are sent again.
    refresh(): void {
      if (refreshed) setAll(CONTROLS.charCodeAt(refreshed - 2), CONTROLS.charCodeAt(refreshed - 1));
      else dimTo(intensity);
      refreshed = (refreshed + 2) % (CONTROLS.length + 2);
    },
  };

  function setControls(): void {
    refreshed = 0;
    do display.refresh();
    while (refreshed);
  }

  // A reset of the board alone leaves the chips as they were, and at power-on their rows hold noise.
  setAll(Register.DisplayTest, 0);
  for (let row = 1; row <= 8; row++) setAll(row, 0);
  setControls();
  // Behind the current limiter, the chips may have had no power yet.
  setTimeout(() => {
    display.show();
    setControls();
  }, SCREEN_POWERED_MS);
  return display;
}
