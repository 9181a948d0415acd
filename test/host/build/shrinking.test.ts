import { runInNewContext } from 'node:vm';
import * as assert from 'uvu/assert';
import { BUILT_IN_LINE_UPS } from '../../../core/games/line-ups.ts';
import { bundleForEspruino } from '../../../host/build/espruino-bundle.ts';
import { builtFirmware } from '../../support/built.ts';
import { suite } from '../../support/suite.ts';

const test = suite("the build's shrinking");

/** `next()` counts its calls, and the build cannot see through it. `say` gathers what a case finds. */
function run(code) {
  const said = [];
  let calls = 0;
  runInNewContext(code, { next: () => ++calls, say: (...values) => void said.push(JSON.stringify(values)) });
  return [...said, calls];
}

const SAME_MEANING = {
  'a name that the caller shadows':
    'const k = next(); const add = (x) => x + k; say([5].map((k) => add(k) * k), add(1));',
  'arguments named as the parameters are, crossed':
    'const less = (a, b) => a - b; const a = next(), b = next(); say(less(b, a), less(a, b));',
  'a global that the caller shadows': 'const ask = () => next(); say([7].map((next) => ask() + next));',
  'an argument with an effect, used twice': 'const twice = (x) => x + x; say(twice(next()), twice(next()));',
  'an argument with an effect, not used': 'const one = (x) => 1; say(one(next()), one(next()));',
  'an argument with an effect, behind a condition':
    'const on = next() > 5; const gated = (x) => on && x; say(gated(next()), next());',
  'two arguments with effects, used in the other order': 'const back = (a, b) => b - a; say(back(next(), next()));',
  'an argument that changes what the formula reads':
    'let n = next(); const plus = (x) => n + x; say(plus(n++), plus((n = 10)));',
  'a formula that changes what its argument reads':
    'let n = next(); const bump = () => { n++; return n; }; const after = (x) => bump() + x; say(after(n), bump());',
  'a formula that assigns to its parameter': 'const up = (x) => ++x; let n = next(); say(up(n), n);',
  'a formula that overwrites its parameter': 'const put = (x) => (x = 9); let n = next(); say(put(n), n);',
  'a statement, whose function gives nothing': 'function tick() { next(); } say(tick() === undefined);',
  'a parameter in shorthand, and as a key':
    'const box = (x) => ({ x }); const get = (x) => box(5).x + x; say(box(next()), get(2));',
  'too few arguments': 'const or = (a, b) => b || a; say(or(next()));',
  'a sum as the argument of a product': 'const triple = (x) => x * 3; const n = next(); say(triple(n + 1));',
  'a function that calls itself': 'const sum = (n) => (n ? n + sum(n - 1) : 0); say(sum(next() + 3));',
  "a table's row chosen with an effect":
    'const T = [{ a: 1, b: "x" }, { a: 2, b: "y" }, { a: 3, b: "z" }]; say(T[next()].a, T[next()].b, T.length);',
  "a table's row chosen by the same table": 'const T = [{ to: 1, n: 10 }, { to: 0, n: 20 }]; say(T[T[next()].to].n);',
  'cells that fit no byte':
    'const T = [{ a: 1, b: 1, c: 1 }, { a: 300, b: -2, c: 0.5 }]; const i = next(); say(T[i].a, T[i].b, T[i].c);',
  'a column of text with commas': 'const T = [{ a: "x,y" }, { a: "z" }]; say(T[next()].a);',
  'a column of both truths and numbers': 'const T = [{ a: true }, { a: 5 }]; say(T[next()].a);',
  'a column that a row leaves out': 'const T = [{ a: 1, b: 2 }, { a: 3 }]; say(T[next()].b === undefined);',
  'a cell that names what the reader shadows':
    'const k = next(); const T = [{ a: 0 }, { a: k }]; say([5].map((k) => T[k - 4].a + k));',
  'a cell with an effect': 'const T = [{ a: next() }, { a: next() }]; say(T[next() - 3].a, T[next() - 3].a);',
  'a table that is written to': 'const T = [{ a: 1 }, { a: 2 }]; T[1].a = 7; say(T[next()].a);',
  'a table that is also used whole': 'const T = [{ a: 1 }, { a: 2 }]; say(T[next()].a, T.map((row) => row.a));',
};

for (const [name, source] of Object.entries(SAME_MEANING)) {
  test(`keeps the meaning of ${name}`, async () => assert.equal(run(await bundleForEspruino(source)), run(source)));
}

test('puts a small formula in place of its calls, and keeps only the columns of a table that are read', async () => {
  const code = await bundleForEspruino(
    'const T = [{ a: 1, b: "unread" }, { a: 2, b: "unread" }]; const of = (x) => x * 8; say(of(T[next()].a), of(next()));',
  );
  assert.not.match(code, /unread|=>|function/);
  assert.equal(run(code), ['[16,16]', 2]);
});

const OFF_BOARD = 'import { offBoard } from "./firmware/off-board.ts";';

test('drops a guide, in any form, with whatever only it needs', async () => {
  const code = await bundleForEspruino(`${OFF_BOARD}
    const tell = (n) => "Secret " + n;
    say((function (n) {
      const word = "Secret";
      function sentence() { return word + tell(n); }
      const guide = () => sentence();
      return [{ guide, a: 1 }, { guide() { return word; } }, { guide: tell(n), b: offBoard(word) }];
    })(next()));`);
  assert.not.match(code, 'Secret');
  assert.equal(run(code), ['[[{"a":1},{},{"b":0}]]', 1]);
});

test("keeps the other arguments in their places, and a call that a guide's local makes", async () => {
  const code = await bundleForEspruino(`${OFF_BOARD}
    (function () {
      const counted = next();
      say(offBoard("Secret"), 2, offBoard("Secret"));
      say({ guide: counted, guided: 3 });
    })();`);
  assert.equal(run(code), ['[0,2]', '[{"guided":3}]', 1]);
});

test('a game that shares the common functions carries no copy of them', () => {
  const holders = builtFirmware().modules.filter(({ code }) => code.includes('3 5 2 6 4 1'));
  assert.equal(
    holders.map(({ name }) => name),
    ['shared'],
  );
});

/** These are kept for `doctor`. */
const ERRORS = ['The flash is worn out', 'Record too long'];

test('the built firmware holds no sentence of a guide', () => {
  const { boards, modules } = builtFirmware();
  const programs = [...Object.values(boards).map(({ shell }) => shell), ...modules.map(({ code }) => code)];
  // The LEDs have only capitals, so a capital followed by small words is meant for the computer.
  const sentences = programs.flatMap((code) => code.match(/[A-Z][a-z]+( [a-z']+)+|[a-z]{2,}( [a-z]{2,}){2,}/g) ?? []);
  assert.ok(programs.join().includes('BATTLE'), 'text should be readable in the build');
  const names = BUILT_IN_LINE_UPS.flatMap((lineUp) => [lineUp, ...lineUp.units]).map(({ name }) => name);
  const isName = (words) => names.some((name) => name.startsWith(words));
  assert.equal([...new Set(sentences.filter((words) => !isName(words)))], ERRORS);
});
