import type { JSX } from 'preact';
import type { Figure } from '../../../core/game.ts';

/** The sentence gives what there is to build on, so a screen reader is spared it. */
export function Bricks({ figure }: { figure?: Figure }): JSX.Element | null {
  return figure?.length ? (
    <div class="bricks" aria-hidden="true">
      {figure.map((row, level) => (
        <div key={level} class="brick-row">
          {row.map(({ text, look }, at) => (
            <span key={at} class={`brick brick-${look}`}>
              {text}
            </span>
          ))}
        </div>
      ))}
    </div>
  ) : null;
}
