// One student's responses, kept as an import of them would leave them: in order of time, and with copies merged.
import { answeredAt, askedAt, DAY, HOUR } from '../tracing/clock';
import { type Detail, DETAILS } from '../tracing/log';
import { Names } from '../tracing/log-builder';
import type { NameTokens } from '../tracing/name-tokens';
import type { Tokens, Vocabulary } from '../tracing/vocabulary';
import type { CheckedResponse } from './tracer-inputs';

/** What all the histories of a tracer share. */
export class Course {
  /** Tokens cannot tell unknown names apart, and copies are recognised by name. */
  readonly items = new Names();
  /** As JSON. */
  readonly skillLists = new Names();

  constructor(
    readonly tokens: NameTokens,
    readonly times: Vocabulary['times'],
    /** Whether the model's protocol merges the copies that no time marks as one response. */
    readonly mergesCopies: boolean,
  ) {}
}

type Columns = Record<'skill' | 'item' | 'skillList' | 'itemName', Int32Array> &
  Record<'time' | 'answered' | 'asked', Float64Array> &
  Record<Detail, Float32Array> & { correct: Uint8Array };

function columnsOf(capacity: number): Columns {
  return {
    skill: new Int32Array(capacity),
    item: new Int32Array(capacity),
    skillList: new Int32Array(capacity),
    itemName: new Int32Array(capacity),
    time: new Float64Array(capacity),
    answered: new Float64Array(capacity),
    asked: new Float64Array(capacity),
    duration: new Float32Array(capacity),
    hints: new Float32Array(capacity),
    attempts: new Float32Array(capacity),
    correct: new Uint8Array(capacity),
  };
}

/** A whole day, or a whole number of the model's hours or weeks, says nothing about two rows being one response. */
function isMoment(time: number, unit = 1): boolean {
  const period = unit >= HOUR ? unit : DAY;
  return !Number.isNaN(time) && Math.round(time * 1000) % (period * 1000) !== 0;
}

export class StudentHistory {
  length = 0;
  private columns = columnsOf(16);

  constructor(private readonly course: Course) {}

  get tokens(): Tokens {
    const { skill, item, correct, answered, asked, duration, hints, attempts } = this.columns;
    const clock = this.course.times ? { answered, asked } : undefined;
    return { skill, item, correct, clock, details: { duration, hints, attempts } };
  }

  /** How many responses had been given by then. With no time, all of them. */
  lengthAt(time: number): number {
    let length = this.length;
    while (length > 0 && this.columns.answered[length - 1] > time) length--;
    return length;
  }

  /** As `Clock.asked`, for a question after the first `length` responses. */
  askedAt(length: number, time: number): number {
    return askedAt(this.answeredBefore(length), time);
  }

  /** Returns the first row that has changed. */
  add(response: CheckedResponse): number {
    const row = this.lengthAt(response.time);
    const original = this.originalOf(response, row);
    if (original === undefined) this.insert(response, row);
    else this.merge(response, original);
    return original ?? row;
  }

  private answeredBefore(row: number): number {
    return row > 0 ? this.columns.answered[row - 1] : NaN;
  }

  private skillsAt(row: number): string[] {
    return JSON.parse(this.course.skillLists.list[this.columns.skillList[row]]);
  }

  private setSkills(row: number, skills: string[]): void {
    this.columns.skillList[row] = this.course.skillLists.indexOf(JSON.stringify([...new Set(skills)].sort()));
    this.columns.skill[row] = this.course.tokens.ofSkills(skills);
  }

  /** The row before `end` of which the response is a copy or a duplicate, if there is one. */
  private originalOf({ item, correct, time, skills }: CheckedResponse, end: number): number | undefined {
    if (item === '' || end === 0) return undefined;
    const { columns, course } = this;
    const itemName = course.items.indexOf(item);
    const matches = (row: number): boolean =>
      columns.itemName[row] === itemName && columns.correct[row] === correct && Object.is(columns.time[row], time);
    if (isMoment(time, course.times?.unit)) {
      for (let row = end - 1; row >= 0 && columns.answered[row] === time; row--) if (matches(row)) return row;
      return undefined;
    }
    if (!course.mergesCopies || !matches(end - 1)) return undefined;
    const isRetry = this.skillsAt(end - 1).some((skill) => skills.includes(skill));
    return isRetry ? undefined : end - 1;
  }

  private merge(copy: CheckedResponse, row: number): void {
    const { columns, course } = this;
    this.setSkills(row, [...this.skillsAt(row), ...copy.skills]);
    // An import fills the gaps in a response's details from its copies. A protocol's merging does not.
    if (!isMoment(copy.time, course.times?.unit)) return;
    for (const detail of DETAILS) if (Number.isNaN(columns[detail][row])) columns[detail][row] = copy[detail];
  }

  private insert(response: CheckedResponse, row: number): void {
    if (this.length === this.columns.correct.length) this.grow();
    const { columns, course } = this;
    if (row < this.length) for (const column of Object.values(columns)) column.copyWithin(row + 1, row, this.length);
    this.length++;
    this.setSkills(row, response.skills);
    columns.itemName[row] = course.items.indexOf(response.item);
    columns.item[row] = course.tokens.ofItem(response.item);
    columns.correct[row] = response.correct;
    columns.time[row] = response.time;
    for (const detail of DETAILS) columns[detail][row] = response[detail];
    for (let later = row; later < this.length; later++) {
      columns.asked[later] = this.askedAt(later, columns.time[later]);
      columns.answered[later] = answeredAt(this.answeredBefore(later), columns.time[later]);
    }
  }

  private grow(): void {
    const larger = columnsOf(Math.ceil(1.5 * this.length));
    for (const [name, column] of Object.entries(this.columns)) larger[name as keyof Columns].set(column);
    this.columns = larger;
  }
}
