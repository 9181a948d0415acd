// Two lines of things to dial, which one press acts on. The dial changes a field and a click moves to the next.
import { Icon } from '../../art/icons.ts';
import type { Guide, Scene, Screen, Shell } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';

export const LOWER_ROW = 9;
/** The bar also shows which line is highlighted, so it never shrinks to a dot. */
const BAR_PLACES = 8;

/** A choice that must not be missed: what it is for, and where it is, as the LEDs name it. */
export interface OtherChoice {
  purpose: string;
  field: number;
  stop: string;
}

export interface FormGuide {
  says: string;
  press: string;
  /** What each field chooses, such as "the target". */
  fields: string[];
  other?: OtherChoice;
}

export interface Form {
  guide(): FormGuide;
  /** Each field's place in its list. */
  values: number[];
  /** The highlighted field. The first is on the upper line, and the others take turns on the lower one. */
  field: number;
  /** The length of a field's list. A click passes over a field that offers no choice. */
  size(field: number): number;
  /** Called after the dial has changed the highlighted field. */
  changed?(): void;
  /** Called before a click moves the highlight on. */
  clicked?(): void;
  /** Takes the place of a second click that comes at once. */
  doubleClick?(): void;
  draw(): void;
  /** Shows the highlighted field, where the fields are not on two lines. */
  highlight?(): void;
  /** Whether a press rolls, which it otherwise always does. */
  rolls?(): boolean;
  press(): void;
}

function fieldAfter(form: Form): number {
  let { field } = form;
  do field = (field + 1) % form.values.length;
  while (field && form.size(field) < 2);
  return field;
}

/** The gestures that lead to the other choice from the highlighted field. */
function tellOther(form: Form, { purpose, field, stop }: OtherChoice): string {
  let clicks = 0;
  for (let at = form.field; at !== field && clicks < form.values.length; clicks++)
    at = fieldAfter({ ...form, field: at });
  return `${purpose}, ${clicks ? `click the dial${clicks > 1 ? ' twice' : ''}, turn it` : 'turn the dial'} to ${stop}, and press.`;
}

function tellForm(form: Form, result?: Scene): Guide {
  const { says: offer, press, fields, other } = form.guide();
  const says = other ? `${offer} ${tellOther(form, other)}` : offer;
  const next = fieldAfter(form);
  const reveal = result && 'Show the choices';
  return {
    says: result ? `${result.guide} Next: ${says}` : says,
    press,
    turn: form.size(form.field) > 1 ? `Choose ${fields[form.field]}` : reveal,
    click: next === form.field ? reveal : `Next choice: ${fields[next]}`,
  };
}

/** A `result` stays up in place of the form until the dial is touched, and a press rolls the same again. */
export function showForm(shell: Shell, form: Form, guarded?: boolean, result?: Scene): void {
  const { values } = form;
  const size = form.size(form.field);
  shell.show({
    guide: () => tellForm(form, result),
    draw:
      result?.draw ||
      (() => {
        form.draw();
        const places = Math.min(size, BAR_PLACES);
        if (form.highlight) form.highlight();
        else if (size > 1)
          shell.screen.scrollbar(((values[form.field] * places) / size) | 0, places, form.field ? 15 : 6);
      }),
    choosing: !result && size > 1,
    armed: !form.rolls || form.rolls(),
    guarded,
    press: form.press,
    doubleClick: form.doubleClick,
    turn(detents, fast): void {
      values[form.field] = turned(values[form.field], size, detents, fast);
      form.changed?.();
      showForm(shell, form);
    },
    click(): void {
      form.clicked?.();
      form.field = fieldAfter(form);
      showForm(shell, form);
    },
  });
}

/** Only the highlighted line scrolls. */
export function drawRows(screen: Screen, form: Form, upper: string, lower: string): void {
  (form.field ? screen.centre : screen.caption)(upper, 0);
  (form.field ? screen.caption : screen.centre)(lower, LOWER_ROW);
}

export function drawRight({ canvas }: Screen, text: string, y: number): void {
  canvas.drawString(text, 33 - canvas.stringWidth(text), y);
}

/** Without the space, the die reads as a 0. */
export function diceLabel(count: number): string {
  return `${count} ${Icon.Die}`;
}
