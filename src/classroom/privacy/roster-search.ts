import { isLatin } from '../../answers/students/names';
import { lexicon } from '../../text/word-lists';
import { isNamedThing } from './eponyms';
import { foldWord, isDictionaryWord } from './lexicon';
import { ID, isInMask, type Span } from './masks';
import type { Vocabulary } from './other-names';
import type { Owners, RosterNames } from './roster-names';
import { followsArticleOrNumber, followsSubject, isGrammarWord, useOf } from './word-use';
import { isApostrophe, type Word } from './words';

/** A stretch of text that might be a name or an identifier. */
export interface FoundName extends Span, Owners {
  /** False where it reads as an everyday word, as "will" does in "it will melt". */
  isLikely: boolean;
  /** A whole name, an address or an identifier, which could not be someone else's. */
  isCertain: boolean;
}

const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const MOST_WORDS = 6;
const SHORTEST_DISTINCTIVE_FORM = 8;
const WITHIN_NAME = /^(?:[\s_'’-]+|[.,]\s*)$/;

/** Finds the class's own names and identifiers in a text, and any e-mail address. What it finds can overlap. */
export class RosterSearch {
  constructor(
    private readonly roster: RosterNames,
    private readonly vocabulary: Vocabulary,
  ) {}

  find(text: string, words: Word[]): FoundName[] {
    const emails = [...text.matchAll(EMAIL)].map(({ 0: address, index: start }): FoundName => {
      const local = foldWord(address.split('@')[0]);
      const { emails, phrases, words: names } = this.roster;
      const owners = emails.get(address.toLowerCase()) ?? phrases.get(local) ?? names.get(local);
      const studentIds = owners?.studentIds ?? [];
      return { start, end: start + address.length, mask: ID, studentIds, isLikely: true, isCertain: true };
    });
    const unspaced = [...this.roster.unspaced].flatMap(([name, { isWhole, ...owners }]) => {
      const starts: number[] = [];
      for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) starts.push(at);
      const found = { ...owners, isLikely: true, isCertain: isWhole };
      return starts.map((start): FoundName => ({ ...found, start, end: start + name.length }));
    });
    const spaced = words.flatMap((_, place) => this.phraseAt(words, place) ?? this.wordAt(words, place) ?? []);
    return [...emails, ...unspaced, ...spaced].filter((name) => !isInMask(text, name));
  }

  private phraseAt(words: Word[], first: number): FoundName | null {
    let found: FoundName | null = null;
    let joined = '';
    // "Do an experiment" does not name An Do, nor "it will power the lamp" Will Power.
    const isEveryday = ({ key, isCapitalised, opensSentence }: Word, count: number): boolean => {
      if (isCapitalised) return count === 0 && opensSentence && isGrammarWord(key);
      const mayBeWord = count === 0 || followsSubject(words, first);
      return isGrammarWord(key) || key.length === 1 || (mayBeWord && lexicon().common.has(key));
    };
    const { phrases } = this.roster;
    const phrase = words.slice(first, first + MOST_WORDS);
    for (const [count, { key, gap, end }] of phrase.entries()) {
      if (count > 0 && !WITHIN_NAME.test(gap)) break;
      joined += key;
      const owners = phrases.get(joined) ?? (joined.endsWith('s') ? phrases.get(joined.slice(0, -1)) : undefined);
      const isPossessive = key === 's' && isApostrophe(gap);
      if (!owners || isPossessive || phrase.slice(0, count + 1).every(isEveryday)) continue;
      const { isWhole, ...whose } = owners;
      found = { ...whose, start: words[first].start, end, isLikely: true, isCertain: isWhole };
    }
    return found;
  }

  private wordAt(words: Word[], place: number): FoundName | null {
    const { key, start, end, gap, isCapitalised, opensSentence } = words[place];
    const { common } = lexicon();
    const isWord = isDictionaryWord(key);
    const exact = this.roster.words.get(key);
    const beforeS = key.length > 2 && key.endsWith('s') ? this.roster.words.get(key.slice(0, -1)) : undefined;
    const mayResemble = !isWord && !this.vocabulary.topics.has(key) && (this.vocabulary.isEnglish || isCapitalised);
    const owners =
      exact ?? beforeS ?? this.declined(words[place]) ?? (mayResemble ? this.roster.ownersOfVariant(key) : undefined);
    const isDecimal = /^\d+$/.test(key) && /^[.,]$/.test(gap) && /^\d+$/.test(words[place - 1]?.key);
    if (!owners || isDecimal || (!exact && isGrammarWord(key))) return null;

    const { mask } = owners;
    const next = words[place + 1];
    const hasInitial = next?.gap === ' ' && /^\p{Lu}$/u.test(next.written) && !isGrammarWord(next.key);
    const studentIds = hasInitial ? this.roster.withInitial(owners.studentIds, next.key) : owners.studentIds;
    const found = { mask, studentIds, start, end, isCertain: mask === ID && !isWord };
    const use = useOf(words, place, this.vocabulary.topics.has(key));
    if (use !== 'person' && isNamedThing(words, place)) return { ...found, isLikely: false };
    if (!isWord || (isCapitalised && !opensSentence)) return { ...found, isLikely: true };
    if (!common.has(key)) return { ...found, isLikely: !followsArticleOrNumber(words, place) };
    // "Less" and "rays" are far more often what they seem than Les's and Ray's.
    return { ...found, isLikely: exact ? use !== 'everyday' : use === 'person' };
  }

  /** In Latin letters a declined name looks much like another name or a word, so more is asked of it. */
  private declined({ key, written, isCapitalised }: Word): Owners | undefined {
    const owners = this.roster.inflected.get(key);
    const { isEnglish, capitalisesNouns, topics } = this.vocabulary;
    if (!owners || topics.has(key)) return undefined;
    if (!isLatin(written)) return isCapitalised || key.length > 4 || !/\p{Ll}/u.test(written) ? owners : undefined;
    const couldBeNoun = capitalisesNouns && key.length < SHORTEST_DISTINCTIVE_FORM;
    return isCapitalised && !isEnglish && !couldBeNoun && !lexicon().givenNames.has(key) ? owners : undefined;
  }
}
