import { z } from 'zod';
import { tasksIn } from '../../jobs/task';
import { readMarkBook } from '../exports/store';
import { id } from '../inputs';
import { rulesWorker } from '../marking/rulings-routes';
import { route } from '../route';

const tasks = tasksIn<typeof import('./analysis-tasks')>('results/analysis-tasks');

export const analysisRoutes = {
  /** It runs where the rules do, since it reads which option each answer chose. */
  ofAssignment: route
    .input(
      z.strictObject({ assignmentId: id, section: z.string().optional(), missedAsZero: z.boolean().default(false) }),
    )
    .handler((call) =>
      rulesWorker(call).call(tasks.analyse, readMarkBook(call.context.workspace, call.input), { signal: call.signal }),
    ),
};
