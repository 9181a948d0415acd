// A running commentary on a tower that is being played.

import { type Signal, useSignal } from '@preact/signals';
import type { Figure } from '../../../core/game.ts';
import type { Warning } from '../../common/problem.ts';
import { splitIntoGames, statesOf } from '../../logs/games.ts';
import { type LogEvent, readLog } from '../../logs/log-file.ts';
import { rulesOf } from '../../logs/rules.ts';
import { rememberedNames } from '../../sync/chart-memory.ts';
import { pollEvents } from '../../sync/poll.ts';
import { syncTower } from '../../sync/sync.ts';
import type { TowerClient } from '../../tower/client.ts';
import { advise } from '../parts/advice.ts';
import { browserShelf } from '../storage/shelf.ts';
import { tellTabs } from '../storage/tabs.ts';

export interface Commentary {
  /** The newest first. */
  events: LogEvent[];
  /** How the newest one's game stands, if it is a game with an end. */
  standing?: string;
  /** That game's position, if it is played on the tower alone. */
  figure?: Figure;
}

interface Following {
  commentary: Signal<Commentary>;
  stop: AbortSignal;
  /** How many events from before now the commentary starts with. */
  recalled?: number;
  onSynced(trouble: string): void;
  /**
   * Whether the LEDs have shown what was logged this long ago. A roll is logged before its dice tumble, and before a
   * pupil is asked about it, so it is held back until then, or until the tower logs something more.
   */
  hasShown(waitedMs: number): boolean;
}

const EVENTS_KEPT = 4;
const POLL_MS = 200;
/** Long before the tower could run out of room. */
const EVENTS_PER_SYNC = 200;

export const useCommentary = (): Signal<Commentary> => useSignal<Commentary>({ events: [] });

/** The LEDs show whose go it is only as a picture, so this says it. */
function standingAfter(history: LogEvent[]): Omit<Commentary, 'events'> {
  const event = history[history.length - 1];
  const start = history.findLastIndex(({ game, starts }) => starts && game === event.game);
  const played = splitIntoGames(history.slice(start)).find(({ events }) => events.includes(event));
  if (!played?.standing) return {};
  const { words, next } = played.standing;
  const figure = rulesOf(played.game)?.positionOf?.(statesOf(played).at(-1) ?? []);
  return { standing: next ? `${words}. ${next}.` : `${words}.`, figure };
}

/** Syncs, and then adds each event to `commentary` as it is played, until it is stopped. */
export async function follow(tower: TowerClient, following: Following): Promise<void> {
  const { commentary, stop, recalled = 0, onSynced, hasShown } = following;
  const { nextSeq } = await tower.status();
  const shelf = await browserShelf;
  const { cursor, tower: name, warnings } = await syncTower(tower, shelf);
  const names = await rememberedNames(shelf, name);
  const logged = (await readLog(shelf, name)).events.filter(({ seq }) => seq < cursor.nextSeq);
  const history = logged.filter(({ seq }) => seq < nextSeq + cursor.shift - recalled);

  // Nobody waits for a sync to finish before pressing the button.
  let held = logged.slice(history.length);
  let heldSince = performance.now();

  function release(): void {
    if (!held.length) return;
    history.push(...held);
    // Which die is loaded is for the class to find out.
    const told = held.map((event) => ({ ...event, loaded: undefined })).reverse();
    commentary.value = {
      events: [...told, ...commentary.value.events].slice(0, EVENTS_KEPT + recalled),
      ...standingAfter(history),
    };
    held = [];
  }

  const report = (warnings: Warning[]): void => onSynced(warnings.map(advise).join(' '));
  if (hasShown(0)) release();
  report(warnings);
  while (!stop.aborted) {
    const events = await pollEvents(tower, cursor, names);
    if (events.length) {
      release();
      [held, heldSince] = [events, performance.now()];
      tellTabs('played', null);
    }
    if (hasShown(performance.now() - heldSince)) release();
    if (events.some(({ seq }) => seq % EVENTS_PER_SYNC === 0)) report((await syncTower(tower, shelf)).warnings);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
