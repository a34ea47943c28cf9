// What an import can borrow from the workspace's earlier sittings of its questions, and the storing of it.
import type { FindVersions } from '../../classroom/reuse/plan-reuse';
import { areMarkedAlike } from '../../classroom/reuse/setup';
import { isWorthKeeping, NameCheck, StudentsWords } from '../../classroom/reuse/students-words';
import type { PlannedReuse } from '../../classroom/reuse/types';
import type { Database } from '../../workspace/database';
import { type EarlierQuestion, EarlierQuestions, noteSetUp } from './earlier-questions';
import { fieldSourcesIn } from './field-sources';
import type { Classes } from './store';

/** The bank that was last added to, among the sittings that are marked alike. A comment that names or quotes a student stays behind. */
function commentsToLend(classes: Classes, version: EarlierQuestion, all: readonly EarlierQuestion[]): string[] {
  const [{ question, comments }] = all
    .filter((other) => areMarkedAlike(version, other))
    .map((other) => ({ question: other, comments: classes.comments(other.id) }))
    .sort((a, b) => (b.comments.at(-1)?.id ?? 0) - (a.comments.at(-1)?.id ?? 0));
  if (comments.length === 0) return [];
  const { classId, assignmentId } = question;
  const assignments = [{ ...classes.assignment(assignmentId), answers: [], comments: [] }];
  const names = new NameCheck([{ ...classes.get(classId), students: classes.students(classId), assignments }]);
  const answers = classes.answers(question.id).map(({ text }) => text);
  const words = new StudentsWords({ question, answers, fromFiles: [] }, names);
  const texts = new Set(comments.map(({ text }) => text));
  return [...texts].filter((text) => isWorthKeeping(text) && !names.namesStudent(text) && !words.quotesAnswer(text));
}

export function versionFinder(
  database: Database,
  classes: Classes,
  { classId, assignmentId }: { classId?: string; assignmentId?: string },
): FindVersions {
  const earlier = new EarlierQuestions(database, classes);
  return (text) => {
    const all = earlier.worded(text, classId).filter((question) => question.assignmentId !== assignmentId);
    return all.map((question) => ({
      question,
      sources: fieldSourcesIn(database, question.assignmentId)[question.id] ?? {},
      className: question.className,
      assignmentName: question.assignmentName,
      comments: () => commentsToLend(classes, question, all),
      markCountFor: (setup) => earlier.marksAmong(all, setup).length,
    }));
  };
}

/** They join the question's bank, and are on nobody's answer. Inside the caller's transaction. */
export function addComments(database: Database, questionId: number, texts: readonly string[]): void {
  const sql = 'INSERT INTO comments (question_id, text) SELECT ?, value FROM json_each(?)';
  database.run(sql, questionId, JSON.stringify(texts));
}

/** For a question that has just been inserted. */
export function writeReuse(database: Database, questionId: number, reuse: PlannedReuse | null): void {
  noteSetUp(database, questionId, { standsAlone: reuse?.isTaken === false });
  addComments(database, questionId, reuse?.comments ?? []);
}
