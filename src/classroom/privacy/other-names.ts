// Names of people who are not on the roster: a friend, a teacher, or a student who has left.
import { countsOf } from '../../text/counts';
import { setOf } from '../../text/spellings';
import { lexicon } from '../../text/word-lists';
import { isNamedThing } from './eponyms';
import { isDictionaryWord, oneSlipFrom } from './lexicon';
import { followsArticleOrNumber, followsTitle, isCueWord, isGrammarWord, useOf } from './word-use';
import { isApostrophe, UNSPACED, type Word } from './words';

/** A `likely` name is masked unless the teacher keeps it. A `possible` one is kept unless she masks it. */
export type Likelihood = 'likely' | 'possible';

/** How the rest of the class writes. */
export interface Vocabulary {
  /** The words that the teacher's questions and references have in lower case. */
  topics: Set<string>;
  /** The words that anyone has written in lower case. */
  lowerCase: Set<string>;
  /** The words that have a capital even inside a sentence, and that nobody has written without one. */
  alwaysCapitalised: Set<string>;
  /** How many texts have each word. */
  counts: Map<string, number>;
  isEnglish: boolean;
  /** Whether nouns have capitals, as in German. */
  capitalisesNouns: boolean;
}

const NOT_PEOPLE = setOf(
  `monday tuesday wednesday thursday friday saturday sunday january february july september october november december
   celsius fahrenheit centigrade jupiter saturn uranus neptune pluto dont doesnt didnt isnt arent wasnt werent havent
   hasnt couldnt wouldnt shouldnt thats theres theyre youre whats ive idk dunno`,
);
/** An article, or the ending of an adjective. */
const BEFORE_GERMAN_NOUN = /^(das|k?ein|[aibvz](ei|o|u)?m|zur|mehr|viel)$|..e[mnrs]?$|^de[mnrs]$/;
const SHORTEST_NAME = 3;
const LONGEST_NAME = 30;

export function vocabularyOf(asked: readonly Word[][], written: readonly Word[][]): Vocabulary {
  const inLowerCase = (words: Word[]): Set<string> =>
    new Set(words.filter((word) => /^\p{Ll}/u.test(word.written)).map(({ key }) => key));
  const all = [...asked, ...written].flat().filter(({ key }) => /^\p{L}{3,}$/u.test(key));
  const counts = countsOf([...asked, ...written].flatMap((words) => [...new Set(words.map(({ key }) => key))]));
  const shareOf = (words: Word[], test: (word: Word) => boolean): number => words.filter(test).length / words.length;
  const uncapitalised = all.filter(({ isCapitalised }) => !isCapitalised);
  const isEnglish = !(shareOf(uncapitalised, ({ key }) => lexicon().common.has(key)) < 0.5);
  const inside = all.filter(({ opensSentence }) => !opensSentence);
  const lowerCase = inLowerCase(all);
  const capitalised = inside.filter(({ key, isCapitalised }) => isCapitalised && !lowerCase.has(key));
  return {
    topics: inLowerCase(asked.flat()),
    lowerCase,
    alwaysCapitalised: new Set(capitalised.map(({ key }) => key)),
    counts,
    isEnglish,
    capitalisesNouns: !isEnglish && shareOf(inside, ({ isCapitalised }) => isCapitalised) > 0.2,
  };
}

/** The lists say little of another language's everyday words, so this goes by capitals and by given names. */
function inOtherLanguage(words: readonly Word[], place: number, vocabulary: Vocabulary): Likelihood | null {
  const { key, isCapitalised, opensSentence } = words[place];
  const isGivenName = lexicon().givenNames.has(key);
  const isShared = (vocabulary.counts.get(key) ?? 0) > 1;
  if (!isCapitalised) return isGivenName && !vocabulary.topics.has(key) ? (isShared ? 'possible' : 'likely') : null;
  if (opensSentence) return isGivenName ? (vocabulary.topics.has(key) ? 'possible' : 'likely') : null;
  if (isGivenName || !vocabulary.capitalisesNouns) return 'likely';
  return isShared || BEFORE_GERMAN_NOUN.test(words[place - 1].key) ? 'possible' : 'likely';
}

/** A word that the dictionary has, such as Rose, Baker or Light. */
function asEnglishWord(words: readonly Word[], place: number, vocabulary: Vocabulary): Likelihood | null {
  const { key, isCapitalised, opensSentence } = words[place];
  const { common, givenNames, familyNames } = lexicon();
  const isTopic = vocabulary.topics.has(key);
  const isGivenName = givenNames.has(key);
  const standsOut = isCapitalised && (!opensSentence || vocabulary.alwaysCapitalised.has(key));
  if (!isGivenName && !isCapitalised) return null;
  if (followsArticleOrNumber(words, place)) return null;
  const use = useOf(words, place, isTopic);
  if (use === 'person' && (isGivenName || standsOut || familyNames.has(key)))
    return isTopic && !isGivenName ? 'possible' : 'likely';
  if (isGrammarWord(key) && !(standsOut && isGivenName)) return null;
  // "John" and "tom" are in the dictionary, but seldom mean what it says.
  if (isGivenName && !common.has(key)) return isTopic ? 'possible' : 'likely';
  const isNeverLowerCase = !vocabulary.lowerCase.has(key);
  if (standsOut) {
    if (isGivenName || (isNeverLowerCase && (familyNames.has(key) || use !== 'everyday'))) return 'likely';
    return isNeverLowerCase ? 'possible' : null;
  }
  if (!isGivenName || use !== 'unclear' || isTopic) return null;
  return isCapitalised && isNeverLowerCase && words.length > 1 ? 'likely' : 'possible';
}

/** McAdam, or PriyaShah. */
function isCompoundName(written: string): boolean {
  const first = written.match(/^(\p{Lu}\p{Ll}+)\p{Lu}/u)?.[1].toLowerCase() ?? '';
  return /^(ma?c|d[aeiu]|l[ae]|van)$/.test(first) || lexicon().givenNames.has(first);
}

/** A word that the dictionary lacks: a name, a technical term or a misspelling. */
function asUnknownWord(words: readonly Word[], place: number, vocabulary: Vocabulary): Likelihood | null {
  const { key, written, isCapitalised, opensSentence } = words[place];
  const { common, givenNames, familyNames } = lexicon();
  const isTopic = vocabulary.topics.has(key);
  const isThing = followsArticleOrNumber(words, place);
  const isPerson = useOf(words, place, isTopic) === 'person';
  if (givenNames.has(key) || givenNames.has(key.replace(/s$/, '')))
    return isThing && !isCapitalised ? 'possible' : 'likely';
  // DNA and NaCl.
  if (!isPerson && /.\p{Lu}/u.test(written) && !isCompoundName(written)) return null;
  if (isTopic) return null;
  // Nearly every short name is one slip from some word.
  if (isCapitalised && (!opensSentence || key.length < 5 || vocabulary.alwaysCapitalised.has(key))) return 'likely';
  const isMisspelling = oneSlipFrom(key).some((slip) => common.has(slip) || vocabulary.topics.has(slip));
  if (isPerson) return 'likely';
  if (isMisspelling) return familyNames.has(key) || isCapitalised ? 'possible' : null;
  return !isThing && (isCapitalised || familyNames.has(key)) ? 'likely' : 'possible';
}

/** How likely the word at `place` is to be the name of someone whom the roster does not have. */
export function likelihoodOf(words: readonly Word[], place: number, vocabulary: Vocabulary): Likelihood | null {
  const word = words[place];
  const { key } = word;
  const isContraction = words[place + 1]?.key === 't' && words[place + 1].gap.length === 1;
  if (!/^\p{L}[\p{L}\p{M}]+$/u.test(key) || key.length > LONGEST_NAME || UNSPACED.test(word.written)) return null;
  if (isContraction || isCueWord(key) || NOT_PEOPLE.has(key)) return null;
  if (followsTitle(words, place) && !isGrammarWord(key) && (word.isCapitalised || words[place - 1].key !== 'miss')) {
    return 'likely';
  }
  const { common } = lexicon();
  if (key.length < SHORTEST_NAME) {
    return !common.has(key) && !isApostrophe(word.gap) && useOf(words, place, false) === 'person' ? 'likely' : null;
  }
  if (isNamedThing(words, place)) return word.isCapitalised ? 'possible' : null;
  if (!vocabulary.isEnglish) return inOtherLanguage(words, place, vocabulary);
  return isDictionaryWord(key) ? asEnglishWord(words, place, vocabulary) : asUnknownWord(words, place, vocabulary);
}
