import { columnKey } from '../../tables/header';
import { isBlank, textKey } from '../cells';

const REFERENCE_COLUMN =
  /^(?:ref|reference|(?:ref|reference|model|correct|right|expected|desired|ideal|sample)answer|answerkey)s?\d*$/;

/** SemEval's grades of reference, the best first. */
const CATEGORIES = ['best', 'good', 'minimal'];

export interface GradedReference {
  text: string;
  category: string;
}

/** Every column such as "reference", "Reference 2" or "model answer". */
export function referenceColumns(header: readonly string[]): number[] {
  return header.flatMap((name, position) => (REFERENCE_COLUMN.test(columnKey(name)) ? position : []));
}

/** A keyword, such as "a gap", is a hint for a tutor and not an answer to compare with. */
export const isKeyword = ({ category }: GradedReference): boolean => textKey(category) === 'keyword';

export function bestFirst(references: GradedReference[]): string[] {
  const rank = ({ category }: GradedReference): number => Math.max(0, CATEGORIES.indexOf(textKey(category)));
  const usable = references.filter((reference) => !isKeyword(reference));
  return distinctReferences(usable.sort((a, b) => rank(a) - rank(b)).map(({ text }) => text));
}

export function distinctReferences(texts: string[]): string[] {
  const filled = texts.filter((text) => !isBlank(text)).map((text) => text.trim());
  const keys = filled.map(textKey);
  return filled.filter((_, index) => keys.indexOf(keys[index]) === index);
}
