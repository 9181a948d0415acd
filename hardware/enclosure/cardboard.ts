// The same tower as flat panels. The inside keeps its dimensions, whatever the card's thickness.
import { CAMERA, STAND, TABLE } from './camera.ts';
import {
  CRENEL,
  DIAL_RECESS,
  type Dimensions,
  FACE,
  GATE,
  HOPPER,
  type Point,
  RAMP,
  RIB,
  SCREW,
  SHAFT,
  slopes,
  TOE,
  TRAY,
  tan,
  WINDOW,
} from './dimensions.ts';

export interface Panel {
  name: string;
  copies: number;
  note?: string;
  /** Starts at the origin and lies above it and to its right. */
  outline: Point[];
  windows?: Point[][];
  holes?: { centre: Point; diameter: number }[];
  /** Where another panel is glued, or this one folds. */
  marks?: Point[][];
}

const TIE_HOLE = 4;
/** From an edge to the cable tie that goes round it. */
const TIE_INSET = 12;
/** Card cannot be cut to a fine point. */
const BRACKET_TIP = 10;
const MIRRORED = 'Turn the template over for the second.';

const lengthOf = ([[y0, z0], [y1, z1]]: Point[]): number => Math.hypot(y1 - y0, z1 - z0);
const tieHole = (centre: Point): { centre: Point; diameter: number } => ({ centre, diameter: TIE_HOLE });
const moved = (points: Point[], dx: number, dy: number): Point[] => points.map(([x, y]) => [x + dx, y + dy]);

function wedge(width: number, leftHeight: number, rightHeight: number): Point[] {
  return [
    [0, 0],
    [width, 0],
    [width, rightHeight],
    [0, leftHeight],
  ];
}

const rectangle = (width: number, height: number): Point[] => wedge(width, height, height);

function hopperPanel(name: string, throat: number): Panel {
  const width = throat + 2 * HOPPER.flare;
  const fold = Math.hypot(HOPPER.flare, HOPPER.funnel);
  const top = fold + HOPPER.rim;
  const rim = CRENEL.places.flatMap((place) => moved(CRENEL.outline, width / 2 + place, top));
  const [leftFold, rightFold]: Point[] = [0, width].map((x) => [x, fold]);
  return {
    name,
    copies: 2,
    outline: [[HOPPER.flare, 0], leftFold, [0, top], ...rim, [width, top], rightFold, [width - HOPPER.flare, 0]],
    marks: [[leftFold, rightFold]],
  };
}

function dicePanels(card: number): Panel[] {
  const { upper, lower, ramp } = slopes();
  const { width, depth } = SHAFT;
  const height = HOPPER.bottom - GATE.height;
  const side = depth + 2 * card;
  return [
    {
      name: 'Tower side',
      copies: 2,
      note: `Front on the left. ${MIRRORED}`,
      outline: rectangle(side, height),
      marks: [upper, lower].map((baffle) => moved(baffle, card, -GATE.height)),
    },
    { name: 'Tower front and back', copies: 2, outline: rectangle(width, height) },
    { name: 'Baffle', copies: 2, outline: rectangle(width, lengthOf(upper)) },
    hopperPanel('Hopper front and back', width),
    hopperPanel('Hopper side', depth),
    {
      name: 'Gate side',
      copies: 2,
      note: `Front on the left. ${MIRRORED}`,
      outline: rectangle(side, GATE.height),
      marks: [moved(ramp, card, 0)],
    },
    { name: 'Gate back', copies: 1, outline: rectangle(width, GATE.height) },
    { name: 'Ramp', copies: 1, outline: rectangle(width, lengthOf(ramp)) },
    { name: 'Step', copies: 1, outline: rectangle(width, RAMP.step - card) },
    { name: 'Tray floor', copies: 1, outline: rectangle(width, TRAY.length - card) },
    { name: 'Tray side', copies: 2, outline: wedge(TRAY.length, TRAY.height, TRAY.heightAtGate) },
    { name: 'Tray front', copies: 1, outline: rectangle(width, TRAY.height) },
  ];
}

/** The face is two layers. The inner one holds the screen and the piezo, and drops between the walls. */
function facePanels({ console, screen, button, dial, piezo, sizes }: Dimensions): Panel[] {
  const layer = (name: string, inset: number, overlap: number, diameters: number[]): Panel => {
    const [width, height] = [screen.width - 2 * overlap, screen.height - 2 * overlap];
    const corner = [screen.centre[0] - width / 2 - inset, screen.centre[1] - height / 2 - inset];
    return {
      name,
      copies: 1,
      outline: rectangle(console.width - 2 * inset, console.faceLength - 2 * inset),
      windows: [moved(rectangle(width, height), corner[0], corner[1])],
      holes: moved([button, dial, piezo], -inset, -inset).map((centre, n) => ({ centre, diameter: diameters[n] })),
    };
  };
  return [
    layer('Face, outer', 0, WINDOW.overlap, [sizes.buttonThread, sizes.dialThread, TIE_HOLE]),
    layer('Face, inner', sizes.cardThickness + 2, 0, [sizes.buttonThread, DIAL_RECESS.diameter, sizes.piezoWidth]),
  ];
}

function consolePanels({ console, clamp, carrierScrews, button, screen, sizes }: Dimensions): Panel[] {
  const { width, depth, frontHeight, backHeight } = console;
  const card = sizes.cardThickness;
  const between = width - 2 * card;
  const tieDepths = [2 * TIE_INSET, depth - 2 * TIE_INSET];
  const propLength = screen.centre[1] - screen.height / 2 - 4 * card;
  const propHeight = frontHeight - card;
  const cable = sizes.cableWidth;
  return [
    {
      name: 'Console side',
      copies: 2,
      outline: wedge(depth, frontHeight, backHeight),
      holes: tieDepths.map((y) => tieHole([y, TIE_INSET])),
    },
    { name: 'Console front', copies: 1, outline: rectangle(between, frontHeight) },
    {
      name: 'Console back',
      copies: 1,
      note: 'This side faces into the console.',
      outline: rectangle(between, backHeight - card * tan(FACE.tilt)),
      windows: [moved(rectangle(cable, cable), clamp[0] - card - cable / 2, 0)],
    },
    {
      name: 'Button prop',
      copies: 2,
      outline: wedge(propLength, propHeight, propHeight + propLength * tan(FACE.tilt)),
    },
    {
      name: 'Base',
      copies: 1,
      note: 'The front wall and the button props stand on the dashes.',
      outline: rectangle(width, TOE + depth),
      holes: [
        ...[TIE_INSET, width - TIE_INSET].flatMap((x) => tieDepths.map((y) => tieHole([x, TOE + y]))),
        ...[-cable, cable].map((offset) => tieHole([clamp[0] + offset, TOE + clamp[1]])),
        ...moved(carrierScrews, 0, TOE).map((centre) => ({ centre, diameter: SCREW.hole })),
      ],
      marks: [
        moved(rectangle(width, 0).slice(0, 2), 0, TOE),
        ...[-RIB.offset, RIB.offset].map((x) => moved(rectangle(0, propLength).slice(1, 3), button[0] + x, TOE + card)),
      ],
    },
  ];
}

export function cardboardPanels(d: Dimensions): Panel[] {
  return [...dicePanels(d.sizes.cardThickness), ...facePanels(d), ...consolePanels(d)];
}

/** The camera's stand. Its foot and its shelf are two layers each, and the post's sides are drawn upside down. */
export function standPanels(card: number): Panel[] {
  const { post, bracket, window } = STAND;
  const height = CAMERA.height - TABLE - 4 * card;
  const [width, depth] = [post.x, post.y].map(([from, to]) => to - from);
  const place = moved(rectangle(width, depth), post.x[0], post.y[0]);
  const layers = (name: string, note: string, outline: Point[], windows: Point[][]): Panel => {
    const fromCorner = (points: Point[]): Point[] => moved(points, -outline[0][0], -outline[0][1]);
    const marks = [fromCorner([...place, place[0]])];
    return { name, copies: 2, note, outline: fromCorner(outline), windows: windows.map(fromCorner), marks };
  };
  const reach = bracket.tip - post.x[0];
  return [
    layers('Foot', 'The post stands on the dashes.', STAND.foot, []),
    layers('Shelf', 'The post goes under the dashes.', STAND.shelf, [
      moved(rectangle(window, window), -window / 2, -window / 2),
    ]),
    {
      name: 'Post side',
      copies: 2,
      note: 'This edge carries the shelf.',
      outline: [
        [0, 0],
        [reach, 0],
        [reach, BRACKET_TIP],
        [width, bracket.depth],
        [width, height],
        [0, height],
      ],
    },
    { name: 'Wall', copies: 2, outline: rectangle(depth - 2 * card, height) },
  ];
}
