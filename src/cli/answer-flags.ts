// The flags of the commands that read answers, and what those commands report on standard error.
import { type Command, InvalidArgumentError } from 'commander';
import { UnclearColumns } from '../answers/columns/column-notes';
import type { AnswerRole, LabelMapping, MarkedAnswerOptions, MarkedAnswers } from '../answers/marked/types';
import type { AnswerSheet } from '../answers/sheet/answer-rows';
import type { AnswerStatus } from '../answers/types';
import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { type Answer, MARKS } from '../grading/types';
import { addTableFlags, parseScore } from './table-flags';

const ROLES: AnswerRole[] = ['question', 'questionId', 'reference', 'answer', 'mark'];
const LABELS_SHOWN = 8;
const MARKED_COLUMN_FLAGS =
  'Give each by its heading or number, as in --column question=1 --column answer=3 --column mark=4.';
export const CLASS_COLUMN_FLAGS =
  'Give each by its heading or number: --column student=1,2 --column answers=5-9 for a row for each student, or --column student=1 --column question=2 --column answer=3 for a row for each answer.';

export interface AnswerFlags extends Omit<MarkedAnswerOptions, 'columns' | 'labels'> {
  column?: Partial<Record<AnswerRole, string>>;
  label?: MarkedAnswerOptions['labels'];
}

/** The flags for `loadMarkedAnswers` if `marked`, else for `loadAnswerSheet`. */
export function addAnswerFlags(command: Command, { marked }: { marked: boolean }): Command {
  command.option('--questions <file>', 'a table of questions and their references');
  addTableFlags(command, marked ? [...ROLES, 'domain', 'group'] : ['student', ...ROLES, 'keyPoint', 'answers']);
  if (!marked) return command;
  return command
    .option(
      '--label <value=mark>',
      `the mark (${MARKS.join(', ')}) for a label or score; "value=" leaves it out; repeatable`,
      collectLabel,
    )
    .option('--correct-from <score>', 'count scores of at least this as correct', parseScore)
    .option('--incorrect-up-to <score>', 'count scores of at most this as incorrect', parseScore);
}

/** Reads marked answers as the flags say, and tells the user on standard error how their labels became marks. */
export async function loadMarkedAnswers(paths: string[], flags: AnswerFlags): Promise<MarkedAnswers> {
  const { readMarkedAnswers } = await import('../answers/marked/read-marked-answers');
  const read = await readMarkedAnswers(paths, optionsFrom(flags)).catch(withFlagAdvice(MARKED_COLUMN_FLAGS));
  const summary = `Read ${countOf(read.answers.length, 'marked answer')} to ${countQuestions(read.answers)}.`;
  console.error([summary, ...describeMapping(read.mapping), ...read.notes].join('\n'));
  return read;
}

/** Reads answers to be graded as the flags say, and tells the user on standard error what was read. */
export async function loadAnswerSheet(
  paths: string[],
  flags: AnswerFlags & { allAttempts?: boolean },
): Promise<AnswerSheet> {
  const { readForGrading } = await import('../answers/sheet/read-for-grading');
  const options = { ...optionsFrom(flags), latestOnly: !flags.allAttempts };
  const sheet = await readForGrading(paths, options).catch(withFlagAdvice(CLASS_COLUMN_FLAGS));
  const { rows, notes } = sheet;
  const marked = rows.filter(({ mark }) => mark).length;
  const summary = `Read ${countOf(rows.length, 'answer')} to ${countQuestions(rows)}: ${countStatuses(rows, ['blank', 'absent'])}, ${marked} already marked.`;
  console.error([summary, ...notes].join('\n'));
  return sheet;
}

/** For `catch`: where the app would show its column mapper, a command adds advice on its flags to the refusal. */
export const withFlagAdvice =
  (advice: string) =>
  (error: unknown): never => {
    throw error instanceof UnclearColumns ? new Refusal(`${error.message} ${advice}`) : error;
  };

/** Such as "20 answered, 0 blank". A status that is not in `always` is listed only if it occurs. */
export function countStatuses(answers: { status: AnswerStatus }[], always: AnswerStatus[]): string {
  const count = (wanted: AnswerStatus): number => answers.filter(({ status }) => status === wanted).length;
  const rare = (['paper', 'attachment', 'not-asked'] as const).filter((status) => count(status) > 0);
  return [...always, ...rare].map((status) => `${count(status).toLocaleString('en')} ${status}`).join(', ');
}

function optionsFrom(flags: AnswerFlags): MarkedAnswerOptions {
  const { column = {}, label, encoding, sheet, questions, correctFrom, incorrectUpTo } = flags;
  const columns = Object.fromEntries(Object.entries(column).map(([role, name]) => [role, name || null]));
  return { columns, labels: label, encoding, sheet, questions, correctFrom, incorrectUpTo };
}

function collectLabel(text: string, earlier: AnswerFlags['label']): AnswerFlags['label'] {
  const [, value, word] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  const mark = word === '' ? null : MARKS.find((candidate) => candidate === word?.trim().toLowerCase());
  if (mark === undefined)
    throw new InvalidArgumentError(`Write it as value=mark, where the mark is one of ${MARKS.join(', ')}.`);
  return { ...earlier, [value]: mark };
}

function countQuestions(answers: Answer[]): string {
  const noun = answers.length > 0 && answers.every(({ question }) => question.isKeyPoint) ? 'key point' : 'question';
  return countOf(new Set(answers.map(({ question }) => question.id)).size, noun);
}

function describeMapping(mapping: LabelMapping[]): string[] {
  return [...MARKS, null].flatMap((mark) => {
    const entries = mapping.filter((entry) => entry.mark === mark);
    if (entries.length === 0) return mark ? `  ${mark}: none` : [];
    const total = entries.reduce((sum, { count }) => sum + count, 0);
    const values = entries.map(({ value }) => value);
    return `  ${mark ?? 'left out'}: ${total.toLocaleString('en')}, from ${someOf(values, LABELS_SHOWN)}`;
  });
}
