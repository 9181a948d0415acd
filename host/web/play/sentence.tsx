import type { JSX } from 'preact';

const SUM = /(\d+(?: ?[-+−×÷=] ?\d+)+[.,]?)/;

/** Keeps each sum on one line, if a line can hold it. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(SUM).map((part, at) =>
        at % 2 ? (
          <span key={at} class="unbroken">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
