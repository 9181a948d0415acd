// Espruino's own objects, as far as firmware/espruino uses them. Members stand one to a line: see language.d.ts.

interface Pin {
  read(): boolean;
}
declare const Pin: new (name: string) => Pin;

interface Image {
  width: number;
  height: number;
  bpp: number;
  buffer: ArrayBuffer;
  palette?: Uint16Array;
}

interface Graphics {
  buffer: ArrayBuffer;
  clear(): void;
  clearRect(left: number, top: number, right: number, bottom: number): void;
  drawImage(image: string | Image, x: number, y: number): void;
  drawRect(left: number, top: number, right: number, bottom: number): void;
  drawString(text: string, x: number, y: number): void;
  fillRect(left: number, top: number, right: number, bottom: number): void;
  setClipRect(left: number, top: number, right: number, bottom: number): void;
  setFontCustom(bitmap: string, firstCode: number, widths: string, heightAndScale: number): void;
  stringWidth(text: string): number;
}

interface GraphicsOptions {
  msb?: boolean;
  vertical_byte?: boolean;
}

declare const Graphics: {
  prototype: Graphics;
  createArrayBuffer(width: number, height: number, bpp: number, options?: GraphicsOptions): Graphics;
};

interface SpiOptions {
  sck: Pin;
  mosi: Pin;
  baud: number;
}

interface Repeated {
  data: number[];
  count: number;
}

interface Spi {
  setup(options: SpiOptions): void;
  /** A pin given last is held low meanwhile. */
  write(...data: (Uint8Array | Repeated | string | Pin)[]): void;
}

declare const SPI: {
  find(pin: Pin): Spi;
};

interface WatchEvent {
  state: boolean;
  time: number;
  data: boolean;
}

interface WatchOptions {
  repeat: boolean;
  edge: 'both';
  debounce: number;
  data?: Pin;
}

interface PwmOptions {
  freq: number;
}

interface ConsoleOptions {
  force: boolean;
}

declare const E: {
  CRC32(text: string): number;
  enableWatchdog(seconds: number, automatic: boolean): void;
  getAddressOf(text: string, flat: boolean): number;
  hwRand(): number;
  kickWatchdog(): void;
  memoryArea(address: number, length: number): string;
  setConsole(device: string | null, options?: ConsoleOptions): void;
  sum(values: TypedArray): number;
  toArrayBuffer(text: string): ArrayBuffer;
  toString(...bytes: ArrayLike<number>[]): string;
  toUint8Array(text: string): Uint8Array;
};

declare const USB: {
  on(event: 'data', listener: (text: string) => void): void;
  removeAllListeners(event: 'data'): void;
  write(text: string | string[]): void;
};

interface Environment {
  VERSION: string;
}

declare const process: {
  env: Environment;
  on(event: 'uncaughtException', listener: (error: unknown) => void): void;
  removeAllListeners(event: 'uncaughtException'): void;
};

interface FlashArea {
  addr: number;
}

interface FlashModule {
  erasePage(address: number): void;
  getFree(): FlashArea[];
  write(text: string, address: number): void;
}

interface StorageModule {
  read(name: string, offset?: number, length?: number): string;
  readJSON(name: string): unknown;
}

declare function require(name: 'Flash'): FlashModule;
declare function require(name: 'Storage'): StorageModule;
declare function analogWrite(pin: Pin, duty: number, options: PwmOptions): void;
declare function digitalWrite(pin: Pin, level: number): void;
declare function pinMode(pin: Pin, mode: 'input_pullup'): void;
declare function getSerial(): string;
declare function getTime(): number;
declare function peek32(address: number): number;
declare function setWatch(listener: (event: WatchEvent) => void, pin: Pin, options: WatchOptions): void;
declare function setInterval(action: () => void, ms: number): number;
declare function setTimeout(action: (() => void) | string, ms: number): void;
declare function clearInterval(timer?: number): void;
declare function clearWatch(): void;
declare function eval(code: string): unknown;

/** Set by the boot loader. Runs a bundle in a scope of its own and gives what it exports. */
declare let runBundle: (code: string) => unknown;
