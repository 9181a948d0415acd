export { capital, counted as count } from '../../core/games/common/words.ts';

/** A name from a file or a tower must not reach the terminal as a control code, nor turn the line round. */
export function harmless(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
