import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { type FloatArrays, mapValues, sizeOf } from './arrays';

const LENGTH_BYTES = 8;
const count = z.int().nonnegative();
const headerSchema = z
  .object({ __metadata__: z.record(z.string(), z.string()).default({}) })
  .catchall(z.object({ dtype: z.literal('F32'), shape: z.array(count), data_offsets: z.tuple([count, count]) }));

export interface TensorFile {
  arrays: FloatArrays;
  metadata: Record<string, string>;
}

export function encodeSafetensors({ arrays, metadata }: TensorFile): Uint8Array {
  let offset = 0;
  const entries = mapValues(arrays, ({ shape, data }) => {
    return { dtype: 'F32', shape, data_offsets: [offset, (offset += data.byteLength)] };
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const header = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, ' ');
  header.writeBigUInt64LE(BigInt(header.length - LENGTH_BYTES));
  json.copy(header, LENGTH_BYTES);
  const blocks = Object.values(arrays).map(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return Buffer.concat([header, ...blocks]);
}

export function decodeSafetensors(bytes: Uint8Array): TensorFile {
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const bodyStart = LENGTH_BYTES + Number(file.readBigUInt64LE());
    const { __metadata__: metadata, ...entries } = headerSchema.parse(
      JSON.parse(file.toString('utf8', LENGTH_BYTES, bodyStart)),
    );
    const arrays = mapValues(entries, ({ shape, data_offsets: [start, end] }, name) => {
      // Copied, since a float array must start on a multiple of four bytes.
      const data = new Float32Array(new Uint8Array(file.subarray(bodyStart + start, bodyStart + end)).buffer);
      if (data.length !== sizeOf(shape)) throw new RangeError(`${name} is cut short.`);
      return { shape, data };
    });
    return { arrays, metadata };
  } catch (cause) {
    throw new Refusal('The model file is damaged, or is not a safetensors file of float32 weights.', { cause });
  }
}
