import type { Advice } from '../../api/types';
import { isToDo, type Row, rowsBesides, rowsOf } from './rows';
import type { Answer, Sheet } from './sheet.svelte';

/** Rows after the current group that keep their places even when out of sight, as in a narrow window. */
const KEPT_AHEAD = 2;

/** The list of answers, and the teacher's place in it. */
export class Queue {
  rows = $state.raw<Row[]>([]);
  cursor = $state(0);
  /** The last unmarked answer has been passed, and keys have no answer to land on. */
  finished = $state(false);
  /** The list sets this. */
  lastInSight = (): number => 0;
  /** The cursor is on a member that the teacher did not choose to mark alone. */
  #strayed = false;

  constructor(rows: Row[]) {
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

  start(rows: Row[]): void {
    const first = rows.findIndex(isToDo);
    this.rows = rows;
    this.cursor = Math.max(0, first);
    this.finished = first < 0;
  }

  goTo(place: number): void {
    this.cursor = Math.max(0, Math.min(this.rows.length - 1, place));
    this.finished = this.#strayed = false;
  }

  /** For an answer whose group has formed around it. Once it is marked, the rest of the group is next. */
  stayOn(answer: Answer): void {
    this.show([answer]);
    this.#strayed = this.current?.kind === 'member';
  }

  /** Several answers of one group are shown as the group. False if the list lacks them. */
  show([first, second]: readonly Answer[]): boolean {
    const place = this.rows.findIndex(({ kind, answers }) => kind !== 'group' && answers[0] === first);
    if (place < 0) return false;
    const { kind, family } = this.rows[place];
    this.goTo(kind === 'member' && family.includes(second) ? this.#groupAbove(place) : place);
    return true;
  }

  /** Passes over a group's members, unless it starts among them. */
  step(by: 1 | -1): void {
    if (this.finished) return this.goTo(this.cursor);
    const isMember = (place: number): boolean => this.rows[place]?.kind === 'member';
    const next = by === 1 ? this.end + 1 : this.cursor - 1;
    if (next >= this.rows.length) return;
    this.goTo(isMember(next) && !isMember(this.cursor) ? this.#groupAbove(next) : next);
  }

  enter(): void {
    this.goTo(this.cursor + Number(!this.finished));
  }

  leave(): void {
    if (this.current?.kind === 'member') this.goTo(this.#groupAbove(this.cursor));
    else this.step(-1);
  }

  /** Goes to the next row that is wanted, round the end if need be. False if there is none. */
  seek(wanted: (row: Row) => boolean): boolean {
    const { rows, cursor } = this;
    for (let offset = 1; offset <= rows.length; offset++) {
      const place = (cursor + offset) % rows.length;
      if (wanted(rows[place])) {
        this.goTo(place);
        return true;
      }
    }
    return false;
  }

  advance(): void {
    const group = this.#strayed ? this.#groupAbove(this.cursor) : undefined;
    if (group !== undefined && isToDo(this.rows[group])) this.goTo(group);
    else this.finished = !this.seek(isToDo);
  }

  /** Follows new advice, but only beyond what the teacher can see. */
  rearrange(sheet: Sheet, advice: Advice): void {
    let count = Math.max(this.lastInSight(), this.end + KEPT_AHEAD) + 1;
    while (count < this.rows.length && this.rows[count].family === this.rows[count - 1].family) count++;
    const kept = this.rows.slice(0, count);
    const { done, toDo } = rowsBesides(kept, sheet, advice);
    const apart = this.rows.slice(count).filter(({ answers }) => answers[0].status !== 'answered');
    this.rows = [...kept, ...done, ...toDo, ...apart];
  }

  /** After an answer has been pulled out of its group or put back. The cursor stays with its answer. */
  regroup(answer: Answer): void {
    const { rows, cursor, finished } = this;
    const family = rows.find(({ answers }) => answers.includes(answer))?.family;
    if (!family || family.length === 1) return;
    const start = rows.findIndex((row) => row.family === family);
    const end = rows.findLastIndex((row) => row.family === family) + 1;
    this.rows = rows.slice(0, start).concat(rowsOf(family), rows.slice(end));
    this.show(rows[cursor].answers);
    this.finished = finished;
  }

  #groupAbove(place: number): number {
    while (this.rows[place].kind !== 'group') place--;
    return place;
  }
}
