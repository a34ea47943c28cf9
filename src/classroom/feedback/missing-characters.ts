import { codeOf, missingIn } from '../../pdf/choose-font';
import type { FeedbackSheet, SheetWarnings } from './types';

function textOf({ name, about, sections }: FeedbackSheet): string {
  const spans = sections.flatMap(({ heading, paragraphs }) => [
    ...heading,
    ...paragraphs.flatMap(({ spans }) => spans),
  ]);
  return [name, ...[...about, ...spans].map(({ text }) => text)].join('\n');
}

/** The characters that the PDFs of these sheets will show as codes. */
export function missingCharacters(sheets: readonly FeedbackSheet[]): SheetWarnings['missing'] {
  const affected = sheets
    .map((sheet) => ({ name: sheet.name, characters: missingIn(textOf(sheet)) }))
    .filter(({ characters }) => characters.length > 0);
  return {
    codes: [...new Set(affected.flatMap(({ characters }) => characters))].map(codeOf),
    students: affected.map(({ name }) => ({ name })),
  };
}
