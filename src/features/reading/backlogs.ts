// Which questions are worth reading ahead, and how much of each is unread.
import type { Workspace } from '../../workspace/workspace';
import { IS_EXCUSED } from '../classes/store';
import { ReadingWithEarlier } from './earlier-reading';
import { editCountsIn } from './edit-counts';
import type { ReadingGraders } from './graders';
import type { Backlog } from './question-reading';

const WORTH_READING = `
  SELECT questions.id, assignment_id = (SELECT assignment_id FROM questions WHERE id = ?1) AS isOpen
  FROM questions JOIN assignments ON assignments.id = assignment_id
  WHERE json_array_length(details, '$.references') + json_array_length(details, '$.rubric') > 0
    AND coalesce(details ->> '$.kind.name', 'written') = 'written'
    AND coalesce(details ->> 'voided', 0) = 0
    AND EXISTS (SELECT 1 FROM answers
      WHERE question_id = questions.id AND status = 'answered' AND given IS NULL AND NOT ${IS_EXCUSED})
  ORDER BY isOpen DESC, assignments.rowid DESC, isOpen AND questions.id < ?1, questions.id`;

export class Backlogs {
  private readonly known = new Map<number, { revision: string; backlog: Backlog }>();

  constructor(private readonly workspace: Workspace) {}

  /**
   * The written questions that have something to judge by and an unmarked answer: the open one and those after it, the rest of
   * its assignment, and then the other assignments, the last imported first.
   */
  worthReading(openQuestionId: number | null): number[] {
    return this.workspace.database.all<{ id: number }>(WORTH_READING, openQuestionId).map(({ id }) => id);
  }

  /** It is remembered until the question or a grader changes, or `forget` is called. */
  of(questionId: number, graders: ReadingGraders): Backlog {
    const revision = `${editCountsIn(this.workspace).revisionOf(questionId)} ${graders.key}`;
    const known = this.known.get(questionId);
    if (known?.revision === revision) return known.backlog;
    const backlog = new ReadingWithEarlier(this.workspace, questionId, graders).backlog();
    this.known.set(questionId, { revision, backlog });
    return backlog;
  }

  forget(questionId: number): void {
    this.known.delete(questionId);
  }
}
