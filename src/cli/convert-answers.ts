import type { ColumnChoices } from '../answers/columns/chosen-columns';
import { readSubmissions } from '../answers/read-submissions';
import { answerRows } from '../answers/sheet/answer-rows';
import type { SubmissionOptions } from '../answers/types';
import { countOf } from '../common/wording';
import { csvLines } from '../tables/write-csv';
import { CLASS_COLUMN_FLAGS, countStatuses, withFlagAdvice } from './answer-flags';

export interface AnswerConversionFlags extends Pick<SubmissionOptions, 'encoding' | 'sheet' | 'questions'> {
  column?: ColumnChoices;
  escapeFormulas?: boolean;
}

/** The CSV to print. Standard error is told what was read, and what was left out or merged. */
export async function convertAnswers(paths: string[], flags: AnswerConversionFlags): Promise<string> {
  const { encoding, sheet, column: columns = {}, escapeFormulas = true } = flags;
  const submissions = await readSubmissions(paths, { encoding, sheet, questions: flags.questions, columns }).catch(
    withFlagAdvice(`${CLASS_COLUMN_FLAGS} If it is a log, add --as log.`),
  );
  const rows = answerRows(submissions).map((row) => [row.student, row.questionLabel, row.text, row.status]);

  const { files, students, questions, answers, notes } = submissions;
  const counts = countStatuses(answers, ['answered', 'blank', 'absent']);
  const report = [
    ...files.map(({ name, format }) => `${name}: ${format}.`),
    `Read ${countOf(students.length, 'student')} and ${countOf(questions.length, 'question')}: ${counts}.`,
    ...notes,
  ];
  console.error(report.join('\n'));
  return csvLines([['student', 'question', 'answer', 'status'], ...rows], { escapeFormulas });
}
