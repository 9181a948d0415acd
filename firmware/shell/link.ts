// Answers the computer. The tower speaks only when asked, every request can be repeated without harm, and nothing
// received is run as code. See docs/formats.md.

import { toBytes } from '#natives';
import { VOLUME_BYTES } from '../../core/layouts.ts';
import { Header, MAX_LONE_NOTE_BYTES, PAGE_BYTES } from '../../core/records.ts';
import { Key } from '../../core/registry.ts';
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
  RequestField,
  WIRE_VERSION,
} from '../../core/wire.ts';
import type { Board } from '../board.ts';
import type { Journal } from './journal.ts';

export interface LinkHooks {
  noteChanged(key: number): void;
  seed(seed: number): void;
  /** Opens the game afresh, because its code or its state may have changed. */
  reopen(): void;
  /** Whether nobody is in the middle of anything. */
  atRest(): boolean;
  tray(seen: number, faces: string): string;
}

const READ_START = REQUEST_MARK + WIRE_VERSION + Command.Read;
const DONE_START = REPLY_MARK + DONE;

export function serveLink(board: Board, journal: Journal, hooks: LinkHooks): void {
  const { layout, volume, send, sendLater, soon } = board;
  const chunk = layout.replyLimit - REPLY_OVERHEAD;
  let received = '';
  let staged = '';

  /** Nearly all of a sync is this. It needs no check of the request: the reply's check covers that. */
  function sendFlash(line: string): void {
    const offset = parseInt(line.slice(RequestField.Number, RequestField.Data), 16) & (VOLUME_BYTES - 1);
    const data = volume.read(offset, Math.min(chunk, PAGE_BYTES - (offset % PAGE_BYTES)));
    // In parts, because each copy of the data costs 0.4 ms.
    sendLater([DONE_START, data, endingOf(line + DONE_START + data)]);
  }

  function useNote(command: string, number: number, data: string): string | undefined {
    const key = number >>> 16;
    const offset = number & (MORE_FOLLOWS - 1);
    if (key >= Key.Count) return undefined;
    if (key >= Key.Duel) journal.flush();
    if (command === Command.GetNote) return journal.note(key).slice(offset, offset + chunk);
    if (offset > staged.length || offset + data.length > MAX_LONE_NOTE_BYTES) return undefined;
    staged = staged.slice(0, offset) + data;
    if (!(number & MORE_FOLLOWS) && staged !== journal.note(key)) {
      journal.append(key, '', staged, 0);
      hooks.noteChanged(key);
    }
    return '';
  }

  /** Gives the reply's text, or nothing to refuse. */
  function obey(command: string, number: number, request: string): string | undefined {
    let data: string;
    try {
      data = atob(request.slice(RequestField.Data));
    } catch {
      return undefined;
    }
    if (command === Command.Write) {
      return number + data.length <= layout.journalStart && volume.write(number, data) ? '' : undefined;
    }
    if (command === Command.Status) {
      const { header } = journal;
      // A blank tower's life must be in flash before the computer files anything under it.
      while (!journal.end && !journal.full) journal.prepare();
      return [header[Header.Life], journal.end, header[Header.FirstSeq], +journal.full].join();
    }
    if (command === Command.Tray)
      return toBytes(data).some((face) => face < 1 || face > 6) ? undefined : hooks.tray(number, data);
    if (command === Command.GetNote || command === Command.PutNote) return useNote(command, number, data);
    if (command === Command.Module) {
      const module = board.listModules()[number];
      if (!module) return '';
      const [id, name] = module;
      return [id, name, +board.isWhole(module)].join();
    }
    if (command === Command.SetClock) journal.clock = number - board.now();
    else if (command === Command.Seed) hooks.seed(number);
    else if (command === Command.Reopen && hooks.atRest()) soon(hooks.reopen);
    else if (command === Command.Erase && layout.ring && number < layout.chartBytes && !(number % PAGE_BYTES)) {
      volume.erase(number);
    } else if (command === Command.Wipe && !layout.ring && number === journal.end && hooks.atRest()) {
      // The game's code may lie in the page, so none of it may run between the erase and the reopening.
      journal.wipe();
      hooks.reopen();
    } else return undefined;
    return '';
  }

  function answer(request: string, line: string): void {
    const command = request[RequestField.Command];
    const number = parseInt(request.slice(RequestField.Number, RequestField.Data), 16);
    let reply: string | undefined;
    // Every version answers these two, so that the computer can say which side to update, and then update it.
    if (command === Command.Hello) {
      const limits = [layout.requestLimit, layout.replyLimit];
      reply = [WIRE_VERSION, layout.board, board.serial, board.version, limits.join(), board.espruino].join();
    } else if (command === Command.Console && board.openConsole) {
      soon(board.openConsole);
      reply = '';
    } else if (request[RequestField.Version] === WIRE_VERSION && number >= 0) {
      reply = obey(command, number, request);
    }
    const body = reply === undefined ? REPLY_MARK + REFUSED : DONE_START + reply;
    send(body + endingOf(line + body));
  }

  // `split`, and `lastIndexOf` over a long way, take Espruino quadratic time, so a clean request needs neither.
  function gather(text: string): void {
    received += text;
    if (text.includes('\n')) {
      const end = received.lastIndexOf('\n');
      // One request at a time: of several, the computer has given up on all but the last.
      const start = received.indexOf(REQUEST_MARK, 1) < 0 ? 0 : received.slice(0, end).lastIndexOf(REQUEST_MARK);
      const line = received.slice(start, received.indexOf('\n', start) + 1);
      const request = line[0] === REQUEST_MARK && line.length <= layout.requestLimit ? bodyOf(line, '') : '';
      received = received.slice(end + 1);
      if (request.startsWith(READ_START)) sendFlash(line);
      else if (request.length >= RequestField.Data) answer(request, line);
    }
    if (received.length > layout.requestLimit) received = received.slice(-layout.requestLimit);
  }

  board.onReceive((text) =>
    (text.length === REQUEST_OVERHEAD && text.startsWith(READ_START) ? sendFlash : gather)(text),
  );
}
