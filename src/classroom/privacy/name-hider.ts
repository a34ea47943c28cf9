import { columnKey } from '../../tables/header';
import type { ClassRecord, Student } from '../types';

const NAME = '[name]';
const ID = '[id]';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
/** Scripts in which nothing marks the end of a name. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const MOST_WORDS = 6;
const SHORTEST_ID = 3;
/** Shorter numbers turn up in classmates' working by chance. */
const SHORTEST_TELLING_NUMBER = 5;

/** What is replaced, by its key. An `everyday` one is a single word that could also mean something else. */
type Secret = { stand: string; everyday: boolean };

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** A name's words joined up, starting from each of them, so that "Last, First" finds "First Last". */
export function fullNames(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(''));
}

/** Replaces the names and identifiers of `students` in what a class has written, in any case and with or without accents. */
export class NameHider {
  private readonly secrets = new Map<string, Secret>();
  private readonly unspaced: string[] = [];
  private readonly inQuestions: Set<string>;
  /** The students who wrote each word in lower case. */
  private readonly writers = new Map<string, Set<number>>();

  constructor({ assignments }: ClassRecord, students: Student[]) {
    const questions = assignments.flatMap(({ questions }) => questions);
    this.inQuestions = new Set(questions.flatMap(({ text }) => wordsOf(text).map(columnKey)));
    for (const { text, studentId } of assignments.flatMap(({ answers }) => answers)) {
      for (const word of wordsOf(text).filter((word) => /^\p{Ll}/u.test(word))) {
        this.writers.set(columnKey(word), (this.writers.get(columnKey(word)) ?? new Set<number>()).add(studentId));
      }
    }
    for (const student of students) this.learn(student);
    this.unspaced.sort((a, b) => b.length - a.length);
  }

  hide(text: string, author?: Student): string {
    const ownNumbers = [author?.number, author?.canvasId, author?.login].map((id) => columnKey(id ?? ''));
    const spaced = this.unspaced.reduce((rest, name) => rest.replaceAll(name, '\0'), text.replace(EMAIL, '\x01'));
    const words = [...spaced.matchAll(WORD)];
    const keys = words.map(([word]) => columnKey(word));
    let hidden = '';
    let from = 0;
    for (let first = 0; first < words.length; first++) {
      for (let last = Math.min(first + MOST_WORDS, words.length) - 1; last >= first; last--) {
        const key = keys.slice(first, last + 1).join('');
        const written = spaced.slice(words[first].index, words[last].index + words[last][0].length);
        const own = first === last && key.length >= SHORTEST_ID && ownNumbers.includes(key);
        const secret = this.secrets.get(key) ?? (own ? { stand: ID, everyday: true } : null);
        // "So la" is not Sola, and "12.345" is not the number 12345.
        if (!secret || (secret.everyday && (first < last || this.isEveryday(written, author)))) continue;
        hidden += spaced.slice(from, words[first].index) + secret.stand;
        from = words[first].index + written.length;
        first = last;
        break;
      }
    }
    return (hidden + spaced.slice(from)).replaceAll('\0', NAME).replaceAll('\x01', ID);
  }

  /** Unlike `hide`, this passes over other people's e-mail addresses. */
  mentions(text: string): boolean {
    const unlinked = text.replaceAll('@', ' ');
    return this.hide(unlinked) !== unlinked;
  }

  /** "It will melt" keeps its "will" although there is a Will, and a question on Newton keeps its Newton. */
  private isEveryday(word: string, author?: Student): boolean {
    const others = [...(this.writers.get(columnKey(word)) ?? [])].filter((id) => id !== author?.id);
    return this.inQuestions.has(columnKey(word)) || (/^\p{Ll}/u.test(word) && others.length >= 2);
  }

  private learn({ name, login, email, number, canvasId }: Student): void {
    const add = (text: string, stand: string, everyday: boolean): void => {
      if (UNSPACED.test(text)) this.unspaced.push(text);
      this.secrets.set(columnKey(text), { stand, everyday });
    };
    const words = wordsOf(name);
    // "Student 12" does not make 12 a name.
    for (const word of words) if (word.length > 1 && /\p{L}/u.test(word)) add(word, NAME, true);
    if (words.length > 1) for (const whole of fullNames(name)) add(whole, NAME, false);
    for (const id of [login, email.split('@')[0], number, canvasId]) {
      const shortest = /\p{L}/u.test(id) ? SHORTEST_ID : SHORTEST_TELLING_NUMBER;
      if (columnKey(id).length >= shortest && !this.secrets.has(columnKey(id))) add(id, ID, wordsOf(id).length === 1);
    }
  }
}
