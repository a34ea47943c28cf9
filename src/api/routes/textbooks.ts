import { basename } from 'node:path';
import { trainsWith } from '../../jobs/grader-training-job';
import { newJob } from '../../jobs/queue';
import { deleteWithJobs } from '../delete-with-jobs';
import { route } from '../route';

export const textbooks = {
  add: route.textbooks.add.handler(({ input: { path }, context }) =>
    context.queue.add({ ...newJob(basename(path)), kind: 'textbook', path, textbookId: null }),
  ),
  list: route.textbooks.list.handler(({ context }) => context.workspace.textbooks.list()),
  get: route.textbooks.get.handler(({ input, context }) => context.workspace.textbooks.get(input.id)),
  rename: route.textbooks.rename.handler(({ input, context }) =>
    context.workspace.textbooks.rename(input.id, input.name),
  ),

  delete: route.textbooks.delete.handler(({ input: { id }, context: { workspace, queue } }) =>
    deleteWithJobs(queue, {
      what: 'this textbook',
      isUsedBy: (job) => trainsWith(job, id) || (job.kind === 'textbook' && job.textbookId === id),
      remove: () => workspace.textbooks.delete(id),
    }),
  ),

  exclude: route.textbooks.exclude.handler(({ input, context }) =>
    context.workspace.textbooks.exclude(input.id, input.paragraphIds, input.excluded),
  ),
  merge: route.textbooks.merge.handler(({ input, context }) =>
    context.workspace.textbooks.merge(input.id, input.paragraphId),
  ),
  split: route.textbooks.split.handler(({ input, context }) =>
    context.workspace.textbooks.split(input.id, input.paragraphId, input.offset),
  ),
  putBack: route.textbooks.putBack.handler(({ input, context }) =>
    context.workspace.textbooks.putBack(input.id, input.inPlaceOf, input.paragraphs),
  ),
};
