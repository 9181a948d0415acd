// The browser companion as one HTML file, which carries the firmware and may ask nothing of any server.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Firmware } from '../flash/firmware.ts';
import { bake } from './espruino-bundle.ts';
import { noticesFor } from './notices.ts';
import { ROOT } from './root.ts';

const WEB = join(ROOT, 'host/web');

/**
 * Only this one script may run, and the workers that it makes, which inherit the policy. The dice reader's is WebAssembly.
 * Reports and lessons bring styles of their own.
 */
function policyFor(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
}

const BUNDLING = {
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  plugins: [bake],
  loader: { '.svg': 'dataurl' },
  // School Chromebooks and family tablets are often years behind.
  target: ['chrome110', 'safari16.4', 'firefox121'],
  // As it loads, pdfkit works out an address from its own, for a colour profile that only PDF/A would fetch.
  define: { 'import.meta.url': '"file:///"' },
} satisfies BuildOptions;

export async function buildWeb(dist: string, firmware: Firmware): Promise<void> {
  const worker = await build({ ...BUNDLING, entryPoints: [join(WEB, 'background/worker.ts')] });
  const watcher = await build({ ...BUNDLING, entryPoints: [join(WEB, 'camera/worker.ts')] });
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [join(WEB, 'main.tsx'), join(WEB, 'styles/all.css')],
    outdir: dist,
    define: {
      ...BUNDLING.define,
      FIRMWARE: JSON.stringify(firmware),
      CAMERA_SCRIPT: JSON.stringify(watcher.outputFiles[0].text),
      WORKER_SCRIPT: JSON.stringify(worker.outputFiles[0].text),
    },
  });
  const [code, style] = outputFiles.map(({ text }) => text);
  // Inside a script, this would start a comment that hides the closing tag. esbuild escapes that tag itself.
  const script = code.replaceAll('<!--', '\\x3c!--');
  const icon = encodeURIComponent(readFileSync(join(WEB, 'styles/icon.svg'), 'utf8'));
  writeFileSync(
    join(dist, 'dicetower.html'),
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dice tower</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${style}</style>
</head>
<body>
<noscript>The dice tower needs JavaScript. Switch it on for this page.</noscript>
<script>${script}</script>
</body>
</html>
<!--
${noticesFor(metafile, worker.metafile, watcher.metafile).replace(/-{2,}/g, '-')}
-->
`,
  );
}
