// The bundles carry other people's code, and their licences ask that their notices go with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import weights from '../vision/weights.json' with { type: 'json' };

/** Its files are baked in, so no build lists them. They carry this notice themselves. */
const ROBOTO = `Roboto (OFL-1.1)

Copyright 2011 The Roboto Project Authors. Licensed under the SIL Open Font License 1.1: https://openfontlicense.org`;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .concat(name === '@jsquash/jpeg' ? 'codec/LICENSE.codec.md' : [])
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** For every package that went into these builds. */
export function noticesFor(...builds: Metafile[]): string {
  const inputs = builds.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...[...folders].sort().map(noticeOf), ROBOTO, weights.notice].join('\n\n---\n\n');
}
