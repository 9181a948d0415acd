// The JavaScript that core/ and firmware/ may use: what Espruino has and runs as Node does. It replaces TypeScript's
// own library. The build leaves the names of these members unmangled, and finds them one to a line. The
// exceptions are those in short-names.ts.

type Record<K extends string | number, T> = { [P in K]: T };
type Partial<T> = { [P in keyof T]?: T[P] };
type Pick<T, K extends keyof T> = { [P in K]: T[P] };

interface Object {}
interface Boolean {}
interface RegExp {}
interface IArguments {}
interface Function {}
interface NewableFunction {}

interface CallableFunction {
  bind<A extends unknown[], R>(this: (...args: A) => R, self: unknown, ...args: A): () => R;
  call<A extends unknown[], R>(this: (...args: A) => R, self: unknown, ...args: Partial<A>): R;
}

interface Number {
  toString(radix?: number): string;
}

interface String {
  readonly length: number;
  readonly [index: number]: string;
  charCodeAt(index: number): number;
  includes(text: string): boolean;
  indexOf(text: string, from?: number): number;
  lastIndexOf(text: string): number;
  padEnd(length: number, filler?: string): string;
  padStart(length: number, filler?: string): string;
  repeat(count: number): string;
  slice(start?: number, end?: number): string;
  split(separator: string): string[];
  startsWith(text: string): boolean;
  toLowerCase(): string;
  toUpperCase(): string;
  trim(): string;
}

interface ArrayLike<T> {
  readonly length: number;
  readonly [index: number]: T;
}

interface ReadonlyArray<T> extends ArrayLike<T> {
  concat(...items: (T | readonly T[])[]): T[];
  every(test: (item: T, index: number) => unknown): boolean;
  filter(test: (item: T, index: number, all: T[]) => unknown): T[];
  find(test: (item: T, index: number) => unknown): T | undefined;
  findIndex(test: (item: T, index: number) => unknown): number;
  forEach(visit: (item: T, index: number) => void): void;
  includes(item: T): boolean;
  indexOf(item: T): number;
  join(separator?: string): string;
  map<U>(change: (item: T, index: number) => U): U[];
  reduce<U>(combine: (soFar: U, item: T, index: number) => U, first: U): U;
  slice(start?: number, end?: number): T[];
  some(test: (item: T, index: number) => unknown): boolean;
}

/** No `sort`, which is unstable, and `length` cannot be set. */
interface Array<T> extends ReadonlyArray<T> {
  [index: number]: T;
  fill(item: T, start?: number, end?: number): T[];
  pop(): T | undefined;
  push(...items: T[]): number;
  reverse(): T[];
  shift(): T | undefined;
  splice(start: number, count: number, ...items: T[]): T[];
  unshift(...items: T[]): number;
}

interface TemplateStringsArray extends ReadonlyArray<string> {}

interface ArrayBuffer {
  readonly byteLength: number;
}

interface TypedArray extends ArrayLike<number> {
  [index: number]: number;
  readonly buffer: ArrayBuffer;
  fill(value: number): this;
  set(values: ArrayLike<number>, offset?: number): void;
}
interface Uint8Array extends TypedArray {}
interface Uint16Array extends TypedArray {}
interface Uint32Array extends TypedArray {}

type TypedArrayClass<T> = new (from: number | ArrayLike<number> | ArrayBuffer, offset?: number, length?: number) => T;
declare const Uint8Array: TypedArrayClass<Uint8Array>;
declare const Uint16Array: TypedArrayClass<Uint16Array>;
declare const Uint32Array: TypedArrayClass<Uint32Array>;

declare const Array: (new <T>(length: number) => T[]) & { prototype: unknown[] };

interface Error {
  message: string;
}
declare const Error: new (message: string) => Error;

declare const Object: {
  assign<T, U>(target: T, source: U): T & U;
};

declare const String: {
  prototype: String;
  fromCharCode(...codes: number[]): string;
};

/** No `random` (the same at every boot), `round` (wrong below zero) or `sqrt` (inexact on the Espruino Pico). */
declare const Math: {
  abs(value: number): number;
  ceil(value: number): number;
  floor(value: number): number;
  max(...values: number[]): number;
  min(...values: number[]): number;
  pow(base: number, power: number): number;
};

declare const Infinity: number;

declare function parseInt(text: string, radix: number): number;
declare function atob(base64: string): string;
declare function btoa(text: string): string;
