// An answer against one term: is it the term, or a sentence that holds the term?
import { setOf } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { isNegation } from '../../text/words';
import { forTeacher, quoted, right, wrong } from '../rulings';
import type { Ruling } from '../types';
import type { Context } from './context';
import { doubtAbout } from './doubts';
import { FRAME } from './lead-in';
import type { Likeness } from './likeness';
import { likenessOf, type Term } from './same-term';
import { isListed, isNumeral, isRaiser, keysOf, textOf, type Word } from './words';

const LINKS = setOf('of for which who do does did can would into their your when');
const LONGEST_SENTENCE = 40;

const RULINGS: Record<Exclude<Likeness, 'other'>, (answer: string, wanted: string) => Ruling> = {
  same: (_, wanted) => right(`Matches ${wanted}.`),
  slip: (answer, wanted) => right(`${answer} is a slip of spelling for ${wanted}.`),
  accents: (answer, wanted) => forTeacher(`${answer} differs from ${wanted} only in its accents.`),
  capitals: (answer, wanted) => forTeacher(`${answer} differs from ${wanted} only in its capitals.`),
  near: (answer, wanted) => forTeacher(`${answer} is close to ${wanted}, but may mean something else.`),
  recased: (answer, wanted) => wrong(`${answer} is not ${wanted}: capitals count in a symbol.`),
};

const rulingFor = (likeness: Likeness, given: Word[], term: Term): Ruling | null =>
  likeness === 'other' ? null : RULINGS[likeness](quoted(textOf(given)), quoted(term.text));

/** Whether the words around the term only repeat the question, as in "The capital of France is Paris". */
function isOnlyFramed(before: Word[], after: Word[], term: Term, context: Context): boolean {
  const { gap } = context;
  // "In soluble" is not "soluble".
  if (before.at(-1)?.key === 'in' && term.words.length === 1 && isListed(`in${term.words[0].key}`)) return false;
  if (gap?.before.endsWith(keysOf(before)) && gap.after.startsWith(keysOf(after))) return true;
  const added = [...before, ...after].filter(({ key }) => !FRAME.has(key));
  const isPredicate = after.length === 0 && /^(?:is|are|was|were)$/.test(before.at(-1)?.key ?? '');
  if (context.isAboutLanguage && !(isPredicate && added.length > 0)) return false;
  // In a gap, "has gone" is not "gone".
  if (gap && added.length === 0) return false;
  if (added.length === 0) return after.length === 0 || /^(?:is|was|are|were|process)$/.test(after[0].key);
  if (
    (term.isInQuestion && !isPredicate) ||
    !added.every(({ key }) => LINKS.has(key) || context.asked.has(stemOf(key)))
  )
    return false;
  if (added.some(({ key }) => key === 'or' || key === 'and' || key === 'than')) return false;
  // One word beside the term may make another term with it: "sodium chloride" for "sodium".
  const isApart = [before.at(-1), after.at(0)].every((word) => !word || FRAME.has(word.key));
  return isApart || (before.length === 0 && after.length > 1);
}

function judgeSentence(words: Word[], term: Term, context: Context): Ruling | null {
  const lengths = [...new Set([term.words, term.core, ...term.shortNames].map(({ length }) => length))];
  for (const length of [term.words.length + 1, ...lengths].filter((each) => each < words.length)) {
    for (let start = 0; start + length <= words.length; start++) {
      const part = words.slice(start, start + length);
      const likeness = likenessOf(part, term, context);
      if (likeness === 'other' || likeness === 'recased') continue;
      const before = words.slice(0, start);
      const after = words.slice(start + length);
      const isDenial = ({ key }: Word): boolean => isNegation(key) || key === 'non' || key === 'anti';
      if (
        before.slice(-1).some(isDenial) &&
        after.length === 0 &&
        before.slice(0, -1).every(({ key }) => FRAME.has(key))
      )
        return wrong(`Says that it is not ${quoted(term.text)}.`);
      if (before.length === 0 && after.length === 1 && (isNumeral(after[0]) || isRaiser(after[0])))
        return forTeacher(`Adds ${quoted(after[0].text)} to ${quoted(term.text)}.`);
      const isDenied = [...before, ...after].some(({ key }) => isNegation(key) && !context.asked.has(key));
      if (!isDenied && isOnlyFramed(before, after, term, context)) return rulingFor(likeness, part, term);
      if (likeness !== 'near') return forTeacher(`Has ${quoted(textOf(part))} among other words.`);
    }
  }
  return null;
}

/** Null if the answer is plainly something else. */
export function judgeTerm(words: Word[], term: Term, context: Context): Ruling | null {
  if (words.length > LONGEST_SENTENCE) return forTeacher('It is too long to be a term.');
  const ruling = rulingFor(likenessOf(words, term, context), words, term) ?? judgeSentence(words, term, context);
  if (ruling) return ruling;
  const doubt = doubtAbout(words, term, context);
  return doubt ? forTeacher(doubt) : null;
}
