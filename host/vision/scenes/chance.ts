// Seeded chance for inventing scenes, and the noise that textures are made of.

export type Colour = [red: number, green: number, blue: number];

export class Chance {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  between(low: number, high: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  }

  /** Each doubling is as likely as the next. */
  scale(low: number, high: number): number {
    return low * (high / low) ** this.between(0, 1);
  }

  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  happens(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)];
  }

  angle(): number {
    return this.between(0, 2 * Math.PI);
  }

  near(colour: Colour, spread: number): Colour {
    const shade = 1 + this.between(-spread, spread);
    return colour.map((part) => clamp(part * shade + this.between(-spread, spread) / 3)) as Colour;
  }

  colour(): Colour {
    const [hue, strength, value] = [this.between(0, 6), this.between(0, 1) ** 0.6, this.between(0.1, 1)];
    const part = (turn: number): number => value * (1 - strength * clamp(2 - Math.abs(((hue + turn) % 6) - 2)));
    return [part(5), part(3), part(1)];
  }
}

export const clamp = (value: number): number => Math.max(0, Math.min(value, 1));

export const brightness = ([red, green, blue]: Colour): number => 0.3 * red + 0.55 * green + 0.15 * blue;

const lattice = new Chance(0);
const LATTICE = Float32Array.from({ length: 256 * 256 }, () => lattice.between(-1, 1));

/** From −1 to 1, changing smoothly over a distance of 1. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = (x - column) * (x - column) * (3 - 2 * (x - column));
  const v = (y - row) * (y - row) * (3 - 2 * (y - row));
  const at = (row << 8) + column;
  const upper = LATTICE[at & 0xffff] * (1 - u) + LATTICE[(at + 1) & 0xffff] * u;
  const lower = LATTICE[(at + 256) & 0xffff] * (1 - u) + LATTICE[(at + 257) & 0xffff] * u;
  return upper + (lower - upper) * v;
}

/** From −1 to 1, with no likeness between one whole number and the next. */
export const grain = (at: number): number => LATTICE[at & 0xffff];
