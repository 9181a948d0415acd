// TensorFlow.js's one-thread WebAssembly, which baking reads into the bundles, deflated and in base64.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';

const file = createRequire(import.meta.url).resolve('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');

export const TENSORFLOW = deflateRawSync(readFileSync(file)).toString('base64');
