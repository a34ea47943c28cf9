// A log as the workspace stores it: a file for each column, and one for the names.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Refusal } from '../../common/refusal';
import { storageFault } from '../../common/storage-fault';
import { type Detail, DETAILS, type Log } from '../../tracing/log';

const FORMAT = 1;
const NAMES_FILE = 'log.json';

/** Each holds bare little-endian numbers. */
const COLUMN_FILES = {
  starts: 'starts.u32',
  skillSet: 'skill-set.u32',
  item: 'item.i32',
  time: 'time.f64',
  correct: 'correct.u8',
} as const;

type Column = keyof typeof COLUMN_FILES;

/** A log has a detail if its file has a checksum. */
const detailFile = (detail: Detail): string => `${detail}.f32`;

interface Names extends Omit<Log, Column | 'details'> {
  format: number;
  checksums: Record<string, number>;
}

export async function writeLog(folder: string, log: Log): Promise<void> {
  const checksums: Names['checksums'] = {};
  const files = [
    ...Object.entries(COLUMN_FILES).map(([column, file]) => ({ file, values: log[column as Column] })),
    ...DETAILS.map((detail) => ({ file: detailFile(detail), values: log.details?.[detail] })),
  ];
  for (const { file, values } of files) {
    if (!values) continue;
    const { buffer, byteOffset, byteLength } = values;
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    checksums[file] = crc32(bytes);
    await writeFile(join(folder, file), bytes);
  }
  const { students, parts, groups, skills, skillSets, items, clockTimes, timeUnit, madeFor } = log;
  const traits = { clockTimes, timeUnit, madeFor };
  const names: Names = { format: FORMAT, checksums, ...traits, students, parts, groups, skills, skillSets, items };
  await writeFile(join(folder, NAMES_FILE), JSON.stringify(names));
}

const damaged = (folder: string, cause: string): Refusal =>
  new Refusal(`The data set in ${folder} cannot be read (${cause}). Import its files again.`);

export async function readStoredLog(folder: string): Promise<Log> {
  try {
    const { format, checksums, ...names }: Names = JSON.parse(await readFile(join(folder, NAMES_FILE), 'utf8'));
    if (format > FORMAT)
      throw new Refusal('This data set was saved by a newer Tracemark. Update Tracemark to open it.');

    const read = async (file: string): Promise<ArrayBuffer> => {
      const bytes = await readFile(join(folder, file));
      if (crc32(bytes) !== checksums[file]) throw damaged(folder, `${file} does not match its checksum`);
      // A small file may share its buffer with others.
      return bytes.byteLength === bytes.buffer.byteLength ? bytes.buffer : new Uint8Array(bytes).buffer;
    };
    let details: Log['details'];
    for (const detail of DETAILS.filter((name) => detailFile(name) in checksums)) {
      details = { ...details, [detail]: new Float32Array(await read(detailFile(detail))) };
    }
    return {
      ...names,
      ...(details && { details }),
      starts: new Uint32Array(await read(COLUMN_FILES.starts)),
      skillSet: new Uint32Array(await read(COLUMN_FILES.skillSet)),
      item: new Int32Array(await read(COLUMN_FILES.item)),
      time: new Float64Array(await read(COLUMN_FILES.time)),
      correct: new Uint8Array(await read(COLUMN_FILES.correct)),
    };
  } catch (error) {
    if (error instanceof Refusal || storageFault(error)) throw error;
    throw damaged(folder, 'a file is missing or cut short');
  }
}
