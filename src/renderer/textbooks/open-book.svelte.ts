import type { Textbook, TextbookParagraph } from '../../api/types';
import { api } from '../connection';
import { workspace } from '../shared/workspace.svelte';
import { outlineOf } from './outline';

/** A textbook that is being edited. An edit shows once it has been saved, and never reloads the whole book. */
export class OpenBook {
  paragraphs = $state.raw<TextbookParagraph[]>([]);
  readonly outline = $derived(outlineOf(this.paragraphs));
  readonly #id: string;

  constructor({ id, paragraphs }: Textbook) {
    this.#id = id;
    this.paragraphs = paragraphs;
  }

  async exclude(paragraphs: TextbookParagraph[], excluded: boolean): Promise<void> {
    const paragraphIds = paragraphs.map(({ id }) => id);
    await api.textbooks.exclude({ id: this.#id, paragraphIds, excluded });
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is only looked in, here.
    const changed = new Set(paragraphIds);
    await this.#show(
      this.paragraphs.map((paragraph) => (changed.has(paragraph.id) ? { ...paragraph, excluded } : paragraph)),
    );
  }

  async merge({ id: paragraphId }: TextbookParagraph): Promise<void> {
    await this.#replace(paragraphId, 2, await api.textbooks.merge({ id: this.#id, paragraphId }));
  }

  async split({ id: paragraphId }: TextbookParagraph, offset: number): Promise<void> {
    await this.#replace(paragraphId, 1, await api.textbooks.split({ id: this.#id, paragraphId, offset }));
  }

  #replace(firstId: number, count: number, made: TextbookParagraph[]): Promise<void> {
    const index = this.paragraphs.findIndex(({ id }) => id === firstId);
    return this.#show(this.paragraphs.toSpliced(index, count, ...made));
  }

  async #show(paragraphs: TextbookParagraph[]): Promise<void> {
    this.paragraphs = paragraphs;
    workspace.textbooks = await api.textbooks.list();
  }
}
