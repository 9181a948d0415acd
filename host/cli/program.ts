// The command line. Each group of commands declares itself in commands/, and loads its work only when it is run.
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { addChartCommands } from './commands/chart.ts';
import { addClassroomCommands } from './commands/classroom.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addFlashCommand } from './commands/flash.ts';
import { addKitCommand } from './commands/kit.ts';
import { addLogCommands } from './commands/log.ts';
import { addPlayCommand } from './commands/play.ts';
import { addRollCommands } from './commands/roll.ts';
import { addSeeCommand } from './commands/see.ts';
import { addSyncCommand } from './commands/sync.ts';
import { addTetherCommand } from './commands/tether.ts';
import { addWebCommand } from './commands/web.ts';

const FIRST_STEPS = `dicetower works a dice tower that referees children's tabletop games. To begin:

  dicetower play             try the tower on this screen
  dicetower flash            put the program on a board that is plugged in
  dicetower sync tanks.xlsx  load your tanks, and fetch the games that were played

"dicetower --help" lists every command.`;

function usageLine(error: string): string {
  const line = error.trim().replace('\n', ' ');
  const hint = line.includes('too many arguments') ? ' Put quotes round anything that has a space in it.' : '';
  return `${line}${hint} (See --help.)\n`;
}

export function createProgram(): Command {
  // Commander prints the version as soon as it meets --version, before it has read a later --json.
  const version = process.argv.includes('--json')
    ? JSON.stringify({ version: packageJson.version })
    : packageJson.version;
  const program = new Command('dicetower')
    .description("A dice tower that referees children's tabletop games, and its companion.")
    .version(version)
    .option('--json', 'print one JSON document and nothing else')
    .option('--port <port>', 'a device, tcp://127.0.0.1:PORT or virtual (left out, the tower is found)')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(usageLine(text)) })
    .exitOverride();
  addPlayCommand(program);
  addFlashCommand(program);
  addSyncCommand(program);
  addChartCommands(program);
  addLogCommands(program);
  addRollCommands(program);
  addSeeCommand(program);
  addDoctorCommand(program);
  addWebCommand(program);
  addClassroomCommands(program);
  addKitCommand(program);
  addTetherCommand(program);
  if (process.argv.length === 2) program.action(() => console.log(FIRST_STEPS));
  return program;
}
