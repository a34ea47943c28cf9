import { extractText } from 'unpdf';
import { expectedIn, resultsOf } from '../../src/classroom/export/results';
import type { MarkBook } from '../../src/classroom/export/types';
import { htmlSheets } from '../../src/classroom/feedback/html-sheets';
import { sheetsOf } from '../../src/classroom/feedback/sheet';

/** With no textbook, and nothing known of the classmates' writing. */
export function sheetsIn(book: MarkBook, references = false) {
  const source = { book, writing: { questions: [], records: [] }, paragraphs: [] };
  return sheetsOf(source, expectedIn(book, resultsOf(book)), { references, released: [] }).sheets;
}

export const feedbackSheets = (book: MarkBook, references = false) =>
  htmlSheets(book.assignment.name, sheetsIn(book, references));

/** Each page's text. The reader takes over its buffer, so it gets a copy. */
export const pagesOf = async (pdf: Uint8Array) => (await extractText(new Uint8Array(pdf))).text;

export const textOfPdf = async (pdf: Uint8Array) => (await pagesOf(pdf)).join(' ').replace(/\s+/g, ' ');
