import { type Command, InvalidArgumentError, Option } from 'commander';
import { declare, lazily, wholeNumber } from './declare.ts';

const actions = (): Promise<typeof import('../actions/chart.ts')> => import('../actions/chart.ts');

export function armyOption(): Option {
  return new Option('--army <name>', 'take only this army from the file (may be repeated)').argParser(
    (name, earlier: string[] = []) => [...earlier, name],
  );
}

function paperSize(text: string): string {
  if (/^(a4|letter)$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('It must be a4 or letter.');
}

/** The options of a command that writes a file from a chart. */
function writesFile(command: Command): Command {
  return command
    .option('--tower', "use the tower's chart, not the built-in one")
    .addOption(new Option('--gentle', 'use the built-in chart of robots').conflicts('tower'))
    .addOption(
      new Option(
        '--example <name>',
        'use a game with rules of its own: castle, garden or snowballs; or line-ups',
      ).conflicts(['tower', 'gentle']),
    )
    .addOption(new Option('--kept <number>', 'use a chart from "chart list"').conflicts(['tower', 'gentle', 'example']))
    .option('--force', 'replace the file if it exists');
}

export function addChartCommands(program: Command): void {
  const chart = declare(
    program,
    'chart',
    'write, check, show and print charts of tanks, and games of your own',
    'chart template tanks.xlsx',
  );
  writesFile(
    declare(chart, 'template [file]', 'write a spreadsheet to edit, .xlsx or .csv', 'chart template tanks.xlsx'),
  ).action(lazily(async () => (await actions()).template));
  declare(chart, 'check <file>', 'read a chart and say what is wrong with it', 'chart check tanks.xlsx')
    .addOption(armyOption())
    .action(lazily(async () => (await actions()).check));
  declare(chart, 'show', "list the tower's chart", 'chart show').action(lazily(async () => (await actions()).show));
  declare(chart, 'list', 'list every chart that this computer has loaded', 'chart list').action(
    lazily(async () => (await actions()).list),
  );
  declare(
    chart,
    'restore [number]',
    'put back the chart that the last load replaced, or one from the list',
    'chart restore',
  ).action(lazily(async () => (await import('../actions/sync.ts')).restore));
  writesFile(
    declare(
      chart,
      'print [chart]',
      "make a PDF of a game's rules, and the cards, rosters, maps, rulers and markers that it needs",
      'chart print tanks.xlsx -o cards.pdf --paper letter --level 2',
    )
      .option('-o, --output <file>', 'the PDF to write (left out, it is named after the chart, game or level)')
      .option('--game <name>', 'tanks (as when it is left out), tourna, barrage, blitz, company, pyramid, dice or own')
      .option('--paper <size>', 'a4 or letter', paperSize, 'a4')
      .option('--level <number>', 'the level of the rules, 1 to 3', wholeNumber(1, 3), 3)
      .addOption(armyOption()),
  ).action(lazily(async () => (await import('../actions/print.ts')).print));
}
