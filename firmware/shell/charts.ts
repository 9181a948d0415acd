import { CHART_VERSION, type Chart, ChartChoice, ChartNote, openChart, pairAt } from '../../core/chart.ts';
import { checkOf } from '../../core/records.ts';
import type { Volume } from '../board.ts';
import { GENTLE_CHART, TANKS_CHART } from './charts.baked.ts';

/** The bytes of the chart that `note` says was loaded. Empty unless they are whole. */
export function loadedChart(volume: Volume, note: string): string {
  const packed =
    note.length > ChartNote.Check ? volume.read(pairAt(note, ChartNote.Offset), pairAt(note, ChartNote.Length)) : '';
  return checkOf(packed) === note.slice(ChartNote.Check) ? packed : '';
}

/** The tank game's chart. A loaded one that is not whole, or is not of tanks, gives way to the built-in tanks. */
export function chosenChart(loaded: string, note: string): Chart {
  const choice = note.charCodeAt(ChartNote.Choice);
  const isLoaded = choice === ChartChoice.Loaded && loaded.charCodeAt(0) === CHART_VERSION;
  return openChart(isLoaded ? loaded : choice === ChartChoice.Gentle ? GENTLE_CHART : TANKS_CHART);
}
