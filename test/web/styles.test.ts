import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { ROOT } from '../../host/build/root.ts';
import { suite } from '../support/suite.ts';

const test = suite('the style sheets');
const FOLDER = join(ROOT, 'host/web/styles');

test('no class is styled by two of them, since every page loads them all', () => {
  const classes = readdirSync(FOLDER).flatMap((name) => [
    ...new Set(readFileSync(join(FOLDER, name), 'utf8').match(/^\.[\w-]+(?=,$| \{$)/gm)),
  ]);
  assert.ok(classes.includes('.says'));
  assert.equal(
    classes.filter((name, at) => classes.indexOf(name) !== at),
    [],
  );
});
