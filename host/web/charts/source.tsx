// Where a chart comes from: an example, a built-in chart or a file.
import type { JSX } from 'preact';
import type { ChartSource } from '../../../core/chart.ts';
import { ROBOT_CHART } from '../../../core/charts/robots.ts';
import { TANK_CHART } from '../../../core/charts/tanks.ts';
import { drawingOf } from '../../../core/pictures.ts';
import { EXAMPLES } from '../../charts/examples.ts';
import { draftToXlsx } from '../../charts/write.ts';
import { count } from '../../common/words.ts';
import { OpenFiles, saveFile } from '../parts/files.tsx';
import { Action, Card } from '../parts/layout.tsx';
import { createTask, type News } from '../parts/task.tsx';
import { Figure } from './looks.tsx';
import { workOfFile } from './opened.ts';
import { editChart, replaceWork } from './put-aside.ts';
import { FIRST_TITLE, reading, work as shownWork } from './state.ts';
import { draftIn, pieceOf, type Work } from './work.ts';

const task = createTask();

/** The units that are in the editor stay. */
function openLineUps({ name }: File, { lineUps, members, asides }: Work): News {
  const gone = replaceWork(`open ${name}`, { ...(shownWork.peek() as Work), lineUps, members, asides });
  return `Read ${count(lineUps.length, 'line-up')} from ${name}. They are under the units, which stay as they were.${gone}`;
}

/** A file with mistakes comes in as it is, so that they can be put right here. */
async function open(file: File): Promise<News> {
  const opened = await workOfFile(file);
  if (opened.lineUps.length && !opened.units.length && !opened.steps.length) return openLineUps(file, opened);
  const gone = replaceWork(`open ${file.name}`, opened);
  const { problems, doubts } = reading.peek();
  const read = `Read ${count(opened.units.length, pieceOf(opened))} from ${file.name}.${gone}`;
  const warnings = [
    problems.length + doubts > 0 && `It came with ${count(problems.length + doubts, 'problem')}, marked below.`,
    opened.asides.some(({ cells }) => cells) && 'Some of the file is not in the chart, and is listed below.',
  ];
  return [read, ...warnings.filter((warning) => warning !== false)];
}

export function Source({ work }: { work: Work }): JSX.Element {
  const start = (chart: ChartSource, title: string, news: string) => (): Promise<void> =>
    task.run('', async () => news + editChart(chart, title));
  const builtIn = 'The built-in chart is in the table.';
  const save = (): Promise<void> =>
    task.run('', async () => {
      const [{ title, hasRules }] = work.about;
      const file = `${hasRules ? title.replace(/[^\p{L}\p{N} _-]+/gu, ' ').trim() || 'my game' : FIRST_TITLE}.xlsx`;
      saveFile(file, await draftToXlsx(draftIn(work)));
      return `Saved ${file}.`;
    });
  return (
    <Card title="Make a game of your own">
      <p>Start from one of these, and change it until it is yours.</p>
      <div class="examples">
        {EXAMPLES.map(({ id, title, about, chart }) => (
          <button key={id} type="button" class="button" onClick={start(chart, title, `${title} is in the table.`)}>
            <Figure drawing={drawingOf(chart.tanks[0], chart.gentle)} />
            <strong>{title}</strong>
            <span>{about}</span>
          </button>
        ))}
      </div>
      <p>Or start from the tanks, or from a spreadsheet of your own.</p>
      <div class="row">
        <Action onClick={start(TANK_CHART, FIRST_TITLE, builtIn)}>Built-in tanks</Action>
        <Action onClick={start(ROBOT_CHART, 'robots', builtIn)}>Built-in robots</Action>
        <OpenFiles
          accept=".xlsx,.ods,.xls,.numbers,.csv,.tsv,.txt"
          onFiles={([file]) => task.run(`Reading ${file.name}.`, () => open(file))}
        >
          Open a spreadsheet
        </OpenFiles>
        <Action off={task.busy} onClick={save}>
          Save as a spreadsheet
        </Action>
      </div>
      <task.News />
    </Card>
  );
}
