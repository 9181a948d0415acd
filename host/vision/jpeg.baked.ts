// MozJPEG's decoder as WebAssembly, which baking reads into the bundles, deflated and in base64.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';

const file = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm');

export const MOZJPEG = deflateRawSync(readFileSync(file)).toString('base64');
