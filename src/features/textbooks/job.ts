import { availableParallelism } from 'node:os';
import type { JobKind } from '../../jobs/queue';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { textbooksIn } from './store';
import type { TextbookJob } from './types';

const tasks = tasksIn<typeof import('./tasks')>('textbooks/tasks');

const LONGEST_NAME = 200;

export function textbookJobs(workspace: Workspace): JobKind<TextbookJob> {
  return {
    atOnce: Math.ceil(availableParallelism() / 2),
    // An uploaded file does not outlast the server, so there would be nothing to resume.
    saved: false,
    uses: ({ textbookId }) => [textbookId],
    async run({ path }, worker, update) {
      const onProgress = (fraction: number): void => update({ fraction });
      const { title, paragraphs, notes } = await worker.call(tasks.read, { path }, { onProgress });
      update({ textbookId: textbooksIn(workspace).add([...title].slice(0, LONGEST_NAME).join(''), paragraphs, notes) });
    },
  };
}
