// Classes, assignments and questions as the screens list them, with counts of their answers.
import { leftOutPoints } from '../../classroom/lms-points';
import { notSitting } from '../../classroom/sections';
import type { Assignment, DeletionEffect, SchoolClass } from '../../classroom/types';
import { sum } from '../../statistics/summary';
import type { Workspace } from '../../workspace/workspace';
import { textbooksIn } from '../textbooks/store';
import { type AnswerCount, type AnswerCounts, classEditorIn, noAnswers } from './class-editor';
import { classImportsIn } from './import-store';
import { classesIn } from './store';
import type { AssignmentOverview, ClassSummary } from './types';

function totalCounts(parts: { counts: AnswerCounts }[]): AnswerCounts {
  const total = noAnswers();
  for (const kind of Object.keys(total) as AnswerCount[]) total[kind] = sum(parts.map(({ counts }) => counts[kind]));
  const setAside = parts.flatMap(({ counts }) => counts.setAside ?? []);
  if (setAside.length === 0) return total;
  const written = sum(setAside.map((part) => part.written));
  return { ...total, setAside: { written, marks: sum(setAside.map(({ marks }) => marks)) } };
}

export function assignmentOverview(workspace: Workspace, assignment: Assignment): AssignmentOverview {
  const classes = classesIn(workspace);
  const classEditor = classEditorIn(workspace);
  const handedIn = classes.studentsWhoSat(assignment.id);
  const away = notSitting(classes.students(assignment.classId), ({ id }) => handedIn.has(id));
  const awayIds = away.students.map(({ id }) => id);
  const onPaper = classes.questionsOnPaper(assignment.id);
  const questions = assignment.questions.map((question) => ({
    ...question,
    isOnPaper: onPaper.has(question.id),
    counts: classEditor.counts(question.id, awayIds),
  }));
  const { name: className, pack } = classes.get(assignment.classId);
  const isBegun = classes.hasMarksGivenHere(assignment.id);
  return {
    ...assignment,
    isBegun,
    className,
    ...(pack && { packId: assignment.classId }),
    questions,
    counts: totalCounts(questions),
    sectionsNotSitting: away.sections,
  };
}

export function deletionEffect(workspace: Workspace, questionId: number): DeletionEffect {
  const { assignmentId, voided } = classesIn(workspace).question(questionId);
  const quiz = classImportsIn(workspace).quizzes.of(assignmentId);
  const inLms = quiz.find((question) => question.questionId === questionId);
  if (voided || !inLms?.counted) return { staysInTotals: false, withoutTotal: 0 };
  const asked = inLms.answers.filter(({ status }) => status !== 'not-asked');
  const unknown = asked.filter((answer) => inLms.points === null || leftOutPoints(inLms, answer) === null);
  return { staysInTotals: true, withoutTotal: unknown.length };
}

export function classSummary(workspace: Workspace, schoolClass: SchoolClass): ClassSummary {
  const classes = classesIn(workspace);
  const textbooks = textbooksIn(workspace);
  const assignments = classes.assignments(schoolClass.id).map((each) => assignmentOverview(workspace, each));
  const books = textbooks.list().map(({ id }) => id);
  return {
    ...schoolClass,
    // A book may have been deleted since it was chosen.
    textbookIds: schoolClass.textbookIds.filter((id) => books.includes(id)),
    studentCount: classes.students(schoolClass.id).length,
    assignments,
    counts: totalCounts(assignments),
  };
}
