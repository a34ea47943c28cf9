import { Refusal } from '../../common/refusal';
import { type Mark, MARKS } from '../types';
import { type AnswerRecord, isBlank, lineOf, notesOn, textKey } from './answer-record';
import { absenceReader, openAnswerTable, readAnswerRecords } from './answer-table';
import { linkQuestions } from './link-questions';
import type { AnswerSheet, AnswerSheetOptions, SheetRow } from './types';

/** No other names: a corpus's own labels would leak into the suggestions that they are meant to test. */
export const MARK_COLUMNS = ['mark', 'marks'];

/** Reads answers to be graded from a table with one row per answer. Every row is kept, in order. */
export async function readAnswerSheet(path: string, options: AnswerSheetOptions = {}): Promise<AnswerSheet> {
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

  const seen = new Set<string>();
  const repeats = records.filter(({ student }, index) => {
    const key = JSON.stringify([student, links.questions[index].id]);
    const repeated = student !== '' && seen.has(key);
    seen.add(key);
    return repeated;
  });
  return {
    rows,
    notes: [
      ...notes,
      ...links.notes,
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
