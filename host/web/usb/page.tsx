import type { JSX } from 'preact';
import { diagnose } from '../../doctor/diagnose.ts';
import { wordFinding } from '../../doctor/finding.ts';
import { tellSynced } from '../../sync/sentences.ts';
import { advise, BROWSER } from '../parts/advice.ts';
import { Action, Card } from '../parts/layout.tsx';
import { createTask, type News } from '../parts/task.tsx';
import { remembered } from '../storage/remembered.ts';
import { browserShelf } from '../storage/shelf.ts';
import { linked } from '../towers/link.ts';
import { NoUsb } from '../towers/no-usb.tsx';
import { askForPort, findPort, HAS_USB, withPort, withUsbTower } from '../towers/ports.ts';
import { Install } from './install.tsx';
import { Live } from './live.tsx';

const checking = createTask();
const syncing = createTask();
const starting = createTask();
/** Only one tab can have the port, so the others are not told. */
const watching = remembered('live view', false, 'sessionStorage');

async function check(): Promise<News> {
  const shelf = await browserShelf;
  const findings = await withPort(await findPort(), (connection) => diagnose(connection, shelf, FIRMWARE.version));
  const faults = findings.filter(({ verdict }) => verdict !== 'ok');
  const lines = faults
    .map((fault) => wordFinding(fault, BROWSER))
    .map(({ check, found, next }) => `The ${check}: ${found} ${next}`);
  return [faults.length ? '' : 'The tower’s program, games, chart and log are all in order.', ...lines];
}

function Check(): JSX.Element {
  return (
    <Card title="Something wrong?">
      <p>Looks over the board, its program and its log, and says what to do. It changes nothing.</p>
      <div class="row">
        <Action off={checking.busy} onClick={() => checking.run('Checking the tower.', check)}>
          Check the tower
        </Action>
      </div>
      <checking.News />
    </Card>
  );
}

function Sync(): JSX.Element {
  const sync = (choosePort: () => Promise<SerialPort>) => (): Promise<void> =>
    syncing.run('Fetching the games.', async () => {
      const synced = await withUsbTower(await choosePort(), async (client) => (await linked(client)).sync());
      return [tellSynced(synced), ...synced.warnings.map(advise)];
    });
  return (
    <Card title="Fetch its games">
      <p>
        Plug the tower in, and copy what was played into <a href="#games">Games</a>. Nothing is doubled, however often
        you do it. To load your own tanks, see <a href="#charts">Charts</a>.
      </p>
      <div class="row">
        <Action main off={syncing.busy} onClick={sync(findPort)}>
          Sync
        </Action>
        <Action off={syncing.busy} onClick={sync(askForPort)}>
          Sync another tower
        </Action>
      </div>
      <syncing.News />
    </Card>
  );
}

export function UsbPage(): JSX.Element {
  async function start(): Promise<string> {
    await findPort();
    watching.value = true;
    return '';
  }
  const stop = (): void => {
    watching.value = false;
  };
  if (watching.value) return <Live onStop={stop} />;
  return (
    <div class="page">
      {HAS_USB ? (
        <div class="columns">
          <Sync />
          <Card title="Show each roll">
            <p>
              A large view of the dice and what they did, for a projector or the far end of the table. With a camera
              over the tray, it also reads your own dice for the tower.
            </p>
            <div class="row">
              <Action onClick={() => starting.run('Looking for the tower.', start)}>Start the live view</Action>
            </div>
            <starting.News />
          </Card>
          <Install />
          <Check />
        </div>
      ) : (
        <Card title="A real tower">
          <NoUsb />
        </Card>
      )}
    </div>
  );
}
