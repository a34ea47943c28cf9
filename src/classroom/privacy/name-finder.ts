import { groupBy } from '../../common/group-by';
import type { ClassRecord, Student } from '../types';
import { foldWord, lexicon } from './lexicon';
import { ID, NAME, type Span } from './masks';
import { type AskedFor, isShort, nameQuestions } from './name-questions';
import { likelihoodOf, type Vocabulary, vocabularyOf } from './other-names';
import { type Owners, RosterNames } from './roster-names';
import { followsArticleOrNumber, isCueWord, isGrammarWord, useOf } from './word-use';
import { isApostrophe, type Word, wordsIn } from './words';

/** A stretch of text that might be a name or an identifier. */
export interface FoundName extends Span, Owners {
  /** False where it reads as an everyday word, as "will" does in "it will melt". */
  isLikely: boolean;
  /** A whole name, an address or an identifier, which could not be someone else's. */
  isCertain: boolean;
}

const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const MOST_WORDS = 6;
const SHORTEST_OWN_ID = 3;
const WITHIN_NAME = /^(?:[\s_'’-]+|[.,]\s*)$/;

/** Of those that overlap, the first and longest. Likely names that stand side by side become one, if both `mayJoin`. */
function inOrder(text: string, found: FoundName[], mayJoin: (name: FoundName) => boolean = () => true): FoundName[] {
  const kept: FoundName[] = [];
  for (const next of found.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (last && next.start < last.end) continue;
    const joins =
      last &&
      [last, next].every((name) => name.isLikely && name.mask === NAME && mayJoin(name)) &&
      /^[ -]$/.test(text.slice(last.end, next.start));
    if (!joins) kept.push({ ...next });
    else {
      last.end = next.end;
      last.isCertain ||= next.isCertain;
      last.studentIds = [...last.studentIds, ...next.studentIds];
    }
  }
  return kept;
}

/** Finds people's names in what a class has written: in any case, with or without accents, and with an "s" after them. */
export class NameFinder {
  readonly askedFor: Map<number, AskedFor>;
  /** What each student wrote when a question asked for their name. */
  readonly signatures: Map<number, string[]>;
  private readonly roster: RosterNames;
  private readonly vocabulary: Vocabulary;

  constructor(record: ClassRecord) {
    const questions = record.assignments.flatMap(({ questions }) => questions);
    const answers = record.assignments.flatMap(({ answers }) => answers).filter(({ text }) => text);
    this.askedFor = nameQuestions(record);
    const signed = answers.filter(
      ({ questionId, text }) => this.askedFor.get(questionId) === 'own-name' && isShort(text),
    );
    this.signatures = new Map(
      [...groupBy(signed, ({ studentId }) => studentId)].map(([id, own]) => [id, own.map(({ text }) => text)]),
    );
    this.roster = new RosterNames(record.students, this.signatures);
    this.vocabulary = vocabularyOf(
      questions.flatMap(({ text, references }) => [text, ...references]),
      answers.filter(({ questionId }) => !this.askedFor.has(questionId)).map(({ text }) => text),
    );
  }

  /** The places that name certain students. A first name within a classmate's whole name is the classmate's. */
  mentionsOf(isWanted: (studentId: number) => boolean, text: string): FoundName[] {
    const isTheirs = ({ studentIds }: FoundName): boolean => studentIds.some(isWanted);
    return inOrder(text, this.onRoster(text, wordsIn(text)), isTheirs).filter(
      (name) => name.isLikely && isTheirs(name),
    );
  }

  /** Everything that might name anyone, on the roster or not. */
  find(text: string, author?: Student): FoundName[] {
    const words = wordsIn(text);
    const ownIds = [author?.number, author?.canvasId, author?.login].map((id) => foldWord(id ?? ''));
    const known = this.onRoster(text, words);
    const nobody = { studentIds: [], isCertain: false };
    const others = words.flatMap(({ key, start, end }, place): FoundName[] => {
      if (key.length >= SHORTEST_OWN_ID && ownIds.includes(key) && !this.roster.words.has(key)) {
        return [{ ...nobody, start, end, mask: ID, isLikely: true }];
      }
      const likelihood = this.roster.words.has(key) ? null : likelihoodOf(words, place, this.vocabulary);
      return likelihood ? [{ ...nobody, start, end, mask: NAME, isLikely: likelihood === 'likely' }] : [];
    });
    const all = [...known, ...others];
    return inOrder(text, [...restOfNames(words, all), ...all]);
  }

  private onRoster(text: string, words: Word[]): FoundName[] {
    const certain = { isLikely: true, isCertain: true };
    const emails = [...text.matchAll(EMAIL)].map(({ 0: address, index: start }): FoundName => {
      const local = foldWord(address.split('@')[0]);
      const { emails, phrases, words: names } = this.roster;
      const owners = emails.get(address.toLowerCase()) ?? phrases.get(local) ?? names.get(local);
      return { ...certain, start, end: start + address.length, mask: ID, studentIds: owners?.studentIds ?? [] };
    });
    const unspaced = [...this.roster.unspaced].flatMap(([name, owners]) => {
      const starts: number[] = [];
      for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) starts.push(at);
      return starts.map((start): FoundName => ({ ...certain, ...owners, start, end: start + name.length }));
    });
    const spaced = words.flatMap((_, place) => this.phraseAt(words, place) ?? this.wordAt(words, place) ?? []);
    return [...emails, ...unspaced, ...spaced];
  }

  private phraseAt(words: Word[], first: number): FoundName | null {
    let found: FoundName | null = null;
    let joined = '';
    let isChance = true;
    for (const [count, { key, gap, end, isCapitalised }] of words.slice(first, first + MOST_WORDS).entries()) {
      if (count > 0 && !WITHIN_NAME.test(gap)) break;
      joined += key;
      const owners = this.roster.phrases.get(joined) ?? this.roster.phrases.get(joined.replace(/s$/, ''));
      const isPossessive = key === 's' && isApostrophe(gap);
      // "Do an experiment" does not name An Do.
      isChance &&=
        !isCapitalised && (isGrammarWord(key) || key.length === 1 || (count === 0 && lexicon().common.has(key)));
      if (!owners || isPossessive || isChance) continue;
      found = { ...owners, start: words[first].start, end, isLikely: true, isCertain: true };
    }
    return found;
  }

  private wordAt(words: Word[], place: number): FoundName | null {
    const { key, start, end, gap, isCapitalised, opensSentence } = words[place];
    const { common, rare } = lexicon();
    const isWord = common.has(key) || rare.has(key);
    const exact = this.roster.words.get(key);
    const beforeS = key.length > 2 && key.endsWith('s') ? this.roster.words.get(key.slice(0, -1)) : undefined;
    const mayResemble = !isWord && !this.vocabulary.topics.has(key) && (this.vocabulary.isEnglish || isCapitalised);
    const owners = exact ?? beforeS ?? (mayResemble ? this.roster.resembled(key) : undefined);
    const isDecimal = /^\d+$/.test(key) && /^[.,]$/.test(gap) && /^\d+$/.test(words[place - 1]?.key);
    if (!owners || isDecimal || (!exact && isGrammarWord(key))) return null;

    const found = { ...owners, start, end, isCertain: owners.mask === ID && !isWord };
    if (!isWord || (isCapitalised && !opensSentence)) return { ...found, isLikely: true };
    if (!common.has(key)) return { ...found, isLikely: !followsArticleOrNumber(words, place) };
    const use = useOf(words, place, this.vocabulary.topics.has(key));
    // "Less" and "rays" are far more often what they seem than Les's and Ray's.
    return { ...found, isLikely: exact ? use !== 'everyday' : use === 'person' };
  }
}

/** The words with a capital that stand beside a likely name are the rest of it: Sam Stone, or Zelda Q. */
function restOfNames(words: Word[], found: FoundName[]): FoundName[] {
  const likely = found.filter(({ isLikely, mask }) => isLikely && mask === NAME);
  const starts = new Set(likely.map(({ start }) => start));
  const ends = new Set(likely.map(({ end }) => end));
  return words.flatMap(({ written, key, start, end, gap, isCapitalised, opensSentence }, place): FoundName[] => {
    const next = words[place + 1];
    const isInitial = /^\p{Lu}$/u.test(written) && !isGrammarWord(key);
    const follows =
      /^[ -]$/.test(gap) && ends.has(words[place - 1]?.end) && (isInitial || (isCapitalised && !isGrammarWord(key)));
    const couldLead =
      isCapitalised && (lexicon().givenNames.has(key) || !opensSentence) && !isCueWord(key) && !isGrammarWord(key);
    const leads = next?.isCapitalised && starts.has(next.start) && /^[ -]$/.test(next.gap) && couldLead;
    return follows || leads ? [{ start, end, mask: NAME, studentIds: [], isLikely: true, isCertain: false }] : [];
  });
}
