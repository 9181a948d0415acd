// The guide's chapters on the enclosure.
import { CAMERA } from '../../hardware/enclosure/camera.ts';
import { BED } from '../../hardware/enclosure/dimensions.ts';
import { type Model, onBed, PRINTED_NAMES, PRINTS } from '../../hardware/enclosure/model.ts';
import { optionFor, SIZE_NAMES, SIZES, type Sizes } from '../../hardware/enclosure/sizes.ts';
import { type Html, html } from '../common/html.ts';
import { onlyFor } from './choices.ts';
import type { SceneName } from './scenes.ts';
import { table } from './table.ts';

const CLAMPING =
  'Leave a loop of slack, lay the cable under the clamp, and screw the clamp down from below until a tug cannot move the cable. A dab of hot glue on each jumper wire keeps it in through a slam.';

export function measuring(sizes: Sizes): Html {
  const rows = SIZE_NAMES.map((name) => {
    const { measure, min, max } = SIZES[name];
    return [measure, html`<code>${optionFor(name)}</code>`, sizes[name], `${min} to ${max}`];
  });
  return html`<p>Parts vary by seller, so <strong>measure yours before you print or cut</strong>. If one differs from
    this kit, make the kit again with your size, and every file will fit it:</p>
    <pre>dicetower kit my-tower --button-thread 28 --piezo-width 17</pre>
    ${table(['Measure, in millimetres', 'Option', 'This kit', 'Allowed'], rows)}`;
}

export function printedTower(model: Model, scenes: Record<SceneName, Html>): Html {
  const { screen, feet } = model.dimensions;
  const prints = PRINTED_NAMES.map((name) => [
    html`<code>print/${PRINTS[name].file}</code>`,
    onBed(model, name).boundingBox().max.map(Math.round).join(' × '),
  ]);
  const step = (title: string, text: string, scene: SceneName): Html =>
    html`<section class="step"><h3>${title}</h3><p>${text}</p>${scenes[scene]}</section>`;
  return html`${step(
    '1. Print',
    `Print one of each file, as it lies, with no supports. Each fits a ${BED} mm bed. Try 0.2 mm layers, three walls and 10% infill, and give the tower a brim: it prints upside down. Sand off any sharp edge.`,
    'prints',
  )}
  ${table(['File', 'Size in millimetres'], prints)}
  ${step(
    '2. Fit the screen',
    `Lay the console on its face. Cut the clear sheet to ${screen.width} × ${screen.height} mm and drop it into the window. Lay both strips on it, with DIN on the dial's side and the bottom strip next to the button. Put a scrap of foam or tape under each bar, and screw the bars down gently. The two screws by the back wall go in along it, at a slant.`,
    'screen',
  )}
  ${step(
    '3. Fit the controls',
    "Snip off any pegs under the button's rim and any tab beside the dial's thread. Put the button in from the front and the dial from behind, tighten their own nuts, and clip the switch into the button. Glue the piezo into its cup, hole first, and glue the knob on, so that a child cannot pull it off.",
    'controls',
  )}
  ${step(
    '4. Join the gate and the tray',
    "From inside the console, drive three screws into the gate with a short screwdriver. Lower the tray over the gate's dovetails. Push two screws through from inside the tray, with their nuts inside the console.",
    'join',
  )}
  ${onlyFor(
    'carrier',
    step(
      '5. Fit the carrier board and clamp the cable',
      `Trim its legs to 2 mm. Put four screws up through the base and tighten a nut on each. Lay the board on the nuts, with the USB plug towards the clamp, and hold it down with four more. ${CLAMPING}`,
      'carrier',
    ),
  )}
  ${onlyFor(
    'loose',
    step(
      '5. Fit the breadboards and clamp the cable',
      `Stick the larger breadboard to the back of the base, with the USB plug towards the clamp, and the smaller where the dial will be. ${CLAMPING}`,
      'breadboards',
    ),
  )}
  ${step(
    '6. Close the bay',
    `Run the self-test once more. Set the cable in the console's notch, keep every wire clear of the button, and screw the base on. Stick on all ${feet.length} feet where the picture shows: spread that wide, they keep a slam from tipping the tower.`,
    'close',
  )}
  ${step(
    '7. Stand the tower on the gate',
    'The top baffle must hang from the back wall. The tower lifts off for storage; glue it if you would rather it did not.',
    'inside',
  )}`;
}

export const CARDBOARD_TOWER = html`<p>No printer? The same tower is in <code>cardboard/templates-a4.pdf</code> and
  <code>cardboard/templates-letter.pdf</code>. You need about a square metre of stiff card, a knife, a steel rule, glue and tape.</p>
  <ol>
  <li>Print at 100% and measure both rulers on each sheet. Trace each panel as often as it says, prick the dashes through, and cut.</li>
  <li><strong>Gate.</strong> Glue the back and the step between the sides, then the ramp with its top surface on the dashes.</li>
  <li><strong>Tower.</strong> Glue the front, the back and both baffles between the sides, again with their top surfaces on the
    dashes. Stand it on the gate with the top baffle at the back, and tape round the outside of the joint.</li>
  <li><strong>Hopper.</strong> Fold the four panels, tape them into a funnel, and tape that to the top of the tower.</li>
  <li><strong>Tray.</strong> Glue the floor and the front between the sides, and tape the tall, open end to the gate.
    Leave no glue or tape where a die could catch.</li>
  <li><strong>Face.</strong> Glue the inner layer behind the outer, with their holes in line. Lay in the clear sheet and the
    strips, and glue two offcuts across their backs. Fit the button, the dial and the piezo.</li>
  <li><strong>Console.</strong> Glue the front and the back between the sides, and the face on top. Glue a prop on each side of the
    button, from the face down to the level of the base: the props take the slam.</li>
  <li><strong>Close it.</strong> Screw the carrier board to the four small holes in the base, with a nut under it and one above, or
    stick the breadboards down. Tie the cable down through the two close holes. Shut the base with four cable ties at its sides, and trim them. Glue the console's left side to the gate and the tray,
    with their backs in line, pack the gate and the tray level with offcuts, and stick on the feet.</li>
  </ol>`;

export function cameraStand(scenes: Record<SceneName, Html>): Html {
  const { height, views } = CAMERA;
  return html`<p>With a camera over the tray, the browser companion reads real six-sided dice, and dropping them does what the big
  button does. This stand holds a webcam or a phone ${height} mm up. You also need two rubber bands and a full 400 g tin of food.
  The camera must focus that close, and see from ${views.narrowest}° to ${views.widest}° across its picture. No real camera has been tried.</p>
  <section class="step">${scenes.stand}</section>
  <ol>
  <li><strong>Printed.</strong> Print <code>stand/foot.stl</code> and <code>stand/head.stl</code> as they lie, with no supports.
    Push the head onto the foot, with the shelf over the foot's toe, and glue the joint.</li>
  <li><strong>Or cardboard.</strong> Cut the panels of <code>stand/templates-a4.pdf</code> or <code>stand/templates-letter.pdf</code>.
    Glue the foot's two layers together, and the shelf's. Glue both walls between the post's sides to make a tube. Glue that to the
    foot's dashes, with its brackets pointing the same way as the toe, and glue the shelf on top.</li>
  <li><strong>Place it</strong> left of the tray, with its toe round the front and the window over the tray's middle. Leave a finger's
    width all round: while it does not touch the tower, dice and a slam cannot push it. Stand the tin on the foot first, behind the post.</li>
  <li><strong>Lay the camera on the shelf</strong>, looking down through the window, with its length along the tray. A phone's
    other end points towards the player. Hold it with both rubber bands, and tape its cable down the post.</li>
  <li><strong>Look at the picture.</strong> Press <em>Use the camera</em> in the companion, and slide the stand until the tray's whole floor shows.</li>
  </ol>`;
}
