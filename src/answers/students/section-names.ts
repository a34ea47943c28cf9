// Sections' names: lists of them, and which spellings mean the same one.

const { compare } = new Intl.Collator('en', { numeric: true });

export const LONGEST_SECTION_NAME = 100;

/** What people write around the part that tells the sections apart, as in "3rd period" and "P3". */
const FILLER = /^(?:class|section|sec|period|per|pd|p|form|group|set|block|year|yr|grade|st|nd|rd|th)$/;
const COMMA = /\s*[,;，、]\s*/;
/** Canvas's gradebook joins the last two of a list with a word, in the account's language. */
const AND = /(?:^|\s)(?:and|und|et|y|e|en|&)\s/g;
/** As "9A", "Lab 2" and "Block C" do, and "Anatomy" does not. */
const ENDS_WITH_LABEL = /(?:\d\S*|(?:^|\s)\p{Lu})$/u;

/** Each name once, with "9B" before "10A". */
export const inNaturalOrder = (names: readonly string[]): string[] => [...new Set(names)].sort(compare);

/** A student may be in several. */
export const sectionsOf = ({ section }: { section?: string }): string[] => (section ? section.split(', ') : []);

export const joinSections = (names: readonly string[]): string | undefined =>
  inNaturalOrder(names.filter(Boolean)).join(', ') || undefined;

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKC').toLowerCase();
  return (plain.match(/[\p{L}\p{M}]+|\p{N}+|\+/gu) ?? [plain]).map((word) => word.replace(/^0+(?=\d)/, ''));
}

/** The same for "9a", "9 A" and "09-A". */
export const sectionKey = (name: string): string => wordsOf(name).join(' ');

/** The same for "3", "P3" and "3rd period" too. Only for what people type: an LMS may have both "Group 3" and "Period 3". */
export function looseSectionKey(name: string): string {
  // A letter after the number is part of the name, as in "9P".
  const words = wordsOf(name).filter((word, at) => !FILLER.test(word) || (word.length === 1 && at > 0));
  return words.join(' ') || sectionKey(name);
}

/** Whether a piece of a cell is known to be a section by itself. */
type IsSection = (name: string) => boolean;

/** "9A and Lab 2" is two sections, and "Anatomy and Physiology 2" is one. */
export function splitAtAnd(name: string, isSection: IsSection): string[] {
  const splits = [...name.matchAll(AND)].map(({ index, 0: word }) => [
    name.slice(0, index),
    name.slice(index + word.length),
  ]);
  const isList = (pieces: string[]): boolean =>
    pieces[0] === '' ||
    pieces.some(isSection) ||
    (pieces.every((piece) => ENDS_WITH_LABEL.test(piece)) && !/^(?:\d+|\p{L})$/u.test(pieces[1]));
  return splits.find(isList)?.filter(Boolean) ?? [name];
}

/** The sections that a cell lists. `count` is how many there are, where the file says. */
export function splitSections(cell: string, isSection: IsSection, count?: number): string[] {
  const text = cell.replace(/\s+/g, ' ').trim();
  const pieces = text.split(COMMA).filter(Boolean);
  const isList =
    pieces.some(isSection) ||
    (count === undefined ? pieces.every((piece) => ENDS_WITH_LABEL.test(piece)) || /, and /.test(text) : count > 1);
  const names = isList ? pieces : [pieces.join(' ')];
  const split = names.flatMap((name) =>
    count !== undefined && count > 1 && names.length >= count ? name : splitAtAnd(name, isSection),
  );
  return split.map((name) => name.slice(0, LONGEST_SECTION_NAME).trim()).filter(Boolean);
}
