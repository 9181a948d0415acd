// A card for each mission, two to a page.
import { MISSIONS, Order } from '../../core/games/tanks/missions.ts';
import { listOf } from '../../core/lists.ts';
import { unpackRows } from '../../firmware/art/picture.ts';
import { ORDER_PICTURES } from '../../firmware/modules/tanks/rival-art.baked.ts';
import { pathOfLeds } from '../common/led-path.ts';
import { count } from '../common/words.ts';
import { ARROWHEAD, FLAG } from './figures.ts';
import { MISSION_TABLES, type MissionTable, type Prop } from './mission-tables.ts';
import { FAINT, GREY, INK, MARGIN, type NewPage, type Page, TOP, tint, WHITE } from './page.ts';
import { Scene, Side } from './scene.ts';
import type { Terms } from './terms.ts';

type Mission = (typeof MISSIONS)[number];

const PER_PAGE = 2;
/** Two fit on A4 and on Letter. */
const WIDTH = 520;
const HEIGHT = 334;
const PADDING = 12;
const BAND = 30;
const TABLE = { top: BAND + PADDING, width: 280, depth: 196 };
const ORDERS_TOP = 248;
const LED = 3.2;
const FILLS = { book: tint(2), box: '#e3c9a0', paper: WHITE };

const ORDER_WORDS = listOf({
  [Order.Advance]: "Go towards the nearest of Star's.",
  [Order.Cover]: 'Go into the nearest cover.',
  [Order.Flank]: "Go round the side of Star's.",
  [Order.Objective]: "Go towards the mission's goal.",
});

const across = (x: number): number => (x * TABLE.width) / 100;
const down = (y: number): number => (y * TABLE.depth) / 100;

function drawProp(page: Page, { kind, x, y, width = 0, depth = 0, label = kind }: Prop): void {
  if (kind === 'flag') {
    page.figure(FLAG, across(x), down(y), 16, '#d32f2f');
    return;
  }
  const [left, top, wide, deep] = [across(x - width / 2), down(y - depth / 2), across(width), down(depth)];
  page.box(left, top, wide, deep, { fill: FILLS[kind], outline: INK });
  // A book has its spine, and a box its lid.
  if (kind === 'book') page.box(left, top, 5, deep, { fill: '#4a78b5', outline: INK });
  if (kind === 'box') page.box(left + 3, top + 3, wide - 6, deep - 6, { outline: GREY });
  page.text(label, across(x) + (kind === 'book' ? 2.5 : 0), down(y) + 3, { size: 9, align: 'centre' });
}

function drawRoute(scene: Scene, route: number[][]): void {
  const points = route.map(([x, y]) => [across(x), down(y)]);
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const { page } = scene;
  page.trace(`M${points.map((point) => point.join(' ')).join('L')}`, 1.6, INK, true);
  page.at(x, y, () => page.figure(ARROWHEAD, -4, 0, 6), {
    degrees: (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI,
  });
}

function drawTable(scene: Scene, mission: Mission, table: MissionTable): void {
  const { page } = scene;
  page.box(0, 0, TABLE.width, TABLE.depth, { fill: '#f5f3ee', outline: INK });
  for (const prop of table.props) drawProp(page, prop);
  for (const route of table.routes) drawRoute(scene, route);
  const alongEdge = (units: number, x: number): number[][] =>
    Array.from({ length: units }, (_, unit) => [x, (100 * (unit + 1)) / (units + 1)]);
  for (const [x, y] of table.star ?? alongEdge(mission.star, 8)) scene.unit(Side.Star, across(x), down(y) + 7, 13);
  for (const [x, y] of table.heart ?? alongEdge(mission.heart, 92)) scene.unit(Side.Heart, across(x), down(y) + 7, 13);
  scene.emblem(Side.Star, 9, 9, 6);
  scene.emblem(Side.Heart, TABLE.width - 9, 9, 6);
}

function drawWords(page: Page, mission: Mission, { tank }: Terms): void {
  const { star, heart, waves, turns, table, goal, question, atTheEnd } = mission;
  const x = TABLE.width + 2 * PADDING;
  const comeBack = waves ? `, which come back ${count(waves, 'more time')}` : '';
  const parts = [
    ['Get ready', `${table} Star has ${count(star, tank)}, and Heart has ${heart}${comeBack}.`],
    [
      'To win',
      `${goal} If nobody has won after ${turns} turns, ${Side[atTheEnd]} wins. A side loses when its very last ${tank} is out.`,
    ],
    ['After each turn, the tower asks', question],
  ];
  let y = TABLE.top + 9;
  for (const [heading, text] of parts.filter(([, text]) => text)) {
    page.text(heading, x, y, { bold: true, size: 11 });
    y = page.paragraph(text, x, y + 14, { within: WIDTH - x - PADDING }) + 7;
  }
}

function drawOrders(page: Page): void {
  const step = (WIDTH - 2 * PADDING) / ORDER_WORDS.length;
  page.line(PADDING, ORDERS_TOP, WIDTH - PADDING, ORDERS_TOP, FAINT);
  page.text('When the tower plays Heart, it shows how to move for it', PADDING, ORDERS_TOP + 15, {
    bold: true,
    size: 11,
  });
  ORDER_WORDS.forEach((words, order) => {
    const [x, y] = [PADDING + order * step, ORDERS_TOP + 24];
    page.figure(pathOfLeds(unpackRows(ORDER_PICTURES[order])), x, y, 10 * LED);
    page.paragraph(words, x, y + 40, { size: 9, within: step - 20 });
  });
}

function drawCard(scene: Scene, mission: Mission, terms: Terms): void {
  const { page } = scene;
  page.box(0, 0, WIDTH, BAND, { fill: tint(0) });
  page.box(0, 0, WIDTH, HEIGHT, { outline: GREY });
  page.text(`${MISSIONS.indexOf(mission) + 1}. ${mission.name}`, PADDING, 21, { size: 17, bold: true });
  page.text('House rule', WIDTH - PADDING, 19, { size: 11, align: 'right' });
  page.at(PADDING, TABLE.top, () => drawTable(scene, mission, MISSION_TABLES[mission.name]));
  drawWords(page, mission, terms);
  drawOrders(page);
}

export function drawMissionCards(newPage: NewPage, terms: Terms, gentle: boolean): void {
  for (let first = 0; first < MISSIONS.length; first += PER_PAGE) {
    const page = newPage(
      'Missions',
      'These are our own house rules, for one player or two. Below level 3, a turn is one go for each side.',
    );
    MISSIONS.slice(first, first + PER_PAGE).forEach((mission, at) => {
      page.at(MARGIN, TOP + at * HEIGHT, () => drawCard(new Scene(page, gentle), mission, terms));
    });
  }
}
