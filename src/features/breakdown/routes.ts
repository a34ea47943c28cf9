import { z } from 'zod';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { byId, id } from '../inputs';
import { route } from '../route';
import { openStudy } from '../studies/open-study';
import { storedGrader, storedRun } from './stored-sources';
import { cellsOf } from './study-cells';

const tasks = tasksIn<typeof import('./tasks')>('breakdown/tasks');

const number = z.int().optional();

/** `run`, `grader` and `study` each yield their progress, from 0 to 1, and then the result. */
export const breakdownRoutes = {
  run: route.input(z.strictObject({ id, fold: number })).handler(async function* (call) {
    const run = storedRun(call.context.workspace, call.input.id, call.input.fold);
    yield yield* withFractions((onProgress) => inWorker(call, tasks.ofRun, run, onProgress));
  }),

  grader: route.input(byId).handler(async function* (call) {
    const grader = storedGrader(call.context.workspace, call.input.id);
    yield yield* withFractions((onProgress) => inWorker(call, tasks.ofGrader, grader, onProgress));
  }),

  studyCells: route.input(byId).handler(async (call) => {
    const { study, records } = await openStudy(call);
    return cellsOf(study, records);
  }),

  study: route
    .input(z.strictObject({ id, row: z.string().optional(), set: z.string().optional(), fold: number, seed: number }))
    .handler(async function* (call) {
      const input = { ...call.input, folder: (await openStudy(call)).folder.path };
      yield yield* withFractions((onProgress) => inWorker(call, tasks.ofStudy, input, onProgress));
    }),
};
