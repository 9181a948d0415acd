// Everything that `dicetower kit` writes.
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { BOARDS } from '../../hardware/boards.ts';
import { designCarrier } from '../../hardware/carrier/design.ts';
import { fabricationFiles } from '../../hardware/carrier/gerber.ts';
import { kicadBoard } from '../../hardware/carrier/kicad.ts';
import { cardboardPanels, standPanels } from '../../hardware/enclosure/cardboard.ts';
import { buildModel, laidOnBed, onBed, PRINTED_NAMES, PRINTS } from '../../hardware/enclosure/model.ts';
import type { Sizes } from '../../hardware/enclosure/sizes.ts';
import { buildStand, STAND_PRINTS, type Stand } from '../../hardware/enclosure/stand.ts';
import { binaryStl } from '../../hardware/enclosure/stl.ts';
import { GERBERS_FILE } from './carrier.ts';
import { carrierDrawing } from './carrier-drawing.ts';
import { buildsFor } from './choices.ts';
import { drawnSteps } from './electronics.ts';
import { guidePage } from './guide.ts';
import { shoppingList, shoppingRows } from './shopping.ts';
import { PAPERS, type Paper, templatesPdf } from './templates.ts';

export const GUIDE_FILE = 'guide.html';

/** By path, with / between folders. */
export async function kitFiles(sizes: Sizes, towers: number): Promise<Map<string, string | Uint8Array>> {
  const model = buildModel(sizes);
  const carrier = designCarrier();
  const files = new Map<string, string | Uint8Array>([[GUIDE_FILE, guidePage(model, carrier, towers)]]);
  for (const board of BOARDS) {
    for (const build of buildsFor(board)) {
      const rows = shoppingRows(shoppingList(board, build, model.dimensions, towers), towers);
      // The byte order mark tells Excel that the text is UTF-8.
      const csv = `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows)}\r\n`;
      files.set(`shopping/${board.id}${build === 'carrier' ? '-carrier' : ''}.csv`, csv);
    }
    drawnSteps(board).forEach(({ title, drawing }, order) => {
      const words = title.toLowerCase().replace("'", '').replaceAll(' ', '-');
      files.set(`wiring/${board.id}-${order + 1}-${words}.svg`, String(drawing));
    });
  }
  const layers = Object.entries(fabricationFiles(carrier));
  files.set(GERBERS_FILE, zipSync(Object.fromEntries(layers.map(([name, text]) => [name, strToU8(text)]))));
  for (const [name, text] of layers) files.set(`carrier/gerbers/${name}`, text);
  files.set('carrier/carrier.kicad_pcb', kicadBoard(carrier));
  files.set('carrier/carrier.svg', String(carrierDrawing(carrier)));
  for (const name of PRINTED_NAMES) files.set(`print/${PRINTS[name].file}`, binaryStl(onBed(model, name)));
  for (const [name, part] of Object.entries(buildStand(model.dimensions))) {
    const { file, turn } = STAND_PRINTS[name as keyof Stand];
    files.set(`stand/${file}`, binaryStl(laidOnBed(part, turn)));
  }
  const card = sizes.cardThickness;
  for (const paper of Object.keys(PAPERS) as Paper[]) {
    const file = `templates-${paper.toLowerCase()}.pdf`;
    files.set(`cardboard/${file}`, await templatesPdf(cardboardPanels(model.dimensions), paper, card));
    files.set(`stand/${file}`, await templatesPdf(standPanels(card), paper, card, 'Camera stand'));
  }
  return files;
}
