import { availableParallelism } from 'node:os';
import type { Workspace } from '../workspace/workspace';
import type { JobKind } from './queue';
import type { TextbookJob } from './types';

const LONGEST_NAME = 200;

export function textbookJobs(workspace: Workspace): JobKind<TextbookJob> {
  return {
    atOnce: Math.ceil(availableParallelism() / 2),
    // An uploaded file does not outlast the server, so there would be nothing to resume.
    saved: false,
    async run({ path }, worker, update) {
      const onProgress = (fraction: number): void => update({ fraction });
      const { title, paragraphs, notes } = await worker.call('readTextbook', { path }, { onProgress });
      update({ textbookId: workspace.textbooks.add([...title].slice(0, LONGEST_NAME).join(''), paragraphs, notes) });
    },
  };
}
