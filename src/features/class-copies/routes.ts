// Copies of a class's marks to train on. Each takes its turn with deletions, so that none has a student who has just gone.
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { writeAnswers } from '../answer-sets/answer-files';
import { answerSetsIn } from '../answer-sets/store';
import { classesIn } from '../classes/store';
import { datasetsIn, sourceOfClass } from '../datasets/store';
import { lineageOf } from '../graders/lineage';
import { gradersIn } from '../graders/store';
import { ofClass } from '../inputs';
import { route } from '../route';
import { runsIn } from '../training/store';
import { keepCopy } from './keep-copy';

const tasks = tasksIn<typeof import('./tasks')>('class-copies/tasks');

export const classCopyRoutes = {
  /** The marks on questions with skills, for tracing models. */
  asDataset: route.input(ofClass).handler(({ input: { classId }, ...call }) => {
    const { workspace } = call.context;
    return workspace.backups.inTurn(async () => {
      const record = classesIn(workspace).record(classId);
      const { log, report } = await inWorker(call, tasks.logOfClass, record);
      const datasets = datasetsIn(workspace);
      const runs = runsIn(workspace);
      return keepCopy(call.context, {
        kind: 'log',
        data: log,
        className: record.name,
        table: datasets,
        isOfClass: ({ source }) => source === sourceOfClass(classId),
        wasTrainedOn: ({ id }) => runs.list().some(({ datasetId }) => datasetId === id),
        add: (name) => datasets.add(name, log, report, sourceOfClass(classId)),
      });
    });
  }),

  /** The teacher's own marks, with the answers, for graders. */
  asAnswerSet: route.input(ofClass).handler(({ input: { classId }, ...call }) => {
    const { workspace } = call.context;
    return workspace.backups.inTurn(async () => {
      const record = classesIn(workspace).record(classId);
      const { answers, report } = await inWorker(call, tasks.answersOfClass, record);
      const answerSets = answerSetsIn(workspace);
      const graders = gradersIn(workspace);
      return keepCopy(call.context, {
        kind: 'answers',
        data: answers,
        className: record.name,
        table: answerSets,
        isOfClass: ({ origin }) => origin?.classId === classId,
        wasTrainedOn: ({ id }) =>
          graders.list().some((grader) => lineageOf(grader, workspace).some((set) => set.id === id)),
        add: (name) => answerSets.add(name, (folder) => writeAnswers(folder, answers).then(() => report)),
      });
    });
  }),
};
