import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { filterKeys, type FloatArrays, mapValues, type NdArray, sizeOf } from './arrays';

const LENGTH_BYTES = 8;
const count = z.int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) });
const headerSchema = z.object({ __metadata__: z.record(z.string(), z.string()).default({}) }).catchall(entrySchema);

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

let everyHalf: Float32Array | undefined;

function widenHalves(halves: Uint16Array): Float32Array {
  const table = (everyHalf ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits)));
  const widened = new Float32Array(halves.length);
  for (let index = 0; index < halves.length; index++) widened[index] = table[halves[index]];
  return widened;
}

/** Each takes a buffer of its own, since an array must start on a multiple of its width. */
const READERS: Record<string, (buffer: ArrayBuffer) => Float32Array> = {
  F32: (buffer) => new Float32Array(buffer),
  F16: (buffer) => widenHalves(new Uint16Array(buffer)),
  BF16: (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
};

/** A copy of the file's bytes from `start` up to `end`, or of as many as there are. */
type ReadBytes = (start: number, end: number) => ArrayBuffer;

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Refusal('The model file is damaged, or is not a safetensors file.', { cause });
  }
}

/** Decodes tensors one at a time. It leaves out those of whole numbers, which are never weights. */
export class TensorReader {
  readonly metadata: Record<string, string>;
  readonly entries: Record<string, z.infer<typeof entrySchema>>;
  private readonly bodyStart: number;

  constructor(private readonly readBytes: ReadBytes) {
    this.bodyStart =
      LENGTH_BYTES + Number(unlessDamaged(() => Buffer.from(readBytes(0, LENGTH_BYTES)).readBigUInt64LE()));
    const { __metadata__: metadata, ...entries } = unlessDamaged(() =>
      headerSchema.parse(JSON.parse(Buffer.from(readBytes(LENGTH_BYTES, this.bodyStart)).toString())),
    );
    this.metadata = metadata;
    this.entries = filterKeys(entries, (name) => Object.hasOwn(READERS, entries[name].dtype));
  }

  /** For a model that is too large to hold whole. No handle stays open, so the file can be deleted meanwhile. */
  static ofFile(path: string): TensorReader {
    const { size } = statSync(path);
    return new TensorReader((start, end) => {
      const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
      const file = openSync(path, 'r');
      try {
        const count = readSync(file, bytes, { position: start });
        return count === bytes.length ? bytes.buffer : bytes.buffer.slice(0, count);
      } finally {
        closeSync(file);
      }
    });
  }

  tensor(name: string): NdArray<Float32Array> {
    const {
      shape,
      data_offsets: [start, end],
    } = this.entries[name];
    return { shape, data: this.decode(name, start, end, sizeOf(shape)) };
  }

  /** One row of a table. */
  row(name: string, index: number): Float32Array {
    const {
      shape,
      data_offsets: [start, end],
    } = this.entries[name];
    const rowBytes = (end - start) / shape[0];
    return this.decode(name, start + index * rowBytes, start + (index + 1) * rowBytes, shape[1]);
  }

  private decode(name: string, start: number, end: number, size: number): Float32Array {
    return unlessDamaged(() => {
      const data = READERS[this.entries[name].dtype](this.readBytes(this.bodyStart + start, this.bodyStart + end));
      if (data.length !== size) throw new RangeError(`${name} is cut short.`);
      return data;
    });
  }
}

export function decodeSafetensors(bytes: Uint8Array): TensorFile {
  const reader = new TensorReader((start, end) => new Uint8Array(bytes.subarray(start, end)).buffer);
  return { arrays: mapValues(reader.entries, (_, name) => reader.tensor(name)), metadata: reader.metadata };
}
