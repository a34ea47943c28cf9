import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { filterKeys, type FloatArrays, mapValues, sizeOf } from './arrays';

const LENGTH_BYTES = 8;
const count = z.int().nonnegative();
const headerSchema = z
  .object({ __metadata__: z.record(z.string(), z.string()).default({}) })
  .catchall(z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) }));

export interface TensorFile {
  arrays: FloatArrays;
  metadata: Record<string, string>;
}

/** The file in pieces, which share the arrays' memory. */
function safetensorsPieces({ arrays, metadata }: TensorFile): Uint8Array[] {
  let offset = 0;
  const entries = mapValues(arrays, ({ shape, data }) => {
    return { dtype: 'F32', shape, data_offsets: [offset, (offset += data.byteLength)] };
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const header = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, ' ');
  header.writeBigUInt64LE(BigInt(header.length - LENGTH_BYTES));
  json.copy(header, LENGTH_BYTES);
  const blocks = Object.values(arrays).map(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return [header, ...blocks];
}

export function encodeSafetensors(file: TensorFile): Uint8Array {
  return Buffer.concat(safetensorsPieces(file));
}

/** Replaces the file in one step, so that a crash leaves the previous one whole. */
export async function writeSafetensors(path: string, file: TensorFile): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.partial`, safetensorsPieces(file), { flush: true });
  await rename(`${path}.partial`, path);
}

function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const size = exponent === 0 ? fraction * 2 ** -24 : (fraction + 1024) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -size : size;
}

/** Each takes a buffer of its own, since an array must start on a multiple of its width. */
const READERS: Record<string, (buffer: ArrayBuffer) => Float32Array> = {
  F32: (buffer) => new Float32Array(buffer),
  F16: (buffer) => new Float32Array(new Uint16Array(buffer)).map(halfToFloat),
  BF16: (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
};

/** Leaves out tensors of whole numbers, which are never weights. */
export function decodeSafetensors(bytes: Uint8Array): TensorFile {
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const bodyStart = LENGTH_BYTES + Number(file.readBigUInt64LE());
    const { __metadata__: metadata, ...entries } = headerSchema.parse(
      JSON.parse(file.toString('utf8', LENGTH_BYTES, bodyStart)),
    );
    const weights = filterKeys(entries, (name) => Object.hasOwn(READERS, entries[name].dtype));
    const arrays = mapValues(weights, ({ dtype, shape, data_offsets: [start, end] }, name) => {
      const data = READERS[dtype](new Uint8Array(file.subarray(bodyStart + start, bodyStart + end)).buffer);
      if (data.length !== sizeOf(shape)) throw new RangeError(`${name} is cut short.`);
      return { shape, data };
    });
    return { arrays, metadata };
  } catch (cause) {
    throw new Refusal('The model file is damaged, or is not a safetensors file.', { cause });
  }
}
