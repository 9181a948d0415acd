// Espruino's `Graphics.createArrayBuffer`, as far as the screen's driver uses it.
import { PixelCanvas } from '../../host/virtual/canvas.ts';

/** One bit a pixel, drawn by the virtual board's canvas. The interpreter tier holds that canvas to Espruino's. */
function bitGraphics(width, height, { msb, vertical_byte: vertical }) {
  const canvas = new PixelCanvas();
  const bytes = new Uint8Array((width * height) / 8);
  const graphics = { buffer: bytes.buffer };

  function pack() {
    bytes.fill(0);
    for (let at = canvas.pixels.indexOf(1); at >= 0; at = canvas.pixels.indexOf(1, at + 1)) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const bit = (vertical ? y : x) & 7;
      bytes[vertical ? (y >> 3) * width + x : at >> 3] |= 1 << (msb ? 7 - bit : bit);
    }
  }

  const asPicture = (image) =>
    image?.buffer ? String.fromCharCode(image.width, image.height, image.bpp, ...new Uint8Array(image.buffer)) : image;

  for (const method of Object.getOwnPropertyNames(PixelCanvas.prototype)) {
    graphics[method] = (first, ...others) => {
      const result = canvas[method](asPicture(first), ...others);
      pack();
      return result;
    };
  }
  return graphics;
}

/** One byte a pixel. The driver only copies bytes into these. */
function byteGraphics(width, height) {
  const bytes = new Uint8Array(width * height);
  return {
    buffer: bytes.buffer,
    drawImage(image, left, top) {
      new Uint8Array(image.buffer).forEach((byte, at) => {
        const [x, y] = [left + (at % image.width), top + Math.floor(at / image.width)];
        bytes[y * width + x] = image.palette ? image.palette[byte] : byte;
      });
    },
  };
}

/** The methods go by `this`, because the program copies some under short names. */
const prototype = {};
for (const method of Object.getOwnPropertyNames(PixelCanvas.prototype)) {
  prototype[method] = function (...details) {
    return this.drawing[method](...details);
  };
}

export const Graphics = {
  prototype,
  createArrayBuffer(width, height, bpp, options = {}) {
    const drawing = bpp === 1 ? bitGraphics(width, height, options) : byteGraphics(width, height);
    return Object.setPrototypeOf({ drawing, buffer: drawing.buffer }, prototype);
  },
};
