// Has EspruinoTools turn keywords, numbers and strings into Espruino's tokens. That is smaller and faster, and
// leaves strings and pictures in flash.
import { execFileSync } from 'node:child_process';
import { parseSync, traverse, type types } from '@babel/core';
import { ROOT } from './root.ts';

/** In a child process, because EspruinoTools' `init` turns off TLS checking and fills the global scope. */
const CHILD = `
  const { readFileSync, writeFileSync } = require('node:fs');
  console.log = () => {};
  require('espruino').init(() => {
    Object.assign(Espruino.Config, { PRETOKENISE: 2 });
    process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, 'utf8')).map(Espruino.Plugins.Pretokenise.tokenise)),
      () => process.exit());
  });`;

/** EspruinoTools drops the space in `a+ +b` and `a- -b`, which makes an increment of them. */
function keepSignsApart(code: string): string {
  const brackets: [at: number, bracket: string][] = [];
  if (!/\+ \+|- -/.test(code)) return code;
  traverse(parseSync(code, { configFile: false, babelrc: false }) as types.File, {
    BinaryExpression({ node: { operator, right } }): void {
      if (code[right.start as number] !== operator) return;
      brackets.push([right.start as number, '('], [right.end as number, ')']);
    },
  });
  brackets.sort(([a], [b]) => b - a);
  return brackets.reduce((text, [at, bracket]) => text.slice(0, at) + bracket + text.slice(at), code);
}

/** A token with data: a text of either length, or a number of one byte or two. */
const DATA_TOKEN = /[\xd1\xd2\xd4\xd5]/g;

/** A number's token takes two bytes, where a digit as it was written takes one. That is 3% of the program. */
function restoreDigits(code: string): string {
  let restored = '';
  let done = 0;
  DATA_TOKEN.lastIndex = 0;
  for (let token = DATA_TOKEN.exec(code); token; token = DATA_TOKEN.exec(code)) {
    const { 0: kind, index } = token;
    const [low, high] = [1, 2].map((offset) => code.charCodeAt(index + offset));
    const end = index + ({ '\xd1': 2 + low, '\xd2': 3 + low + 256 * high, '\xd4': 2 }[kind] ?? 3);
    const isDigit = kind === '\xd4' && low < 10 && code[end] !== '.';
    restored += isDigit ? code.slice(done, index) + low : code.slice(done, end);
    done = DATA_TOKEN.lastIndex = end;
  }
  return restored + code.slice(done);
}

export function pretokenise(bundles: string[]): string[] {
  const options = {
    cwd: ROOT,
    input: JSON.stringify(bundles.map(keepSignsApart)),
    encoding: 'utf8',
    stdio: 'pipe',
  } as const;
  return JSON.parse(execFileSync(process.execPath, ['-e', CHILD], options)).map(restoreDigits);
}
