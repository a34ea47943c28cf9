// The durations, hints, attempts and groups of a draft's rows. A log that has none pays nothing for them.
import { countOf, someOf } from '../../common/wording';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { unescapeFormula } from '../../tables/write-csv';
import { DAY } from '../clock';
import { isNoGroup } from '../formats/context-columns';
import { type Detail, DETAILS, type Log } from '../log';
import { type Interaction, Names } from '../log-builder';
import type { ColumnUses } from './column-uses';
import { SparseColumn } from './draft-rows';
import { parseSpelledDuration } from './durations';
import { repeatedTotal } from './repeated-totals';
import type { ContextRole, ReadingOptions } from './types';
import { SECONDS_IN, type TimeUnit } from './units';

/** A cell for each of these roles that the file has. */
export interface ContextCells extends Partial<Record<ContextRole, string>> {
  /** As `Log.time`: when the last thing happened that the details count, if that may be after the next response. */
  until?: number;
}

/** A larger number is a date or an id, in a column such as "response time". */
const LARGEST: Record<Detail, number> = { duration: 7 * DAY, hints: 10_000, attempts: 10_000 };
/** Few responses take over eight minutes, or under half a second. */
const LEAST_MEDIAN_IN_MS = 500;
/** The separator in 32.454 or 132,454 milliseconds. Nobody answers fast enough for it to be a decimal one. */
const THOUSANDS = /(?<=^\d{1,2})\.(?=\d{3}$)|(?<=^\d{1,3}),(?=\d{3}$)/;
const COUNT_WORDS = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));

export class DraftContext {
  /** The unit of the durations in the file that is being read, if its heading or layout gives one. */
  fileUnit?: TimeUnit;
  private readonly details = {
    duration: new SparseColumn(Float32Array),
    hints: new SparseColumn(Float32Array),
    attempts: new SparseColumn(Float32Array),
  };
  /** Durations whose unit is yet to be guessed. */
  private readonly bareDurations = new SparseColumn(Float64Array);
  private readonly until = new SparseColumn(Float64Array);
  private readonly groupNames = new Names();
  private readonly groups = new SparseColumn(Float64Array);
  private readonly unknown = new Map<Detail, { count: number; example: string; texts: number }>();
  private readonly notesOnUnits = new Set<string>();
  private readonly unitsUsed = new Set<TimeUnit>();

  constructor(
    private readonly options: ReadingOptions,
    private readonly uses: ColumnUses,
    private readonly notes: Set<string>,
  ) {}

  addGroup(row: number, cell = ''): void {
    const name = unescapeFormula(cell.trim());
    if (!isNoGroup(name)) this.groups.set(row, this.groupNames.indexOf(name));
  }

  addDetails(row: number, cells: ContextCells, place: () => string): void {
    for (const detail of DETAILS) {
      const text = cells[detail]?.trim();
      if (text === undefined) continue;
      const value = detail === 'duration' ? this.readDuration(row, text) : readCount(text);
      if (value === undefined) continue;
      if (value >= 0 && value <= LARGEST[detail]) this.details[detail].set(row, value);
      else this.countUnknown(detail, text, place);
    }
    if (cells.until !== undefined) this.until.set(row, cells.until);
  }

  /** In seconds. Gives nothing for a number that has to wait for its unit. */
  private readDuration(row: number, text: string): number | undefined {
    const unit = this.options.durationUnit ?? this.fileUnit;
    const number = parseNumber(unit === 'milliseconds' ? text.replace(THOUSANDS, '') : text);
    if (Number.isNaN(number)) return parseSpelledDuration(text);
    if (unit) {
      this.unitsUsed.add(unit);
      return number * SECONDS_IN[unit];
    }
    if (number < 0 || number > 1000 * LARGEST.duration) return NaN;
    this.bareDurations.set(row, number);
    return undefined;
  }

  private countUnknown(detail: Detail, text: string, place?: () => string): void {
    const example = (): string => (text ? `"${text.slice(0, 40)}"` : 'an empty cell') + (place ? ` on ${place()}` : '');
    const tally = this.unknown.get(detail) ?? { count: 0, example: example(), texts: 0 };
    tally.count++;
    if (!isMissingValue(text) && Number.isNaN(parseNumber(text))) tally.texts++;
    this.unknown.set(detail, tally);
  }

  /** Call after the last row. */
  settleDurations(): void {
    const bare = this.bareDurations.known();
    if (bare.length > 0) {
      const unit = bare.sort()[Math.floor(bare.length / 2)] >= LEAST_MEDIAN_IN_MS ? 'milliseconds' : 'seconds';
      this.bareDurations.values?.forEach((number, row) => {
        if (number * SECONDS_IN[unit] <= LARGEST.duration) this.details.duration.set(row, number * SECONDS_IN[unit]);
        else if (!Number.isNaN(number)) this.countUnknown('duration', String(number));
      });
      this.notesOnUnits.add(
        `Durations were taken to be ${unit}, going by their size. If they are not, choose their unit.`,
      );
    }
    if (this.unitsUsed.size > 0) this.notesOnUnits.add(`Durations were read as ${[...this.unitsUsed].join(' and ')}.`);
  }

  /** Makes a row's details unknown, because they also count what the student did at a later row. */
  withhold(row: number): void {
    for (const column of [...Object.values(this.details), this.bareDurations]) if (column.values) column.set(row, NaN);
  }

  /** Withholds the details of each response that went on after the student's next one. */
  withholdUnfinished(responses: Uint32Array, time: Float64Array): void {
    for (let step = 0; step + 1 < responses.length; step++) {
      if (!(this.until.at(responses[step]) > time[responses[step + 1]])) continue;
      this.withhold(responses[step]);
      this.notes.add(
        "Where a step ended after the student's next one was tried, its duration, hints and attempts are unknown, since they would tell of the future.",
      );
    }
  }

  get hasDetails(): boolean {
    return DETAILS.some((detail) => this.details[detail].values);
  }

  /** Gives a response those details that only its copy has. */
  mergeCopy(row: number, copy: number): void {
    for (const detail of DETAILS) {
      const column = this.details[detail];
      if (column.values && Number.isNaN(column.at(row))) column.set(row, column.at(copy));
    }
  }

  withDetails(row: number, { skills, item, time, correct }: Interaction): Interaction {
    const { duration, hints, attempts } = this.details;
    return {
      skills,
      item,
      time,
      correct,
      duration: duration.at(row),
      hints: hints.at(row),
      attempts: attempts.at(row),
    };
  }

  /** Each student's first group. A guessed column in which most students have several is no student's group. */
  groupsOf(sequences: Uint32Array[], students: string[]): string[] {
    if (this.uses.headingsOf('group').length === 0) return [];
    const own = sequences.map((sequence) => {
      const indices = new Set(Array.from(sequence, (row) => this.groups.at(row)));
      return [...indices].filter((index) => !Number.isNaN(index));
    });
    const inSeveral = students.filter((_, student) => own[student].length > 1);
    if (this.groupNames.list.length === 0) this.leaveOut('group', 'it is empty');
    else if (this.isGuessed('group') && inSeveral.length > students.length / 2) {
      this.leaveOut('group', 'most students have several values in it');
      return [];
    } else if (inSeveral.length > 0) {
      this.notes.add(
        `${countOf(inSeveral.length, 'student is', 'students are')} in several groups, and counted in the first: ${someOf(inSeveral)}.`,
      );
    }
    return own.map(([first]) => this.groupNames.list[first] ?? '');
  }

  /** Takes from the log the details that were guessed wrongly, and reports on the others. */
  checkDetails(log: Log): void {
    for (const detail of DETAILS.filter((role) => this.uses.headingsOf(role).length > 0)) {
      const column = log.details?.[detail];
      const unknown = this.unknown.get(detail);
      // A model reads only the columns that it was trained on, and a few rows of history say little about one.
      const total = column && !this.options.keepQuestions ? repeatedTotal(log, detail) : undefined;
      const holdsText = unknown?.texts && unknown.texts > this.details[detail].known().length;
      const fault = total ?? (holdsText ? 'it holds mostly text' : undefined);
      if (!column) this.leaveOut(detail, 'it has no usable value');
      else if (fault && this.isGuessed(detail)) {
        this.leaveOut(detail, `${fault}. To keep it, choose it for the ${detail}`);
        delete log.details?.[detail];
      } else {
        if (detail === 'duration') for (const note of this.notesOnUnits) this.notes.add(note);
        if (total) this.notes.add(`Check ${someOf(this.uses.headingsOf(detail))}: ${total}.`);
        if (unknown)
          this.notes.add(
            `Unknown ${detail}: ${countOf(unknown.count, 'row')}, with values such as ${unknown.example}.`,
          );
      }
    }
    if (log.details && Object.keys(log.details).length === 0) delete log.details;
  }

  private isGuessed(role: ContextRole): boolean {
    return this.options.columns?.[role] === undefined;
  }

  private leaveOut(role: ContextRole, reason: string): void {
    this.notes.add(`${someOf(this.uses.headingsOf(role))} was left out, because ${reason}.`);
    this.uses.leaveOut(role);
  }
}

function readCount(text: string): number {
  const count = parseNumber(text);
  return Number.isNaN(count) ? (COUNT_WORDS.get(text.toLowerCase()) ?? NaN) : count;
}
