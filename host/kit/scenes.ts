// The guide's pictures of the model.
import { HEIGHT, WIDTH } from '../../firmware/board.ts';
import { lensOf, STAND, TABLE } from '../../hardware/enclosure/camera.ts';
import { cos, FACE, sin, TOWER_LEFT } from '../../hardware/enclosure/dimensions.ts';
import { type Model, onBed, type PieceName, PRINTED_NAMES, PRINTS } from '../../hardware/enclosure/model.ts';
import { around, box, cylinder, onFace, type Solid, union, type Vec3 } from '../../hardware/enclosure/solids.ts';
import { buildStand } from '../../hardware/enclosure/stand.ts';
import type { Html } from '../common/html.ts';
import { render, type Shown } from './render.ts';

const STONE: Vec3 = [226, 218, 200];
const BLUE: Vec3 = [140, 175, 215];
const ORANGE: Vec3 = [250, 170, 70];
const STEEL: Vec3 = [190, 195, 200];
const RED: Vec3 = [235, 60, 45];
const DARK: Vec3 = [70, 70, 76];

const LOOKS: Record<PieceName, [label: string, colour: Vec3]> = {
  tower: ['tower', STONE],
  gate: ['gate', [200, 190, 168]],
  tray: ['tray', [150, 200, 150]],
  console: ['console', BLUE],
  base: ['base', [110, 140, 185]],
  leftBar: ['screen bar', ORANGE],
  rightBar: ['screen bar', ORANGE],
  clamp: ['cable clamp', ORANGE],
  button: ['big button', RED],
  dial: ['dial', [250, 210, 70]],
  piezo: ['piezo', DARK],
  sheet: ['clear sheet', [250, 200, 200]],
  screen: ['screen', DARK],
  screenPlugs: ["screen's plugs", [120, 120, 126]],
  breadboards: ['breadboards', [245, 245, 240]],
  carrier: ['carrier board', [60, 150, 90]],
  carrierParts: ['parts and plugs', [120, 120, 126]],
  carrierScrews: ['screws and nuts', STEEL],
  cable: ['USB cable', DARK],
  trayScrews: ['screws and nuts', STEEL],
  gateScrews: ['screws', STEEL],
  barScrews: ['screws', STEEL],
  baseScrews: ['screws', STEEL],
  clampScrews: ['screws', STEEL],
  feet: ['feet', DARK],
};

export type SceneName =
  'whole' | 'inside' | 'prints' | 'screen' | 'controls' | 'join' | 'carrier' | 'breadboards' | 'close' | 'stand';

function leds({ dimensions: d }: Model): Shown {
  const { centre, width, height } = d.screen;
  const dots = Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
    const x = centre[0] + (((at % WIDTH) + 0.5) / WIDTH - 0.5) * width;
    const up = centre[1] + ((Math.floor(at / WIDTH) + 0.5) / HEIGHT - 0.5) * height;
    return box(around(x, 2.6), around(up, 2.6), [-2.5, -2.4]);
  });
  return { solid: onFace(d, union(dots)), colour: RED };
}

function standInUse({ dimensions }: Model): Shown[] {
  const { foot, head } = buildStand(dimensions);
  const [x, y, z] = lensOf(dimensions);
  const floor = TABLE + STAND.thickness;
  const tin = cylinder(STAND.tin.centre, STAND.tin.diameter, [floor, floor + 108]).translate([x, y, 0]);
  return [
    { solid: foot, colour: [215, 135, 45], label: 'foot' },
    { solid: head, colour: ORANGE, label: 'head' },
    { solid: tin, colour: STEEL, label: 'full tin' },
    { solid: box(around(x, 30), around(y, 90), [z, z + 26]), colour: DARK, label: 'webcam' },
  ];
}

export function scenesOf(model: Model): Record<SceneName, Html> {
  const plain = (name: PieceName, solid: Solid = model.pieces[name]): Shown => ({ solid, colour: LOOKS[name][1] });
  const named = (name: PieceName, move: Vec3 = [0, 0, 0]): Shown => ({
    ...plain(name, model.pieces[name].translate(move)),
    label: LOOKS[name][0],
  });
  const all = (show: (name: PieceName) => Shown, ...names: PieceName[]): Shown[] => names.map((name) => show(name));
  const behindFace = (by: number): Vec3 => [0, by * sin(FACE.tilt), -by * cos(FACE.tilt)];
  const faceDown = (shown: Shown[]): Shown[] =>
    shown.map((piece) => ({ ...piece, solid: piece.solid.rotate([PRINTS.console.turn, 0, 0]) }));
  const cutOpen = (name: PieceName): Shown => ({
    ...named(name),
    solid: model.pieces[name].trimByPlane([1, 0, 0], TOWER_LEFT / 2),
  });
  const laidOut = PRINTED_NAMES.map((name, order): Shown => {
    const place: Vec3 = order < 5 ? [(order % 3) * 190, order < 3 ? 230 : 0, 0] : [390 + (order - 5) * 40, 60, 0];
    return { ...named(name), solid: onBed(model, name).translate(place) };
  });
  const bars = all(plain, 'leftBar', 'rightBar', 'barScrews');
  const onBase = (...circuit: PieceName[]): Shown[] => [
    ...all(named, 'base', ...circuit, 'cable'),
    named('clamp', [0, 0, 12]),
    named('clampScrews', [0, 0, -26]),
  ];
  return {
    whole: render(
      'The finished tower',
      [...all(named, 'tower', 'gate', 'tray', 'console', 'button', 'dial', 'screen'), plain('base'), leds(model)],
      [22, 28],
    ),
    stand: render(
      'The stand holds a camera over the tray, and does not touch the tower',
      [...all(plain, 'tower', 'gate', 'tray', 'console', 'base', 'button', 'dial', 'screen'), ...standInUse(model)],
      [-28, 24],
    ),
    inside: render('The way that dice fall, cut open', all(cutOpen, 'tower', 'gate', 'tray'), [-72, 10]),
    prints: render('Each part as it lies on the bed', laidOut, [14, 42]),
    screen: render(
      'The screen goes in from behind',
      faceDown([
        named('console'),
        named('sheet', behindFace(105)),
        named('screen', behindFace(135)),
        named('leftBar', behindFace(170)),
        plain('rightBar', model.pieces.rightBar.translate(behindFace(170))),
        named('barScrews', behindFace(195)),
      ]),
      [200, 38],
    ),
    controls: render(
      'The console from behind, with every control in place',
      faceDown([plain('console'), ...bars, ...all(named, 'screen', 'screenPlugs', 'button', 'dial', 'piezo')]),
      [180, 72],
    ),
    join: render(
      'The gate and the tray are screwed to the console',
      [
        named('console'),
        named('gate', [-130, 0, 0]),
        named('tray', [-130, -40, 0]),
        named('trayScrews', [-50, 0, 0]),
        named('gateScrews', [-40, 0, 0]),
      ],
      [-24, 22],
    ),
    carrier: render(
      'The carrier board and the cable clamp on the base',
      onBase('carrier', 'carrierParts', 'carrierScrews'),
      [150, 34],
    ),
    breadboards: render('The breadboards and the cable clamp on the base', onBase('breadboards'), [140, 24]),
    close: render(
      'From below: the screws of the base, and the feet',
      [
        ...all(plain, 'tray', 'gate', 'console', 'clampScrews', 'carrierScrews'),
        ...all(named, 'base', 'feet'),
        named('baseScrews', [0, 0, -30]),
      ],
      [70, -50],
    ),
  };
}
