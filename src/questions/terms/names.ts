// The words that a name may gain or lose and still name the same thing: "(Mount) Everest", "(Isaac) Newton".
import { setOf } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { lexicon } from '../../text/word-lists';
import type { Context } from './context';
import { isNumeral, isRaiser, type Word } from './words';

const TITLES = setOf(`
  king queen emperor empress tsar czar pharaoh president chancellor general admiral captain sir lord doctor mr mrs pope`);
const FEATURES = setOf('mount river ocean desert');
const CODE_SORTS = setOf('keyword clause statement command function method operator');
const LEADING = setOf('mount river lake battle treaty planet vitamin group');
const PARTICLES = setOf('da de di del van von der la le bin al');
/** Each belongs to several people whom one lesson may name. */
const SHARED_SURNAMES = setOf(
  'roosevelt bush adams johnson cromwell bronte pitt bonaparte medici tudor stuart shelley',
);
const KNOWN_BY_FIRST_NAME = setOf('napoleon galileo michelangelo leonardo dante rembrandt mao');
const DIRECTIONS = setOf('north south east west new great united');

const isInitials = ({ text }: Word): boolean => /^\p{L}$|^\p{Lu}{2}$/u.test(text);

function mayBeGivenName(word: Word): boolean {
  const { givenNames, common } = lexicon();
  if (isNumeral(word) || DIRECTIONS.has(word.key)) return false;
  return givenNames.has(word.key) || isInitials(word) || PARTICLES.has(word.key) || !common.has(word.key);
}

/** The words without those at either end that only say what sort of thing it is. */
export function withoutSort(
  words: Word[],
  { sorts, wantsPerson, isCode }: Context,
  isTerm = false,
): { core: Word[]; dropped: string[] } {
  const isSort = (word: Word): boolean =>
    !isRaiser(word) && (sorts.has(stemOf(word.key)) || FEATURES.has(word.key) || (isCode && CODE_SORTS.has(word.key)));
  const isTitle = ({ key }: Word): boolean => wantsPerson && TITLES.has(key);
  // An answer may say "the enzyme amylase", but the "cell" of "cell membrane" is part of the term.
  const isLeading = (word: Word): boolean => isTitle(word) || (isSort(word) && (!isTerm || LEADING.has(word.key)));
  let start = 0;
  let end = words.length;
  while (end - start > 1 && isSort(words[end - 1])) end--;
  while (end - start > 1 && isLeading(words[start])) start++;
  const dropped = [...words.slice(0, start), ...words.slice(end)].map(({ key }) => stemOf(key));
  if (start > 0 && end - start > 1 && words[start].key === 'of') start++;
  return { core: words.slice(start, end), dropped };
}

/** The shorter forms of a person's full name: the surname, with or without particles, initials and the first name. */
export function shortNamesOf(name: Word[], { wantsPerson, asked }: Context): Word[][] {
  const surname = name[name.length - 1];
  if (!wantsPerson || name.length < 2 || name.length > 4 || isNumeral(surname) || surname.key === 'great') return [];
  if (!name.slice(0, -1).every(mayBeGivenName) || name.some(({ key }) => key === 'of')) return [];
  const initialOf = ({ text, key }: Word): Word => ({ text: text[0], key: key[0] });
  // John Adams is not John Quincy Adams.
  const needsMiddleName = SHARED_SURNAMES.has(surname.key) && !name.slice(1, -1).every(isInitials);
  const tellsWho = !SHARED_SURNAMES.has(surname.key) && !asked.has(stemOf(surname.key));
  return [
    ...name.slice(1, tellsWho ? undefined : -1).map((_, place) => name.slice(place + 1)),
    ...(needsMiddleName
      ? []
      : [
          [name[0], surname],
          [initialOf(name[0]), surname],
        ]),
    [...name.slice(0, -1).map(initialOf), surname],
    ...(KNOWN_BY_FIRST_NAME.has(name[0].key) ? [[name[0]]] : []),
  ];
}

/** Whether the words are a given name before the surname that is the whole term. */
export function isGivenNameFor(words: Word[], term: Word[], { wantsPerson }: Context): boolean {
  if (!wantsPerson || term.length !== 1 || words.length !== 1 || SHARED_SURNAMES.has(term[0].key)) return false;
  return lexicon().givenNames.has(words[0].key) && !DIRECTIONS.has(words[0].key);
}

/** CPU for "central processing unit", USA for "United States of America", WW2 for "World War II". */
export const initialsOf = (words: Word[]): string =>
  words
    .filter(({ key }) => key !== 'of' && key !== 'and')
    .map((word) => (isNumeral(word) ? word.key : word.key[0]))
    .join('');
