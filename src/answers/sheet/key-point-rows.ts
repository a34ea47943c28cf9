// Reads a table to grade whose rows name a key point in place of a reference.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import type { Mark, Question } from '../../grading/types';
import { findColumn, hasAnyColumn } from '../../tables/header';
import { textKey } from '../cells';
import { chosenLongColumns, type ColumnChoices } from '../columns/chosen-columns';
import { COLUMN_NAMES } from '../columns/long-columns';
import type { HeadedTable } from '../headed-table';
import { lineOf } from '../notes';
import type { AnswerRecord } from './answer-records';

const HEADING = 'key point';
const MADE_WORDS = ['correct', 'made', 'yes'];
const MISSING_WORDS = ['incorrect', 'missing', 'no'];

export const hasKeyPointColumn = (header: string[]): boolean =>
  hasAnyColumn(header, HEADING) && hasAnyColumn(header, ...COLUMN_NAMES.answer);

/** Adds the column of key points to the user's choices, unless those say what the answers are compared with. */
export function withKeyPointColumn(table: HeadedTable, choices: ColumnChoices = {}): ColumnChoices {
  const keyPoint = findColumn(table.header.cells, HEADING);
  if (keyPoint === null || choices.keyPoint !== undefined || (choices.reference ?? null) !== null) return choices;
  return Object.values(chosenLongColumns(table, choices)).includes(keyPoint) ? choices : { ...choices, keyPoint };
}

/** Like a reference, a question's only key point need be written only once. */
export function withKeyPointsFilledIn<Item extends AnswerRecord>(records: Item[]): Item[] {
  const filledIn = new Map<Item, Item>();
  for (const rows of groupBy(records, (record) => record.questionId || textKey(record.questionText)).values()) {
    const written = rows.flatMap(({ keyPoint }) => keyPoint || []);
    if (new Set(written.map(textKey)).size !== 1 || rows.some(({ references }) => references.length > 0)) continue;
    for (const record of rows) filledIn.set(record, { ...record, keyPoint: record.keyPoint || written[0] });
  }
  return records.map((record) => filledIn.get(record) ?? record);
}

/** Makes each key point a question of its own. Records of one key point share one object. */
export function withKeyPointQuestions<Item extends AnswerRecord & { question: Question }>(records: Item[]): Item[] {
  const questions = new Map<string, Question>();
  return records.map((record) => {
    if (!record.keyPoint) return record;
    const id = JSON.stringify([record.question.id, record.keyPoint]);
    const question = questions.get(id) ?? {
      id,
      text: record.question.text,
      references: [record.keyPoint],
      isKeyPoint: true,
    };
    questions.set(id, question);
    return { ...record, question };
  });
}

export function readKeyPointMark(record: AnswerRecord): Mark {
  if (MADE_WORDS.includes(textKey(record.label))) return 'correct';
  if (MISSING_WORDS.includes(textKey(record.label))) return 'incorrect';
  throw new Refusal(
    `The mark "${record.label}" on ${lineOf(record)} does not say whether the key point is made. Write correct or incorrect, or leave the cell empty.`,
  );
}
