import type { JSX } from 'preact';
import { tellEvent } from '../../logs/describe.ts';
import type { LogEvent } from '../../logs/log-file.ts';
import { rulesOf } from '../../logs/rules.ts';

/** A larger pool is left to its sentence. */
const MOST_DICE = 20;
/** Up to this many dice are drawn large. */
const FEW_DICE = 4;

/** An event as its dice, its outcome and its sentence. The sentence says it all, so a screen reader gets only that. */
export function Roll({ event }: { event: LogEvent }): JSX.Element {
  const dice = rulesOf(event.game)?.diceOf?.(event) ?? event.faces ?? [];
  const faces = dice.length <= MOST_DICE ? dice : [];
  const outcome = event.roll && (event.word ?? event.outcome);
  return (
    <div class="roll">
      {(faces.length > 0 || outcome !== undefined) && (
        <div class={faces.length > FEW_DICE ? 'faces many' : 'faces'} aria-hidden="true">
          {faces.map((face, at) => (
            <span key={at}>{face}</span>
          ))}
          {outcome !== undefined && <strong>{typeof outcome === 'number' ? `→ ${outcome}` : String(outcome)}</strong>}
        </div>
      )}
      <p>{tellEvent(event)}</p>
    </div>
  );
}
