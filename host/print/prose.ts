// A paragraph in which rulings, house rules and words between asterisks stand out.
import { HOUSE_RULE, RULING } from '../../core/sheets.ts';
import type { Block, Room } from './block.ts';
import type { TextStyle } from './page.ts';

const LEADING = 1.28;
const MARK_COLORS: Record<string, string> = { [RULING]: '#1a5fb4', [HOUSE_RULE]: '#a34700' };
const MARKS = Object.keys(MARK_COLORS).map((mark) => mark.replace(/[()]/g, '\\$&'));
/** A mark, with any stop that follows it, is never split. Nor is a sum. */
const WORDS = new RegExp(`(${MARKS.join('|')})\\S*|\\S+(?: [+−×=] \\S+)*`, 'g');

interface Run {
  text: string;
  x: number;
  style: TextStyle;
}

/** `isPlain` is for text that may hold a family's own names, whose asterisks are only asterisks. */
export function prose(
  text: string,
  { page, width, size }: Room,
  base: TextStyle = {},
  isPlain: boolean = false,
): Block {
  const lines: Run[][] = [];
  let [x, isStressed] = [Infinity, false];
  for (const [word, mark] of text.matchAll(WORDS)) {
    isStressed ||= !isPlain && word.startsWith('*');
    const style = { size, bold: base.bold || isStressed, color: MARK_COLORS[mark] ?? base.color };
    const shown = isPlain ? word : word.replaceAll('*', '');
    if (word.endsWith('*')) isStressed = false;
    const needed = page.widthOf(shown, style);
    if (x + needed > width) {
      lines.push([]);
      x = 0;
    }
    const line = lines[lines.length - 1];
    const last = line.at(-1);
    if (last && last.style.bold === style.bold && last.style.color === style.color) last.text += ` ${shown}`;
    else line.push({ text: shown, x, style });
    x += needed + page.widthOf(' ', style);
  }
  return {
    width,
    height: lines.length * size * LEADING,
    draw(onto): void {
      lines.forEach((runs, line) => {
        const baseline = (line * LEADING + 0.98) * size;
        for (const run of runs) onto.text(run.text, run.x, baseline, { ...run.style, within: width - run.x });
      });
    },
  };
}
