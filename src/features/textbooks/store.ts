import { randomUUID } from 'node:crypto';
import { firstOrRefusal, Refusal } from '../../common/refusal';
import { mergeParagraphs, splitParagraph } from '../../grading/textbook/edit-paragraphs';
import type { Paragraph } from '../../grading/types';
import type { Database } from '../../workspace/database';
import type { Stored } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { Textbook, TextbookParagraph, TextbookSummary } from './types';

interface Row {
  id: number;
  position: number;
  excluded: number;
  paragraph: string;
}

const SELECT_ROWS = 'SELECT id, position, excluded, paragraph FROM paragraphs WHERE textbook_id = ?';

const contentOf = ({ paragraph }: Row): Paragraph => JSON.parse(paragraph);
const paragraphOf = (row: Row): TextbookParagraph => ({ ...contentOf(row), id: row.id, excluded: row.excluded === 1 });
const staleParagraph = (): Refusal =>
  new Refusal('That paragraph has been changed or deleted. Open the textbook again.');

/** Paragraphs are rows, so that an edit is one small transaction however long the book. */
export class Textbooks {
  constructor(private readonly database: Database) {}

  add(name: string, paragraphs: readonly Paragraph[], notes: readonly string[]): string {
    const id = randomUUID();
    this.database.transaction(() => {
      const sql = 'INSERT INTO textbooks (id, name, created_at, notes) VALUES (?, ?, ?, ?)';
      this.database.run(sql, id, name, Date.now(), JSON.stringify(notes));
      this.insert(id, 0, paragraphs, false);
    });
    return id;
  }

  list(): TextbookSummary[] {
    return this.database.all(`
      SELECT textbooks.id, name, created_at AS createdAt, count(*) AS paragraphCount, sum(excluded) AS excludedCount
      FROM textbooks JOIN paragraphs ON textbook_id = textbooks.id
      GROUP BY textbooks.rowid ORDER BY textbooks.rowid DESC`);
  }

  get(id: string): Textbook {
    const { notes, ...book } = this.find(id);
    const paragraphs = this.database.all<Row>(`${SELECT_ROWS} ORDER BY position`, id).map(paragraphOf);
    return { ...book, notes: JSON.parse(notes), paragraphs };
  }

  rename(id: string, name: string): void {
    this.database.run('UPDATE textbooks SET name = ? WHERE id = ?', name, this.find(id).id);
  }

  delete(id: string): void {
    this.database.run('DELETE FROM textbooks WHERE id = ?', this.find(id).id);
  }

  exclude(id: string, paragraphIds: readonly number[], excluded: boolean): void {
    const sql = 'UPDATE paragraphs SET excluded = ? WHERE textbook_id = ? AND id IN (SELECT value FROM json_each(?))';
    this.database.transaction(() => {
      const changed = this.database.run(sql, Number(excluded), id, JSON.stringify(paragraphIds));
      if (changed < new Set(paragraphIds).size) throw staleParagraph();
    });
  }

  /** Joins a paragraph and the next. The result is excluded only if both were. */
  merge(id: string, paragraphId: number): TextbookParagraph[] {
    return this.replace(id, paragraphId, 2, (pair) => {
      // The second heading could be left with no paragraph, and would then be lost.
      if (new Set(pair.map(({ headings }) => JSON.stringify(headings))).size > 1) {
        throw new Refusal('The next paragraph is in another section, so the two cannot be merged.');
      }
      return [mergeParagraphs(pair[0], pair[1])];
    });
  }

  split(id: string, paragraphId: number, offset: number): TextbookParagraph[] {
    return this.replace(id, paragraphId, 1, ([paragraph]) => splitParagraph(paragraph, offset));
  }

  /** Undoes or redoes a merge or a split. `paragraphs` keep their ids, so that earlier edits can be undone in turn. */
  putBack(id: string, inPlaceOf: readonly number[], paragraphs: readonly TextbookParagraph[]): void {
    this.database.transaction(() => {
      const rows = this.rowsAt(id, inPlaceOf[0], inPlaceOf.length);
      const textOf = (all: readonly Paragraph[]): string => all.map(({ text }) => text.replace(/\s/g, '')).join('');
      const isUnchanged = rows.map((row) => row.id).join() === inPlaceOf.join();
      if (!isUnchanged || textOf(rows.map(contentOf)) !== textOf(paragraphs)) throw staleParagraph();
      const position = this.clear(id, rows, paragraphs.length);
      const sql = 'INSERT INTO paragraphs (id, textbook_id, position, excluded, paragraph) VALUES (?, ?, ?, ?, ?)';
      for (const [place, { id: rowId, excluded, ...content }] of paragraphs.entries()) {
        this.database.run(sql, rowId, id, position + place, Number(excluded), JSON.stringify(content));
      }
    });
  }

  /** Replaces `count` paragraphs with their edited form, and returns the new ones. */
  private replace(
    id: string,
    firstId: number,
    count: number,
    edit: (paragraphs: Paragraph[]) => Paragraph[],
  ): TextbookParagraph[] {
    return this.database.transaction(() => {
      const rows = this.rowsAt(id, firstId, count);
      const edited = edit(rows.map(contentOf));
      const position = this.clear(id, rows, edited.length);
      const excluded = rows.every((row) => row.excluded);
      this.insert(id, position, edited, excluded);
      return this.rowsFrom(id, position, edited.length).map(paragraphOf);
    });
  }

  /** Deletes rows that follow each other, and returns the position from which there is room for `count`. */
  private clear(id: string, rows: Row[], count: number): number {
    const [{ position }] = rows;
    for (const row of rows) this.database.run('DELETE FROM paragraphs WHERE id = ?', row.id);
    if (count > rows.length) {
      const sql = 'UPDATE paragraphs SET position = position + ? WHERE textbook_id = ? AND position > ?';
      this.database.run(sql, count - rows.length, id, position);
    }
    return position;
  }

  private rowsAt(id: string, firstId: number, count: number): Row[] {
    const [first] = this.database.all<Row>(`${SELECT_ROWS} AND id = ?`, id, firstId);
    if (!first) throw staleParagraph();
    return this.rowsFrom(id, first.position, count);
  }

  private rowsFrom(id: string, position: number, count: number): Row[] {
    return this.database.all(`${SELECT_ROWS} AND position >= ? ORDER BY position LIMIT ?`, id, position, count);
  }

  private insert(id: string, position: number, paragraphs: readonly Paragraph[], excluded: boolean): void {
    const sql = `INSERT INTO paragraphs (textbook_id, position, excluded, paragraph)
      SELECT ?, ? + key, ?, value FROM json_each(?)`;
    this.database.run(sql, id, position, Number(excluded), JSON.stringify(paragraphs));
  }

  private find(id: string): Stored & { notes: string } {
    const sql = 'SELECT id, name, created_at AS createdAt, notes FROM textbooks WHERE id = ?';
    return firstOrRefusal(this.database.all<Stored & { notes: string }>(sql, id), 'textbook');
  }
}

export const textbooksIn = perWorkspace(({ database }) => new Textbooks(database));
