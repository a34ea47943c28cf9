// Reads answers to train or test a grader on, from tables and from SemEval's XML files or folders of them.
import { Refusal } from '../../common/refusal';
import { hasMark, type LabelledAnswer } from '../../grading/types';
import { cellAt, exactCells } from '../../tables/table';
import { isBlank } from '../cells';
import { chosenLongColumns } from '../columns/chosen-columns';
import { missingColumn, notesOnColumns } from '../columns/column-notes';
import { guessLongColumns } from '../columns/long-columns';
import { notesOn } from '../notes';
import { openTable, readTable } from '../open-table';
import { linkQuestions } from '../questions/link-questions';
import { readQuestionsFile } from '../questions/read-questions';
import { type AnswerRecord, gradingColumns, hasAnswerColumn, readRecords } from '../sheet/answer-records';
import { findAnswerFiles } from './find-answer-files';
import { mapLabels } from './labels';
import { readSemEval } from './semeval';
import type { AnswerTableShape, MarkedAnswerOptions, MarkedAnswers } from './types';

/** Best first: words before scores, and the graders' mean before any one grader's. */
const MARK_COLUMNS = [
  ...['mark', 'marks', 'label5', 'label', 'accuracy', 'label3'],
  ...['score avg', 'avg score', 'average score', 'mean score', 'score', 'grade', 'points'],
];
const PREVIEW_ROWS = 8;

async function readMarkedTable(
  path: string,
  options: MarkedAnswerOptions,
): Promise<{ records: AnswerRecord[]; notes: string[] }> {
  const table = await readTable(await openTable(path, options, hasAnswerColumn(options.columns)));
  const columns = gradingColumns(table, options.columns, MARK_COLUMNS);
  const records = readRecords(table, columns);
  const { question, questionId, references, answer, mark, domain, group } = columns;
  if (mark === undefined) throw missingColumn(table, 'mark');
  const uses = { question, 'question id': questionId, reference: references, answer, mark, domain, group };
  return { records, notes: [...notesOnColumns(table, uses), ...table.notes] };
}

export async function readMarkedAnswers(paths: string[], options: MarkedAnswerOptions = {}): Promise<MarkedAnswers> {
  const read = await readLabelledAnswers(paths, { ...options, keepLabels: false });
  return { ...read, answers: read.answers.filter(hasMark) };
}

/** With `keepLabels`, some answers may lack a mark. */
export async function readLabelledAnswers(
  paths: string[],
  options: MarkedAnswerOptions,
): Promise<MarkedAnswers<LabelledAnswer>> {
  const found = await findAnswerFiles(paths);
  const parts = [await readSemEval(found.xml, options.encoding)];
  for (const path of found.tables) parts.push(await readMarkedTable(path, options));
  const all = parts.flatMap(({ records }) => records);
  // Linked first, since a row that is left out may be the one that gives its question's text or references.
  const links = linkQuestions(all, await readQuestionsFile(options.questions));
  const blanks = all.filter(({ text }) => isBlank(text));
  const records = links.records.filter(({ text }) => !isBlank(text));
  const labels = mapLabels(records, options);
  const unmarked = records.filter((record) => labels.markOf(record) === null);
  const answers = records.flatMap((record) => {
    const { question, text, label, domain, group } = record;
    const mark = labels.markOf(record);
    return mark === null ? [] : { question, text, mark, label, domain, group };
  });
  if (answers.length === 0)
    throw new Refusal('No row has both an answer and a mark, so there is nothing to learn from.');

  const notes = [
    ...found.notes,
    ...parts.flatMap((part) => part.notes),
    ...links.notes,
    ...labels.notes,
    ...notesOn(blanks, 'left out, because the answer is blank'),
    ...notesOn(unmarked, 'left out, because there is no mark'),
  ];
  return { answers, mapping: labels.mapping, thresholds: labels.thresholds, notes: [...new Set(notes)] };
}

/** For the column mapper. It works even on a table that `readMarkedAnswers` refuses for a missing column or a label. */
export async function describeAnswerTable(path: string, options: MarkedAnswerOptions = {}): Promise<AnswerTableShape> {
  const opened = await openTable(path, options, hasAnswerColumn(options.columns));
  const table = await readTable(opened);
  const found = guessLongColumns(table, chosenLongColumns(table, options.columns ?? {}), MARK_COLUMNS);
  const { student = null, question = null, questionId = null, answer = null, mark = null, domain = null } = found;
  return {
    header: table.headings ?? table.header.cells,
    firstRows: table.rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    columns: {
      student,
      question,
      questionId,
      reference: found.references[0] ?? null,
      answer,
      mark,
      domain,
      group: found.group ?? null,
    },
    sheets: table.sheets,
    encoding: await opened.source.encoding(),
    labels: [...new Set(table.rows.map((row) => cellAt(exactCells(row), mark).trim()))].filter(Boolean),
  };
}
