import type { Advice } from '../../api/types';
import { Folds } from './folds.svelte';
import { isToDo, type Row, unplacedRows, rowsOf } from './rows';
import type { Answer, Sheet } from './sheet.svelte';

/** Rows after the current group that keep their places even when out of sight, as in a narrow window. */
const ROWS_KEPT_AHEAD = 2;

interface Options {
  /** Whether `advance` stops at the row. */
  isToDo?: (row: Row) => boolean;
  /** A folded group's members are in sight only while the teacher is among them. */
  folds?: Folds;
  /** `advance` stops at every row, and ends after the last. */
  visitsAll?: boolean;
}

/** The list of answers, and the teacher's place in it. */
export class Queue {
  rows = $state.raw<Row[]>([]);
  cursor = $state(0);
  /** The last unmarked answer has been passed, and keys have no answer to land on. */
  finished = $state(false);
  /** Among the drawn rows. Set by the component that draws the list. */
  lastVisibleIndex = (): number => 0;
  /** A group formed around the current answer, so the teacher is on a member without having entered the group. */
  #groupedUnderCursor = false;
  readonly folds: Folds;
  readonly isToDo: (row: Row) => boolean;
  readonly #visitsAll: boolean;
  readonly #unfolded = $derived.by(() => (this.current?.kind === 'member' ? this.current.fullGroup : undefined));

  /** The rows that the list draws. */
  readonly drawnRows = $derived.by(() => this.rows.filter((row) => row.kind !== 'member' || !this.isFolded(row)));

  constructor(rows: Row[], options: Options = {}) {
    this.folds = options.folds ?? new Folds();
    this.#visitsAll = options.visitsAll ?? false;
    this.isToDo = options.isToDo ?? isToDo;
    this.start(rows);
  }

  get current(): Row | undefined {
    return this.finished ? undefined : this.rows[this.cursor];
  }

  /** The last row of the current group, or else the current row. */
  get end(): number {
    const row = this.rows[this.cursor];
    return this.cursor + (row?.kind === 'group' ? row.answers.length : 0);
  }

  isFolded(row: Row): boolean {
    return this.folds.has(row) && row.fullGroup !== this.#unfolded;
  }

  start(rows: Row[]): void {
    const first = rows.findIndex((row) => this.#visitsAll || this.isToDo(row));
    this.rows = rows;
    this.cursor = Math.max(0, first);
    this.finished = first < 0;
  }

  goTo(index: number): void {
    this.cursor = Math.max(0, Math.min(this.rows.length - 1, index));
    this.finished = this.#groupedUnderCursor = false;
  }

  /** By so many of the rows that are drawn. */
  jump(by: number): void {
    const { drawnRows, rows, cursor } = this;
    const index = Math.max(0, drawnRows.indexOf(rows[cursor])) + by;
    this.goTo(rows.indexOf(drawnRows[Math.max(0, Math.min(drawnRows.length - 1, index))]));
  }

  /** For an answer whose group has formed around it. Once it is marked, the rest of the group is next. */
  stayOn(answer: Answer): void {
    this.show([answer]);
    this.#groupedUnderCursor = this.current?.kind === 'member';
  }

  /** Several answers of one group are shown as the group. False if the list lacks them. */
  show([first, second]: readonly Answer[]): boolean {
    const index = this.rows.findIndex(({ kind, answers }) => kind !== 'group' && answers[0] === first);
    if (index < 0) return false;
    const { kind, fullGroup, isDistinct } = this.rows[index];
    this.goTo(
      kind === 'member' && (isDistinct ? second : fullGroup.includes(second)) ? this.#groupAbove(index) : index,
    );
    return true;
  }

  /** Passes over a group's members, unless it starts among them. */
  step(by: 1 | -1): void {
    if (this.finished) return this.goTo(this.cursor);
    const isMember = (index: number): boolean => this.rows[index]?.kind === 'member';
    const next = by === 1 ? this.end + 1 : this.cursor - 1;
    if (next >= this.rows.length) return;
    this.goTo(isMember(next) && !isMember(this.cursor) ? this.#groupAbove(next) : next);
  }

  /** Into the current group, or else to the next row. */
  enter(): void {
    this.goTo(this.cursor + Number(!this.finished));
  }

  /** Out to the member's group, or else to the previous row. */
  leave(): void {
    if (this.current?.kind === 'member') this.goTo(this.#groupAbove(this.cursor));
    else this.step(-1);
  }

  /** Goes to the next row that is wanted, round the end if need be. False if there is none. */
  seek(isWanted: (row: Row) => boolean): boolean {
    const { rows, cursor } = this;
    for (let offset = 1; offset <= rows.length; offset++) {
      const index = (cursor + offset) % rows.length;
      if (isWanted(rows[index])) {
        this.goTo(index);
        return true;
      }
    }
    return false;
  }

  /** To the next row that waits for a mark. */
  advance(): void {
    if (this.#visitsAll && this.end + 1 < this.rows.length) return this.step(1);
    const group = this.#groupedUnderCursor ? this.#groupAbove(this.cursor) : undefined;
    if (group !== undefined && this.isToDo(this.rows[group])) this.goTo(group);
    else this.finished = !this.seek(this.isToDo);
  }

  /** Follows new advice, but moves no row that the teacher can see, and splits no group. */
  rearrange(sheet: Sheet, advice: Advice): void {
    const lastVisible = this.rows.indexOf(this.drawnRows[Math.min(this.lastVisibleIndex(), this.drawnRows.length - 1)]);
    let count = Math.max(lastVisible, this.end + ROWS_KEPT_AHEAD) + 1;
    while (count < this.rows.length && this.rows[count].fullGroup === this.rows[count - 1].fullGroup) count++;
    const kept = this.rows.slice(0, count);
    const { done, toDo } = unplacedRows(kept, sheet, advice);
    const unwritten = this.rows.slice(count).filter(({ answers }) => answers[0].status !== 'answered');
    this.rows = [...kept, ...done, ...toDo, ...unwritten];
  }

  /** After an answer has been pulled out of its group or put back. The cursor stays with its answer. */
  regroup(answer: Answer): void {
    const { rows } = this;
    const { fullGroup, isDistinct } = rows.find(({ answers }) => answers.includes(answer)) ?? {};
    if (!fullGroup || fullGroup.length === 1 || isDistinct) return;
    const start = rows.findIndex((row) => row.fullGroup === fullGroup);
    const end = rows.findLastIndex((row) => row.fullGroup === fullGroup) + 1;
    this.replace(rows.slice(0, start).concat(rowsOf(fullGroup), rows.slice(end)));
  }

  /** After groups have been merged, or parted again. Each takes the place of the first of its answers. */
  regroupAll(fullGroups: readonly Answer[][]): void {
    /* eslint-disable svelte/prefer-svelte-reactivity -- They are only looked up in, here. */
    const groupOf = new Map(fullGroups.flatMap((group) => group.map((answer) => [answer, group] as const)));
    const inOrder = new Set(this.rows.map(({ answers }) => groupOf.get(answers[0]) ?? []));
    /* eslint-enable svelte/prefer-svelte-reactivity */
    const unwritten = this.rows.filter(({ answers }) => answers[0].status !== 'answered');
    this.replace([...[...inOrder].flatMap((fullGroup) => rowsOf(fullGroup)), ...unwritten]);
  }

  /** For the same answers in other rows. The cursor stays with its answer. */
  replace(rows: Row[]): void {
    const { finished } = this;
    const answers = this.rows[this.cursor]?.answers ?? [];
    this.rows = rows;
    this.show(answers);
    this.finished = finished;
  }

  #groupAbove(index: number): number {
    while (this.rows[index].kind !== 'group') index--;
    return index;
  }
}
