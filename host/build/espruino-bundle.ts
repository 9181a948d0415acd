// TypeScript to code that Espruino runs as Node would: bundle, check, lower, minify. See docs/espruino.md.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type PluginItem, transformSync } from '@babel/core';
import { build, type Plugin, transform } from 'esbuild';
import { espruinoCheck } from './espruino-check.ts';
import { dropGuides } from './espruino-guides.ts';
import { flattenLists, inlineFormulas, shareTexts, splitTables } from './espruino-inline.ts';
import { callShared, leaveOutShared } from './espruino-shared.ts';
import { dropStartUpFunctions, hoistFunctions, inlineConstants } from './espruino-tidy.ts';
import { ROOT } from './root.ts';

/** Property names and what they were renamed to. Bundles that call each other must share one. */
export type Renames = Record<string, string | false>;

const { resolve } = createRequire(import.meta.url);
const babelPlugin = (name: string): PluginItem => resolve(`@babel/plugin-transform-${name}`);

/** Each pass leaves more for the next to do. */
const SHRINKING: PluginItem[][] = [[splitTables], [inlineFormulas], [inlineFormulas, inlineConstants]];

const LOWERING: PluginItem[] = [
  // esbuild's lowering of this costs a temporary and a `call`.
  babelPlugin('optional-chaining'),
  babelPlugin('parameters'),
  babelPlugin('destructuring'),
  babelPlugin('spread'),
  babelPlugin('computed-properties'),
  babelPlugin('template-literals'),
  babelPlugin('block-scoping'),
];

/** They keep Babel from adding helpers that need Symbol. */
const ASSUMPTIONS = {
  iterableIsArray: true,
  noDocumentAll: true,
  pureGetters: true,
  ignoreToPrimitiveHint: true,
  ignoreFunctionLength: true,
  setComputedProperties: true,
};

/** As JSON, but with bare keys: the minifier does not rename a quoted one along with its uses. */
function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join()}]`;
  if (!value || typeof value !== 'object') return JSON.stringify(value);
  const properties = Object.entries(value).map(([key, each]) => `${key}:${literalOf(each)}`);
  return `{${properties.join()}}`;
}

/** Replaces a *.baked.ts file with the values that it exports. */
export const bake: Plugin = {
  name: 'bake',
  setup({ onLoad }): void {
    onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => {
      const values = Object.entries(await import(pathToFileURL(path).href));
      return { contents: values.map(([name, value]) => `export const ${name} = ${literalOf(value)};`).join('\n') };
    });
  },
};

/** Espruino's own names that are shortened all the same, because the source quotes them wherever it means Espruino's. */
function quotedNames(): string[] {
  const sources = ['espruino/short-names.ts', 'shell/controls.ts'].map((file) =>
    readFileSync(join(ROOT, 'firmware', file)),
  );
  return [...sources.join('').matchAll(/\['(\w+)'\]/g)].map(([, name]) => name);
}

/** Starts with the names that must stay: Espruino's own. */
export function freshRenames(): Renames {
  const declarations = ['language', 'hardware'].map((name) =>
    readFileSync(join(ROOT, `firmware/espruino/${name}.d.ts`), 'utf8'),
  );
  const members = [...declarations.join('').matchAll(/^ {2}(?:readonly )?(\w+)\??[(:<]/gm)].map(([, name]) => name);
  const quoted = quotedNames();
  // `apply` comes from Babel; the rest are words that a short new name might otherwise turn into.
  const kept = [...members, 'apply', 'of', 'on', 'in', 'do', 'if'].filter((name) => !quoted.includes(name));
  return Object.fromEntries(kept.map((name) => [name, false]));
}

function babel(code: string, plugins: PluginItem[], sourceType: 'script' | 'module' = 'script'): string {
  const options = { plugins, assumptions: ASSUMPTIONS, configFile: false, babelrc: false, compact: false };
  return transformSync(code, { ...options, sourceType })?.code ?? '';
}

async function withoutUnused(code: string): Promise<string> {
  return (await transform(code, { format: 'esm', treeShaking: true })).code;
}

/**
 * `entry` is TypeScript, with imports relative to the repository. Without `renames`, properties keep their names. A bundle
 * that `shares` leaves out the games' common functions.
 */
export async function bundleForEspruino(entry: string, renames?: Renames, shares: boolean = false): Promise<string> {
  const bundled = await build({
    stdin: { contents: entry, loader: 'ts', resolveDir: ROOT },
    bundle: true,
    treeShaking: true,
    format: 'esm',
    conditions: ['espruino'],
    external: ['Flash', 'Storage'],
    platform: 'neutral',
    plugins: shares ? [bake, leaveOutShared] : [bake],
    define: { require: 'ESPRUINO_REQUIRE' },
    write: false,
    logLevel: 'silent',
  });
  let code = bundled.outputFiles[0].text.replaceAll('ESPRUINO_REQUIRE', 'require');
  if (shares) code = babel(code, [callShared], 'module');
  code = babel(await withoutUnused(babel(code, [dropGuides, flattenLists])), [espruinoCheck, inlineConstants]);
  for (const plugins of SHRINKING) code = await withoutUnused(babel(code, plugins));
  const lowered = babel(babel(code, LOWERING), [shareTexts, hoistFunctions, dropStartUpFunctions]);
  // `of` is a keyword on Espruino. The minifier leaves alone any name that it sees used as a global.
  const minified = await transform(`${lowered}\nRESERVED(of)`, {
    minify: true,
    // As a module, so that top-level names shrink too.
    format: 'esm',
    target: 'es2015',
    supported: { 'template-literal': false, destructuring: false, 'default-argument': false },
    ...(renames && { mangleProps: /./, mangleCache: renames }),
  });
  if (renames) Object.assign(renames, minified.mangleCache);
  return minified.code.replace(/[,;]?RESERVED\(of\);\s*$/, ';');
}
