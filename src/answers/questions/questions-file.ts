// Reads the rows of a table of questions and their references.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Question } from '../../grading/types';
import type { KindName } from '../../questions';
import { findColumn, hasAnyColumn } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { textKey } from '../cells';
import type { HeadedTable } from '../headed-table';
import { lineOf, notesOn, type Place } from '../notes';
import { findKindColumn, firstKindIn } from './kind-column';
import { bestFirst, type GradedReference, isKeyword, referenceColumns } from './references';

export const ID_NAMES = ['question id', 'qid', 'id', 'question number', 'question no', 'item id', 'number', 'no'];
export const TEXT_NAMES = ['question', 'question text', 'prompt', 'item', 'text'];

export interface ListedQuestion extends Question {
  kind?: KindName;
}

export interface QuestionsFile {
  name: string;
  /** The questions with this id or, failing that, this text. Ids are empty if the file has none. */
  find(label: string): ListedQuestion[];
  notes: string[];
}

/** In a table of questions, a column headed "answer" holds the references. */
function referencesIn(header: string[]): number[] {
  const named = referenceColumns(header);
  return named.length > 0 ? named : [findColumn(header, 'answer', 'answers') ?? []].flat();
}

/** A question may have several rows, or several reference columns. */
export function listQuestions(table: HeadedTable): {
  questions: (ListedQuestion & { rows: Row[] })[];
  /** The columns that were read, by purpose. */
  columns: Record<string, number | number[] | null | undefined>;
  notes: string[];
} {
  const { name, header } = table;
  const idColumn = findColumn(header.cells, ...ID_NAMES);
  const textColumn = findColumn(header.cells, ...TEXT_NAMES);
  const categoryColumn = findColumn(header.cells, 'category');
  const kindColumn = findKindColumn(header.cells, table.rows);
  const referenceAt = referencesIn(header.cells);
  const entries = new Map<string, Place & { id: string; text: string; references: GradedReference[]; rows: Row[] }>();
  const keywords: Place[] = [];
  for (const { cells, line } of table.rows) {
    const id = cellAt(cells, idColumn).trim();
    const text = cellAt(cells, textColumn).trim();
    const category = cellAt(cells, categoryColumn).trim();
    if (!id && !text) throw new Refusal(`Line ${line} of ${name} names no question. Give its id or its text.`);
    const key = id || textKey(text);
    const entry = entries.get(key) ?? { file: name, line, id, text, references: [], rows: [] };
    entries.set(key, entry);
    entry.text ||= text;
    if (text && textKey(text) !== textKey(entry.text)) throw conflictingTexts(id, entry, { file: name, line });
    const references = referenceAt.map((column) => ({ text: cellAt(cells, column), category }));
    entry.references.push(...references);
    entry.rows.push({ cells, line });
    if (references.some(isKeyword)) keywords.push({ file: name, line });
  }
  return {
    questions: [...entries.values()].map((entry) => ({
      ...entry,
      references: bestFirst(entry.references),
      kind: firstKindIn(entry.rows, kindColumn),
    })),
    columns: { id: idColumn, question: textColumn, reference: referenceAt, category: categoryColumn, kind: kindColumn },
    notes: notesOn(keywords, 'left out, because a keyword is not a whole reference'),
  };
}

export const isQuestionsHeader = (cells: string[]): boolean =>
  referencesIn(cells).length > 0 && hasAnyColumn(cells, ...ID_NAMES, ...TEXT_NAMES);

export function checkQuestionsHeader({ name, header }: HeadedTable): void {
  if (isQuestionsHeader(header.cells)) return;
  throw new Refusal(
    `A file of questions needs a "reference" column, and an "id" or a "question" column. The header of ${name}, on line ${header.line}, has ${someOf(header.cells, 12)}.`,
  );
}

export function indexQuestions(table: HeadedTable): QuestionsFile {
  const { questions, notes } = listQuestions(table);
  const indexBy = (keyOf: (question: Question) => string): Map<string, ListedQuestion[]> =>
    groupBy(questions.filter(keyOf), keyOf);
  const lookups = [indexBy(({ id }) => textKey(id)), indexBy(({ text }) => textKey(text))];
  return {
    name: table.name,
    find(label) {
      const found = lookups.map((lookup) => lookup.get(textKey(label))).find(Boolean) ?? [];
      return found.some(({ id }) => id === label) ? found.filter(({ id }) => id === label) : found;
    },
    notes: [...table.notes, ...notes],
  };
}

export function conflictingTexts(id: string, first: Place, second: Place): Refusal {
  return new Refusal(
    `The question "${id}" has one text on ${lineOf(first)} and another on ${lineOf(second)}. Give each question its own id.`,
  );
}
