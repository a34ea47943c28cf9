// What the graders have read, in a file for each question. It is a cache: it is in no backup, and holds no text.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Judgement } from '../../grading/grader/grader';
import type { Readability } from '../../grading/unreadable';
import { DamagedCache, removeCacheFile, withCacheFile } from '../../workspace/cache-file';
import type { Connection } from '../../workspace/connection';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { editCountsIn } from './edit-counts';
import { queryTexts, questionExists } from './question-texts';

/** Besides those in use, so that trying another grader and going back reads nothing again. */
const EARLIER_GRADERS_KEPT = 2;

const TABLES = [
  `CREATE TABLE IF NOT EXISTS other.judgements (
    grader TEXT NOT NULL, criterion TEXT NOT NULL, answer TEXT NOT NULL, value BLOB NOT NULL,
    UNIQUE (grader, criterion, answer)
  ) STRICT`,
  `CREATE TABLE IF NOT EXISTS other.readability (
    texts TEXT NOT NULL, languages TEXT NOT NULL, value BLOB NOT NULL,
    UNIQUE (texts, languages)
  ) STRICT`,
];

const AMONG = 'IN (SELECT value FROM json_each(?))';

/** Each is a key, as `keyOf` makes them. */
export interface JudgementKeys {
  grader: string;
  criterion: string;
  answer: string;
}

export interface ReadabilityKeys {
  texts: string;
  languages: string;
}

export interface StoredJudgement extends JudgementKeys {
  judgement: Judgement;
}

/** Values are not JSON, which has no typed arrays and no infinite logit. */
function unpack<Value>(value: ArrayBuffer): Value {
  try {
    return deserialize(Buffer.from(value));
  } catch (cause) {
    throw new DamagedCache('A stored judgement cannot be read.', { cause });
  }
}

export class JudgementStore {
  private readonly folder: string;
  /** The counts of edits when each question was last pruned. */
  private readonly prunedAt = new Map<number, number>();

  constructor(private readonly workspace: Workspace) {
    this.folder = join(workspace.folder, 'judgements');
  }

  keys(questionId: number, graders: string[]): JudgementKeys[] {
    const sql = `SELECT grader, criterion, answer FROM judgements WHERE grader ${AMONG}`;
    return this.ifStored(questionId, (cache) => cache.all<JudgementKeys>(sql, JSON.stringify(graders))) ?? [];
  }

  judgements(questionId: number, graders: string[]): StoredJudgement[] {
    const sql = `SELECT grader, criterion, answer, value FROM judgements WHERE grader ${AMONG}`;
    const found = this.ifStored(questionId, (cache) =>
      cache
        .all<JudgementKeys & { value: ArrayBuffer }>(sql, JSON.stringify(graders))
        .map(({ value, ...keys }) => ({ ...keys, judgement: unpack<Judgement>(value) })),
    );
    return found ?? [];
  }

  find(questionId: number, { grader, criterion, answer }: JudgementKeys): Judgement | undefined {
    const sql = 'SELECT value FROM judgements WHERE grader = ? AND criterion = ? AND answer = ?';
    return this.ifStored(questionId, (cache) => {
      const [row] = cache.all<{ value: ArrayBuffer }>(sql, grader, criterion, answer);
      return row && unpack<Judgement>(row.value);
    });
  }

  /** @param inUse The graders whose judgements must not make room. */
  add(questionId: number, judgements: StoredJudgement[], inUse: string[]): void {
    const insert = 'INSERT OR IGNORE INTO judgements VALUES (?, ?, ?, ?)';
    const makeRoom = `DELETE FROM judgements WHERE grader IN (
      SELECT grader FROM judgements WHERE grader NOT ${AMONG} GROUP BY grader ORDER BY max(rowid) DESC LIMIT -1 OFFSET ?)`;
    withCacheFile(this.fileOf(questionId), TABLES, (cache) =>
      cache.transaction(() => {
        for (const { grader, criterion, answer, judgement } of judgements)
          cache.run(insert, grader, criterion, answer, serialize(judgement));
        cache.run(makeRoom, JSON.stringify(inUse), EARLIER_GRADERS_KEPT);
      }),
    );
  }

  /** In the order of the question's distinct texts. */
  readability(questionId: number, { texts, languages }: ReadabilityKeys): Readability[] | undefined {
    const sql = 'SELECT value FROM readability WHERE texts = ? AND languages = ?';
    return this.ifStored(questionId, (cache) => {
      const [row] = cache.all<{ value: ArrayBuffer }>(sql, texts, languages);
      return row && unpack<Readability[]>(row.value);
    });
  }

  addReadability(questionId: number, { texts, languages }: ReadabilityKeys, readability: Readability[]): void {
    withCacheFile(this.fileOf(questionId), TABLES, (cache) =>
      cache.run('INSERT OR REPLACE INTO readability VALUES (?, ?, ?)', texts, languages, serialize(readability)),
    );
  }

  /** Removes, bytes and all, whatever was read of texts that the question no longer has. */
  prune(questionId: number): void {
    if (!existsSync(this.fileOf(questionId))) return;
    if (!questionExists(this.workspace, questionId)) return removeCacheFile(this.fileOf(questionId));
    const { key, whole, keyPoints, distinct } = queryTexts(this.workspace, questionId);
    const [criteria, answers] = [[whole, ...keyPoints], distinct].map((all) =>
      JSON.stringify(all.map((each) => each.key)),
    );
    this.ifStored(questionId, (cache) => {
      const removed =
        cache.run(`DELETE FROM judgements WHERE criterion NOT ${AMONG} OR answer NOT ${AMONG}`, criteria, answers) +
        cache.run('DELETE FROM readability WHERE texts != ?', key);
      // Moving rows between pages can leave copies, which only rewriting the file removes.
      if (removed > 0) cache.run('VACUUM other');
    });
  }

  /** Prunes the questions that this process has edited since it last did. It costs one small query if there are none. */
  pruneEdited(): void {
    for (const [questionId, count] of editCountsIn(this.workspace).all()) {
      if (this.prunedAt.get(questionId) === count) continue;
      this.prune(questionId);
      this.prunedAt.set(questionId, count);
    }
  }

  pruneAll(): void {
    for (const questionId of this.questionIds()) this.prune(questionId);
  }

  /** Of the questions that have a file. */
  questionIds(): number[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return [...new Set(names.filter((name) => /^\d+\.db/.test(name)).map((name) => parseInt(name)))];
  }

  private ifStored<Result>(questionId: number, work: (cache: Connection) => Result): Result | undefined {
    const file = this.fileOf(questionId);
    return existsSync(file) ? withCacheFile(file, TABLES, work) : undefined;
  }

  private fileOf(questionId: number): string {
    return join(this.folder, `${questionId}.db`);
  }
}

export const judgementsIn = perWorkspace((workspace) => new JudgementStore(workspace));
