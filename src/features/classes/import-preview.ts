// What the window is sent of an import. The answers stay behind, but for those that have changed and one page of rows.
import { displayNames } from '../../answers/students/roster';
import type { Submissions } from '../../answers/types';
import { planMerge } from '../../classroom/merge/plan-merge';
import type { Destination, MergeChoices } from '../../classroom/merge/types';
import type { MergePreview, SampleRow } from './types';

export function previewMerge(destination: Destination, submissions: Submissions, choices?: MergeChoices): MergePreview {
  const { students, questions, changes, added, unchanged, marksKept } = planMerge(destination, submissions, choices);
  const incomingNames = displayNames(submissions.students);
  const knownNames = displayNames(destination.students);
  return {
    files: submissions.files,
    notes: submissions.notes,
    hasAnswers: submissions.answers.length > 0,
    students: students.map(({ id, doubt }, position) => {
      const { email, login, number, canvasId } = submissions.students[position];
      return { id, doubt, name: incomingNames[position], identifier: email || login || number || canvasId };
    }),
    knownNames: Object.fromEntries(destination.students.map(({ id }, position) => [id, knownNames[position]])),
    questions: questions.map(({ place, details, change, disputed, counts, quiz: { answers, ...quiz } }, position) => ({
      place,
      details,
      change,
      disputed,
      counts,
      quiz,
      inFiles: submissions.questions[position] ?? null,
      bringsPoints: answers.some(({ points }) => points !== null),
    })),
    changes,
    added,
    unchanged,
    marksKept,
  };
}

export function sampleRows({ students, questions, answers }: Submissions, offset: number, limit: number): SampleRow[] {
  const names = displayNames(students).slice(offset, offset + limit);
  const rows = students.slice(offset, offset + limit).map(({ email, login, number }, row): SampleRow => ({
    name: names[row],
    identifier: [email, login, number].find((text) => text && text !== names[row]),
    answers: questions.map(() => ({ status: 'absent', text: '' })),
  }));
  for (const { student, question, status, text } of answers) {
    const row = rows[student - offset];
    if (row) row.answers[question] = { status, text };
  }
  return rows;
}
