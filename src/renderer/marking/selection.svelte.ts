import type { Queue } from './queue.svelte';
import type { Row } from './rows';
import type { Answer } from './sheet.svelte';
import { NOTHING_TO_MARK } from './wording';

/** A run of rows that Shift is stretching, and what was selected before it. */
interface Range {
  from: string;
  to: string;
  before: readonly Answer[];
}

const markableIn = (rows: readonly Row[]): Answer[] =>
  rows.flatMap(({ answers }) => answers).filter(({ status }) => !NOTHING_TO_MARK[status]);

/** The answers that the teacher has picked. While there are any, keys act on them and not on the current row. */
export class Selection {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced whole, and never changed.
  #answers = $state.raw<ReadonlySet<Answer>>(new Set());
  #range?: Range;

  /** The selection as a row that keys can act on. */
  readonly row = $derived.by((): Row | undefined => {
    const answers = [...this.#answers];
    return answers.length > 0 ? { key: 'selection', kind: 'selection', answers, fullGroup: answers } : undefined;
  });

  has(answer: Answer): boolean {
    return this.#answers.has(answer);
  }

  holds(rows: readonly Row[]): boolean | 'mixed' {
    if (this.#answers.size === 0) return false;
    const answers = markableIn(rows);
    return answers.some((answer) => this.has(answer)) && (answers.every((answer) => this.has(answer)) || 'mixed');
  }

  /** Selects them, unless all are selected already. */
  toggle(rows: readonly Row[]): void {
    const answers = markableIn(rows);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is only looked up in, here.
    const leaving = new Set(this.holds(rows) === true ? answers : []);
    this.#set([...this.#answers, ...answers].filter((answer) => !leaving.has(answer)));
  }

  /** Moves the cursor, and selects the rows from where the stretching began to there. */
  stretch(queue: Queue, move: () => void): void {
    const { key } = queue.rows[queue.cursor];
    const { from, before } = this.#range?.to === key ? this.#range : { from: key, before: [...this.#answers] };
    move();
    const to = queue.rows[queue.cursor].key;
    const ends = [from, to].map((key) => queue.rows.findIndex((row) => row.key === key));
    const rows = queue.rows.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1);
    // A group that the run ends inside counts only as far as the run goes.
    this.#set([
      ...before,
      ...markableIn(rows.filter(({ kind, key }) => kind !== 'group' || key === from || key === to)),
    ]);
    this.#range = { from, to, before };
  }

  keep(isKept: (answer: Answer) => boolean): void {
    this.#set([...this.#answers].filter(isKept));
  }

  clear(): void {
    if (this.#answers.size > 0) this.#set([]);
  }

  #set(answers: Answer[]): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- As above.
    this.#answers = new Set(answers);
    this.#range = undefined;
  }
}
