import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { NOWHERE, studyInputs } from '../../features/studies/study-inputs';
import { hashOfData } from '../../studies/data-hash';
import type { StudyInputs } from '../../studies/design';
import { foldFilesOf, INDEX_FILE } from '../../studies/outside/fold-files';
import type { SplitData } from '../../studies/outside/split-data';
import { splitsOf } from '../../studies/outside/splits';
import { splitsOfDraft } from '../../studies/prepare';
import { allSourcesOf, draftSchema, parsedAs } from '../../studies/study';
import type { ProtocolName } from '../../tracing/run-types';
import { type ImportFlags, readLogToTrainOn } from '../import-flags';
import { terminalStore } from '../model-store';
import { FOLD, FOLD_INDEX } from '../output/file-kinds';
import { type Inputs, prepareOutput } from '../output/output-file';
import { withProgress } from '../progress';
import { resultsFolderOf, withStudyFile } from './study-file';

export interface FoldFlags extends ImportFlags {
  out: string;
  data?: string[];
  protocol?: ProtocolName;
  folds?: number;
  seededFolds?: boolean;
  testFrom?: string;
}

interface FoundSplits {
  sets: SplitData[];
  inputs: Inputs;
}

const STUDY_FLAGS = ['out', 'data'];

async function splitsOfLog(paths: string[], flags: FoldFlags): Promise<FoundSplits> {
  if (flags.data) throw new Refusal('--data is for a study, which has its own protocols. Leave out one of the two.');
  const { protocol, folds: foldCount, seededFolds, testFrom } = flags;
  const { log } = await readLogToTrainOn(paths, flags);
  const name = basename(paths[0]).replace(/(?<=.)\.\w+(?:\.gz)?$/, '');
  const sets = [{ name, log: {}, protocol, useGivenSplit: !seededFolds, testFrom }];
  const arms = [{ label: name, predictions: [] }];
  const draft = parsedAs('The log', draftSchema, { name, kind: 'tracing', sets, foldCount, arms });
  const find = async (): Promise<{ data: typeof log; hash: string }> => ({ data: log, hash: hashOfData('log', log) });
  const inputs = { ...studyInputs(NOWHERE, terminalStore()), find: find as StudyInputs['find'] };
  return { sets: await splitsOfDraft(draft, inputs), inputs: [paths] };
}

function splitsOfStudy([path, ...others]: string[], flags: FoldFlags): Promise<FoundSplits> {
  const isForLog = others.length > 0 || Object.keys(flags).some((flag) => !STUDY_FLAGS.includes(flag));
  if (isForLog || !/\.(?:json|zip)$/i.test(path))
    throw new Refusal(
      'Give one study file, which says how its data is read and split. To split a log, add --protocol.',
    );
  return withStudyFile(path, resultsFolderOf(path), async ({ file, unpacked, placesFor }) => {
    const draft = { ...file.draft, arms: [] };
    const sets = unpacked
      ? await splitsOf(unpacked.read(), unpacked)
      : await splitsOfDraft(draft, studyInputs(await placesFor(draft, flags.data), terminalStore()));
    return { sets, inputs: [path, flags.data, ...allSourcesOf(draft).map(({ paths }) => paths)] };
  });
}

export async function writeFolds(paths: string[], flags: FoldFlags): Promise<void> {
  const { sets, inputs } = await (flags.protocol ? splitsOfLog : splitsOfStudy)(paths, flags);
  const files = foldFilesOf(sets);
  await mkdir(flags.out, { recursive: true });
  const outputs = await Promise.all(
    files.map(({ name }) => prepareOutput(join(flags.out, name), name === INDEX_FILE ? FOLD_INDEX : FOLD, inputs)),
  );
  await withProgress(async ({ signal, show }) => {
    for (const [done, { name, content }] of files.entries()) {
      signal.throwIfAborted();
      show(done / files.length, name);
      await outputs[done].write(content());
    }
  });
  console.error(`Wrote ${countOf(files.length - 1, 'fold')} to ${flags.out}. ${INDEX_FILE} lists them.`);
}
