import { z } from 'zod';
import { type Clock, clockOf, timeUnitOf } from './clock';
import { type DetailColumns, DETAILS, type Log, NO_ITEM, SKILL_SEPARATOR, skillSetName } from './log';

/** The token of a skill or item that no training student met. Known ones count from 1. */
export const UNKNOWN = 0;

export const vocabularySchema = z.object({
  /** Combinations of skills, the most practised first, each with its item of the most average difficulty. */
  skillSets: z.array(z.object({ skills: z.array(z.string()), typicalItem: z.int().nonnegative() })),
  items: z.array(z.string()),
  /** True when students work through much the same items with few retries, as in a course's set exercises. */
  fixedCourse: z.boolean(),
  /** Present if the training students' times move on. `unit` is the seconds in one of their log's plain numbers. */
  times: z.object({ unit: z.number().positive().optional() }).optional(),
  /** The details that their responses have. */
  details: z.array(z.enum(DETAILS)).optional(),
});

/** All that a model knows of a log's skills and items. It comes from the training students alone. */
export type Vocabulary = z.infer<typeof vocabularySchema>;

/** A log's rows as a model sees them. */
export interface Tokens {
  skill: Int32Array;
  item: Int32Array;
  correct: Uint8Array;
  /** Only where the vocabulary has times. */
  clock?: Clock;
  /** The log's own. One that the vocabulary lists may be missing, and is then unknown. */
  details?: DetailColumns;
}

class Tally {
  attempts = 0;
  right = 0;

  add(correct: number): void {
    this.attempts++;
    this.right += correct;
  }
}

interface SkillSetTally {
  total: Tally;
  items: Map<number, Tally>;
}

/** The item whose success rate is nearest to the skill's, allowing for the error of a rate from few attempts. */
function mostTypical({ total, items }: SkillSetTally): number {
  const distance = ({ right, attempts }: Tally): number =>
    (right / attempts - total.right / total.attempts) ** 2 + 0.25 / attempts;
  return [...items].sort(([, a], [, b]) => distance(a) - distance(b))[0]?.[0] ?? NO_ITEM;
}

function isFixedCourse(log: Log, students: readonly number[], itemCount: number): boolean {
  let rows = 0;
  let firstAttempts = 0;
  for (const student of students) {
    const items = log.item.subarray(log.starts[student], log.starts[student + 1]);
    rows += items.length;
    firstAttempts += new Set(items).size;
  }
  const studentsPerItem = firstAttempts / itemCount;
  return itemCount > 0 && firstAttempts >= 0.75 * rows && studentsPerItem >= Math.max(50, students.length / 3);
}

function contextOf(log: Log, students: readonly number[]): Pick<Vocabulary, 'times' | 'details'> {
  const inSomeHistory = (
    column: Float32Array | Float64Array | undefined,
    test: (known: number[]) => boolean,
  ): boolean =>
    students.some((student) => {
      const values = column?.subarray(log.starts[student], log.starts[student + 1]) ?? [];
      return test([...values].filter(Number.isFinite));
    });
  const details = DETAILS.filter((detail) => inSomeHistory(log.details?.[detail], (known) => known.length > 0));
  const hasTimes = inSomeHistory(log.time, (known) => known.some((time) => time > known[0]));
  return {
    ...(hasTimes && { times: log.clockTimes ? {} : { unit: timeUnitOf(log, students) } }),
    ...(details.length > 0 && { details }),
  };
}

export function buildVocabulary(log: Log, students: readonly number[]): Vocabulary {
  const tallies = new Map<number, SkillSetTally>();
  const itemTokens = new Map<number, number>();
  for (const student of students) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      const item = log.item[row];
      const tally = tallies.get(log.skillSet[row]) ?? { total: new Tally(), items: new Map<number, Tally>() };
      tallies.set(log.skillSet[row], tally);
      tally.total.add(log.correct[row]);
      if (item === NO_ITEM) continue;
      if (!itemTokens.has(item)) itemTokens.set(item, itemTokens.size + 1);
      if (!tally.items.has(item)) tally.items.set(item, new Tally());
      tally.items.get(item)?.add(log.correct[row]);
    }
  }
  return {
    skillSets: [...tallies]
      .sort(([, a], [, b]) => b.total.attempts - a.total.attempts)
      .map(([skillSet, tally]) => ({
        skills: log.skillSets[skillSet].map((skill) => log.skills[skill]),
        typicalItem: itemTokens.get(mostTypical(tally)) ?? UNKNOWN,
      })),
    items: [...itemTokens.keys()].map((item) => log.items[item]),
    fixedCourse: isFixedCourse(log, students, itemTokens.size),
    ...contextOf(log, students),
  };
}

function tokensFor(names: string[], known: string[]): number[] {
  const tokens = new Map(known.map((name, index) => [name, index + 1]));
  return names.map((name) => tokens.get(name) ?? UNKNOWN);
}

/** The seconds in one unit of a log's times. Plain numbers are read as those of the model's training were. */
export const timeUnitFor = (log: Log, { times }: Vocabulary): number =>
  timeUnitOf({ ...log, timeUnit: log.timeUnit ?? times?.unit });

/** Matches skills and items by name, so that the log need not be the one that the vocabulary came from. */
export function tokenise(log: Log, vocabulary: Vocabulary): Tokens {
  const skillTokens = tokensFor(
    log.skillSets.map((_, skillSet) => skillSetName(log, skillSet)),
    vocabulary.skillSets.map(({ skills }) => skills.join(SKILL_SEPARATOR)),
  );
  const itemTokens = tokensFor(log.items, vocabulary.items);
  return {
    skill: new Int32Array(log.skillSet).map((skillSet) => skillTokens[skillSet]),
    item: log.item.map((item) => (item === NO_ITEM ? UNKNOWN : itemTokens[item])),
    correct: log.correct,
    clock: vocabulary.times && clockOf(log, timeUnitFor(log, vocabulary)),
    details: log.details,
  };
}

/** For each known single skill, the token to ask about: the skill alone, else its most practised combination. */
export function tokensOfSingleSkills(vocabulary: Vocabulary): Map<string, number> {
  const tokens = new Map<string, number>();
  vocabulary.skillSets.forEach(({ skills }, index) => {
    for (const skill of skills) if (skills.length === 1 || !tokens.has(skill)) tokens.set(skill, index + 1);
  });
  return tokens;
}

export function typicalItem(vocabulary: Vocabulary, skillToken: number): number {
  return skillToken === UNKNOWN ? UNKNOWN : vocabulary.skillSets[skillToken - 1].typicalItem;
}
