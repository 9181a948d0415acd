// The computer's side of the link, over any connection. See docs/formats.md.
import { LAYOUTS, type Layout } from '../../core/layouts.ts';
import {
  bodyOf,
  Command,
  DONE,
  endingOf,
  MORE_FOLLOWS,
  REFUSED,
  REPLY_MARK,
  REPLY_OVERHEAD,
  REQUEST_MARK,
  REQUEST_OVERHEAD,
  TAKE_BACK,
  WATCHING,
  WIRE_VERSION,
} from '../../core/wire.ts';
import { Problem } from '../common/problem.ts';
import type { Connection } from './connection.ts';
import { Conversation } from './conversation.ts';

export interface Greeting {
  wireVersion: string;
  board: string;
  serial: string;
  /** The program's release, then `+` and its build. */
  version: string;
  requestLimit: number;
  replyLimit: number;
  /** Espruino's version, where the tower runs on it. */
  espruino?: string;
}

export interface Status {
  /** Names this tower and this life of its journal. */
  tower: string;
  life: number;
  /** The position after the journal's last record. */
  end: number;
  nextSeq: number;
  /** The tower is playing on unlogged. */
  full: boolean;
}

export interface ModuleStatus {
  id: number;
  name: string;
  whole: boolean;
}

/** What the tower would make of real dice now. */
export interface Tray {
  /** Grows with every gesture and throw. */
  gestures: number;
  /** How many d6 it is asking for. */
  wants: number;
  /** Whether it waits for a press that begins a roll of real dice. */
  starts: boolean;
  /** Whether it took what this request offered. */
  taken: boolean;
}

/** Nothing answered in the tower's language. */
export class Silence extends Problem {}

/** Three tries end within 3 s. */
const TRIES = 3;
const REPLY_MS = 800;
/** The Espruino Pico's erase takes up to 2 s, and the three tries allow an emulator five times that. */
const WIPE_MS = 5000;
/** How Espruino's own console takes a request. */
const CONSOLE = 'Uncaught SyntaxError';
const AWAKE = 'awake';
const MAX_REPLY_BYTES = 1024;
const TAGS = 'abcdefghijklmnopqrstuvwxyz';

function requestOf(command: Command, tag: string, number: number, data: string): string {
  const body = REQUEST_MARK + WIRE_VERSION + command + tag + number.toString(16).padStart(8, '0') + btoa(data);
  return body + endingOf(body);
}

/** The reply to `request` that `heard` ends with, after its mark. Noise or the stump of another may come before. */
function replyIn(heard: string, request: string): string | undefined {
  for (let at = heard.indexOf(REPLY_MARK); at >= 0; at = heard.indexOf(REPLY_MARK, at + 1)) {
    const body = [DONE, REFUSED].includes(heard[at + 1]) && bodyOf(heard.slice(at), request);
    if (body) return body.slice(1);
  }
  return undefined;
}

export class TowerClient {
  greeting!: Greeting;
  layout!: Layout;
  readonly #conversation: Conversation;
  /** Starts anywhere, so that a late reply to an earlier program is not taken for this one's. */
  #requests = Math.floor(Math.random() * TAGS.length);
  /** The request under way: the tower takes one at a time. */
  #busy: Promise<unknown> = Promise.resolve();

  constructor(readonly connection: Connection) {
    this.#conversation = new Conversation(connection);
  }

  /** Connects to a tower that this program can work with. */
  static async open(connection: Connection): Promise<TowerClient> {
    const client = new TowerClient(connection);
    await client.greet();
    client.checkVersion();
    return client;
  }

  /** Throws unless both sides speak the same version. */
  checkVersion(): void {
    const { wireVersion, board, version } = this.greeting;
    const layout = LAYOUTS.find((known) => known.board === board);
    if (wireVersion < WIRE_VERSION) {
      throw new Problem('tower-older', `The tower's program (${version}) is older than this one.`, {
        step: 'update-tower',
      });
    }
    if (wireVersion > WIRE_VERSION || !layout) {
      throw new Problem('tower-newer', `The tower's program (${version}) is newer than this one.`, {
        step: 'update-companion',
      });
    }
    this.layout = layout;
  }

  async greet(): Promise<Greeting> {
    const [wireVersion, board, serial, version, request, reply, espruino] = (await this.#demand(Command.Hello)).split(
      ',',
    );
    this.greeting = { wireVersion, board, serial, version, requestLimit: +request, replyLimit: +reply, espruino };
    return this.greeting;
  }

  async status(): Promise<Status> {
    const [life, end, nextSeq, full] = (await this.#demand(Command.Status)).split(',').map(Number);
    return { tower: towerName(this.greeting.serial, life), life, end, nextSeq, full: full === 1 };
  }

  async modules(): Promise<ModuleStatus[]> {
    const modules: ModuleStatus[] = [];
    for (;;) {
      const [id, name, whole] = (await this.#demand(Command.Module, modules.length)).split(',');
      if (!name) return modules;
      modules.push({ id: +id, name, whole: whole === '1' });
    }
  }

  async read(offset: number, length: number): Promise<string> {
    let text = '';
    while (text.length < length) text += await this.#demand(Command.Read, offset + text.length);
    return text.slice(0, length);
  }

  /** The tower reads back each piece that it writes. */
  async write(offset: number, text: string): Promise<void> {
    // Whole words, which is how the Espruino Pico writes.
    const size = this.#requestBytes & ~3;
    for (let at = 0; at < text.length; at += size)
      await this.#demand(Command.Write, offset + at, text.slice(at, at + size));
  }

  async erase(offset: number): Promise<void> {
    await this.#demand(Command.Erase, offset);
  }

  async note(key: number): Promise<string> {
    const size = this.greeting.replyLimit - REPLY_OVERHEAD;
    let note = '';
    for (;;) {
      const piece = await this.#demand(Command.GetNote, (key << 16) | note.length);
      note += piece;
      if (piece.length < size) return note;
    }
  }

  async putNote(key: number, note: string): Promise<void> {
    const size = this.#requestBytes;
    for (let at = 0; at === 0 || at < note.length; at += size) {
      const more = at + size < note.length ? MORE_FOLLOWS : 0;
      await this.#demand(Command.PutNote, (key << 16) | more | at, note.slice(at, at + size));
    }
  }

  async setClock(now: Date): Promise<void> {
    const seconds = Math.floor(now.getTime() / 1000);
    // A request's number has 32 bits.
    if (seconds !== seconds >>> 0) {
      const cause = `This computer's clock says that the year is ${now.getUTCFullYear()}.`;
      throw new Problem('clock-wrong', cause, 'Set its date and try again: nothing is lost.');
    }
    await this.#demand(Command.SetClock, seconds);
  }

  /** Makes the dice repeatable until the power goes. The log says so. */
  async seed(seed: number): Promise<void> {
    await this.#demand(Command.Seed, seed >>> 0);
  }

  /** Erases a single-page tower, unless its journal has grown past `end` or somebody is playing. */
  async wipe(end: number): Promise<boolean> {
    return (await this.#request(Command.Wipe, end, '', WIPE_MS)) !== null;
  }

  /** Has the tower load its game again, unless somebody is playing. */
  async reopen(): Promise<boolean> {
    return (await this.#request(Command.Reopen, 0, '', REPLY_MS)) !== null;
  }

  /**
   * Asks about real dice or, with the `gestures` of the last answer, offers some: no faces to begin a roll, or up to 30
   * that it wants. Nothing if the tower's program is too old to take any.
   */
  async tray(gestures: number = 0, faces: number[] = []): Promise<Tray | undefined> {
    const reply = await this.#request(Command.Tray, gestures, String.fromCharCode(...faces), REPLY_MS);
    if (reply === null) return undefined;
    const [now, wants, starts, taken] = reply.split(',').map(Number);
    return { gestures: now, wants, starts: starts === 1, taken: gestures > 0 && taken === gestures };
  }

  /** Asks as `tray()` does. For the next second or more, the big button then answers no question about d6. */
  watchTray(): Promise<Tray | undefined> {
    return this.tray(WATCHING);
  }

  /** With the `gestures` of the last answer, has it give up the roll that it is asking for, or else undo its last step. It asks again for a camera's roll. */
  takeBack(gestures: number): Promise<Tray | undefined> {
    return this.tray(gestures + TAKE_BACK);
  }

  /** Stops the tower's program and hands the port to Espruino's console. The virtual tower has none. */
  async openConsole(): Promise<boolean> {
    return (await this.#request(Command.Console, 0, '', REPLY_MS)) !== null;
  }

  /** How many bytes fit a request as base64. */
  get #requestBytes(): number {
    return ((this.greeting.requestLimit - REQUEST_OVERHEAD) >> 2) * 3;
  }

  async #demand(command: Command, number: number = 0, data: string = ''): Promise<string> {
    const reply = await this.#request(command, number, data, REPLY_MS);
    if (reply !== null) return reply;
    throw new Problem('tower-refused', `The tower refused a request ("${command}" at ${number}).`, {
      step: 'check-tower',
    });
  }

  /** Gives null if the tower refuses. */
  #request(command: Command, number: number, data: string, ms: number): Promise<string | null> {
    const exchange = async (): Promise<string | null> => {
      const tag = TAGS[this.#requests++ % TAGS.length];
      const request = requestOf(command, tag, number, data);
      // Unread replies pile up until the board hangs, so a request is repeated only once the shortest reply has come.
      const retry = command === Command.Hello ? request : requestOf(Command.Ping, tag, 0, '');
      let sent = request;
      let heard = '';
      function recognise(line: string): string | undefined {
        heard = `${heard}${line}\n`.slice(-MAX_REPLY_BYTES);
        if ((command === Command.Hello || command === Command.Console) && line.includes(CONSOLE)) return CONSOLE;
        return replyIn(heard, request) ?? (sent !== request && replyIn(heard, sent) ? AWAKE : undefined);
      }
      for (let silences = 0; silences < TRIES; ) {
        const reply = await this.#conversation.ask(sent, ms, recognise);
        if (reply === CONSOLE) break;
        if (reply && reply !== AWAKE) return reply[0] === DONE ? reply.slice(1) : null;
        if (!reply) silences++;
        sent = reply ? request : retry;
      }
      const { name } = this.connection;
      throw this.greeting
        ? new Silence('tower-silent', `The tower on ${name} stopped answering.`, { step: 'check-cable' })
        : new Silence('no-answer', `No dice tower answers on ${name}.`, { step: 'flash-or-check' });
    };
    const turn = this.#busy.then(exchange, exchange);
    this.#busy = turn;
    return turn;
  }
}

/** Safe as a file's name, whatever the board sent. */
export function boardName(serial: string): string {
  return serial.replace(/[^a-z0-9]/gi, '').slice(0, 64);
}

export function towerName(serial: string, life: number): string {
  return `${boardName(serial)}-${life.toString(16).padStart(8, '0')}`;
}
