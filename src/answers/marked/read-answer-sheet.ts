import { Refusal } from '../../common/refusal';
import { findColumn } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { type Mark, MARKS } from '../../grading/types';
import type { AnswerRecord } from './answer-record';
import { isBlank, textKey } from '../cells';
import { lineOf, notesOn } from '../notes';
import { absenceReader, ATTEMPT_NAMES, openAnswerTable, readAnswerRecords } from './answer-table';
import { linkQuestions } from '../questions/link-questions';
import type { AnswerSheet, GradingSheetOptions, SheetRow } from './types';

/** No other names: a corpus's own labels would leak into the suggestions that they are meant to test. */
export const MARK_COLUMNS = ['mark', 'marks'];

/** Reads answers to be graded from a table with one row per answer. The rows stay in order. */
export async function readAnswerSheet(path: string, options: GradingSheetOptions = {}): Promise<AnswerSheet> {
  const table = await openAnswerTable(path, MARK_COLUMNS, options);
  const { records, notes } = readAnswerRecords(table, options);
  const isAbsent = absenceReader(table.header.cells);
  const links = await linkQuestions(records, options.questions);
  const rows = records.map((record, index): SheetRow => ({
    student: record.student,
    questionLabel: record.questionId || record.questionText,
    question: links.questions[index],
    text: record.text,
    status: !isBlank(record.text) ? 'answered' : isAbsent(table.rows[index].cells) ? 'absent' : 'blank',
    ...(isBlank(record.label) ? {} : { mark: readMark(record) }),
  }));

  const keys = rows.map(({ student, question }) => JSON.stringify([student, question.id]));
  const attemptColumn = options.latestOnly ? findColumn(table.header.cells, ...ATTEMPT_NAMES) : null;
  const attempts = table.rows.map(({ cells }) => parseNumber(cellAt(cells, attemptColumn).trim()));
  const latest = new Map<string, number>();
  for (const [index, key] of keys.entries()) latest.set(key, Math.max(latest.get(key) ?? 0, attempts[index] || 0));
  const superseded = rows.map(
    ({ student, mark }, index) => student !== '' && !mark && attempts[index] < (latest.get(keys[index]) ?? 0),
  );

  const seen = new Set<string>();
  const repeats = records.filter(({ student }, index) => {
    if (superseded[index]) return false;
    const repeated = student !== '' && seen.has(keys[index]);
    seen.add(keys[index]);
    return repeated;
  });
  const earlier = records.filter((_, index) => superseded[index]);
  return {
    rows: rows.filter((_, index) => !superseded[index]),
    notes: [
      ...notes,
      ...links.notes,
      ...notesOn(earlier, 'left out, because the same student made a later attempt'),
      ...notesOn(repeats, 'kept as another attempt by the same student at the same question'),
    ],
  };
}

function readMark(record: AnswerRecord): Mark {
  const mark = MARKS.find((word) => word === textKey(record.label));
  if (mark) return mark;
  throw new Refusal(
    `The mark "${record.label}" on ${lineOf(record)} is not correct, partial or incorrect. Write one of those, or leave the cell empty.`,
  );
}
