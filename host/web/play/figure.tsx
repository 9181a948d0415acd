import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Figure } from '../../../core/game.ts';
import { Bricks } from '../parts/bricks.tsx';

/** The position stays up through screens that have none of their own, such as a roll or the menu. */
export function HeldBricks({ figure }: { figure?: Figure }): JSX.Element {
  const held = useRef(figure);
  held.current = figure ?? held.current;
  return <Bricks figure={held.current} />;
}
