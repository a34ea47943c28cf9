import { answerRows } from '../answers/answer-rows';
import { type ColumnNames, layoutWithNames } from '../answers/columns/named-layout';
import { readSubmissions } from '../answers/read-submissions';
import type { SubmissionOptions } from '../answers/types';
import { countOf } from '../common/words';
import { csvLines } from '../tables/write-csv';

export interface AnswerConversionFlags extends Omit<SubmissionOptions, 'layout'> {
  column?: ColumnNames;
  escapeFormulas?: boolean;
}

/** The CSV to print. Standard error is told what was read, and what was left out or merged. */
export async function convertAnswers(paths: string[], flags: AnswerConversionFlags): Promise<string> {
  const { encoding, sheet, questions, column = {}, escapeFormulas = true } = flags;
  const layout = await layoutWithNames(paths, { encoding, sheet }, column);
  const read = await readSubmissions(paths, { encoding, sheet, questions, layout });
  const rows = answerRows(read).map(({ student, questionLabel, text, status }) => [
    student,
    questionLabel,
    text,
    status,
  ]);

  const counts = ['answered', 'blank', 'absent'].map(
    (status) => `${read.answers.filter((answer) => answer.status === status).length.toLocaleString('en')} ${status}`,
  );
  const told = [
    ...read.files.map(({ name, format }) => `${name}: ${format}.`),
    `Read ${countOf(read.students.length, 'student')} and ${countOf(read.questions.length, 'question')}: ${counts.join(', ')}.`,
    ...read.notes,
  ];
  console.error(told.join('\n'));
  return csvLines([['student', 'question', 'answer', 'status'], ...rows], { escapeFormulas });
}
