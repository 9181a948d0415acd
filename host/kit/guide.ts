// The builder's guide: one page that needs no other file, and prints for what is chosen on it.
import type { Design } from '../../hardware/carrier/design.ts';
import type { Model } from '../../hardware/enclosure/model.ts';
import { type Content, Html, html, wholePage } from '../common/html.ts';
import { CARDBOARD_TOWER, cameraStand, measuring, printedTower } from './assembly.ts';
import { orderingChapter } from './carrier.ts';
import { CHOICES, CHOOSING_STYLE, forEachBoard, forEachBuild } from './choices.ts';
import { powerChapter, stepsChapter } from './electronics.ts';
import { flashingChapter, REPORTING } from './flashing.ts';
import { scenesOf } from './scenes.ts';
import { shoppingList, shoppingRows } from './shopping.ts';
import { SELF_TEST, SYMPTOMS } from './symptoms.ts';
import { table } from './table.ts';

const STYLE = new Html(`
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1b; background: #fff; max-width: 54rem; margin: auto; padding: 1rem }
h2 { border-bottom: 2px solid #b3261e; margin-top: 2.2em }
h2, h3 { break-after: avoid }
svg { display: block; width: 100% }
table { border-collapse: collapse; width: 100%; margin: 1em 0; font-size: 0.92em }
th, td { border-bottom: 1px solid #bbb; padding: 0.25em 0.5em; text-align: left; vertical-align: top }
td code { white-space: nowrap }
pre { background: #f1f1f1; padding: 0.6em; white-space: pre-wrap }
fieldset { margin: 0.8em 0 }
fieldset label { display: block; margin: 0.4em 0 }
nav a { margin-right: 1em; display: inline-block }
tr, .step, .warning { break-inside: avoid }
.checks { background: #eef6ee }
.step .carrier-drawing { max-width: 40rem; margin: auto }
.warning { border: 2px solid #b3261e; padding: 0.6em 1em }
${CHOOSING_STYLE}
@media screen and (max-width: 40rem) { table { display: block; overflow-x: auto } code { overflow-wrap: anywhere } }
@page { margin: 15mm; @bottom-center { content: "Not yet built physically. Page " counter(page); font: 9pt sans-serif } }
@media print { body { font-size: 10pt; padding: 0 } nav { display: none } }`);

const SAFETY = html`<ul>
  <li>This is a project for an adult to build and look after. It is not a certified toy, and has been tested against no toy standard.</li>
  <li>Dice, screws, nuts, feet and the knob can choke. Keep the tower and its dice from children under three.</li>
  <li>An adult does the soldering, cutting and hot glue, with eye protection and fresh air. Use lead-free solder, and wash hands.</li>
  <li>Power it only by USB: a computer, a charger or a shop-bought power bank that stays outside the tower. No coin cells, no bare
    lithium cells, no mains wiring.</li>
  <li>Unplug before you change a wire or open the bay, and when nobody is playing, above all with a cardboard tower.</li>
  <li>Keep the bay shut while children play. Route the cable where nobody can trip on it or wind it round a neck.</li>
  <li>Look over it now and then for cracks, loose parts and a worn cable. Keep it dry, and the piezo away from ears.</li>
  <li>The program flashes nothing more than three times a second. Stop if the lights trouble anybody.</li></ul>`;

export function guidePage(model: Model, carrier: Design, towers: number): string {
  const scenes = scenesOf(model);
  const shopping = forEachBuild((board, build) => {
    const [header, ...rows] = shoppingRows(shoppingList(board, build, model.dimensions, towers), towers);
    return table(header, rows);
  });
  const chapters: Record<string, Content> = {
    Safety: SAFETY,
    Shopping: html`<p>There are no prices here, because they vary by country and by month. The part numbers have not been tried
      together, and a part that matches the words to search for will do as well. For a class, allow a tower for every three or four
      pupils and buy a spare of each part; <code>--towers</code> sets the number. You also need a soldering iron with a fine tip,
      solder, heat-shrink tubing for the joints, tweezers, a lens, wire cutters, a screwdriver, foam tape, a hot-glue gun, calipers and a
      multimeter.</p>${shopping}`,
    'Carrier board': orderingChapter(carrier),
    'Flash first': forEachBoard(flashingChapter),
    'One part at a time': html`<p>Build everything on the table before it goes into the enclosure. <strong>Unplug before each step,
      and go on only when its checks are right</strong>: a mistake is then in the step that you have just made. Keep the meter's black
      probe on the − rail, and let the red one touch only one leg at a time. The readings are worked out, not measured. If one is
      wrong, see <a href="#finding-mistakes">Finding mistakes</a>.</p>${forEachBuild(stepsChapter)}`,
    'Self-test': html`<p>Hold the big button alone while you plug the tower in; on an Uno, while <code>dicetower tether</code> starts.
      The menu has the same test, as TEST under OPTIONS and ADULTS. Holding the dial leaves it.</p>${table(['The tower shows', 'You do'], SELF_TEST)}`,
    'Finding mistakes': table(['Symptom', 'Likely cause', 'What to do'], SYMPTOMS),
    Measuring: html`<p>The enclosure is drawn for the two Espruino boards and their LED strips.</p>${measuring(model.dimensions.sizes)}`,
    'Printed tower': printedTower(model, scenes),
    'Cardboard tower': CARDBOARD_TOWER,
    'Camera stand': cameraStand(scenes),
    Power: forEachBoard(powerChapter),
    'Send us your report': REPORTING,
  };
  const anchor = (title: string): string => title.toLowerCase().replaceAll(' ', '-');
  const main = html`<h1>Build a dice tower</h1>
    <p class="warning"><strong>Not yet built physically.</strong> The circuit, the carrier board, the printed parts and the
    cardboard have been checked only on a computer. Expect to adjust something. This is not a certified toy.</p>${scenes.whole}
    ${CHOICES}
    <nav aria-label="Chapters"><p>${Object.keys(chapters).map((title) => html`<a href="#${anchor(title)}">${title}</a>`)}</p></nav>
    ${Object.entries(chapters).map(([title, content]) => html`<h2 id="${anchor(title)}">${title}</h2>${content}`)}`;
  return wholePage('Build a dice tower', STYLE, main);
}
