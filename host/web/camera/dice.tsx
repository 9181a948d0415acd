// A handful as pips, and the taps that put it right.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { facesIn, type Handful } from '../../vision/tray/handful.ts';
import { Action } from '../parts/layout.tsx';

/** Each face's pips on a grid of three by three, in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Up to this many counted dice are drawn large, and need no number. */
const FEW_DICE = 3;

function Pips({ face }: { face: number }): JSX.Element {
  return (
    <svg class="pips" viewBox="-1 -1 4 4" aria-hidden="true">
      {PIPS[face - 1].map((place) => (
        <circle key={place} cx={place % 3} cy={Math.floor(place / 3)} r="0.38" />
      ))}
    </svg>
  );
}

export function Counted({ handful }: { handful: Handful }): JSX.Element {
  const faces = facesIn(handful);
  const isMany = faces.length > FEW_DICE;
  return (
    <div class={isMany ? 'dice many' : 'dice'} role="img" aria-label={`Counted: ${faces.join(', ')}`}>
      <span>Counted{isMany && ` ${faces.length}`}:</span>
      {faces.map((face, at) => (
        <Pips key={at} face={face} />
      ))}
    </div>
  );
}

export interface Mender {
  /** With no face, the die is left out. */
  mend(at: number, face?: number): void;
  add(): void;
  /** All of them, or `only` the one at that place. */
  use(only?: number): void;
}

/** The die that the next tap on a face changes: the one that was tapped, or else the first that is in doubt. */
export function dieToMend({ dice }: Handful, tapped?: number): number {
  if (tapped !== undefined && tapped < dice.length) return tapped;
  const doubtful = dice.findIndex(({ sure }) => !sure);
  return doubtful < 0 ? dice.length - 1 : doubtful;
}

interface MendingProps {
  handful: Handful;
  mender: Mender;
  tapped: Signal<number | undefined>;
  /** Nobody is waiting for it, so it does not scroll into sight. */
  spare?: boolean;
  justOne?: boolean;
}

export function Mending({ handful, mender, tapped, spare, justOne }: MendingProps): JSX.Element {
  const chosen = dieToMend(handful, tapped.value);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!spare) shown.current?.scrollIntoView({ block: 'nearest' });
  }, [spare]);
  function mend(face?: number): void {
    const wasSure = handful.dice[chosen].sure;
    tapped.value = face && wasSure ? chosen : undefined;
    mender.mend(chosen, face);
  }
  function add(): void {
    tapped.value = undefined;
    mender.add();
  }
  return (
    <div class="mending" ref={shown}>
      <fieldset class="dice" aria-label="What the camera sees">
        {handful.dice.map(({ face, sure }, at) => (
          <button
            key={at}
            type="button"
            class={sure ? undefined : 'doubtful'}
            aria-label={`Die ${at + 1}: ${face}${sure ? '' : ', not sure'}`}
            aria-pressed={at === chosen}
            onClick={() => {
              tapped.value = at;
            }}
          >
            <Pips face={face} />
          </button>
        ))}
      </fieldset>
      <fieldset class="dice choices">
        <legend>{handful.dice.length > 1 ? 'The marked die really shows' : 'It really shows'}</legend>
        {PIPS.map((_, at) => (
          <button key={at} type="button" aria-label={`It shows ${at + 1}`} onClick={() => mend(at + 1)}>
            <Pips face={at + 1} />
          </button>
        ))}
      </fieldset>
      <div class="row">
        <Action main onClick={() => mender.use(justOne ? chosen : undefined)}>
          Use {justOne ? 'only the marked die' : handful.dice.length > 1 ? 'these' : 'this'}
        </Action>
        <Action onClick={() => mend()}>Leave it out</Action>
        <Action onClick={add}>Add a die</Action>
      </div>
    </div>
  );
}
