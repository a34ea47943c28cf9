import type { Row } from './rows';

/** Which groups are folded to one row. */
export class Folds {
  all: boolean;
  /** By the id of a group's first answer. */
  #exceptions = $state.raw<Record<number, boolean | undefined>>({});

  constructor(all = false) {
    this.all = $state(all);
  }

  /** For a group's row, or one of its members'. */
  has({ fullGroup }: Row): boolean {
    return this.#exceptions[fullGroup[0].id] ?? this.all;
  }

  toggle(row: Row): void {
    this.#exceptions = { ...this.#exceptions, [row.fullGroup[0].id]: !this.has(row) };
  }

  setAll(folded: boolean): void {
    this.all = folded;
    this.#exceptions = {};
  }
}
