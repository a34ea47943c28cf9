// Reads what a tracer's callers give it, as an import reads the same values in a table.
import { z } from 'zod';
import { DateReader } from '../tables/dates';
import { splitSkills } from '../tracing/import/draft';
import { unixTime } from '../tracing/import/times';
import type { Detail } from '../tracing/log';
import { tokensOfSingleSkills, type Vocabulary } from '../tracing/vocabulary';
import { checkInput, checkOneOrMore } from './check-input';

const ISO_DAY = /^\d{4}-\d\d-\d\d/;
const MILLISECOND = 0.001;

export interface CheckedQuestion {
  skills: string[];
  /** Empty if there is none. */
  item: string;
  /** In seconds, or NaN. */
  time: number;
}

export type CheckedResponse = CheckedQuestion & Record<Detail, number> & { correct: number };

// A larger number has lost digits, and may stand for two students.
const nameSchema = z
  .custom<string | number>((given) => typeof given === 'string' || Number.isSafeInteger(given), {
    error: ({ input }) => (input === undefined ? 'is missing' : 'must be text, or a whole number of up to 15 digits'),
  })
  .transform((name) => String(name).trim());
const filledName = nameSchema.refine((name) => name !== '', 'is empty');

const outcome = z.custom<boolean | number>((given) => [true, false, 1, 0].includes(given as never), {
  error: ({ input }) => (input === undefined ? 'is missing' : 'must be true, false, 1 or 0'),
});

const amount = z
  .number()
  .min(0)
  .nullish()
  .transform((given) => given ?? NaN);

/** NaN if it cannot be read. */
function secondsOf(time: unknown, unit: number | undefined): number {
  if (time instanceof Date) return time.getTime() * MILLISECOND;
  if (typeof time === 'string') {
    const date = ISO_DAY.test(time.trim()) ? new DateReader().read(time.trim(), () => 'a call') : null;
    return (date?.time ?? NaN) * MILLISECOND;
  }
  if (typeof time !== 'number' || !Number.isFinite(time)) return NaN;
  const since1970 = unixTime(time);
  // Plain milliseconds pass through the range of seconds since 1970 after a few days.
  const isPlain = Number.isNaN(since1970) || (unit === MILLISECOND && since1970 > 2 * time);
  return isPlain ? time * (unit ?? NaN) : since1970 * MILLISECOND;
}

export interface TracerInputs {
  student(given: unknown): string;
  responses(given: unknown): CheckedResponse[];
  candidates(given: unknown): CheckedQuestion[];
  masteryOptions(given: unknown): { time: number; skills?: string[] | null };
}

export function tracerInputs(vocabulary: Vocabulary, readsTimes: boolean): TracerInputs {
  const known = tokensOfSingleSkills(vocabulary);
  const skillsAreItems = vocabulary.items.length > 0 && vocabulary.items.every((item) => known.has(item));
  // To a model that reads no times, plain numbers only give the order.
  const unit = vocabulary.times?.unit ?? (readsTimes ? undefined : 1);
  const kindsOfTime = `a date, ISO 8601 text such as "2026-03-02T09:30Z", or ${unit ? 'a number' : 'seconds or milliseconds since 1970'}`;

  const time = z
    .unknown()
    .optional()
    .transform((given, context) => {
      if (given === undefined || given === null) return NaN;
      const seconds = secondsOf(given, unit);
      if (Number.isNaN(seconds)) context.addIssue(`must be ${kindsOfTime}`);
      return seconds;
    });
  const asked = {
    skill: nameSchema.nullish(),
    skills: z.array(nameSchema).nullish(),
    item: nameSchema.nullish(),
    time,
  };
  const details = { duration: amount, hints: amount, attempts: amount };

  function questionOf(given: z.output<z.ZodObject<typeof asked>>, context: z.RefinementCtx): CheckedQuestion {
    const item = given.item ?? '';
    const named = [given.skill ?? '', ...(given.skills ?? [])].filter(Boolean);
    if (named.length === 0 && skillsAreItems) named.push(item);
    const skills = [...new Set(named.flatMap((name) => (known.has(name) ? name : splitSkills(name))))];
    if (skills.length === 0) context.addIssue('needs a skill, or a list of skills');
    return { skills, item, time: given.time };
  }

  const response = z.strictObject({ ...asked, correct: outcome, ...details }).transform((given, context) => {
    const { duration, hints, attempts } = given;
    return { ...questionOf(given, context), correct: Number(given.correct), duration, hints, attempts };
  });
  // A response can be asked about before it is observed. Its outcome and details are not read.
  const unread = z.unknown().optional();
  const candidate = z
    .strictObject({ ...asked, correct: unread, duration: unread, hints: unread, attempts: unread })
    .transform(questionOf);
  const masteryOptions = z.strictObject({ time, skills: z.array(filledName).nullish() });

  return {
    student: (given) => checkInput('student', filledName, given),
    responses: (given) => checkOneOrMore('response', response, given),
    candidates: (given) => checkOneOrMore('candidate', candidate, given),
    masteryOptions: (given) => checkInput('options', masteryOptions, given ?? {}),
  };
}
