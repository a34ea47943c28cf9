// Every column that holds someone's writing, in the database and in backups of any format so far.
// A table that gains such a column is added here, or a deleted student's name would stay in it.
import { REMOVED } from '../../classroom/privacy/masks';
import type { StoredText } from '../../classroom/privacy/types';
import type { Connection, Schema } from '../../workspace/connection';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import { asRewording } from '../classes/rewording';

export type Rewrite = (stored: StoredText) => string;

interface TextColumn {
  table: string;
  column: string;
  kind: StoredText['kind'];
  /** Leads from the table to `assignments`, and to `questions` where it can. */
  joins?: string;
  /** The column that names the class, in a table that is outside any assignment. */
  classId?: string;
  /** Each row is about the one student that its `student_id` names. */
  isPersonal?: true;
  /** For a column of JSON. */
  within?: (json: string, rewrite: (text: string, kind?: StoredText['kind']) => string) => string;
}

interface Row {
  row: number;
  value: string;
  classId: string | null;
  studentId: number | null;
  place: string;
}

const TO_ASSIGNMENT = 'JOIN assignments ON assignments.id = questions.assignment_id';
const TO_QUESTION = `JOIN questions ON questions.id = question_id ${TO_ASSIGNMENT}`;
const TO_ANSWER = `JOIN answers ON answers.id = answer_id ${TO_QUESTION}`;
const TO_QUIZ = 'JOIN assignments ON assignments.id = assignment_id';

const withinQuestion: TextColumn['within'] = (json, rewrite) =>
  JSON.stringify(JSON.parse(json), function (this: object, key, value) {
    // A removed key point keeps its place, or the classmates' ticks would earn other points.
    if (key === 'text' && 'key' in this) return rewrite(value, 'key-point');
    if (['label', 'text', 'newSkill'].includes(key)) return rewrite(value);
    if (key === 'comment') return value && rewrite(value, 'comment');
    if (key === 'skills') return [...new Set(value.map((skill: string) => rewrite(skill)))];
    if (key !== 'references' && key !== 'savedReferences') return value;
    return value.map((text: string) => rewrite(text, 'reference')).filter((text: string) => text !== REMOVED);
  });

const withinWording: TextColumn['within'] = (json, rewrite) =>
  JSON.stringify(JSON.parse(json), (_, value) => (typeof value === 'string' ? rewrite(value) : value));

const withinMarkerComments: TextColumn['within'] = (json, rewrite) =>
  JSON.stringify(JSON.parse(json), (key, value) => (key === 'text' ? rewrite(value) : value));

/** A group may be called after a student, as in "Ann's team". */
const withinSections: TextColumn['within'] = (json, rewrite) =>
  JSON.stringify(JSON.parse(json), (key, value) => {
    const inList = (names: string): string =>
      names &&
      names
        .split(', ')
        .map((name) => rewrite(name))
        .join(', ');
    if (key === 'formerSections') return value.map(inList);
    return key === 'section' || key === 'from' ? inList(value) : value;
  });

const COLUMNS: TextColumn[] = [
  { table: 'classes', column: 'name', kind: 'class', classId: 'id' },
  { table: 'classes', column: 'settings', kind: 'section', classId: 'id', within: withinSections },
  { table: 'students', column: 'identity', kind: 'section', classId: 'class_id', within: withinSections },
  { table: 'assignments', column: 'name', kind: 'assignment', joins: '' },
  { table: 'packs', column: 'name', kind: 'assignment', classId: 'class_id' },
  { table: 'questions', column: 'details', kind: 'question', joins: TO_ASSIGNMENT, within: withinQuestion },
  { table: 'question_drafts', column: 'boxes', kind: 'question', joins: TO_QUESTION, within: withinQuestion },
  { table: 'quiz_questions', column: 'label', kind: 'question', joins: TO_QUIZ },
  { table: 'quiz_questions', column: 'text', kind: 'question', joins: TO_QUIZ },
  { table: 'answers', column: 'text', kind: 'answer', joins: TO_QUESTION },
  { table: 'comments', column: 'text', kind: 'comment', joins: TO_QUESTION },
  { table: 'student_policies', column: 'reason', kind: 'comment', joins: TO_QUIZ, isPersonal: true },
  { table: 'overall_comments', column: 'text', kind: 'comment', joins: TO_QUIZ, isPersonal: true },
  { table: 'regrades', column: 'reason', kind: 'comment', joins: TO_QUIZ, isPersonal: true },
  {
    table: 'returned_marks',
    column: 'comments',
    kind: 'comment',
    joins: TO_ANSWER,
    isPersonal: true,
    within: withinMarkerComments,
  },
  { table: 'actions', column: 'wording', kind: 'comment', joins: TO_QUESTION, within: withinWording },
  ...['textbooks', ...Object.keys(FOLDERS_OF_TABLES)].map((table): TextColumn => ({
    table,
    column: 'name',
    kind: 'title',
  })),
];

function rowsOf(database: Connection, source: TextColumn): Row[] {
  const { table, column, kind, joins, isPersonal, classId: ownClassId = 'NULL' } = source;
  const number = `(SELECT count(*) FROM questions AS earlier
    WHERE earlier.assignment_id = questions.assignment_id AND earlier.id <= questions.id)`;
  const inAssignment = joins?.includes('questions.') ? `assignments.name || ', Q' || ${number}` : 'assignments.name';
  const ownName = kind === 'section' ? `'Sections'` : 'name';
  const place = joins === undefined ? ownName : inAssignment;
  const classId = joins === undefined ? ownClassId : 'assignments.class_id';
  return database.all(
    `SELECT ${table}.rowid AS row, ${table}.${column} AS value, ${classId} AS classId, ${place} AS place,
       ${isPersonal ? 'student_id' : 'NULL'} AS studentId
     FROM ${table} ${joins ?? ''} WHERE ${table}.${column} <> '' ORDER BY row`,
  );
}

/** The texts of a pack that the lead has opened herself count as those of the class that it came from. */
function rowsIn(database: Connection, schema: Schema, column: TextColumn): Row[] {
  const rows = rowsOf(database, column);
  if (!database.tablesOf(schema).includes('opened_packs')) return rows;
  const packs = database.all<{ id: string; home: string | null }>('SELECT id, home_class_id AS home FROM opened_packs');
  const homes = new Map<string | null, string | null>(packs.map(({ id, home }) => [id, home]));
  return rows.map((row) => ({ ...row, classId: homes.get(row.classId) ?? row.classId }));
}

function rewritten(
  { kind, within }: TextColumn,
  { value, classId, studentId, place: where }: Row,
  rewrite: Rewrite,
): string {
  const one = (text: string, itsKind = kind): string => rewrite({ kind: itsKind, text, classId, studentId, where });
  return within ? within(value, one) : one(value);
}

function columnsIn(database: Connection, schema: Schema): TextColumn[] {
  const tables = database.tablesOf(schema);
  return COLUMNS.filter(({ table }) => tables.includes(table));
}

export function storedTexts(database: Connection): StoredText[] {
  const texts: StoredText[] = [];
  const collect: Rewrite = (stored) => {
    texts.push(stored);
    return stored.text;
  };
  for (const column of columnsIn(database, 'main')) {
    for (const row of rowsIn(database, 'main', column)) rewritten(column, row, collect);
  }
  return texts;
}

/** Inside the caller's transaction. Marks, comments and the undo history stay with an answer whose text is rewritten. */
export function rewriteTexts(database: Connection, schema: Schema, rewrite: Rewrite): void {
  asRewording(database, schema, () => {
    for (const column of columnsIn(database, schema)) {
      for (const row of rowsIn(database, schema, column)) {
        const value = rewritten(column, row, rewrite);
        if (value === row.value) continue;
        database.run(`UPDATE ${column.table} SET ${column.column} = ? WHERE rowid = ?`, value, row.row);
      }
    }
  });
}
