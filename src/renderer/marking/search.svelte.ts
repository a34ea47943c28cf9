import type { Student } from '../../api/types';
import { searchable } from '../../common/searchable';
import { type Filter, NO_FILTER } from './filter';

export type NamedStudent = Student & { displayName: string };

/** Parts of names and identifiers, so that "Silva" finds "Da-Silva" and "ana.silva@…". */
const wordsIn = (text: string): string[] => text.replaceAll("'", '').match(/[\p{L}\p{N}]+/gu) ?? [];

/** A name in a script without spaces, or the end of a long number, has no start of a word to go by. */
const MATCHES_INSIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|^\d{4}/u;

/** The search and the filters, which stay on from question to question, and the students that a search can name. */
export class Search {
  filter = $state.raw<Filter>(NO_FILTER);
  students: NamedStudent[];

  /** An address's domain is left out of the words, since the whole class shares it. */
  readonly #index = $derived.by(() =>
    this.students.map(({ id, displayName, name, login, email, number, canvasId }) => {
      const fields = [displayName, name, login, email, number, canvasId].map((field) => searchable(field ?? ''));
      const words = fields.flatMap((field) => [...wordsIn(field.split('@')[0]), ...field.split("'").slice(1)]);
      return { id, fields, words: ` ${words.join(' ')}` };
    }),
  );

  constructor(students: NamedStudent[] = []) {
    this.students = $state.raw(students);
  }

  /** The ids of those with a word that starts with each typed word, in any order. `typed` is already `searchable`. */
  studentsCalled(typed: string): number[] {
    const words = wordsIn(typed).map((word) => (MATCHES_INSIDE.test(word) ? word : ` ${word}`));
    const isCalled = (student: { fields: string[]; words: string }): boolean =>
      typed.includes('@')
        ? student.fields.some((field) => field.startsWith(typed))
        : words.length > 0 && words.every((word) => student.words.includes(word));
    // What the screen calls a student while names are hidden.
    const place = Number(/^student (\d+)$/.exec(typed)?.[1]) - 1;
    return this.#index.filter((student, index) => index === place || isCalled(student)).map(({ id }) => id);
  }
}
