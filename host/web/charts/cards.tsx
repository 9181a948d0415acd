import type { ComponentChildren, JSX } from 'preact';
import type { ChartSource } from '../../../core/chart.ts';
import { GAME_SHEETS } from '../../../core/games/sheets.ts';
import { count } from '../../common/words.ts';
import type { Paper } from '../../print/pdf.ts';
import { inBackground } from '../background/in-background.ts';
import { Choice, placeIn } from '../parts/choice.tsx';
import { saveFile } from '../parts/files.tsx';
import { Action, Card } from '../parts/layout.tsx';
import { createTask } from '../parts/task.tsx';
import { remembered } from '../storage/remembered.ts';

const LEVELS = ['1', '2', '3'];
const PAPERS = ['A4', 'Letter'];
const TITLES = GAME_SHEETS.map(({ title }) => title);
const FILE = 'dicetower-cards.pdf';

const task = createTask();
const level = remembered('level of cards', '3');
const paper = remembered('paper', /-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4');
const gameTask = createTask();
const gameTitle = remembered('game to print', TITLES[0]);

const paperSize = (): Paper => (placeIn(PAPERS, paper) ? 'letter' : 'a4');

interface Props {
  chart: ChartSource;
  /** Of a game of one's own. */
  title?: string;
  children: ComponentChildren;
}

export function Cards({ chart, title, children }: Props): JSX.Element {
  const save = (): Promise<void> =>
    task.run('Drawing the cards.', async () => {
      const options = chart.rules ? { title } : { level: placeIn(LEVELS, level) + 1 };
      saveFile(FILE, await inBackground('chartToPdf', [chart, { ...options, paper: paperSize() }]));
      return `Saved ${FILE}. Print it at actual size, so that the rulers are true.`;
    });
  return (
    <Card title="Cards, rules and rulers">
      <p>{children}</p>
      <div class="row">
        {!chart.rules && <Choice label="Level" options={LEVELS} chosen={level} />}
        <Choice label="Paper" options={PAPERS} chosen={paper} />
        <Action off={task.busy} onClick={save}>
          Save the cards to print
        </Action>
      </div>
      <task.News />
    </Card>
  );
}

/** There is no `chart` while the table has mistakes. */
export function OtherGames({ chart }: { chart?: ChartSource }): JSX.Element {
  const { name, title, holds } = GAME_SHEETS[placeIn(TITLES, gameTitle)];
  const lineUps = (chart?.lineUps ?? []).filter(({ game }) => game === name);
  const file = `dicetower-${name}.pdf`;
  const save = (): Promise<void> =>
    gameTask.run('Drawing the sheets.', async () => {
      saveFile(file, await inBackground('gameToPdf', [name, lineUps, paperSize()]));
      return `Saved ${file}. Print it at actual size.`;
    });
  return (
    <Card title="Print another game">
      <p>
        The rules of {title} on one page, with {holds}.
        {lineUps.length > 0 && ` The rosters include ${count(lineUps.length, 'line-up')} from this chart.`}
        {!chart && ' Your own line-ups are left out until the chart has no mistakes.'}
      </p>
      <div class="row">
        <Choice label="Game to print" options={TITLES} chosen={gameTitle} />
        <Choice label="Sheet size" options={PAPERS} chosen={paper} />
        <Action off={gameTask.busy} onClick={save}>
          Save the sheets to print
        </Action>
      </div>
      <gameTask.News />
    </Card>
  );
}
