import { type Command, InvalidArgumentError } from 'commander';
import { countOf, someOf } from '../common/words';
import type {
  AnswerRole,
  AnswerSheet,
  LabelMapping,
  MarkedAnswerOptions,
  MarkedAnswers,
} from '../answers/marked/types';
import { type Answer, MARKS } from '../grading/types';
import { addTableFlags, parseScore } from './table-flags';

const ROLES: AnswerRole[] = ['question', 'questionId', 'reference', 'answer', 'mark'];
const LABELS_SHOWN = 8;

export interface AnswerFlags extends Omit<MarkedAnswerOptions, 'columns' | 'labels'> {
  column?: Partial<Record<AnswerRole, string>>;
  label?: MarkedAnswerOptions['labels'];
}

/** The flags for `loadMarkedAnswers` if `marked`, else for `loadAnswerSheet`. */
export function addAnswerFlags(command: Command, { marked }: { marked: boolean }): Command {
  command.option('--questions <file>', 'a table of questions and their references');
  addTableFlags(command, marked ? [...ROLES, 'domain'] : ['student', ...ROLES]);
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
  const read = await readMarkedAnswers(paths, optionsFrom(flags));
  const summary = `Read ${countOf(read.answers.length, 'marked answer')} to ${countQuestions(read.answers)}.`;
  console.error([summary, ...describeMapping(read.mapping), ...read.notes].join('\n'));
  return read;
}

/** Reads answers to be graded as the flags say, and tells the user on standard error what was read. */
export async function loadAnswerSheet(
  paths: string[],
  flags: AnswerFlags & { allAttempts?: boolean },
): Promise<AnswerSheet> {
  const { readForGrading } = await import('../answers/read-for-grading');
  const { rows, notes } = await readForGrading(paths, { ...optionsFrom(flags), latestOnly: !flags.allAttempts });
  const [blank, absent] = ['blank', 'absent'].map((word) => rows.filter(({ status }) => status === word).length);
  const marked = rows.filter(({ mark }) => mark).length;
  const summary = `Read ${countOf(rows.length, 'answer')} to ${countQuestions(rows)}: ${blank} blank, ${absent} absent, ${marked} already marked.`;
  console.error([summary, ...notes].join('\n'));
  return { rows, notes };
}

function optionsFrom({
  column = {},
  label,
  encoding,
  sheet,
  questions,
  correctFrom,
  incorrectUpTo,
}: AnswerFlags): MarkedAnswerOptions {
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
  return countOf(new Set(answers.map(({ question }) => question.id)).size, 'question');
}

function describeMapping(mapping: LabelMapping[]): string[] {
  return [...MARKS, null].flatMap((mark) => {
    const entries = mapping.filter((entry) => entry.mark === mark);
    if (entries.length === 0) return mark ? `  ${mark}: none` : [];
    const total = entries.reduce((sum, { count }) => sum + count, 0);
    return `  ${mark ?? 'left out'}: ${total.toLocaleString('en')}, from ${someOf(
      entries.map(({ value }) => value),
      LABELS_SHOWN,
    )}`;
  });
}
