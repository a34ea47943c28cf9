// A study with its data and finished runs, as one zip file.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { Refusal } from '../../common/refusal';
import { distinctRuns } from '../../studies/runs';
import { allSourcesOf, draftSchema, parsedAs, predictionSourcesOf, sourcesOf } from '../../studies/study';
import { decodeStudyFile, type StudyFile, studyFileOf } from '../../studies/study-file';
import { unreadableFile } from '../../tables/bytes';
import { decodeWhole } from '../../tables/text';
import { declaredSizes, totalSizeOf, checkEntries } from '../../tables/zip';
import { StudyFolder } from './study-folder';
import { writeZip } from './zip-files';

/** No other name is unpacked, so an archive cannot write outside its folder. */
const ENTRY = /^(study\.json|(data\/[0-9a-f]{64}|runs\/[0-9a-f]{32})\/\w[\w.-]*)$/;

const LARGEST_UNPACKED = 8e9;

async function* entriesOf(folder: StudyFolder, name?: string): AsyncGenerator<[string, Uint8Array]> {
  const study = folder.read();
  yield ['study.json', Buffer.from(JSON.stringify({ ...study, name: name ?? study.name }))];
  const finished = folder.finishedKeys();
  const innerFolders = [
    ...new Set(sourcesOf<{ hash: string }>(study).map(({ source }) => `data/${source.hash}`)),
    ...new Set(predictionSourcesOf(study).map(({ hash }) => `data/${hash}`)),
    ...distinctRuns(study).flatMap(({ key }) => (finished.has(key) ? [`runs/${key}`] : [])),
  ];
  for (const path of innerFolders)
    for (const file of await readdir(join(folder.path, path)))
      yield [`${path}/${file}`, await readFile(join(folder.path, path, file))];
}

export const writeArchive = (path: string, folder: StudyFolder, name?: string): Promise<void> =>
  writeZip(path, entriesOf(folder, name));

async function unpack(name: string, bytes: Uint8Array, into: string): Promise<StudyFolder> {
  let entries: Record<string, Uint8Array>;
  try {
    const sizes = declaredSizes(bytes);
    if (totalSizeOf(sizes, ENTRY) > LARGEST_UNPACKED)
      throw new Refusal(`${name} unpacks to more than the limit of ${LARGEST_UNPACKED / 1e9} GB.`);
    checkEntries(bytes, sizes, name, ENTRY);
    entries = unzipSync(bytes, { filter: (entry) => ENTRY.test(entry.name) });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${name} is a damaged or incomplete zip file.`);
  }
  if (!entries['study.json'])
    throw new Refusal(`${name} is not a study that Tracemark exported: it has no study.json.`);
  for (const [entry, content] of Object.entries(entries)) {
    await mkdir(dirname(join(into, entry)), { recursive: true });
    await writeFile(join(into, entry), content);
  }
  return new StudyFolder(into);
}

/**
 * Reads a study file, whose paths start from its own folder, or an archive.
 *
 * @param into Where an archive is unpacked.
 */
export async function readStudyFile(path: string, into: string): Promise<{ file: StudyFile; unpacked?: StudyFolder }> {
  const name = basename(path);
  const bytes = await readFile(path).catch((error) => {
    throw unreadableFile(path, error);
  });
  if (bytes.toString('latin1', 0, 2) === 'PK') {
    const unpacked = await unpack(name, bytes, into);
    const file = studyFileOf(unpacked.read(), unpacked.records());
    return { file: { ...file, draft: parsedAs(name, draftSchema, file.draft) }, unpacked };
  }
  const file = decodeStudyFile(name, decodeWhole(bytes));
  for (const source of allSourcesOf(file.draft))
    source.paths &&= source.paths.map((given) => resolve(dirname(path), given));
  return { file };
}
