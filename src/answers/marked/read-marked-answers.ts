import { Refusal } from '../../common/refusal';
import { cellAt } from '../../tables/table';
import { isBlank } from '../cells';
import { notesOn } from '../notes';
import { missingColumn, openAnswerTable, readAnswerRecords } from './answer-table';
import { findAnswerFiles } from './find-answer-files';
import { mapLabels } from './labels';
import { linkQuestions } from '../questions/link-questions';
import { readSemEval } from './semeval';
import type { AnswerSheetOptions, AnswerTableShape, MarkedAnswerOptions, MarkedAnswers } from './types';

/** Best first: words before scores, and the graders' mean before any one grader's. */
const MARK_COLUMNS = [
  ...['mark', 'marks', 'label5', 'label', 'accuracy', 'label3'],
  ...['score avg', 'avg score', 'average score', 'mean score', 'score', 'grade', 'points'],
];
const PREVIEW_ROWS = 8;

/** Reads answers to train or test a grader on, from tables and from SemEval's XML files or folders of them. */
export async function readMarkedAnswers(paths: string[], options: MarkedAnswerOptions = {}): Promise<MarkedAnswers> {
  const found = await findAnswerFiles(paths);
  const parts = [await readSemEval(found.xml, options.encoding)];
  for (const path of found.tables) {
    const table = await openAnswerTable(path, MARK_COLUMNS, options);
    parts.push(readAnswerRecords(table, options));
    if (table.columns.mark === null) throw missingColumn(table, 'mark');
  }
  const all = parts.flatMap(({ records }) => records);
  // Linked first, since a row that is left out may be the one that gives its question's text or references.
  const links = await linkQuestions(all, options.questions);
  const records = all
    .map((record, index) => ({ ...record, question: links.questions[index] }))
    .filter(({ text }) => !isBlank(text));
  const labels = mapLabels(records, options);
  const answers = records.flatMap(({ question, text, domain }, index) => {
    const mark = labels.marks[index];
    return mark ? { question, text, mark, domain } : [];
  });
  if (answers.length === 0)
    throw new Refusal('No row has both an answer and a mark, so there is nothing to learn from.');

  const notes = [
    ...found.notes,
    ...parts.flatMap((part) => part.notes),
    ...links.notes,
    ...labels.notes,
    ...notesOn(
      all.filter(({ text }) => isBlank(text)),
      'left out, because the answer is blank',
    ),
    ...notesOn(
      records.filter((_, index) => labels.marks[index] === null),
      'left out, because there is no mark',
    ),
  ];
  return { answers, mapping: labels.mapping, thresholds: labels.thresholds, notes: [...new Set(notes)] };
}

/** Works on a table that `readMarkedAnswers` refuses for a missing column or an unknown label, so that both can be chosen. */
export async function describeAnswerTable(path: string, options: AnswerSheetOptions = {}): Promise<AnswerTableShape> {
  const { header, rows, columns, sheets } = await openAnswerTable(path, MARK_COLUMNS, options);
  const labels = [...new Set(rows.map(({ cells }) => cellAt(cells, columns.mark).trim()))].filter(Boolean);
  return {
    header: header.cells,
    firstRows: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    columns,
    sheets,
    labels,
  };
}
