// A game in progress, as a chain of records in the journal. Every few records one holds the state, so resume and
// undo replay only a few events.
import { toBytes, toText } from '#natives';
import { type Event, Flag, facesOf, hasFlag, type State, UNDO } from '../../core/events.ts';
import { PAGE_BYTES } from '../../core/records.ts';
import type { Referee } from '../../core/referee.ts';
import type { Journal } from './journal.ts';
import { debtOf, earliest, MAX_OWED_BYTES, type Owed, settle } from './owed.ts';
import { throwDice } from './roller.ts';
import type { Match, Shell } from './shell.ts';
import { realDice, towersDice } from './sources.ts';
import { notebookFor } from './tenants.ts';

const CHECKPOINT_EVERY = 8;

interface Step {
  event: Event;
  /** The position of the record before it. */
  before: number;
  justTaken: boolean;
}

/** A match's note is the length of its owed dice, those dice, and its state. */
function noteOf(owed: Owed, state: State): string {
  return toText([owed.length].concat(owed, state));
}

export function stateIn(note: string): State {
  return toBytes(note.slice(1 + note.charCodeAt(0)));
}

export function openMatch(shell: Shell, journal: Journal, referee: Referee): Match {
  const { later } = shell;
  const { soon } = shell.board;
  const { key, step } = referee;
  const notebook = notebookFor(journal, key);
  let owed: Owed = [];
  let replayed = 0;
  let noteFound = '';
  /** The last step and the state before it, where a full journal has no record of them. */
  let unlogged: [Event, State] | undefined;

  /** Reads one record, or plays one event, in each step. Nothing if the chain runs into an erased page. */
  function replay(position: number, done: (state?: State) => void): void {
    later(() => {
      const record = notebook.record(position);
      if (record?.note) {
        noteFound = record.note;
        replayed = 0;
        done(stateIn(noteFound));
      } else if (record?.back) {
        replay(position - record.back, (before) => {
          replayed++;
          later(() => done(before && step(before, toBytes(record.event))));
        });
      } else done();
    });
  }

  function write(event: Event, withState: boolean, previous: number): void {
    // A state more than a page back could be erased before the next checkpoint.
    const saved = withState || journal.full || journal.end - previous > PAGE_BYTES || ++replayed >= CHECKPOINT_EVERY;
    delete match.again;
    const note = noteOf(owed, match.state);
    const position = notebook.append(key, toText(event), saved ? note : '', previous);
    if (saved) replayed = 0;
    else if (position) notebook.defer(key, note);
    else write([], true, 0);
  }

  /** The state changes in the same callback as the write, so that no flush can fall between them. */
  function take(event: Event, state: State, withState: boolean): void {
    const before = match.state;
    // A chain's first record cannot be undone, so it is never a step.
    if (!notebook.newest(key)) write([], true, 0);
    match.state = state;
    write(event, withState, notebook.newest(key));
    unlogged = journal.full ? [event, before] : undefined;
  }

  /** The last step that stands, with the position before it. Undos and bare states only stand in for one. */
  function lastStep(): Step | undefined {
    let justTaken = true;
    if (unlogged) return { event: unlogged[0], before: 0, justTaken };
    for (let position = notebook.newest(key); ; ) {
      const record = notebook.record(position);
      if (!record?.back) return undefined;
      position -= record.back;
      if (record.event.charCodeAt(0) === UNDO) justTaken = false;
      else if (record.event) return { event: toBytes(record.event), before: position, justTaken };
    }
  }

  function takeBack({ event, before, justTaken }: Step, done: (event?: Event) => void): void {
    const debts = hasFlag(event, Flag.Roll) && !hasFlag(event, Flag.RealDice) ? debtOf(event).concat(owed) : owed;
    // Going further back stops where the dice that it must give back outgrow the note.
    const fits = debts.length <= MAX_OWED_BYTES;
    function goBack(state?: State): void {
      if (state) {
        later(() => {
          owed = fits ? debts : earliest(debts, MAX_OWED_BYTES, MAX_OWED_BYTES);
          unlogged = undefined;
          match.state = state;
          write([UNDO], true, before);
        });
      }
      later(() => done(state && event));
    }
    if (!fits && !justTaken) done();
    else if (unlogged) goBack(unlogged[1]);
    else replay(before, goBack);
  }

  const match: Match = {
    state: [],
    begin(event): void {
      owed = [];
      unlogged = undefined;
      match.state = step(match.state, event);
      write(event, true, 0);
    },
    record: (move) => take(move, step(match.state, move), false),
    keep(state): void {
      match.state = state;
      write([], true, notebook.newest(key));
    },
    roll(move, done, asking = {}): void {
      const debt = owed.length ? settle(owed, move) : undefined;
      const source = shell.realDice(asking)
        ? realDice(shell, asking, () => match.roll(move, done, asking))
        : towersDice(shell, debt?.faces || []);
      throwDice(shell, referee, move, source, (rolled) => {
        const state = step(match.state, rolled.event);
        soon(() => {
          const paid = !!debt && debt.rest.length < owed.length;
          if (debt) owed = debt.rest;
          take(rolled.event, state, paid);
          if (source.again) match.again = source.again;
          soon(() => {
            rolled.faces = facesOf(rolled.event);
            done(rolled);
          });
        });
      });
    },
    canUndo: () => !!lastStep(),
    undo(done): void {
      later(() => {
        const last = lastStep();
        later(() => (last ? takeBack(last, done) : done()));
      });
    },
  };

  function resume(state?: State): void {
    match.state = state || [];
    if (noteFound) owed = toBytes(noteFound.slice(1, 1 + noteFound.charCodeAt(0)));
    if (replayed) later(() => notebook.defer(key, noteOf(owed, match.state)));
  }

  later(() => {
    const head = notebook.newest(key);
    if (head) replay(head, resume);
    else {
      // A full journal holds the note in memory, with no record.
      noteFound = notebook.note(key);
      if (noteFound) resume(stateIn(noteFound));
    }
  });
  return match;
}
