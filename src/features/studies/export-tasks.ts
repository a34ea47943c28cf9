import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { compare, type Comparison, type Contrast } from '../../studies/compare';
import { configurationLabel, runsOf } from '../../studies/runs';
import { csvLines } from '../../tables/write-csv';
import { csvFile, readScored } from '../training/scored-files';
import { writeArchive } from './archive';
import { StudyFolder } from './study-folder';
import { writeZip } from './zip-files';

export function differences(
  { folder: path, ...contrast }: Contrast & { folder: string },
  onProgress: (fraction: number) => void,
): Promise<Comparison> {
  const folder = new StudyFolder(path);
  return compare(
    folder.read(),
    folder.records(),
    contrast,
    ({ key }, part) => readScored(folder.runFolder(key), part),
    onProgress,
  );
}

export function archive({ folder, name, path }: Record<'folder' | 'name' | 'path', string>): Promise<void> {
  return writeArchive(path, new StudyFolder(folder), name);
}

/** A student's number is their place in the log, so it is the same in every run. */
function withoutNames(csv: Buffer, students: Float32Array): Buffer {
  const [header, ...rows] = Papa.parse<string[]>(csv.toString(), { delimiter: ',', skipEmptyLines: true }).data;
  const numbered = rows.map((cells, row) => cells.with(0, `hidden-${students[row] + 1}`));
  return Buffer.from(csvLines([header, ...numbered], { escapeFormulas: false }));
}

async function* predictionFiles(folder: StudyFolder, hideNames: boolean): AsyncGenerator<[string, Uint8Array]> {
  const study = folder.read();
  const finished = folder.finishedKeys();
  const index: (string | number | null)[][] = [['file', 'model', 'data_set', 'fold', 'seed']];
  for (const { key, configuration, sets, fold, seed } of runsOf(study).filter((run) => finished.has(run.key))) {
    const label = configurationLabel(study, study.configurations[configuration]);
    for (const [part, set] of sets.entries()) {
      const name = `predictions-${index.length}.csv`;
      index.push([name, label, study.sets[set].name, fold, seed ?? null]);
      const csv = gunzipSync(await readFile(csvFile(folder.runFolder(key), part)));
      const hide = hideNames && study.kind === 'tracing';
      yield [name, hide ? withoutNames(csv, (await readScored(folder.runFolder(key), part)).groups) : csv];
    }
  }
  yield ['index.csv', Buffer.from(csvLines(index))];
}

/** A CSV file for each run and data set, with an index of them. */
export function predictions(input: { folder: string; path: string; hideNames: boolean }): Promise<void> {
  return writeZip(input.path, predictionFiles(new StudyFolder(input.folder), input.hideNames));
}
