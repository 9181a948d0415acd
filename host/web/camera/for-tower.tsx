// The camera beside a tower, on the screen or on USB.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ModuleId } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { changeSettings, readSettings } from '../../classroom/prepare.ts';
import { count } from '../../common/words.ts';
import type { TowerClient } from '../../tower/client.ts';
import { MOST_DICE } from '../../vision/reading.ts';
import { type Feed, TowerFeeder } from '../../vision/tray/feeder.ts';
import { joined } from '../../vision/tray/handful.ts';
import { sentenceFor } from '../parts/advice.ts';
import { useWhileShown } from '../parts/hooks.ts';
import { Action } from '../parts/layout.tsx';
import { camera, cameraTrouble, onThrow } from './camera.ts';
import { CameraPanel, tellDoubt } from './panel.tsx';

const TEN_SIDED = 'Single shots are at level 3, whose ten-sided dice are dialled. Levels 1 and 2 use six-sided dice.';

/** As a new tower does. */
function shootsTenSided(settings: number[]): boolean {
  return settings[Setting.Game] === ModuleId.Tanks && !settings[Setting.InBattle] && settings[Setting.Level] === 3;
}

const aSecond = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1000));

const dice = (number: number): string => count(number, 'die', 'dice');

function tell({ wants, starts, held, hitch, stuck, dialling }: Feed, rollsItsOwn: boolean): string {
  if (stuck) return 'That roll cannot be taken back from here. Hold the dial, and choose UNDO in the tower’s menu.';
  if (held && hitch === 'doubt') return tellDoubt(held);
  if (hitch === 'too-many')
    return `That is too many: throw ${dice(Math.min(wants, MOST_DICE))} again, or leave some out.`;
  if (hitch === 'taken-back') return 'Taken back. Put it right and use it, or throw again.';
  if (rollsItsOwn) return 'The tower is set to roll its own dice.';
  if (hitch) return 'The tower was not asking for a six-sided die, so that throw has not counted.';
  if (wants && dialling)
    return `Finish with the dial and the big button. Or throw ${dice(wants)}, which undoes the dialling.`;
  if (wants) return wants > MOST_DICE ? `Throw ${dice(wants)}, up to ${MOST_DICE} at a time.` : `Throw ${dice(wants)}.`;
  return starts ? 'Throw when you are ready.' : 'No six-sided dice are wanted yet. Follow the tower’s screen.';
}

interface TowerCameraProps {
  /** With none, as while the cable is out, a throw is shown and held. */
  tower?: TowerClient;
  /** The tower has taken a handful. */
  onTaken?(): void;
}

export function TowerCamera({ tower, onTaken }: TowerCameraProps): JSX.Element {
  const feed = useSignal<Feed>({ wants: 0, starts: false, given: [] });
  const trouble = useSignal('');
  const hasRealDice = useSignal(true);
  const isTenSided = useSignal(false);
  const feeder = useMemo(() => {
    const show = (now: Feed): void => {
      if (JSON.stringify(now) !== JSON.stringify(feed.peek())) feed.value = now;
    };
    return new TowerFeeder(
      show,
      () => performance.now(),
      () => !!camera.peek(),
    );
  }, []);
  const { wants, starts, held, hitch, given, canGiveUp } = feed.value;
  const isShown = !!camera.value || !!cameraTrouble.value;
  const isAsking = !!wants || starts;
  const warn = (error: unknown): void => {
    trouble.value = sentenceFor(error);
  };

  async function keepFeeding(stop: AbortSignal): Promise<void> {
    while (tower && isShown && !stop.aborted) {
      trouble.value = '';
      await feeder.run(tower, stop).catch(warn);
      await aSecond();
    }
  }

  async function checkDice(): Promise<void> {
    if (!tower || !isShown) return;
    const settings = await readSettings(tower);
    hasRealDice.value = !!settings[Setting.RealDice];
    isTenSided.value = shootsTenSided(settings);
  }

  /** The tower's menu changes the settings too. */
  async function keepChecking(stop: AbortSignal): Promise<void> {
    while (tower && isShown && !stop.aborted) {
      await checkDice().catch(warn);
      await aSecond();
    }
  }

  async function choose(setting: Setting): Promise<void> {
    if (tower) await changeSettings(tower, [[setting, 1]]);
    await checkDice();
  }

  useWhileShown((stop) => onThrow((seen) => feeder.see(seen), stop), []);
  useEffect(() => {
    if (given.length) onTaken?.();
  }, [given.at(-1)]);
  useWhileShown(keepFeeding, [tower, isShown]);
  useWhileShown(keepChecking, [tower, isShown]);

  const rollsItsOwn = !hasRealDice.value && !isAsking;
  const cannotRead = isTenSided.value && !rollsItsOwn && !wants;
  const next = cannotRead ? TEN_SIDED : tell(feed.value, rollsItsOwn);
  // A throw that nobody asked for can be used only while the tower asks.
  const isOfUse = hitch !== 'not-asked' || isAsking || !tower;
  const says = tower ? trouble.value || next : 'Throws wait here until the tower is back.';
  return (
    <CameraPanel
      says={says}
      held={hitch && isOfUse ? held : undefined}
      counted={hitch || !given.length ? undefined : joined(given)}
      spare={hitch === 'not-asked'}
      justOne={hitch === 'too-many' && wants === 1}
      mender={feeder}
    >
      {rollsItsOwn && (
        <Action main onClick={() => choose(Setting.RealDice).catch(warn)}>
          Switch it to real dice
        </Action>
      )}
      {cannotRead && (
        <Action main onClick={() => choose(Setting.Level).catch(warn)}>
          Shoot at level 1
        </Action>
      )}
      {given.length > 0 && <Action onClick={() => feeder.undo()}>Undo that roll</Action>}
      {tower && canGiveUp && <Action onClick={() => feeder.giveUp(tower).catch(warn)}>Cancel the roll</Action>}
      {!held && wants > 0 && <Action onClick={() => feeder.add()}>Add a die</Action>}
    </CameraPanel>
  );
}
