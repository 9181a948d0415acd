// The lines that cross USB. See docs/formats.md.
import { crc32 } from '#natives';

export const WIRE_VERSION = '1';
export const REQUEST_MARK = '@';
export const REPLY_MARK = '=';
export const DONE = '.';
export const REFUSED = '!';

export enum Command {
  Hello = 'h',
  Status = 's',
  Module = 'm',
  Read = 'r',
  Write = 'w',
  Erase = 'e',
  GetNote = 'g',
  PutNote = 'p',
  SetClock = 't',
  Seed = 'd',
  Wipe = 'x',
  Reopen = 'o',
  Console = 'c',
  Tray = 'k',
  /** No tower knows it, so it gets the shortest reply: a refusal. */
  Ping = '?',
}

/** Where things stand in a request. Fixed offsets are the cheapest thing for Espruino to parse. */
export enum RequestField {
  Version = 1,
  Command,
  Tag,
  /** Eight hexadecimal digits. */
  Number,
  /** Base64. */
  Data = 12,
}

/** In the number of `GetNote` and `PutNote`, below the key and above the offset: more of the note follows. */
export const MORE_FOLLOWS = 0x8000;

/** Added to the number of `Tray`, it takes back the roll that is being asked for, or else the last step. */
export const TAKE_BACK = 1e9;
/** As the number of `Tray`, it only asks, and says that a camera is watching. No count of gestures is 0. */
export const WATCHING = TAKE_BACK;

const CHECK_DIGITS = 6;
/** What a request spends on anything but its data, the newline included. */
export const REQUEST_OVERHEAD = RequestField.Data + CHECK_DIGITS + 1;
/** A reply's data is raw, newlines and all: Espruino takes longer to escape a byte than to send it. */
export const REPLY_OVERHEAD = 2 + CHECK_DIGITS + 1;

/**
 * What ends a request or a reply. A reply's check covers its request too, so that it is never taken for the answer
 * to another.
 */
export function endingOf(text: string): string {
  return `${((crc32(text) & 0xffffff) | 0x1000000).toString(16).slice(1)}\n`;
}

/** What comes before the ending of a whole request or reply. Empty if its check fails. */
export function bodyOf(text: string, request: string): string {
  const body = text.slice(0, -CHECK_DIGITS - 1);
  return endingOf(request + body) === text.slice(body.length) ? body : '';
}
