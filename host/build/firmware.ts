import { inspect } from 'node:util';
import { crc32 } from '#natives';
import { ModuleId } from '../../core/registry.ts';
import { MODULES, type ModuleEntry } from '../../firmware/modules/index.ts';
import { ESPRUINO_BOARDS, type EspruinoFacts } from '../../hardware/boards.ts';
import packageJson from '../../package.json' with { type: 'json' };
import type { Firmware } from '../flash/firmware.ts';
import { bundleForEspruino, freshRenames, type Renames } from './espruino-bundle.ts';
import { SHARED } from './espruino-shared.ts';
import { deleteStartUpNames } from './espruino-tidy.ts';
import { pretokenise } from './pretokenise.ts';

/** As source, with its names unquoted so that they are renamed like any other. */
const literal = (value: object): string => inspect(value, { depth: null });

const bootEntry = ({ pins }: EspruinoFacts): string => `
  import { boot } from './firmware/espruino/boot.ts';
  boot(${literal(pins)});`;

const shellEntry = ({ layout, pins, sleepsThroughUsb }: EspruinoFacts): string => `
  import { keepUsbServed } from './firmware/espruino/rp2040-usb.ts';
  import { espruinoBoard } from './firmware/espruino/board.ts';
  import { addShortNames } from './firmware/espruino/short-names.ts';
  import { startTower } from './firmware/shell/tower.ts';
  addShortNames();
  ${sleepsThroughUsb ? 'keepUsbServed();' : ''}
  startTower(espruinoBoard(${literal(layout)}, ${literal(pins)}));`;

/** The shell asks nothing of a module until the steps that its `open` began have run. */
const OPEN_WITH_SHARED = `
  var ${SHARED};
  exported = (shell) => {
    const module = {};
    shell.load(${ModuleId.Shared}, (part) => {
      ${SHARED} = part;
      if (part) Object.assign(module, open(shell));
      else shell.open(${ModuleId.Tanks});
    });
    return module;
  };`;

/** `exported` is the boot loader's. */
const moduleEntry = ({ name, file = `${name}/screens.ts`, shares }: ModuleEntry): string => `
  import { open } from './firmware/modules/${file}';
  ${shares ? OPEN_WITH_SHARED : 'exported = open;'}`;

/** Pass `renames` to build more code that must fit this build. */
export async function buildFirmware(renames: Renames = freshRenames()): Promise<Firmware> {
  const boards = ESPRUINO_BOARDS;
  const bundles: string[] = [];
  // In turn, because each adds to the renames.
  for (const board of boards) bundles.push(deleteStartUpNames(await bundleForEspruino(shellEntry(board), renames)));
  const runner = await bundleForEspruino("import './firmware/espruino/run-bundle.ts';", renames);
  // In a function, so that nothing else of the boot loader stays in memory.
  for (const board of boards) bundles.push(`${runner}(()=>{${await bundleForEspruino(bootEntry(board), renames)}})()`);
  for (const module of MODULES) bundles.push(await bundleForEspruino(moduleEntry(module), renames, module.shares));
  const code = pretokenise(bundles);
  return {
    version: `${packageJson.version}+${crc32(code.join('')).toString(16)}`,
    boards: Object.fromEntries(
      boards.map(({ layout }, at) => [layout.board, { shell: code[at], boot: code[boards.length + at] }]),
    ),
    modules: MODULES.map(({ id, name }, at) => ({ id, name, code: code[boards.length * 2 + at] })),
  };
}
