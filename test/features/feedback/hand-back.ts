import { unzipSync } from 'fflate';
import type { FeedbackChoices } from '../../../src/classroom/feedback/types';
import type { MarkBookChoice } from '../../../src/features/exports/types';
import { readFeedbackSource } from '../../../src/features/feedback/store';
import * as tasks from '../../../src/features/feedback/tasks';
import { marksIn } from '../../../src/features/marking/store';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { textOfPdf } from '../../support/feedback';
import { type SeedClass, seedClass } from '../../support/seed-class';

const DEFAULTS: FeedbackChoices = { references: false, released: [], unfinished: false, naming: { kind: 'names' } };

/** A stored class. `plan` and `zip` perform their tasks here, which is quicker than in a worker. */
export function handBack(seed: SeedClass) {
  const { api, services, workspaceFolder } = startApi({ spawn: spawnBuiltWorker });
  const { workspace } = services;
  const record = seedClass(workspaceFolder, seed);
  const [{ id: assignmentId, answers }] = record.assignments;
  const request = (choices: Partial<FeedbackChoices> = {}, book: Partial<MarkBookChoice> = {}) => ({
    source: readFeedbackSource(workspace, { assignmentId, ...book }),
    choices: { ...DEFAULTS, ...choices },
  });

  async function zip(...what: Parameters<typeof request>) {
    const { file, sent } = await tasks.zipOfPdfs(request(...what), () => {});
    const pdfs = unzipSync(file.bytes);
    const texts = await Promise.all(Object.values(pdfs).map(textOfPdf));
    return { name: file.name, names: Object.keys(pdfs), pdfs: Object.values(pdfs), texts, sent };
  }

  return {
    api,
    workspace,
    assignmentId,
    classId: record.id,
    studentIds: record.students.map(({ id }) => id),
    request,
    zip,
    plan: (...what: Parameters<typeof request>) => tasks.plan(request(...what)),
    /** On the first question, by the students' places. */
    comment: (places: number[], text: string) =>
      marksIn(workspace).comments.add(
        places.map((place) => answers[place].id),
        text,
      ),
  };
}
