// A log while it is being read: the rows in file order, before `assemble` sorts and merges them.
import { Refusal } from '../../common/refusal';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { unescapeFormula } from '../../tables/write-csv';
import { type Part, SKILL_SEPARATOR } from '../log';
import { Names } from '../log-builder';
import { Changes, converted, dropped, type Treatment } from './changes';
import { NO_RESPONSE, ResultReader, type Verdict } from './correctness';
import { ColumnUses } from './column-uses';
import { type ContextCells, DraftContext } from './draft-context';
import { DraftRows, UNANSWERED } from './draft-rows';
import { TimeReader } from './times';
import type { ReadingOptions } from './types';

const NO_STUDENT = dropped('No student');
const NO_SKILL = dropped('No skill');
const TIDIED = converted('Spaces around a name, or the apostrophe that guards a formula, were removed');

/** One interaction as its file spells it. A cell that the file lacks is empty. */
export interface Entry {
  student: string;
  skill: string;
  item: string;
  time: string;
  order: string;
  /** A format that has its own words for right and wrong gives the verdict instead. */
  correct: string | Verdict;
  /** Overrides the part that the file's name gives. */
  part?: Part;
  context?: ContextCells;
}

/** Collects the entries that a format finds, checks them, and records what becomes of each. */
export class Draft {
  readonly rows = new DraftRows();
  readonly students = new Names();
  readonly skillCells = new Names();
  readonly items = new Names();
  /** One per student. */
  readonly parts: (Part | undefined)[] = [];
  readonly studentsInTwoParts = new Set<number>();
  readonly files: { name: string; firstRow: number; changes: Changes }[] = [];
  readonly notes = new Set<string>();
  readonly times: TimeReader;
  readonly results: ResultReader;
  readonly columns = new ColumnUses();
  readonly context: DraftContext;
  entriesRead = 0;
  /** Whether a file was taken for Windows-1252, as one in any other legacy encoding would be. */
  hasLegacyText = false;
  /** The skills that a skill cell stands for. It is asked after the last row, so a format can set it as it learns. */
  skillsOf: (cell: string) => string[] = splitSkills;

  private file: { name: string; part?: Part } = { name: '' };
  private changes = new Changes('');
  private line = 0;
  /** Where the entry is that was last added. */
  readonly place = (): string => `line ${this.line} of ${this.file.name}`;

  constructor(readonly options: ReadingOptions) {
    this.results = new ResultReader(options.passMark);
    this.times = new TimeReader(options.dateOrder, options.timeUnit);
    this.context = new DraftContext(options, this.columns, this.notes);
  }

  startFile(name: string, part?: Part): void {
    this.file = { name, part };
    this.changes = new Changes(name);
    this.files.push({ name, firstRow: this.rows.length, changes: this.changes });
  }

  /** Counts an entry that gets no row of its own. */
  drop(treatment: Treatment, line: number): void {
    this.entriesRead++;
    this.changes.add(treatment, line);
  }

  add(entry: Entry, line: number): void {
    const student = tidy(entry.student);
    const skill = tidy(entry.skill);
    const item = tidy(entry.item);
    if (student === '') return this.drop(NO_STUDENT, line);
    if (skill === '' || (skill[0] === '~' && splitSkills(skill).length === 0)) return this.drop(NO_SKILL, line);
    this.line = line;
    const verdict = typeof entry.correct === 'string' ? this.results.read(entry.correct, this.place) : entry.correct;
    this.entriesRead++;
    if (!this.options.keepQuestions || verdict !== NO_RESPONSE) {
      if (verdict.treatment) this.changes.add(verdict.treatment, line);
      if (verdict.correct === null) return;
    }
    if (student !== entry.student || skill !== entry.skill || item !== entry.item) this.changes.add(TIDIED, line);

    const { time, hasClock } = this.times.read(entry.time, this.place);
    const { rows } = this;
    const row = rows.append();
    rows.student[row] = this.enrol(student, entry.part ?? this.file.part);
    rows.skill[row] = this.skillCells.indexOf(skill);
    rows.item[row] = this.items.indexOf(item);
    rows.time[row] = time;
    rows.hasClock[row] = Number(hasClock);
    rows.order[row] = this.readOrder(entry.order.trim());
    rows.correct[row] = verdict.correct ?? UNANSWERED;
    rows.line[row] = line;
    if (!entry.context) return;
    this.context.addGroup(row, entry.context.group);
    if (verdict.correct !== null) this.context.addDetails(row, entry.context, this.place);
  }

  private enrol(name: string, part?: Part): number {
    const student = this.students.indexOf(name);
    if (student === this.parts.length) this.parts.push(part);
    else if (this.parts[student] !== part) this.studentsInTwoParts.add(student);
    return student;
  }

  private readOrder(text: string): number {
    if (isMissingValue(text)) return NaN;
    const order = parseNumber(text);
    if (Math.abs(order) <= Number.MAX_SAFE_INTEGER) return order;
    throw new Refusal(
      `The order "${text}" on ${this.place()} is not a number of at most 15 digits. Choose another order column, or none.`,
    );
  }
}

function tidy(cell: string): string {
  return unescapeFormula(cell.trim());
}

/** In any file, names joined by ~~ and digits joined by _ are several skills. */
export function splitSkills(cell: string): string[] {
  return cell
    .split(SKILL_SEPARATOR)
    .map((name) => name.trim())
    .flatMap((name) => (/^\d+(?:_\d+)+$/.test(name) ? name.split('_') : name))
    .filter((name) => name !== '');
}
