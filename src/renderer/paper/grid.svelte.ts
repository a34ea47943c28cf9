import type { GridCell, GridEntry, GridRow, PointsGrid } from '../../api/types';
import { isInSection, type SectionFilter } from '../../classroom/sections';
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { thisTab } from '../marking/tab';
import { describeAction } from '../marking/wording';
import { NOT_CHANGED, type Reasons } from '../scripts/reasons.svelte';
import { explainError } from '../shared/format';
import { attempt } from '../shared/toasts.svelte';
import { blockIn, entryFor, textOfValue, valueOf } from './entries';
import type { Place } from './moves';

type Direction = 'undo' | 'redo';

/** The open grid: its cell in use, and what is on its way to be stored. */
export class Grid {
  data: PointsGrid;
  section = $state<SectionFilter>();
  place = $state.raw<Place>({ row: 0, column: 0 });
  /** What has been typed into the cell in use, and not yet entered. */
  draft = $state<string>();
  /** Why that, or a paste, was refused. */
  problem = $state<string>();
  message = $state('');
  readonly rows: GridRow[];
  /** By answer id. They are shown at once, so that typing never waits. */
  readonly #unsaved = $state<Record<number, { text: string; turn: number } | undefined>>({});
  /** How many entries have been sent to be stored, and how many have been answered. */
  #sent = $state(0);
  #answered = $state(0);
  #queue: Promise<void> = Promise.resolve();
  /** How many stored actions each entry made, since a pasted block makes one for each question. */
  #steps: Record<Direction, number[]> = { undo: [], redo: [] };

  constructor(
    data: PointsGrid,
    readonly reasons: Reasons,
  ) {
    this.data = $state.raw(data);
    this.rows = $derived(this.data.rows.filter((row) => isInSection(row, this.section)));
  }

  get isSaving(): boolean {
    return this.#answered < this.#sent;
  }

  textOf(cell: GridCell): string {
    return this.#unsaved[cell.answerId]?.text ?? textOfValue(valueOf(cell));
  }

  type(text: string | undefined): void {
    this.draft = text;
    this.problem = undefined;
  }

  /** Enters what was typed. False if it is refused, and then it stays in its cell. */
  commit(): boolean {
    if (this.draft === undefined) return true;
    const cell = this.rows[this.place.row].cells[this.place.column];
    const entry = entryFor(this.draft, cell, this.data.questions[this.place.column].points);
    if (typeof entry === 'string') {
      this.problem = entry;
      return false;
    }
    this.type(undefined);
    if (textOfValue(entry.value) !== this.textOf(cell)) this.#save([entry], this.#nameOf(this.place));
    return true;
  }

  moveTo(place: Place): boolean {
    if (!this.commit()) return false;
    this.problem = undefined;
    this.place = place;
    return true;
  }

  filterBy(section: SectionFilter): void {
    if (this.moveTo({ ...this.place, row: 0 })) this.section = section;
  }

  /** From the cell in use, to the right and down. All of it is entered or none. An empty cell changes nothing. */
  paste(pasted: string): void {
    this.type(undefined);
    const entries: GridEntry[] = [];
    for (const [down, texts] of blockIn(pasted).entries()) {
      for (const [across, text] of texts.entries()) {
        if (!text.trim()) continue;
        const place = { row: this.place.row + down, column: this.place.column + across };
        const cell = this.rows.at(place.row)?.cells.at(place.column);
        const entry = cell && entryFor(text, cell, this.data.questions[place.column].points);
        if (!cell || typeof entry !== 'object') {
          const why = entry ? `${this.#nameOf(place)}: ${entry}` : 'From this cell, it runs off the edge of the grid.';
          this.problem = `Nothing was pasted. ${why}`;
          return;
        }
        if (entry.value !== null && textOfValue(entry.value) !== this.textOf(cell)) entries.push(entry);
      }
    }
    if (entries.length > 0) this.#save(entries, countOf(entries.length, 'pasted cell'));
  }

  retrace(direction: Direction): Promise<void> {
    this.type(undefined);
    return this.#inTurn(async () => {
      const request = { tab: await thisTab, assignmentId: this.data.id };
      const count = this.#steps[direction].pop() ?? 1;
      const outcomes = [];
      for (let step = 0; step < count; step++) outcomes.push(await api.marks[direction](request));
      await this.#load();
      const [first] = outcomes;
      if (!first) return void (this.message = `There is nothing to ${direction}.`);
      this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(count);
      const answers = outcomes.flatMap((outcome) => outcome?.answers ?? []);
      const what = describeAction(first.kind, answers.length).toLowerCase();
      const kept = outcomes.some((outcome) => outcome?.keptLater)
        ? ' What has been changed elsewhere since stays.'
        : '';
      this.message = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${what}.${kept}`;
      const column = this.data.questions.findIndex(({ id }) => id === first.questionId);
      const row = this.rows.findIndex(({ cells }) => cells[column].answerId === answers[0]?.id);
      if (count === 1 && row >= 0 && this.draft === undefined) this.place = { row, column };
    });
  }

  /** Makes a change outside the cells, once those are stored, and shows its result. */
  change(work: () => unknown = () => {}): Promise<void> {
    return this.#inTurn(async () => {
      await work();
      // A student who is set absent takes their actions out of the history.
      this.#steps = { undo: [], redo: [] };
      await this.#load();
    });
  }

  #nameOf({ row, column }: Place): string {
    return `${this.rows[row].name}, Q${column + 1}`;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(() => attempt(work)));
  }

  async #load(): Promise<void> {
    this.data = await api.paper.grid({ assignmentId: this.data.id });
  }

  #save(entries: GridEntry[], what: string): void {
    const turn = ++this.#sent;
    for (const { answerId, value } of entries) this.#unsaved[answerId] = { text: textOfValue(value), turn };
    void this.#inTurn(async () => {
      try {
        const answerIds = entries.map(({ answerId }) => answerId);
        const entered = await this.reasons.save(answerIds, (tab) =>
          api.paper.enter({ assignmentId: this.data.id, entries, tab }),
        );
        if (!entered) return void (this.message = NOT_CHANGED);
        const { actions, rows } = entered;
        const changed = Object.fromEntries(rows.map((row) => [row.studentId, row]));
        this.data = { ...this.data, rows: this.data.rows.map((row) => changed[row.studentId] ?? row) };
        if (actions > 0) this.#steps = { undo: [...this.#steps.undo, actions], redo: [] };
        this.message = `Saved: ${what}.`;
      } catch (error) {
        this.message = `Not saved: ${what}.`;
        throw new Error(`${this.message} ${explainError(error)}`, { cause: error });
      } finally {
        this.#answered = turn;
        for (const { answerId } of entries)
          if (this.#unsaved[answerId]?.turn === turn) this.#unsaved[answerId] = undefined;
      }
    });
  }
}
