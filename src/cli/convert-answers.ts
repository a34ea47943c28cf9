import { answerRows } from '../answers/sheet/answer-rows';
import type { ColumnChoices } from '../answers/columns/chosen-columns';
import { readSubmissions } from '../answers/read-submissions';
import type { SubmissionOptions } from '../answers/types';
import { countOf } from '../common/wording';
import { csvLines } from '../tables/write-csv';
import { CLASS_COLUMN_FLAGS, countStatuses, namingFlags } from './answer-flags';

export interface AnswerConversionFlags extends Pick<SubmissionOptions, 'encoding' | 'sheet' | 'questions'> {
  column?: ColumnChoices;
  escapeFormulas?: boolean;
}

/** The CSV to print. Standard error is told what was read, and what was left out or merged. */
export async function convertAnswers(paths: string[], flags: AnswerConversionFlags): Promise<string> {
  const { encoding, sheet, questions, column = {}, escapeFormulas = true } = flags;
  const read = await readSubmissions(paths, { encoding, sheet, questions, columns: column }).catch(
    namingFlags(`${CLASS_COLUMN_FLAGS} If it is a log, add --as log.`),
  );
  const rows = answerRows(read).map(({ student, questionLabel, text, status }) => [
    student,
    questionLabel,
    text,
    status,
  ]);

  const counts = countStatuses(read.answers, ['answered', 'blank', 'absent']);
  const told = [
    ...read.files.map(({ name, format }) => `${name}: ${format}.`),
    `Read ${countOf(read.students.length, 'student')} and ${countOf(read.questions.length, 'question')}: ${counts}.`,
    ...read.notes,
  ];
  console.error(told.join('\n'));
  return csvLines([['student', 'question', 'answer', 'status'], ...rows], { escapeFormulas });
}
