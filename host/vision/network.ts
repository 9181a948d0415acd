// Runs the networks of weights.json on TensorFlow.js's WebAssembly backend, with only the kernels that they need.
import '@tensorflow/tfjs-backend-wasm/dist/base.js';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm/dist/backend_wasm.js';
import { addConfig } from '@tensorflow/tfjs-backend-wasm/dist/kernels/Add.js';
import { fusedConv2DConfig } from '@tensorflow/tfjs-backend-wasm/dist/kernels/FusedConv2D.js';
import { resizeNearestNeighborConfig } from '@tensorflow/tfjs-backend-wasm/dist/kernels/ResizeNearestNeighbor.js';
import {
  add,
  engine,
  env,
  registerKernel,
  setBackend,
  type Tensor4D,
  tensor1d,
  tensor4d,
  tidy,
} from '@tensorflow/tfjs-core';
import { inflateSync } from 'fflate';
import { Problem } from '../common/problem.ts';
import { TENSORFLOW } from './tensorflow.baked.ts';

/** A convolution, as host/build/reader/network.py writes it. All but the last are followed by a ReLU. */
export interface Layer {
  channels: number;
  size: number;
  stride: number;
  pad: number;
  /** The layer whose output is added to this one's, once this one's has been doubled in width and height. */
  joins?: number;
  /** Signed bytes in base64, by row, column, input and output. Each output has a scale and a bias. */
  kernel: string;
  scales: number[];
  biases: number[];
}

/** Takes `count` pictures of three numbers a pixel. Both ways, the channels come last. */
export type Network = (pixels: Float32Array, count: number, height: number, width: number) => Float32Array;

const CRASHES = ['uncaughtException', 'unhandledRejection'];

export async function startEngine(): Promise<void> {
  // On Node the backend adds handlers that throw every crash again, past the program's own.
  const node: NodeJS.EventEmitter | undefined = globalThis.process;
  const handlers = CRASHES.map((crash) => node?.listeners?.(crash));
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  env().platform.fetch = async () => new Response(inflateSync(fromBase64(TENSORFLOW)) as BufferSource);
  setWasmPaths('', true);
  for (const kernel of [addConfig, fusedConv2DConfig, resizeNearestNeighborConfig]) registerKernel(kernel);
  const started = await setBackend('wasm');
  for (const [n, crash] of CRASHES.entries()) {
    for (const handler of node?.listeners?.(crash) ?? []) {
      if (!handlers[n]?.includes(handler)) node?.off(crash, handler as () => void);
    }
  }
  if (!started) throw new Problem('no-webassembly', 'The dice reader needs WebAssembly, which cannot be run here.');
}

function convolution(
  { channels, size, stride, pad, kernel, scales, biases }: Layer,
  isLast: boolean,
): (x: Tensor4D) => Tensor4D {
  const weights = new Float32Array(Int8Array.from(fromBase64(kernel))).map(
    (weight, at) => weight * scales[at % channels],
  );
  const filter = tensor4d(weights, [size, size, weights.length / size / size / channels, channels]);
  const bias = tensor1d(biases);
  const shape = { strides: stride, pad, dilations: 1, dataFormat: 'NHWC', activation: isLast ? 'linear' : 'relu' };
  return (x) => engine().runKernel('FusedConv2D', { x, filter, bias }, shape);
}

function doubled(images: Tensor4D): Tensor4D {
  return engine().runKernel('ResizeNearestNeighbor', { images }, { size: [images.shape[1] * 2, images.shape[2] * 2] });
}

export function networkOf(layers: Layer[]): Network {
  const convolutions = layers.map((layer, index) => convolution(layer, index === layers.length - 1));
  return (pixels, count, height, width) => {
    // Only the tensor leaves `tidy`, which would search an array for tensors, number by number.
    const last = tidy(() => {
      let x = tensor4d(pixels, [count, height, width, 3]);
      const outputs: Tensor4D[] = [];
      for (const [index, { joins }] of layers.entries()) {
        x = convolutions[index](x);
        if (joins !== undefined) x = add(doubled(x), outputs[joins]);
        outputs.push(x);
      }
      return x;
    });
    const values = last.dataSync<'float32'>();
    last.dispose();
    return values;
  };
}
