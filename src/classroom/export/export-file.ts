import { csvLines } from '../../tables/write-csv';
import { exportTitle } from './export-title';
import { answerRows, studentRows, workbookOf } from './mark-tables';
import { moodleImportRows } from './moodle-import';
import type { ExportedFile, FileChoice, MarkBook, Rows } from './types';

/** The byte order mark makes Excel read accents correctly. */
const forExcel = (rows: Rows): Buffer => Buffer.from(`\uFEFF${csvLines(rows)}`);

export async function exportFile(book: MarkBook, choice: FileChoice): Promise<ExportedFile> {
  const name = exportTitle(book);
  switch (choice.kind) {
    case 'students':
      return { name: `${name} marks.csv`, bytes: forExcel(studentRows(book)) };
    case 'answers':
      return { name: `${name} answers.csv`, bytes: forExcel(answerRows(book)) };
    case 'workbook':
      return { name: `${name}.xlsx`, bytes: await workbookOf(book) };
    case 'moodle-import':
      return {
        name: `${name} for Moodle.csv`,
        bytes: Buffer.from(csvLines(moodleImportRows(book, choice))),
      };
  }
}
