// Each roll of a real tower, large enough for a projector.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Setting } from '../../../core/settings.ts';
import { readSettings } from '../../classroom/prepare.ts';
import { tellEvent } from '../../logs/describe.ts';
import type { TowerClient } from '../../tower/client.ts';
import { TowerCamera } from '../camera/for-tower.tsx';
import { CameraSwitch } from '../camera/switch.tsx';
import { sentenceFor } from '../parts/advice.ts';
import { Bricks } from '../parts/bricks.tsx';
import { useWhileShown } from '../parts/hooks.ts';
import { Action, FullScreen } from '../parts/layout.tsx';
import { Roll } from '../parts/roll.tsx';
import { Notice } from '../parts/task.tsx';
import { follow, useCommentary } from '../towers/follow.ts';
import { knownPort, withUsbTower } from '../towers/ports.ts';

const RETRY_MS = 1000;
/** About as long as the dice tumble on the tower. */
const SUSPENSE_MS = 1300;

export function Live({ onStop }: { onStop(): void }): JSX.Element {
  const commentary = useCommentary();
  const trouble = useSignal('');
  const ready = useSignal(false);
  const plugged = useSignal<TowerClient | undefined>(undefined);

  /** Outlasts an unplug: it goes on as soon as the tower is back. */
  async function watch(stop: AbortSignal): Promise<void> {
    function onSynced(warning: string): void {
      ready.value = true;
      trouble.value = warning;
    }
    async function followTower(tower: TowerClient): Promise<void> {
      // In practice the tower asks the pupil to work the roll out, for as long as that takes.
      const asks = (await readSettings(tower))[Setting.Practice];
      plugged.value = tower;
      await follow(tower, { commentary, stop, onSynced, hasShown: (waitedMs) => !asks && waitedMs > SUSPENSE_MS });
    }
    while (!stop.aborted) {
      const port = await knownPort();
      if (!port) trouble.value = 'The tower is unplugged. Plug it in and the view goes on: nothing is lost.';
      else {
        await withUsbTower(port, followTower).catch((error) => {
          trouble.value = sentenceFor(error);
        });
      }
      ready.value = false;
      plugged.value = undefined;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  useWhileShown(watch, []);

  const { events, standing, figure } = commentary.value;
  const [latest, ...earlier] = events;
  return (
    <div class="stage live">
      <div class="row">
        <Action onClick={onStop}>Stop</Action>
        <CameraSwitch />
        <FullScreen />
      </div>
      <div role="status">{trouble.value && <Notice mood="note">{trouble}</Notice>}</div>
      <div class="latest" aria-live="polite">
        {latest ? (
          <Roll key={`${latest.tower} ${latest.seq}`} event={latest} />
        ) : (
          <p>{ready.value ? 'Press the big button on the tower.' : 'Looking for the tower.'}</p>
        )}
        {standing && <p class="standing">{standing}</p>}
        <Bricks figure={figure} />
      </div>
      <TowerCamera tower={plugged.value} />
      <ol aria-label="Before that">
        {earlier.map((event) => (
          <li key={event.seq}>{tellEvent(event)}</li>
        ))}
      </ol>
    </div>
  );
}
