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
import type { Differences } from '../contracts/studies';
import { inWorker } from '../in-worker';
import { openStored, type StudyCall } from '../open-study';
import { route } from '../route';
import { withFractions } from '../with-fractions';

async function zipFrom({ context }: StudyCall, write: (path: string) => Promise<void>): Promise<Blob> {
  const path = join(context.workspace.temporaryFolder(), `${randomUUID()}.zip`);
  try {
    await write(path);
    return new Blob([await readFile(path)], { type: 'application/zip' });
  } finally {
    await Promise.all([path, `${path}.partial`].map((file) => rm(file, { force: true })));
  }
}

export const studyExports = {
  file: route.studies.file.handler(async (call) => {
    const { study, records } = await openStored(call);
    return encodeStudyFile(study, records);
  }),

  table: route.studies.table.handler(async (call) => {
    const { study, records } = await openStored(call);
    const tableOf = call.input.of === 'arms' ? armsTable : configurationsTable;
    return tableFormats[call.input.format](tableOf(resultsOf(study, records)));
  }),

  figure: route.studies.figure.handler(async (call) => {
    const { study, records } = await openStored(call);
    return figureOf(study, resultsOf(study, records), call.input);
  }),

  compare: route.studies.compare.handler(async function* (call) {
    const input = { ...call.input, folder: (await openStored(call)).folder.path };
    const comparison = yield* withFractions((onProgress) => inWorker(call, 'compareStudy', input, onProgress));
    const table = comparisonTable(comparison);
    yield { comparison, table, files: mapValues(tableFormats, (format) => format(table)) as Differences['files'] };
  }),

  archive: route.studies.archive.handler(async (call) => {
    const { folder, study } = await openStored(call);
    return zipFrom(call, (path) => inWorker(call, 'archiveStudy', { folder: folder.path, name: study.name, path }));
  }),

  predictions: route.studies.predictions.handler(async (call) => {
    const { folder } = await openStored(call);
    const { hideNames } = call.context.workspace.preferences.get();
    return zipFrom(call, (path) => inWorker(call, 'studyPredictions', { folder: folder.path, path, hideNames }));
  }),

  onnx: route.studies.onnx.handler(async (call) => {
    const { folder, study } = await openStored(call);
    const run = runsOf(study).find(({ key }) => key === call.input.key);
    if (!run?.fold || !folder.finishedKeys().has(run.key))
      throw new Refusal('That is not a finished tracing run of this study.');
    const bytes = await inWorker(call, 'onnx', { modelFile: modelFile(folder.runFolder(run.key), run.fold) });
    return new Blob([new Uint8Array(bytes)]);
  }),
};
