// Real dice that count themselves, a handful at a time, under a visualiser or a webcam.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Trial } from '../../../core/games/experiment/trial.ts';
import { HITS, PLAIN_DIE, thrownTally, titleOf } from '../../classroom/pool.ts';
import { count } from '../../common/words.ts';
import { sum } from '../../odds/statistics.ts';
import { approved, facesIn, type Handful, handfulOf, isClear, mended, withAnother } from '../../vision/tray/handful.ts';
import { onThrow } from '../camera/camera.ts';
import type { Mender } from '../camera/dice.tsx';
import { CameraPanel, tellDoubt } from '../camera/panel.tsx';
import { CameraSwitch } from '../camera/switch.tsx';
import { Choice, placeIn } from '../parts/choice.tsx';
import { useWhileShown } from '../parts/hooks.ts';
import { Action, Card } from '../parts/layout.tsx';
import { remembered } from '../storage/remembered.ts';
import { addThrown, entries, isOf, lastChange, undo } from './results.ts';

/** Those that take one six-sided die. */
const TRIALS = [PLAIN_DIE, HITS];
const TITLES = TRIALS.map(titleOf);
const TABLES = Array.from({ length: 30 }, (_, at) => `Table ${at + 1}`);

const rolled = remembered('what is thrown', '');
const table = remembered('table that throws', '');

const trialNow = (): Trial => TRIALS[placeIn(TITLES, rolled)];
const sourceNow = (): string => TABLES[placeIn(TABLES, table)];
const nameOf = (handful: Handful): string => `count ${count(handful.dice.length, 'die', 'dice')} for ${sourceNow()}`;

export function ThrownTally(): JSX.Element {
  const held = useSignal<Handful | undefined>(undefined);
  const last = useSignal<Handful | undefined>(undefined);

  function take(handful?: Handful): void {
    held.value = undefined;
    if (!handful?.dice.length) return;
    last.value = approved(handful);
    void addThrown(thrownTally(sourceNow(), trialNow(), facesIn(handful)), nameOf(handful));
  }

  function takeIfClear(handful: Handful): void {
    if (isClear(handful) || !handful.dice.length) take(handful);
    else held.value = handful;
  }

  const mender: Mender = {
    mend(at, face): void {
      const before = held.value;
      if (!before) return;
      const after = mended(before, at, face);
      // One that was taken back may need several taps.
      if (isClear(before) && after.dice.length) held.value = after;
      else takeIfClear(after);
    },
    add(): void {
      held.value = withAnother(held.value);
    },
    use: () => take(held.value),
  };

  function takeBack(): void {
    [held.value, last.value] = [last.value, undefined];
    void undo();
  }

  useWhileShown((stop) => onThrow((seen) => takeIfClear(handfulOf(seen, held.peek())), stop), []);

  const counted = last.value && lastChange.value?.what === nameOf(last.value) ? last.value : undefined;
  const tally = entries.value.find((entry) => entry.source === sourceNow() && isOf(trialNow(), entry));
  const total = `${sourceNow()} has ${count(sum(tally?.counts ?? []), 'roll')}.`;
  const next = !held.value
    ? 'Throw a handful.'
    : isClear(held.value)
      ? 'Taken back. Put it right and use it, or throw again.'
      : tellDoubt(held.value);
  return (
    <Card title="Count real dice by camera">
      <p>
        Throw up to 30 six-sided dice at a time under a visualiser or a webcam, and each handful adds itself to the
        table’s tally.
      </p>
      <div class="row">
        <Choice label="What is thrown" options={TITLES} chosen={rolled} />
        <Choice label="Who throws" options={TABLES} chosen={table} />
        <CameraSwitch />
      </div>
      <CameraPanel says={`${total} ${next}`} held={held.value} counted={counted} mender={mender}>
        {counted && !held.value && <Action onClick={takeBack}>Undo that handful</Action>}
      </CameraPanel>
    </Card>
  );
}
