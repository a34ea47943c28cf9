// Deleting a student cannot be undone, so a name that may be what the class is studying is masked only if the teacher asks.
import { lexicon } from '../../text/word-lists';
import { isElementSymbol, isEponym, isNamedThing } from './eponyms';
import { isDictionaryWord } from './lexicon';
import { followsArticleOrNumber, isGrammarWord, isQuoted, qualifiesNoun, useOf } from './word-use';
import type { Word } from './words';

export class SubjectMatter {
  /** The words that someone has used for a thing. */
  private readonly things = new Set<string>();
  private readonly inTeachersTexts: Set<string>;

  constructor(teachersTexts: readonly Word[][], answers: readonly Word[][]) {
    this.inTeachersTexts = new Set(teachersTexts.flat().map(({ key }) => key));
    for (const words of [...teachersTexts, ...answers]) {
      for (const [place, { key }] of words.entries()) {
        if (followsArticleOrNumber(words, place) || isNamedThing(words, place)) this.things.add(key);
      }
    }
  }

  /** Whether the word at `place`, which is a student's name, may well mean something else there. */
  mayBeTopic(words: readonly Word[], place: number, isFamilyName: boolean): boolean {
    const { key, isCapitalised, opensSentence } = words[place];
    const { common, properNouns } = lexicon();
    const isWord = isDictionaryWord(key);
    const isInTeachersText = this.inTeachersTexts.has(key);
    // Teachers call students by their given names, so the Lincoln of a question is the president.
    const isFamous = isFamilyName && (isEponym(key) || (isInTeachersText && properNouns.has(key)));
    const isTerm = isFamous || (isEponym(key) && this.things.has(key) && (isInTeachersText || words.length === 1));
    if (useOf(words, place, false) === 'person') return isFamous && isQuoted(words, place);
    if (isTerm || (isElementSymbol(key) && (isFamilyName || isInTeachersText))) return true;
    if (!isWord || isGrammarWord(key)) return false;

    const standsOut = isCapitalised && !opensSentence;
    if (followsArticleOrNumber(words, place)) return true;
    if (isFamilyName) return this.things.has(key) || (!standsOut && (common.has(key) || isInTeachersText));
    return words.length === 1 ? isInTeachersText && this.things.has(key) : !standsOut && qualifiesNoun(words, place);
  }
}
