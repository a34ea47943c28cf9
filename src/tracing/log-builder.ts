import { type Detail, type DetailColumns, DETAILS, historyLength, itemAt, type Log, NO_ITEM, type Part } from './log';

/** Numbers names in order of first appearance. */
export class Names {
  readonly list: string[] = [];
  private readonly indices = new Map<string, number>();

  indexOf(name: string): number {
    let index = this.indices.get(name);
    if (index === undefined) {
      // A name cut from a file's text would keep that whole chunk in memory.
      const copy = structuredClone(name);
      this.indices.set(copy, (index = this.list.push(copy) - 1));
    }
    return index;
  }
}

export interface Interaction extends Partial<Record<Detail, number>> {
  skills: readonly string[];
  /** Empty when the log has no items. */
  item: string;
  time: number;
  correct: number;
}

export function interactionAt(log: Log, row: number): Interaction {
  const interaction: Interaction = {
    skills: log.skillSets[log.skillSet[row]].map((skill) => log.skills[skill]),
    item: itemAt(log, row),
    time: log.time[row],
    correct: log.correct[row],
  };
  for (const detail of DETAILS) if (log.details?.[detail]) interaction[detail] = log.details[detail][row];
  return interaction;
}

export function studentInteractions(log: Log, student: number): Interaction[] {
  return Array.from({ length: historyLength(log, student) }, (_, step) =>
    interactionAt(log, log.starts[student] + step),
  );
}

/** Builds a log one student after another, from interactions that are already in order. */
export class LogBuilder {
  private readonly students: string[] = [];
  private readonly parts: (Part | undefined)[] = [];
  private readonly groups: string[] = [];
  private readonly starts: number[] = [];
  private readonly skills = new Names();
  private readonly skillSets = new Names();
  private readonly singleSkillSets: number[] = [];
  private readonly items = new Names();
  private readonly columns: Pick<Log, 'skillSet' | 'item' | 'time' | 'correct'>;
  private readonly details: DetailColumns = {};
  private rows = 0;

  /** @param capacity No fewer than the interactions that will be added. */
  constructor(private readonly capacity: number) {
    this.columns = {
      skillSet: new Uint32Array(capacity),
      item: new Int32Array(capacity),
      time: new Float64Array(capacity),
      correct: new Uint8Array(capacity),
    };
  }

  startStudent(name: string, part?: Part, group = ''): void {
    this.students.push(name);
    this.parts.push(part);
    this.groups.push(group);
    this.starts.push(this.rows);
  }

  add(interaction: Interaction): void {
    const { skills, item, time, correct } = interaction;
    for (const detail of DETAILS) {
      const value = interaction[detail] ?? NaN;
      if (!Number.isNaN(value)) (this.details[detail] ??= new Float32Array(this.capacity).fill(NaN))[this.rows] = value;
    }
    this.columns.skillSet[this.rows] = this.skillSetOf(skills);
    this.columns.item[this.rows] = item === '' ? NO_ITEM : this.items.indexOf(item);
    this.columns.time[this.rows] = time;
    this.columns.correct[this.rows++] = correct;
  }

  private skillSetOf(skills: readonly string[]): number {
    if (skills.length === 1) {
      const skill = this.skills.indexOf(skills[0]);
      return (this.singleSkillSets[skill] ??= this.skillSets.indexOf(String(skill)));
    }
    const sorted = [...new Set(skills)].sort();
    return this.skillSets.indexOf(sorted.map((skill) => this.skills.indexOf(skill)).join());
  }

  finish(clockTimes: boolean, timeUnit?: number): Log {
    const details = Object.entries(this.details).map(([detail, column]) => [detail, column.subarray(0, this.rows)]);
    return {
      students: this.students,
      parts: this.parts.every((part) => part !== undefined) ? this.parts : null,
      skills: this.skills.list,
      skillSets: this.skillSets.list.map((key) => key.split(',').map(Number)),
      items: this.items.list,
      clockTimes,
      starts: Uint32Array.from([...this.starts, this.rows]),
      skillSet: this.columns.skillSet.subarray(0, this.rows),
      item: this.columns.item.subarray(0, this.rows),
      time: this.columns.time.subarray(0, this.rows),
      correct: this.columns.correct.subarray(0, this.rows),
      ...(timeUnit !== undefined && { timeUnit }),
      ...(details.length > 0 && { details: Object.fromEntries(details) }),
      ...(this.groups.some(Boolean) && { groups: this.groups }),
    };
  }
}
