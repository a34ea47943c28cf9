// Writes the files that markers would send back, without a workspace for each of them.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decide, type MarkEntry } from '../../../src/classroom/decide';
import { answerDigestOf, answerKeyOf, guideDigestsOf } from '../../../src/classroom/team/keys';
import type { ReturnedMarks } from '../../../src/classroom/team/types';
import type { AssignmentRecord, MarkOrigin } from '../../../src/classroom/types';
import { writeReturnedMarks } from '../../../src/features/packs/returned-file';

/** A number is typed points, and null an answer that is in the pack but not marked. */
export type Said = number | null | (MarkEntry & { origin?: MarkOrigin; comments?: string[]; flagged?: boolean });

const SENT_AT = Date.UTC(2026, 1, 2, 9);

/** A pack of the assignment as it is now. `send` takes what is said of each answer, by its place in the assignment. */
export function packFor(assignment: AssignmentRecord, marker: string, folder: string, handedOutAt = 1) {
  const { id: assignmentId, classId, name: assignmentName, questions, answers } = assignment;
  const packId = randomUUID();
  const label = { packId, assignmentId, assignmentName, className: 'Year 9', lead: 'Lead', marker, handedOutAt };
  let latest = 0;

  function contentOf(said: Record<number, Said>): ReturnedMarks {
    const revision = ++latest;
    const returned = Object.entries(said).map(([place, one]) => {
      const answer = answers[Number(place)];
      const question = questions.find(({ id }) => id === answer.questionId)!;
      const details = typeof one === 'number' ? { points: one } : (one ?? {});
      const { origin = 'single', comments = [], flagged = false, ...entry } = details;
      const given = Object.keys(entry).length > 0 ? { ...decide(question, entry), origin, markedAt: SENT_AT } : null;
      const digest = answerDigestOf(classId, answer);
      return { key: answerKeyOf(classId, answer), questionId: question.id, digest, given, comments, flagged };
    });
    const guides = questions.map((question) => ({ id: question.id, digests: guideDigestsOf(classId, question) }));
    return { ...label, revision, sentAt: SENT_AT + revision, questions: guides, answers: returned };
  }

  function send(said: Record<number, Said>, alter?: (content: ReturnedMarks) => void): string {
    const content = contentOf(said);
    alter?.(content);
    const path = join(folder, `${marker} ${packId.slice(0, 4)} ${content.revision}.tracemark-marks`);
    writeFileSync(path, writeReturnedMarks(content));
    return path;
  }

  return { contentOf, send };
}
