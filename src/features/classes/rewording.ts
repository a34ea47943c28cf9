import type { Connection, Schema } from '../../workspace/connection';

/**
 * Inside the caller's transaction. An answer whose text `work` writes, as when a name is masked, is still the same
 * answer, and keeps its flag, its group and its undo history.
 */
export function asRewording(database: Connection, schema: Schema, work: () => void): void {
  // This trigger takes a new text for a new answer. The first formats lack it.
  const triggers = database.all<{ name: string; sql: string }>(
    `SELECT name, sql FROM ${schema}.sqlite_schema WHERE type = 'trigger' AND name = 'forget_replaced_answer'`,
  );
  for (const { name } of triggers) database.run(`DROP TRIGGER ${schema}.${name}`);
  work();
  for (const { sql } of triggers) database.run(sql.replace('CREATE TRIGGER ', `CREATE TRIGGER ${schema}.`));
}
