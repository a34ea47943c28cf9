import { Refusal } from '../../common/refusal';
import { findColumn, hasColumns } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt, type Row } from '../../tables/table';
import { dropped, type Treatment } from '../import/changes';
import type { Draft, Entry } from '../import/draft';
import type { ContextCells } from '../import/draft-context';
import { DETAILS, type Part, SKILL_SEPARATOR } from '../log';
import type { LogFile, LogFormat } from './format';
import { checkWidth } from './read-columns';
import { contextReader } from './read-context';

const PADDING = '-1';
const CONTEXT = dropped('Not selected: a sliding window repeats it as context');
const REPEAT: Treatment = { action: 'merged', reason: 'Another skill of the response before it (is_repeat is 1)' };
const LISTS = ['responses', 'concepts', 'questions', 'timestamps', 'selectmasks', 'is_repeat'];
/** What the report says of each list. */
const LIST_ROLES = ['correct', 'skill', 'item', 'time', 'choice of rows', 'choice of rows'];

/** A row holds a student's sequence as lists. In the padded files, a long sequence runs over several rows. */
export const pykt: LogFormat = {
  name: 'pykt',
  title: 'pyKT',
  keepsEveryRow: true,
  timeUnit: 'milliseconds',
  recognises: (header) =>
    hasColumns(header, 'uid', 'responses') && findColumn(header, 'concepts', 'questions') !== null,
  guessColumns: () => ({}),
  async read(files, draft) {
    for await (const file of files) {
      const merger = new RepeatMerger(draft);
      const addSequence = sequenceReader(file, draft, merger);
      for await (const batch of file.rows) batch.forEach(addSequence);
      merger.finish();
    }
    return [];
  },
};

/**
 * pyKT lists a response once for each of its question's concepts, and flags all but the first. Scored one by one, the
 * first would give the others away. A padded file may cut them between two rows, so the last response stays open.
 */
class RepeatMerger {
  private open?: { entry: Entry; line: number };

  constructor(private readonly draft: Draft) {}

  add(entry: Entry, line: number, isRepeat: boolean): void {
    const first = this.open?.entry;
    if (isRepeat && first?.student === entry.student && first.item === entry.item && first.correct === entry.correct) {
      first.skill += SKILL_SEPARATOR + entry.skill;
      return this.draft.drop(REPEAT, line);
    }
    this.finish();
    this.open = { entry, line };
  }

  finish(): void {
    if (this.open) this.draft.add(this.open.entry, this.open.line);
    this.open = undefined;
  }
}

const splitList = (cell: string): string[] => cell.trim().split(/\s*,\s*/);

function sequenceReader(file: LogFile, draft: Draft, merger: RepeatMerger): (row: Row) => void {
  const header = file.head[0].cells;
  const uid = findColumn(header, 'uid');
  const fold = findColumn(header, 'fold');
  const listColumns = LISTS.map((name) => findColumn(header, name));
  file.use('student', uid);
  file.use('split', fold);
  listColumns.forEach((column, list) => file.use(LIST_ROLES[list], column));
  const contextIn = contextReader(file, draft, { usetimes: 'milliseconds' });
  if (!hasColumns(header, 'concepts'))
    draft.notes.add('There are no concepts, so each question is a skill of its own.');
  // These files never select a student's first question, so their first row is the only place to read it.
  const hidesFirst = hasColumns(header, 'qidxs');
  let previous: string | undefined;

  return (row) => {
    const { cells, line } = row;
    checkWidth(row, file);
    const lists = listColumns.map((column) => (column === null ? null : splitList(cellAt(cells, column))));
    const [responses, concepts, questions, times, masks, repeats] = lists;
    const uneven = lists.findIndex((list) => list && list.length !== responses?.length);
    if (uneven >= 0) {
      throw new Refusal(
        `Line ${line} of ${file.name} has ${responses?.length} responses but ${lists[uneven]?.length} ${LISTS[uneven]}.`,
      );
    }
    const student = cellAt(cells, uid);
    const keepsContext = hidesFirst && student !== previous;
    previous = student;
    const part = fold === null ? undefined : partOf(cellAt(cells, fold).trim(), `line ${line} of ${file.name}`);
    const context = contextIn?.(row);
    const contextAt = context && contextOfSteps(context, responses?.length);
    responses?.forEach((correct, step) => {
      const skill = (concepts ?? questions)?.[step] ?? '';
      if (correct === PADDING && skill === PADDING)
        draft.notes.add('The padding (-1) after each sequence was removed.');
      else if (masks?.[step] === PADDING && !keepsContext) draft.drop(CONTEXT, line);
      else {
        const item = questions?.[step] ?? '';
        const time = times?.[step] ?? '';
        // pyKT's challenge hides the responses to be predicted behind -1.
        const outcome = draft.options.keepQuestions && correct === PADDING ? '' : correct;
        merger.add(
          { student, skill, item, time, order: '', correct: outcome, part, context: contextAt?.(step) },
          line,
          Number(repeats?.[step]) === 1,
        );
      }
    });
  };
}

/** Splits the details into lists. One of the wrong length cannot be matched to the responses, and is unknown. */
function contextOfSteps(cells: ContextCells, length?: number): (step: number) => ContextCells {
  const [durations, hints, attempts] = DETAILS.map((detail) => {
    const list = cells[detail] === undefined ? undefined : splitList(cells[detail]);
    return list && list.length !== length ? Array<string>(length ?? 0).fill('') : list;
  });
  return (step) => ({
    duration: durations?.[step],
    hints: hints?.[step],
    attempts: attempts?.[step],
    group: cells.group,
  });
}

function partOf(cell: string, place: string): Part {
  const fold = parseNumber(cell);
  if (!Number.isInteger(fold) || fold < -1) {
    throw new Refusal(`The fold "${cell}" on ${place} should be a whole number from 0, or -1 for the test set.`);
  }
  return fold === -1 ? 'test' : `fold${fold + 1}`;
}
