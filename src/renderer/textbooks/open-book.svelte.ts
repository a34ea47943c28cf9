import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Textbook, TextbookParagraph } from '../../api/types';
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { whole } from '../shared/format';
import { workspace } from '../shared/workspace.svelte';
import { outlineOf } from './outline';

interface Edit {
  /** Such as "Merged ¶ 3 and ¶ 4". */
  summary: string;
  before: TextbookParagraph[];
  after: TextbookParagraph[];
}

interface History {
  done: Edit[];
  undone: Edit[];
}

const NO_HISTORY: History = { done: [], undone: [] };

/** By the book's id, so that an edit can still be undone after a visit to another screen. */
const histories = new SvelteMap<string, History>();

/** A textbook that is being edited. An edit shows once it has been saved, and never reloads the whole book. */
export class OpenBook {
  paragraphs = $state.raw<TextbookParagraph[]>([]);
  readonly outline = $derived(outlineOf(this.paragraphs));
  readonly #id: string;
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor({ id, paragraphs }: Textbook) {
    this.#id = id;
    this.paragraphs = paragraphs;
  }

  get history(): History {
    return histories.get(this.#id) ?? NO_HISTORY;
  }

  exclude(paragraphs: TextbookParagraph[], excluded: boolean): Promise<void> {
    return this.#edit(async () => {
      const before = paragraphs.filter((paragraph) => paragraph.excluded !== excluded);
      const after = before.map((paragraph) => ({ ...paragraph, excluded }));
      await this.#setExcluded(after);
      const what = before.length === 1 ? this.#numberOf(before[0]) : countOf(before.length, 'paragraph');
      return { summary: `${excluded ? 'Excluded' : 'Included'} ${what}`, before, after };
    });
  }

  merge(first: TextbookParagraph): Promise<void> {
    return this.#edit(async () => {
      const after = await api.textbooks.merge({ id: this.#id, paragraphId: first.id });
      const before = this.paragraphs.slice(this.#placeOf(first), this.#placeOf(first) + 2);
      const summary = `Merged ${before.map((paragraph) => this.#numberOf(paragraph)).join(' and ')}`;
      this.#swap(before, after);
      return { summary, before, after };
    });
  }

  split(paragraph: TextbookParagraph, offset: number): Promise<void> {
    return this.#edit(async () => {
      const after = await api.textbooks.split({ id: this.#id, paragraphId: paragraph.id, offset });
      const summary = `Split ${this.#numberOf(paragraph)}`;
      this.#swap([paragraph], after);
      return { summary, before: [paragraph], after };
    });
  }

  undo(): Promise<void> {
    return this.#replay('done', 'undone');
  }

  redo(): Promise<void> {
    return this.#replay('undone', 'done');
  }

  /** Undoes or redoes the last edit of one list, and moves it to the other. */
  #replay(from: keyof History, to: keyof History): Promise<void> {
    return this.#inTurn(async () => {
      const { history } = this;
      const edit = history[from].at(-1);
      if (!edit) return;
      await (from === 'done' ? this.#putBack(edit.after, edit.before) : this.#putBack(edit.before, edit.after));
      histories.set(this.#id, { ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], edit] });
    });
  }

  #edit(perform: () => Promise<Edit>): Promise<void> {
    return this.#inTurn(async () => {
      const edit = await perform();
      histories.set(this.#id, { done: [...this.history.done, edit], undone: [] });
    });
  }

  /** One at a time, so that a quick undo takes back the edit that was just asked for. */
  async #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#lastEdit.then(work);
    this.#lastEdit = turn.catch(() => {});
    await turn;
    workspace.textbooks = await api.textbooks.list();
  }

  async #putBack(present: TextbookParagraph[], paragraphs: TextbookParagraph[]): Promise<void> {
    if (present[0]?.id === paragraphs[0]?.id) return this.#setExcluded(paragraphs);
    await api.textbooks.putBack({ id: this.#id, inPlaceOf: present.map(({ id }) => id), paragraphs });
    this.#swap(present, paragraphs);
  }

  /** They are all excluded, or all included. */
  async #setExcluded(paragraphs: TextbookParagraph[]): Promise<void> {
    const excluded = paragraphs.some((paragraph) => paragraph.excluded);
    const ids = new SvelteSet(paragraphs.map(({ id }) => id));
    await api.textbooks.exclude({ id: this.#id, paragraphIds: [...ids], excluded });
    this.paragraphs = this.paragraphs.map((other) => (ids.has(other.id) ? { ...other, excluded } : other));
  }

  #swap(present: TextbookParagraph[], paragraphs: TextbookParagraph[]): void {
    this.paragraphs = this.paragraphs.toSpliced(this.#placeOf(present[0]), present.length, ...paragraphs);
  }

  #placeOf(paragraph: TextbookParagraph): number {
    return this.paragraphs.findIndex(({ id }) => id === paragraph.id);
  }

  #numberOf(paragraph: TextbookParagraph): string {
    return `¶ ${whole(this.#placeOf(paragraph) + 1)}`;
  }
}
