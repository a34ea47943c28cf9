import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { mapValues } from '../../engine/arrays';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { adaptationTable } from '../../studies/export/adaptation-table';
import { figureOf } from '../../studies/export/figures';
import { furtherTable } from '../../studies/export/further-table';
import { armsTable, comparisonTable, configurationsTable } from '../../studies/export/paper-table';
import { tableFormats } from '../../studies/export/table-formats';
import { resultsOf } from '../../studies/results';
import { runsOf } from '../../studies/runs';
import { encodeStudyFile } from '../../studies/study-file';
import { byId, id, index } from '../inputs';
import { preferencesIn } from '../preferences/store';
import { route } from '../route';
import { modelFile } from '../training/run-files';
import { openStudy, type StudyCall } from './open-study';
import type { Differences } from './types';
import { zipFrom } from './zip-files';

const exportTasks = tasksIn<typeof import('./export-tasks')>('studies/export-tasks');
const modelTasks = tasksIn<typeof import('../training/model-tasks')>('training/model-tasks');

const rowKind = z.enum(['arms', 'configurations']);

const ofRun = z.strictObject({ id, key: z.string() });

/** The model of one finished tracing run, in the form that the task gives it. */
async function modelOfRun(call: StudyCall & { input: { key: string } }, task: typeof modelTasks.onnx): Promise<Blob> {
  const { folder, study } = await openStudy(call);
  const run = runsOf(study).find(({ key }) => key === call.input.key);
  if (!run?.fold || !folder.finishedKeys().has(run.key))
    throw new Refusal('That is not a finished tracing run of this study.');
  if (run.predictions) throw new Refusal('An outside row has only predictions, and no model to export.');
  const bytes = await inWorker(call, task, { modelFile: modelFile(folder.runFolder(run.key), run.fold) });
  return new Blob([new Uint8Array(bytes)]);
}

export const studyExportRoutes = {
  /** JSON, which `tracemark study` reruns. */
  file: route.input(byId).handler(async (call) => {
    const { study, records } = await openStudy(call);
    return encodeStudyFile(study, records);
  }),

  table: route
    .input(
      z.strictObject({ id, of: rowKind.or(z.enum(['further', 'adaptation'])), format: z.enum(['tex', 'md', 'csv']) }),
    )
    .handler(async (call) => {
      const { study, records } = await openStudy(call);
      const { of, format } = call.input;
      const tableOf = of === 'arms' ? armsTable : of === 'further' ? furtherTable : configurationsTable;
      const table = of === 'adaptation' ? adaptationTable(study, records) : tableOf(resultsOf(study, records));
      if (!table)
        throw new Refusal(
          `No finished run of this study has ${of === 'further' ? 'those scores' : 'adapted a model'}.`,
        );
      return tableFormats[format](table);
    }),

  figure: route
    .input(z.strictObject({ id, settings: z.array(z.string()).max(2), scores: z.enum(['test', 'validation']) }))
    .handler(async (call) => {
      const { study, records } = await openStudy(call);
      return figureOf(study, resultsOf(study, records), call.input);
    }),

  /** Yields its progress, from 0 to 1, and then the result. */
  compare: route.input(z.strictObject({ id, among: rowKind, baseline: index })).handler(async function* (call) {
    const input = { ...call.input, folder: (await openStudy(call)).folder.path };
    const comparison = yield* withFractions((onProgress) => inWorker(call, exportTasks.differences, input, onProgress));
    const table = comparisonTable(comparison);
    yield { comparison, table, files: mapValues(tableFormats, (format) => format(table)) as Differences['files'] };
  }),

  /** A zip file with the data and the finished runs. */
  archive: route.input(byId).handler(async (call) => {
    const { folder, study } = await openStudy(call);
    return zipFrom(call.context.workspace, (path) =>
      inWorker(call, exportTasks.archive, { folder: folder.path, name: study.name, path }),
    );
  }),

  /** A zip file of CSV files. It numbers the students if names are hidden. */
  predictions: route.input(byId).handler(async (call) => {
    const { folder } = await openStudy(call);
    const { hideNames } = preferencesIn(call.context.workspace).get();
    return zipFrom(call.context.workspace, (path) =>
      inWorker(call, exportTasks.predictions, { folder: folder.path, path, hideNames }),
    );
  }),

  /** The file that the library loads. */
  exportModel: route.input(ofRun).handler((call) => modelOfRun(call, modelTasks.exported)),

  onnx: route.input(ofRun).handler((call) => modelOfRun(call, modelTasks.onnx)),
};
