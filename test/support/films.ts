// Films of the tray, drawn by the project's own renderer from the stand's place.
import { CAMERA } from '../../hardware/enclosure/camera.ts';
import { Chance } from '../../host/vision/scenes/chance.ts';
import { cameraOverTray, TRAY_INSIDE, trayScene } from '../../host/vision/scenes/invent.ts';
import { render } from '../../host/vision/scenes/render.ts';
import { turned } from '../../host/vision/scenes/space.ts';
import { die, hand, showing, usualMake } from '../../host/vision/scenes/things.ts';
import { diceIn } from '../../host/vision/scenes/truth.ts';

const SIDE = 16;
export const LYING = TRAY_INSIDE.floor + SIDE / 2;
const GATE = TRAY_INSIDE.length / 2 - SIDE;
/** Where a hand is out of sight, in front of the tray. */
const AWAY = -260;
/** From the middle of the palm to the fingertips. */
const REACH = 75;

const between = (from, to, share) => from + (to - from) * share;

/** A die is `{ face, x, y }`, in millimetres from the tray's middle, with the tower towards +y. */
export class Film {
  /** Each is `{ picture, dice }`, with the dice as a perfect reader would see them. */
  frames = [];
  dice = [];
  brightness = 1;
  #drawn = new Map();
  #hand;

  constructor({ seed = -7, width = 256, fps = 15, colour = [0.8, 0.1, 0.1], dice = [] } = {}) {
    Object.assign(this, { seed, fps, dice, make: usualMake(colour) });
    this.camera = cameraOverTray(width, (width * 9) / 16, CAMERA.height, CAMERA.views.usual);
  }

  #draw() {
    const things = this.dice.map(({ face, x, y, tumble = 0, about = [0.8, 0.6, 0], lift = 0, axes }) =>
      die(this.make, SIDE, [x, y, LYING + lift], axes ?? turned(showing(face, face), about, tumble)),
    );
    if (this.#hand) things.push(...hand(new Chance(1), [this.#hand.x, this.#hand.y - REACH, 40], Math.PI / 2));
    const scene = trayScene(this.seed, this.camera, things);
    const { width, height } = this.camera;
    const picture = render(scene, this.#drawn.size);
    const { data } = picture;
    if (this.brightness !== 1)
      for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = Math.min(255, data[at] * this.brightness);
    const dice = diceIn(scene)
      .filter(({ seen }) => seen > 0.9 && this.brightness > 0.2)
      .map(({ face, x, y, side, cocked }) => ({
        face,
        sure: cocked < 10,
        box: [(x - side / 2) / width, (y - side / 2) / height, (x + side / 2) / width, (y + side / 2) / height],
      }));
    return { picture, dice };
  }

  /** Films for `ms`, with `pose(share)` before each frame. The last has a share of 1. */
  during(ms, pose = () => {}) {
    const count = Math.max(1, Math.round((ms * this.fps) / 1000));
    for (let frame = 1; frame <= count; frame++) {
      pose(frame / count);
      const key = JSON.stringify([this.dice, this.#hand, this.brightness]);
      if (!this.#drawn.has(key)) this.#drawn.set(key, this.#draw());
      this.frames.push(this.#drawn.get(key));
    }
    return this;
  }

  rest(ms = 500) {
    return this.during(ms);
  }

  /** They tumble out of the gate, or out of the hand if it is in sight. `meanwhile(share)` may move the others. */
  drop(dice, meanwhile = () => {}) {
    const lying = this.dice;
    return this.during(400, (share) => {
      const left = (1 - share) ** 2;
      const tumbling = dice.map(({ face, x, y, tumble = 0, about }) => ({
        face,
        about,
        x: between(x, x / 2, left),
        y: between(y, this.#hand?.y ?? GATE, left),
        lift: 25 * left + (SIDE / 2) * (Math.cos(tumble) + Math.sin(tumble) - 1),
        tumble: tumble + 6 * left,
      }));
      meanwhile(share);
      this.dice = [...lying, ...tumbling];
    });
  }

  /** Moves the fingertips there, with the dice that they `carry`. Left out, the place is out of sight. */
  reach({ x, y } = { x: 0, y: AWAY }, carry = [], ms = 270) {
    const from = this.#hand ?? { x: 0, y: AWAY };
    const starts = carry.map((each) => ({ ...each }));
    this.during(ms, (share) => {
      this.#hand = { x: between(from.x, x, share), y: between(from.y, y, share) };
      carry.forEach((each, at) => {
        each.x = starts[at].x + this.#hand.x - from.x;
        each.y = starts[at].y + this.#hand.y - from.y;
      });
    });
    if (y === AWAY) this.#hand = undefined;
    return this;
  }

  /** A hand covers these dice, and takes them away. */
  gather(dice = this.dice) {
    this.reach({ x: dice[0].x, y: Math.max(...dice.map(({ y }) => y)) + 40 });
    this.dice = this.dice.filter((each) => !dice.includes(each));
    return this.reach();
  }

  /** As Chromium's fake camera reads it. */
  toY4m() {
    const { width, height } = this.camera;
    const planes = new Map([...this.#drawn.values()].map((frame) => [frame, toYuv(frame.picture)]));
    const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F${this.fps}:1 Ip A1:1 C420jpeg\n`);
    return Buffer.concat([header, ...this.frames.flatMap((frame) => [Buffer.from('FRAME\n'), planes.get(frame)])]);
  }
}

/** BT.601, with a sample of colour for every four of brightness. */
function toYuv({ width, height, data }) {
  const area = width * height;
  const yuv = new Uint8Array(area * 1.5);
  for (let at = 0; at < area; at++) {
    const [red, green, blue] = [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
    const quarter = (Math.floor(at / width) >> 1) * (width / 2) + ((at % width) >> 1);
    yuv[at] = 16.5 + 0.257 * red + 0.504 * green + 0.098 * blue;
    yuv[area + quarter] = 128.5 - 0.148 * red - 0.291 * green + 0.439 * blue;
    yuv[area * 1.25 + quarter] = 128.5 + 0.439 * red - 0.368 * green - 0.071 * blue;
  }
  return yuv;
}
