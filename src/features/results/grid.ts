// One assignment's results, as students by questions.
import type { AnswerResult, LeftOutResult } from '../../classroom/export/results';
import type { MarkBook } from '../../classroom/export/types';
import { awaitsMark } from '../../classroom/points';
import { meanPointsOf } from '../../classroom/results/enough';
import { type Item, itemsOf } from '../../classroom/results/items';
import { isInSection, notSittingAssignment } from '../../classroom/sections';
import { assignmentColumn, studentHeading, type SittingResult, sittingResultsOf, standingOf } from './totals';
import type { PointsCell, QuestionColumn, ResultsGrid, ResultsRow } from './types';

function answerState({ question, answer, verdict }: AnswerResult): PointsCell['state'] {
  if (answer.status === 'not-asked') return 'not-asked';
  if (answer.excused) return 'excused';
  if (question.voided) return 'voided';
  if (awaitsMark(question, answer)) return 'unmarked';
  if (verdict) return verdict;
  if (answer.status !== 'blank') return 'absent';
  return question.bonus ? 'not-tried' : 'blank';
}

function leftOutState({ status, points, excused }: LeftOutResult): PointsCell['state'] {
  if (status === 'not-asked') return 'not-asked';
  if (excused) return 'excused';
  if (status === 'absent') return 'absent';
  return points === null ? 'points-unknown' : 'marked';
}

function rowOf(result: SittingResult): ResultsRow {
  const { student, name, index, total, maximum, adjustment, answers, leftOut } = result;
  return {
    ...studentHeading(student, name, index),
    standing: standingOf(result),
    total,
    maximum,
    adjustment: adjustment && { points: adjustment.points, reason: adjustment.reason },
    cells: [
      ...answers.map((answer) => ({ points: answer.points, state: answerState(answer) })),
      ...leftOut.map((part) => ({ points: part.points, state: leftOutState(part) })),
    ],
  };
}

function questionColumn({ question, title, text, outOf, responses }: Item): QuestionColumn {
  const { id = null, rightOrWrong, bonus, voided } = question ?? {};
  return { id, title, text, outOf, rightOrWrong, bonus, voided, mean: meanPointsOf(responses) };
}

export function resultsGridOf(book: MarkBook): ResultsGrid {
  const { className, students, assignment, section } = book;
  const away = notSittingAssignment(students, assignment.answers);
  const hidden = new Set(section === undefined ? away.students : []);
  const results = sittingResultsOf(book).filter(
    ({ student, isExpected }) => isInSection(student, section) && (isExpected || !hidden.has(student)),
  );
  return {
    ...assignmentColumn(book, results),
    classId: assignment.classId,
    className,
    students: students.map(({ section }) => ({ section })),
    section,
    sectionsNotSitting: away.sections,
    questions: itemsOf(book, results).map(questionColumn),
    rows: results.map(rowOf),
  };
}
