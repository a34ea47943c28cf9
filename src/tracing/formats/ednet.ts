import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { findColumn, hasColumns } from '../../tables/header';
import { openTables } from '../../tables/open-tables';
import { cellAt } from '../../tables/table';
import { dropped } from '../import/changes';
import { NO_RESPONSE } from '../import/correctness';
import { SKILL_SEPARATOR } from '../log';
import { fileStemOf, findCompanion } from './file-names';
import type { LogFormat } from './format';
import { checkWidth } from './read-columns';
import { contextReader } from './read-context';

const ANSWER_KEY = 'questions.csv';
const UNKNOWN_QUESTION = dropped('The question is not in questions.csv');
const NO_TAG = '-1';
const COLUMNS = { student: 'user_id', time: 'timestamp', item: 'question_id', correct: 'user_answer' };
const SHARED_TIME =
  "A bundle's questions share one duration. Only the last is given it, since on the others it would tell of the future.";

type AnswerKey = Map<string, { answer: string; skill: string }>;

/** One file per student, holding the letters chosen. The right letters and the skills are in questions.csv. */
export const ednet: LogFormat = {
  name: 'ednet',
  title: 'EdNet KT1',
  companion: ANSWER_KEY,
  encoding: 'utf-8',
  recognises: (header) => hasColumns(header, 'timestamp', 'solving_id', 'question_id', 'user_answer'),
  guessColumns: () => ({}),
  async read(files, draft, companions) {
    let keyPath: string | undefined;
    let key: AnswerKey | undefined;
    for await (const file of files) {
      keyPath ??= findCompanion(ANSWER_KEY, companions, file.path, ['.', '..', '../contents']);
      if (!keyPath) {
        throw new Refusal(`${file.name} is an EdNet log, which needs questions.csv as its key. Put that beside it.`);
      }
      key ??= await readAnswerKey(keyPath);
      draft.notes.add(`Answers were marked, and given their skills, from ${keyPath}.`);
      const header = file.head[0].cells;
      const [user, time, question, answer] = Object.entries(COLUMNS).map(([role, name]) => {
        const column = findColumn(header, name);
        file.use(role, column);
        return column;
      });
      const solving = findColumn(header, 'solving_id');
      const contextIn = contextReader(file, draft, { elapsedtime: 'milliseconds' });
      let last: { bundle: string; row: number } | undefined;
      const owner = fileStemOf(file.path);
      for await (const batch of file.rows) {
        for (const row of batch) {
          checkWidth(row, file);
          const item = cellAt(row.cells, question).trim();
          const known = key.get(item);
          if (!known) {
            draft.drop(UNKNOWN_QUESTION, row.line);
            continue;
          }
          const chosen = cellAt(row.cells, answer).trim().toLowerCase();
          const correct = chosen === '' ? NO_RESPONSE : ({ correct: chosen === known.answer ? 1 : 0 } as const);
          const student = user === null ? owner : cellAt(row.cells, user);
          const context = contextIn?.(row);
          const bundle = `${student} ${cellAt(row.cells, solving)}`;
          if (context && last?.bundle === bundle) {
            draft.context.withhold(last.row);
            draft.notes.add(SHARED_TIME);
          }
          const next = draft.rows.length;
          const entry = {
            student,
            skill: known.skill,
            item,
            time: cellAt(row.cells, time),
            order: '',
            correct,
            context,
          };
          draft.add(entry, row.line);
          if (draft.rows.length > next) last = { bundle, row: next };
        }
      }
    }
    return keyPath ? [keyPath] : [];
  },
};

async function readAnswerKey(path: string): Promise<AnswerKey> {
  const names = ['question_id', 'correct_answer', 'tags'];
  const [table] = await openTables(path);
  const header = table.head.find(({ cells }) => hasColumns(cells, ...names));
  if (!header) throw new Refusal(`${basename(path)} lacks one of EdNet's columns: ${names.join(', ')}.`);
  const columns = names.map((name) => findColumn(header.cells, name));
  const key: AnswerKey = new Map();
  for await (const batch of table.rows()) {
    for (const { cells } of batch.filter(({ line }) => line > header.line)) {
      const [question, answer, tags] = columns.map((column) => cellAt(cells, column).trim());
      const skill = tags === NO_TAG ? '' : tags.replaceAll(';', SKILL_SEPARATOR);
      key.set(question, { answer: answer.toLowerCase(), skill });
    }
  }
  return key;
}
