import type { JSX } from 'preact';
import { Cards, OtherGames } from './cards.tsx';
import { Editor } from './editor.tsx';
import { HeatMap } from './heat-map.tsx';
import { EarlierCharts, Sending } from './sending.tsx';
import { Source } from './source.tsx';
import { reading, work } from './state.ts';

export function ChartsPage(): JSX.Element {
  if (!work.value) return <div class="page" />;
  const { chart } = reading.value;
  const [{ title }] = work.value.about;
  return (
    <div class="page">
      <Source work={work.value} />
      <Editor work={work.value} />
      <div class="columns">
        <Sending chart={chart} title={title} />
        <EarlierCharts />
      </div>
      {chart && !chart.rules && <HeatMap chart={chart} />}
      {chart && (
        <Cards chart={chart} title={chart.rules && title}>
          A card for each {chart.rules ? 'unit' : 'tank'} of this chart, with the rules and the odds.
        </Cards>
      )}
      <OtherGames chart={chart} />
    </div>
  );
}
