// Cuts a piece out of a picture at another size, with the same tent filter as training used.
import type { Picture } from './reading.ts';

/** Three numbers a pixel, from 0 to 1. */
export interface Pixels {
  width: number;
  height: number;
  values: Float32Array;
}

interface Taps {
  firsts: Int32Array;
  ends: Int32Array;
  /** `stride` for each new pixel. */
  weights: Float32Array;
  stride: number;
}

/** Which of `length` old pixels make each of `count` new ones, and by how much. */
function tapsFor(start: number, step: number, count: number, length: number): Taps {
  const reach = Math.max(1, step);
  const stride = Math.ceil(2 * reach) + 1;
  const [firsts, ends, weights] = [new Int32Array(count), new Int32Array(count), new Float32Array(count * stride)];
  for (let n = 0; n < count; n++) {
    const middle = start + (n + 0.5) * step - 0.5;
    const weightAt = (old: number): number => 1 - Math.abs(old - middle) / reach;
    let total = 0;
    for (let old = Math.ceil(middle - reach); old < middle + reach; old++) total += weightAt(old);
    firsts[n] = Math.max(0, Math.ceil(middle - reach));
    ends[n] = Math.min(length, Math.ceil(middle + reach));
    for (let old = firsts[n]; old < ends[n]; old++) weights[n * stride + old - firsts[n]] = weightAt(old) / total;
  }
  return { firsts, ends, weights, stride };
}

function narrowRow(
  data: Picture['data'],
  start: number,
  { firsts, ends, weights, stride }: Taps,
  into: Float32Array,
  at: number,
): void {
  for (let x = 0; x < firsts.length; x++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    const end = start + ends[x] * 4;
    for (let old = start + firsts[x] * 4, tap = x * stride; old < end; old += 4, tap++) {
      red += weights[tap] * data[old];
      green += weights[tap] * data[old + 1];
      blue += weights[tap] * data[old + 2];
    }
    into[at + x * 3] = red;
    into[at + x * 3 + 1] = green;
    into[at + x * 3 + 2] = blue;
  }
}

function addRow(
  from: Float32Array,
  start: number,
  weight: number,
  into: Float32Array,
  at: number,
  length: number,
): void {
  for (let n = 0; n < length; n++) into[at + n] += weight * from[start + n];
}

/** Each new pixel is `step` old ones wide. Whatever lies beyond the picture is black. */
export function resample(
  picture: Picture,
  left: number,
  top: number,
  step: number,
  width: number,
  height: number,
): Pixels {
  const across = tapsFor(left, step, width, picture.width);
  const { firsts, ends, weights, stride } = tapsFor(top, step, height, picture.height);
  const row = width * 3;
  const narrowed = new Float32Array(Math.max(0, ends[height - 1] - firsts[0]) * row);
  for (let y = firsts[0]; y < ends[height - 1]; y++) {
    narrowRow(picture.data, y * picture.width * 4, across, narrowed, (y - firsts[0]) * row);
  }
  const values = new Float32Array(height * row);
  for (let y = 0; y < height; y++) {
    for (let old = firsts[y]; old < ends[y]; old++) {
      const weight = weights[y * stride + old - firsts[y]] / 255;
      addRow(narrowed, (old - firsts[0]) * row, weight, values, y * row, row);
    }
  }
  return { width, height, values };
}

/** Half as wide and half as high, in the top left of a black picture of this size. */
export function halved(from: Pixels, width: number, height: number): Pixels {
  const values = new Float32Array(width * height * 3);
  const row = from.width * 3;
  for (let y = 0; y < Math.min(height, from.height / 2); y++) {
    for (let x = 0; x < Math.min(width, from.width / 2); x++) {
      for (let part = 0; part < 3; part++) {
        const at = 2 * y * row + 6 * x + part;
        const sum = from.values[at] + from.values[at + 3] + from.values[at + row] + from.values[at + row + 3];
        values[(y * width + x) * 3 + part] = sum / 4;
      }
    }
  }
  return { width, height, values };
}
