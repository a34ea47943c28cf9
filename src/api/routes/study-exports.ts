import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { mapValues } from '../../engine/arrays';
import { figureOf } from '../../studies/export/figures';
import { armsTable, comparisonTable, configurationsTable } from '../../studies/export/paper-table';
import { tableFormats } from '../../studies/export/table-formats';
import { resultsOf } from '../../studies/results';
import { runsOf } from '../../studies/runs';
import { encodeStudyFile } from '../../studies/study-file';
import { modelFile } from '../../workspace/run-files';
import { StudyFolder } from '../../workspace/study-folder';
import type { Differences } from '../contracts/studies';
import { inWorker } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';
import { withFractions } from '../with-fractions';

type Call = { input: { id: string }; context: Services };

const pathOf = ({ input, context }: Call): string => context.workspace.studies.folderOf(input.id);

function opened(call: Call): Parameters<typeof resultsOf> {
  const folder = new StudyFolder(pathOf(call));
  return [{ ...folder.read(), name: call.context.workspace.studies.get(call.input.id).name }, folder.records()];
}

async function zipFrom({ context }: Call, write: (path: string) => Promise<void>): Promise<Blob> {
  const path = join(context.workspace.temporaryFolder(), `${randomUUID()}.zip`);
  try {
    await write(path);
    return new Blob([await readFile(path)], { type: 'application/zip' });
  } finally {
    await Promise.all([path, `${path}.partial`].map((file) => rm(file, { force: true })));
  }
}

export const studyExports = {
  file: route.studies.file.handler((call) => encodeStudyFile(...opened(call))),

  table: route.studies.table.handler((call) => {
    const tableOf = call.input.of === 'arms' ? armsTable : configurationsTable;
    return tableFormats[call.input.format](tableOf(resultsOf(...opened(call))));
  }),

  figure: route.studies.figure.handler((call) => {
    const [study, records] = opened(call);
    return figureOf(study, resultsOf(study, records), call.input);
  }),

  compare: route.studies.compare.handler(async function* (call) {
    const input = { ...call.input, folder: pathOf(call) };
    const comparison = yield* withFractions((onProgress) => inWorker(call, 'compareStudy', input, onProgress));
    const table = comparisonTable(comparison);
    yield { comparison, table, files: mapValues(tableFormats, (format) => format(table)) as Differences['files'] };
  }),

  archive: route.studies.archive.handler((call) => {
    const { name } = call.context.workspace.studies.get(call.input.id);
    return zipFrom(call, (path) => inWorker(call, 'archiveStudy', { folder: pathOf(call), name, path }));
  }),

  predictions: route.studies.predictions.handler((call) => {
    const { hideNames } = call.context.workspace.preferences.get();
    return zipFrom(call, (path) => inWorker(call, 'studyPredictions', { folder: pathOf(call), path, hideNames }));
  }),

  onnx: route.studies.onnx.handler(async (call) => {
    const folder = new StudyFolder(pathOf(call));
    const run = runsOf(folder.read()).find(({ key }) => key === call.input.key);
    if (!run?.fold || !folder.finishedKeys().has(run.key))
      throw new Refusal('That is not a finished tracing run of this study.');
    const bytes = await inWorker(call, 'onnx', { modelFile: modelFile(folder.runFolder(run.key), run.fold) });
    return new Blob([new Uint8Array(bytes)]);
  }),
};
