// The command line's bundle. Node spends about a millisecond on each file that it loads, so the program, with `roll`
// and `odds`, is one file. Whatever else it loads on demand is built apart, in pieces that Node's library shares.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import packageJson from '../../package.json' with { type: 'json' };
import { bake } from './espruino-bundle.ts';
import { noticesFor } from './notices.ts';
import { ROOT } from './root.ts';

const QUICK = /actions\/(roll|odds)\.ts$/;
/** Both builds must throw and catch the same classes. */
const SHARED = /\/problem\.ts$/;

export async function buildCommandLine(dist: string): Promise<void> {
  const options = {
    metafile: true,
    outdir: dist,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // johnny-five names three of these, but never loads them when it is given a board to talk to. Nor does
    // TensorFlow.js load node-fetch.
    external: [
      ...Object.keys(packageJson.dependencies),
      '@serialport/*',
      'firmata',
      'browser-serialport',
      'node-fetch',
    ],
    alias: {
      // On Node, fontkit's Unicode tables are read from a file beside their code, which a bundle leaves behind.
      '#binary-trie': './node_modules/unicode-properties/binaryTrie.browser.js',
      // Its build for Node is one piece, from which nothing unused can be left out.
      '@tensorflow/tfjs-core': './node_modules/@tensorflow/tfjs-core/dist/index.js',
    },
    // TensorFlow.js asks for its folder as it starts, though it is handed its WebAssembly.
    define: { __dirname: '"."' },
    absWorkingDir: ROOT,
    // The bundled CommonJS packages require Node's own modules.
    banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  } satisfies BuildOptions;
  const apart: Record<string, string> = { library: join(ROOT, 'host/node/library.ts') };
  const setApart: Plugin = {
    name: 'set-apart',
    setup({ onResolve }): void {
      onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
        if (!SHARED.test(path) && (kind !== 'dynamic-import' || QUICK.test(path))) return undefined;
        const source = join(resolveDir, path);
        const name = relative(ROOT, source).replace(/\W/g, '-');
        apart[name] = source;
        return { path: `./${name}.js`, external: true };
      });
    },
  };
  const program = await build({
    ...options,
    entryPoints: { dicetower: join(ROOT, 'host/cli/main.ts') },
    plugins: [setApart, bake],
  });
  const rest = await build({ ...options, entryPoints: apart, splitting: true, plugins: [bake] });
  writeFileSync(join(dist, 'NOTICES.txt'), noticesFor(program.metafile, rest.metafile));
}
