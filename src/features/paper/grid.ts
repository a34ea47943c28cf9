// An assignment's points as a table of students by questions, and what is typed into it.
import { decide } from '../../classroom/decide';
import { resultsOf } from '../../classroom/export/results';
import { scoreOf } from '../../classroom/points';
import { ticksIn } from '../../classroom/ticks';
import type { ClassAnswer, ClassQuestion, GivenMark } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import { noLongerStored, Refusal } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { readMarkBook } from '../exports/store';
import { marksIn } from '../marking/store';
import type { GridEntry, GridRow, PointsGrid } from './types';

/** The totals are those of the exports. */
export function readGrid(workspace: Workspace, assignmentId: string): PointsGrid {
  const book = workspace.database.readConsistently(() => readMarkBook(workspace, { assignmentId }));
  const { id, classId, name, date, questions } = book.assignment;
  const rows = resultsOf(book).map(({ student, name, answers, standing, total, maximum }): GridRow => {
    const { excused = false, adjustment = null } =
      book.policies?.find(({ studentId }) => studentId === student.id) ?? {};
    const cells = answers.map(({ question, answer }) => ({
      answerId: answer.id,
      status: answer.status,
      points: answer.given && scoreOf(question, answer).points,
    }));
    return {
      studentId: student.id,
      name,
      section: student.section,
      cells,
      standing,
      total,
      maximum,
      excused,
      adjustment,
    };
  });
  return { id, classId, name, date, questions, rows, hasLeftOut: book.leftOut.some(({ counted }) => counted) };
}

/** Absent work has no mark and no comments. */
function setStatus({ database }: Workspace, answers: ClassAnswer[], status: 'paper' | 'absent'): void {
  const ids = JSON.stringify(answers.map(({ id }) => id));
  database.run('UPDATE answers SET status = ?, given = NULL WHERE id IN (SELECT value FROM json_each(?))', status, ids);
  database.run('DELETE FROM answer_comments WHERE answer_id IN (SELECT value FROM json_each(?))', ids);
}

interface Change {
  answer: ClassAnswer;
  /** Undefined makes the student absent from the question. */
  given: GivenMark | null | undefined;
}

/** Typed points keep the ticks, as they do in review. */
function changeFor(question: ClassQuestion, answer: ClassAnswer, { value, outOf }: GridEntry): Change {
  const { status, given } = answer;
  if (value === null) return { answer, given: null };
  if (value === 'absent') {
    if (status !== 'paper' && status !== 'absent') throw new Refusal('This work was handed in, so it is not absent.');
    if (given || answer.commentIds.length > 0) throw new Refusal('This has a mark or a comment. Clear that first.');
    return { answer, given: undefined };
  }
  const ticks = ticksIn(given);
  const decision = decide(question, { points: value, outOf });
  return { answer, given: { ...decision, ...(ticks && { ticks }), origin: 'single', markedAt: Date.now() } };
}

/**
 * Stores nothing unless every entry can be stored. Points for a student who was absent say that they were there after all.
 * Returns how many actions there are to undo, which is one for each question whose marks changed.
 */
export function enterPoints(workspace: Workspace, assignmentId: string, entries: GridEntry[], tab?: string): number {
  const { history } = marksIn(workspace, tab);
  const classes = classesIn(workspace);
  const { questions } = classes.assignment(assignmentId);
  const questionOf = ({ questionId }: ClassAnswer): ClassQuestion =>
    questions.find(({ id }) => id === questionId) as ClassQuestion;
  const changes = entries.map((entry) => {
    const answer = classes.answer(entry.answerId);
    if (!questionOf(answer)) throw noLongerStored('answer');
    if (
      answer.status === 'not-asked' &&
      entry.value !== null &&
      !classes.questionsOnPaper(assignmentId).has(answer.questionId)
    ) {
      throw new Refusal('That student was not asked this question, so there is nothing to mark.');
    }
    return changeFor(questionOf(answer), answer, entry);
  });

  const absent = changes.flatMap(({ answer, given }) => (given === undefined ? answer : []));
  if (absent.length > 0) workspace.database.transaction(() => setStatus(workspace, absent, 'absent'));
  const marked = changes.filter(({ answer, given }) => given || (given === null && answer.given));
  const outcomes = [...groupBy(marked, ({ answer }) => questionOf(answer))].map(([question, own]) =>
    history.perform(() => {
      const arrived = own.map(({ answer }) => answer).filter(({ status }) => ['absent', 'not-asked'].includes(status));
      setStatus(workspace, arrived, 'paper');
      const marks = new Map(own.map(({ answer, given }) => [answer.id, given ?? null]));
      const kind = own.every(({ given }) => !given) ? 'clear' : 'enter-points';
      return { kind, question, answerIds: [...marks.keys()], edit: ({ id }) => ({ given: marks.get(id) }) };
    }),
  );
  return outcomes.filter(({ recorded }) => recorded).length;
}

/** Only work on paper can become absent, and it loses its marks. What was handed in as text stays. */
export function setAbsent(workspace: Workspace, assignmentId: string, studentId: number, isAbsent: boolean): void {
  workspace.database.transaction(() => {
    const { answers } = classesIn(workspace).assignmentRecord(assignmentId);
    const own = answers.filter((answer) => answer.studentId === studentId);
    if (own.length === 0) throw noLongerStored('student');
    const changing = own.filter(({ status }) => status === (isAbsent ? 'paper' : 'absent'));
    setStatus(workspace, changing, isAbsent ? 'absent' : 'paper');
  });
}
