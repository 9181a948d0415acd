// Loads a chart on the on-screen tower and leaves it where the chart can be tried at once.
import { signal } from '@preact/signals';
import { type ChartSource, groupByArmy, type Tank } from '../../../core/chart.ts';
import type { State } from '../../../core/events.ts';
import { OWN_REFEREE, Own } from '../../../core/games/own/battle.ts';
import { DUEL_REFEREE, LEVELS, pairState } from '../../../core/games/tanks/duel.ts';
import type { LineUp } from '../../../core/line-ups.ts';
import type { Referee } from '../../../core/referee.ts';
import { ModuleId } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { MODULES } from '../../../firmware/modules/index.ts';
import { Way } from '../../../firmware/shell/shell.ts';
import { loadChart } from '../../sync/load-chart.ts';
import type { VirtualTower } from '../../virtual/tower.ts';
import { advise } from '../parts/advice.ts';
import { browserShelf } from '../storage/shelf.ts';
import { screenTower } from './screen-tower.ts';

/** What the Play page says of the chart that is being tried. */
export const trying = signal('');

/** A game reads its state only as it opens, so it is opened again afterwards. */
function openWith(
  tower: VirtualTower,
  game: ModuleId,
  way: Way,
  referee: Referee,
  edit: (state: State) => State,
): void {
  const { shell } = tower;
  shell.set(Setting.Game, game);
  shell.open(game, way);
  tower.run(0);
  const match = shell.match(referee);
  tower.run(0);
  match.keep(edit(match.state));
  shell.open(game);
  tower.run(0);
}

async function loadOnScreen(
  chart: ChartSource,
  title: string,
  says: string,
  open: (tower: VirtualTower) => void,
): Promise<void> {
  const { client, tower } = await screenTower();
  const { replaced, warnings } = await loadChart(client, await browserShelf, chart, title);
  open(tower);
  trying.value = [says, ...replaced, ...warnings.map(advise)].join(' ');
  location.hash = '#play';
}

export function tryOnScreen(chart: ChartSource, title: string, pair: Tank[]): Promise<void> {
  return loadOnScreen(chart, title, 'The tower has your chart now.', (tower) => openAtPair(tower, chart, pair));
}

export function tryLineUp(chart: ChartSource, title: string, { name, game }: LineUp): Promise<void> {
  const [{ id }] = MODULES.filter((module) => module.name === game);
  const says = `The tower has your line-ups now. Set up a new battle, and turn the dial to ${name}.`;
  return loadOnScreen(chart, title, says, (tower) => {
    tower.shell.set(Setting.Game, id);
    tower.shell.open(id, Way.Level3);
    tower.run(0);
  });
}

/** At single attacks, so that the next press tries the two. */
function openAtPair(tower: VirtualTower, chart: ChartSource, pair: Tank[]): void {
  const places = pair.map((unit) => groupByArmy(chart.tanks).indexOf(unit));
  if (chart.rules) {
    openWith(tower, ModuleId.Own, Way.FirstShot, OWN_REFEREE, (state) =>
      state.toSpliced(Own.Pair, places.length, ...places),
    );
  } else {
    tower.shell.set(Setting.Level, LEVELS);
    openWith(tower, ModuleId.Tanks, Way.Shots, DUEL_REFEREE, () => pairState(tower.shell.chart.serial, 0, places));
  }
}
