// Rewrites of a right answer, from which the ready grader's generated training answers are made.
import type { Random } from '../../src/common/random';
import { tokensOf } from '../../src/text/tokens';
import { contentWords, isFunctionWord, wordsOf } from '../../src/text/words';

const AUXILIARY = /\b(is|are|was|were|will|would|can|could|should|must)\b/i;
const NEGATION = /\b(?:(can)not|(is|are|was|were|will|would|could|should|does|do|did)(?: not|n't))\b/i;
const OPPOSITES = `more:less higher:lower faster:slower larger:smaller bigger:smaller longer:shorter harder:softer
  heavier:lighter louder:softer hotter:colder stronger:weaker tighter:looser increase:decrease increases:decreases
  most:least high:low open:closed same:different connected:separated attract:repel before:after up:down`
  .split(/\s+/)
  .map((pair) => pair.split(':'));
const OPPOSITE_OF = new Map(OPPOSITES.flatMap((pair) => [pair, pair.toReversed()] as [string, string][]));

/** A text to continue a sentence with: no capital, and no full stop. */
export const asClause = (text: string): string =>
  text
    .trim()
    .replace(/[.!]+$/, '')
    .replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase());

export const asSentence = (text: string): string => `${asClause(text).replace(/^./u, (first) => first.toUpperCase())}.`;

export function negated(text: string): string {
  if (NEGATION.test(text)) return text.replace(NEGATION, '$1$2');
  return AUXILIARY.test(text) ? text.replace(AUXILIARY, '$1 not') : `It is not true that ${asClause(text)}.`;
}

/** With the first word that has an opposite turned into it. */
export function reversed(text: string): string | undefined {
  const word = tokensOf(text).find((candidate) => OPPOSITE_OF.has(candidate));
  return word && text.replace(new RegExp(`\\b${word}\\b`), OPPOSITE_OF.get(word) as string);
}

const THING = String.raw`[A-Za-z]+\b(?: [A-Z1-9]\b)?`;
/** Each has the two things of a relation that holds one way only as its second and fourth groups. */
const ONE_WAY_RELATIONS = [
  String.raw`(^.*?\b)(${THING})( (?:is|are|was|were|has|have|will be) (?:(?!different)[a-z]+ ){1,3}than (?:an? |the )?)(${THING})`,
  String.raw`(^.*?\bfrom (?:an? |the )?)(${THING})( (?:in)?to (?:an? |the )?)(${THING})`,
  String.raw`(^.*?\b(?:an?|the) )(${THING})( (?:will |can )?(?:scratch|push|pull|cause|make|absorb|block|heat|eat|move|break|hit|attract|hold|carry|turn|lift)(?:e?s|e?d)? (?:an?|the) )(${THING})`,
].map((pattern) => new RegExp(pattern));

export function withRolesSwapped(text: string): string | undefined {
  for (const relation of ONE_WAY_RELATIONS) {
    const [whole, before, first, between, second] = relation.exec(text) ?? [];
    if (!whole) continue;
    const rest = text.slice(whole.length);
    const [nextWord] = /^[ -]\w/.test(rest) ? wordsOf(rest) : [];
    // Anything but two whole things, such as half of a longer name, would only garble a right answer.
    const areThings = [first, second].every((thing) => /^[A-Z]$/.test(thing) || !wordsOf(thing).every(isFunctionWord));
    const differ = first.toLowerCase() !== second.toLowerCase();
    if (areThings && differ && (!nextWord || isFunctionWord(nextWord))) return before + second + between + first + rest;
  }
  return undefined;
}

export function asKeywords(text: string, random: Random): string | undefined {
  const words = [...new Set(contentWords(text))];
  if (words.length < 4) return undefined;
  const separator = random.shuffled([' ', ' ', ', ', ', ', '; ', '. '])[0];
  // A list in the text's own order and with spaces alone could be a terse right answer.
  return (separator === ' ' || random.chance(0.6) ? random.shuffled(words) : words).join(separator);
}

/** As a young or hurried writer would put it. */
export function misspelt(text: string, random: Random): string {
  const slips = [
    (word: string, at: number) => word.slice(0, at) + word.slice(at + 1),
    (word: string, at: number) => word.slice(0, at) + word[at] + word.slice(at),
    (word: string, at: number) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
    (word: string) => word.replace(/(?<=.)[aeiou]+/, 'aeiou'[random.below(5)]),
    (word: string) =>
      word.replace(/tion/, 'shun').replace(/ph/, 'f').replace(/ck?/, 'k').replace(/(.)\1/, '$1').replace(/e$/, ''),
  ];
  const rate = 0.25 + 0.5 * random.next();
  const plain = random.chance(0.6) ? text.toLowerCase().replace(/[.,'](?!\d)/g, '') : text;
  return plain.replace(/[a-z]{4,}/g, (word) =>
    random.chance(rate) ? slips[random.below(slips.length)](word, 1 + random.below(word.length - 2)) : word,
  );
}

/** As a learner of English might put it: no articles, few forms of "be", and no endings on verbs or plurals. */
export function inBrokenEnglish(text: string): string {
  const broken = text
    .replace(/\b(?:the|an?(?= [a-z]{3})|is|are|will|would)\s+/gi, '')
    .replace(/\b(?:was|were)\b/gi, 'is')
    .replace(/\bhas\b/gi, 'have')
    .replace(/\bdoes not\b/gi, 'no')
    .replace(/(?<=[a-z]{3}[^suie\W])s\b/g, '');
  return broken.trim() || text;
}
