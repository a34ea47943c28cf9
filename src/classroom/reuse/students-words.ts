// Tells which parts of a question's set-up may be a student's: their name, or something that they wrote.
import { textKey } from '../../answers/cells';
import { isClosed } from '../closed';
import { REMOVED } from '../privacy/masks';
import { NameFinder } from '../privacy/name-finder';
import type { ClassQuestion, ClassRecord } from '../types';
import type { SchemePart } from './types';

type Concern = SchemePart['concern'];

/** Anyone could have written something shorter. */
const SHORTEST_OWN_WORDS = 25;
const SHORTEST_QUOTATION = 8;
const QUOTATION = /["“„«‘]([^"“”„«»]+?)["”“»’](?!\p{L})|(?<!\p{L})'(.+?)'(?!\p{L})/gu;

export const keyOf = (text: string): string => textKey(text).replace(/[.!?]+$/, '');

export class NameCheck {
  private readonly finders: NameFinder[];

  constructor(records: readonly ClassRecord[]) {
    this.finders = records.map((record) => new NameFinder(record));
  }

  /** A question may well be about some Ben, so there only a whole name or an identifier counts. */
  identifies(text: string): boolean {
    return this.finders.some((finder) => finder.mentionsOf(() => true, text).some(({ isCertain }) => isCertain));
  }

  namesStudent(text: string): boolean {
    return this.finders.some((finder) => finder.mentionsOf(() => true, text).some(({ isLikely }) => isLikely));
  }

  /** A comment may also have a nickname, or name someone who is on no roster. */
  namesAnyone(text: string): boolean {
    return this.namesStudent(text) || this.finders.some((finder) => finder.find(text).some(({ isLikely }) => isLikely));
  }
}

export interface QuestionWriting {
  question: ClassQuestion;
  /** Those of its other sittings too, since a reference may have come from one. */
  answers: string[];
  /** The references that a file gave, which are no student's even if one wrote the same. */
  fromFiles: string[];
}

export class StudentsWords {
  private readonly answers: string[];

  constructor(
    private readonly writing: QuestionWriting,
    private readonly names: NameCheck,
  ) {
    this.answers = writing.answers.map(keyOf);
  }

  /** A right answer to a closed question is bound to be its reference, and so may a word be that comes first. */
  inReference(reference: string): Concern {
    const { question, fromFiles } = this.writing;
    const key = keyOf(reference);
    const authorCount = this.answers.filter((answer) => answer === key).length;
    const isLong = key.length >= SHORTEST_OWN_WORDS;
    const isAdded = question.references.indexOf(reference) > 0;
    // The answer that a further reference was taken from may since have been replaced or deleted.
    const isTheirs = isClosed(question)
      ? authorCount <= 1 && isLong && isAdded
      : isAdded || (authorCount > 0 && isLong);
    return isTheirs && !fromFiles.includes(reference) ? 'answer' : this.inOwnText(reference);
  }

  /** A rubric can be drafted from a reference that was an answer. Other key points are only what answers should say. */
  inKeyPoint(text: string): Concern {
    const key = keyOf(text);
    const sources = this.writing.question.references.filter((reference) => keyOf(reference).includes(key));
    const isTheirs =
      sources.length > 0 ? sources.every((each) => this.inReference(each) === 'answer') : this.answers.includes(key);
    return isTheirs && key.length >= SHORTEST_OWN_WORDS ? 'answer' : this.inOwnText(text);
  }

  inComment(comment: string): Concern {
    if (this.names.namesAnyone(comment)) return 'name';
    return this.quotesAnswer(comment) ? 'answer' : null;
  }

  /** @param key As `keyOf` gives it. */
  countAnswersWith(key: string): number {
    return this.answers.filter((answer) => answer.includes(key)).length;
  }

  quotesAnswer(comment: string): boolean {
    return this.quotedIn(comment).length > 0;
  }

  /** The answers, and quotations from them, that a comment holds. Each is as `keyOf` gives it. */
  quotedIn(comment: string): string[] {
    const { question } = this.writing;
    const own = [question.text, ...question.references.filter((each) => !this.inReference(each))].map(keyOf);
    const key = keyOf(comment);
    const quoted = [...comment.matchAll(QUOTATION)]
      .map(([, double, single]) => keyOf(double ?? single))
      .filter((words) => words.length >= SHORTEST_QUOTATION && this.answers.some((answer) => answer.includes(words)));
    const whole = this.answers.filter((answer) => answer.length >= SHORTEST_OWN_WORDS && key.includes(answer));
    return [...quoted, ...whole].filter((words) => !own.some((text) => text.includes(words)));
  }

  /** A name that the question itself uses is its subject. */
  inOwnText(text: string): Concern {
    const isAboutSomeone = this.names.namesStudent(this.writing.question.text);
    return (isAboutSomeone ? this.names.identifies(text) : this.names.namesStudent(text)) ? 'name' : null;
  }
}

/** What is left of a comment that was a deleted student's answer is of no use to anyone. */
export const isWorthKeeping = (comment: string): boolean => comment !== REMOVED;
