import { unzipSync } from 'fflate';
import { messageOf, Refusal } from '../../common/refusal';
import { readWithin } from '../../tables/bytes';

const LARGEST_ARRAY = 200e6;
const ARRAYS = /^(?:format|indptr|indices|data)\.npy$/;

/** NumPy's type codes, each with its width in bytes. */
const NUMBER_READERS: Record<string, (bytes: Buffer, offset: number) => number> = {
  '<f8': (bytes, offset) => bytes.readDoubleLE(offset),
  '<f4': (bytes, offset) => bytes.readFloatLE(offset),
  '<i8': (bytes, offset) => Number(bytes.readBigInt64LE(offset)),
  '<i4': (bytes, offset) => bytes.readInt32LE(offset),
  '|i1': (bytes, offset) => bytes[offset],
  '|u1': (bytes, offset) => bytes[offset],
  '|b1': (bytes, offset) => bytes[offset],
};

/** The skills of each item, from a SciPy sparse matrix of items by skills in compressed rows. */
export async function readQMatrix(path: string): Promise<number[][]> {
  const bytes = await readWithin(path, LARGEST_ARRAY);
  try {
    const arrays = unzipSync(bytes, {
      filter: ({ name, originalSize }) => ARRAYS.test(name) && originalSize <= LARGEST_ARRAY,
    });
    const array = (name: string): { type: string; data: Buffer } => {
      if (!arrays[`${name}.npy`]) throw new Error(`it has no array "${name}" of at most ${LARGEST_ARRAY / 1e6} MB`);
      return readNpy(Buffer.from(arrays[`${name}.npy`]));
    };
    if (array('format').data.toString().replaceAll('\0', '') !== 'csr') throw new Error('it is not in CSR form');
    const [starts, skills, values] = ['indptr', 'indices', 'data'].map((name) => toNumbers(array(name)));
    if (starts.some((start, item) => start < (starts[item - 1] ?? 0)) || starts.at(-1) !== skills.length) {
      throw new Error('its rows do not add up');
    }
    return starts.slice(1).map((end, item) =>
      skills
        .slice(starts[item], end)
        .filter((_, entry) => values[starts[item] + entry] !== 0)
        .sort((a, b) => a - b),
    );
  } catch (error) {
    throw new Refusal(`${path} is not a readable Q-matrix: ${messageOf(error)}. Replace it or move it away.`);
  }
}

function readNpy(bytes: Buffer): { type: string; data: Buffer } {
  const dataStart = bytes[6] === 1 ? 10 + bytes.readUInt16LE(8) : 12 + bytes.readUInt32LE(8);
  const type = /'descr': *'([^']+)'/.exec(bytes.toString('latin1', 0, dataStart))?.[1] ?? 'unknown';
  return { type, data: bytes.subarray(dataStart) };
}

function toNumbers({ type, data }: { type: string; data: Buffer }): number[] {
  if (!Object.hasOwn(NUMBER_READERS, type)) throw new Error(`its numbers are of type ${type}`);
  const width = Number(type.slice(2));
  return Array.from({ length: data.length / width }, (_, index) => NUMBER_READERS[type](data, index * width));
}
