// Whether English uses a word for a person ("I copied from will") or in its everyday sense ("it will melt").
import { setOf } from '../../text/spellings';
import { isDictionaryWord } from './lexicon';
import { isApostrophe, type Word } from './words';

type WordUse = 'person' | 'unclear' | 'everyday';

const ARTICLES = setOf('a an the my your our their its each every no some any another these those');
const PERSONAL_PRONOUNS = setOf('i we you he she they');
const SUBJECTS = new Set([...PERSONAL_PRONOUNS, ...setOf('it this that there which what who')]);
const OBJECTS = setOf('it them this that his her me us him');
const MODALS = setOf('will may can');
const AUXILIARIES = setOf('is was has had does did isn wasn hasn doesn didn can could would should will might must');
const PREPOSITIONS = setOf('from with by to for of off on in at as than like about beside near behind without');
const CONJUNCTIONS = setOf('and or but so because if when while then since though not too yesterday today earlier');
const ADVERBS = setOf('also always never just still often now even only then');
/** What a colour or a quality follows. */
const LINKING_WORDS =
  setOf(`is are be been being were turn turns turned go goes went look looks looked become becomes became
  stay stays stayed very too more less how dark pale bright`);
const IRREGULAR_PASTS = setOf(`got gave took made went came saw found put let read sat left kept held drew threw broke
  brought bought ran spoke stood won lost forgot chose began sent set cut hit`);

const TITLES = setOf('mr mrs ms mx miss dr prof professor coach');
const ROLES = setOf('friend partner classmate brother sister cousin neighbour neighbor teacher tutor named');
const ADDRESS_WORDS = setOf('ask asked asking told tell thanks thank thx hi hello dear sorry copied copying helped');
const SPEECH_VERBS =
  setOf(`said says told thinks thought helped explained wrote copied asked knows knew agrees agreed lent
  reckons believes`);
/** With one of these before it, a preposition leads to a person. */
const COLLABORATION_WORDS =
  setOf(`copied copy copying cheated worked working sat sit sitting talked spoke agree agreed disagree
  checked discussed studied help helped borrowed got took stole heard learned learnt written answer answers did
  according thanks credit same partnered paired`);
const BELONGINGS = setOf('answer answers idea ideas notes work homework book paper sheet results group help method');

const GRAMMAR = [ARTICLES, SUBJECTS, OBJECTS, AUXILIARIES, PREPOSITIONS, CONJUNCTIONS, setOf('do are am be have')];

export const isGrammarWord = (key: string): boolean => GRAMMAR.some((words) => words.has(key));

/** These point to a name, and are none themselves, although Said and Sister are on lists of names. */
export const isCueWord = (key: string): boolean =>
  [TITLES, ROLES, ADDRESS_WORDS, SPEECH_VERBS].some((words) => words.has(key));

export const followsTitle = (words: readonly Word[], place: number): boolean =>
  TITLES.has(words[place - 1]?.key) && /^\.?\s*$/.test(words[place].gap);

/** "The ray" and "300 kelvin" are things. */
export function followsArticleOrNumber(words: readonly Word[], place: number): boolean {
  return !words[place].opensClause && (ARTICLES.has(words[place - 1].key) || /^\d+$/.test(words[place - 1].key));
}

const isContentWord = (key: string): boolean => !isGrammarWord(key) && isDictionaryWord(key);
const isPast = (key: string): boolean => /[^e]ed$/.test(key) || IRREGULAR_PASTS.has(key);
const endsInS = (key: string): boolean => /[^su]s$/.test(key);

/** The few words of its clause on each side of a word, the nearest first. Adverbs after it are passed over. */
function neighbours(words: readonly Word[], place: number): { before: string[]; after: string[] } {
  const before: string[] = [];
  const after: string[] = [];
  for (let at = place; before.length < 5 && !words[at].opensClause; at--) before.push(words[at - 1].key);
  for (let at = place + 1; after.length < 2 && words[at]?.opensClause === false; at++) {
    const { key } = words[at];
    if (!ADVERBS.has(key) && !/.{4}ly$/.test(key)) after.push(key);
  }
  return { before, after };
}

/** "Newton said" and "according to Newton" may cite the scientist. "Newton told me" does not. */
export function isQuoted(words: readonly Word[], place: number): boolean {
  const { before, after } = neighbours(words, place);
  const isPersonal = after.some((key) => ['me', 'us', 'my', 'helped', 'copied', 'lent'].includes(key));
  return before[1] === 'according' || (SPEECH_VERBS.has(after[0]) && !isPersonal);
}

/** "Max height" and "Mark scheme". */
export function qualifiesNoun(words: readonly Word[], place: number): boolean {
  const [next = ''] = neighbours(words, place).after;
  return next.length > 2 && isContentWord(next) && !isPast(next) && !endsInS(next);
}

/** Whether it follows a grammatical subject, such as "it" or "the battery", and so is probably a verb. */
export function followsSubject(words: readonly Word[], place: number): boolean {
  const [last = '', second = ''] = neighbours(words, place).before;
  return (SUBJECTS.has(last) && last !== 'that') || (isContentWord(last) && !ROLES.has(last) && ARTICLES.has(second));
}

function followsPersonCue(before: string[]): boolean {
  const [last, second] = before;
  if (ADDRESS_WORDS.has(last) || ['and me', 'you thank', 'is name', 'am i', 'm i'].includes(`${last} ${second}`))
    return true;
  return (
    PREPOSITIONS.has(last) && !['in', 'on', 'at'].includes(last) && before.some((key) => COLLABORATION_WORDS.has(key))
  );
}

function useOfModal([last = '', ...earlier]: string[], [next = '']: string[]): WordUse {
  if (SUBJECTS.has(last) && !SPEECH_VERBS.has(next) && !AUXILIARIES.has(next)) return 'everyday';
  // "If one goes out, the other bulb will too."
  const followsNoun = isContentWord(last) && !ROLES.has(last) && earlier.slice(0, 2).some((key) => ARTICLES.has(key));
  if (next === '' || CONJUNCTIONS.has(next)) return followsNoun || next === 'not' ? 'everyday' : 'unclear';
  const isBareVerb = !isPast(next) && !endsInS(next) && next !== 's';
  const mayFollow = !AUXILIARIES.has(next) && !PREPOSITIONS.has(next);
  const isAlsoPast = ['put', 'let', 'read', 'set', 'cut', 'hit'].includes(next) && last !== '';
  return (isBareVerb && mayFollow) || isAlsoPast || next === 'this' ? 'everyday' : 'unclear';
}

/** @param isTopic Whether the teacher's questions use the word in lower case. */
export function useOf(words: readonly Word[], place: number, isTopic: boolean): WordUse {
  const { key, isCapitalised } = words[place];
  const { before, after } = neighbours(words, place);
  const [last = '', second = ''] = before;
  const [next = '', afterNext = ''] = after;
  const clitic = isApostrophe(words[place + 1]?.gap) ? words[place + 1].key : '';

  if (followsTitle(words, place)) return 'person';
  if (clitic === 't' || ARTICLES.has(last) || (last === 'as' && next === 'as')) return 'everyday';
  // He is a Chinese family name.
  if (PERSONAL_PRONOUNS.has(key)) return 'everyday';
  if (followsPersonCue(before) && !(isGrammarWord(key) && !MODALS.has(key) && (next !== '' || last === 'to')))
    return 'person';
  if (SPEECH_VERBS.has(next) || (['me', 'us'].includes(afterNext) && (isPast(next) || next === 'and'))) return 'person';
  if (next === 'and' && afterNext === 'i' && !LINKING_WORDS.has(last) && !SUBJECTS.has(last)) return 'person';
  if (endsInS(key) && BELONGINGS.has(next)) return 'person';
  if (MODALS.has(key)) return useOfModal(before, after);
  if (isGrammarWord(key)) return last + next === '' ? 'unclear' : 'everyday';
  if (ROLES.has(last)) return 'person';
  if (clitic === 's') return 'unclear';

  if (followsSubject(words, place) || LINKING_WORDS.has(last) || /^\d+$/.test(last)) return 'everyday';
  if (next === '' && !isContentWord(last)) return 'unclear';
  if (isTopic) return 'everyday';
  const leadsVerb = AUXILIARIES.has(next) || isPast(next) || (endsInS(next) && !PREPOSITIONS.has(last));
  // "I saw mark do it."
  const isObjectOfSpeaker = PERSONAL_PRONOUNS.has(second) && !MODALS.has(last);
  if (leadsVerb || isObjectOfSpeaker) return 'unclear';
  const takesObject = ARTICLES.has(next) || OBJECTS.has(next) || next === 'of';
  if (isCapitalised && !takesObject) return 'unclear';
  return takesObject || isContentWord(last) || isContentWord(next) ? 'everyday' : 'unclear';
}
