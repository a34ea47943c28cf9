// Simulated classes: how long mastery takes, how often its ranges hold the truth, whether a right mark raises it,
// and what counting time gains.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { masteryOf } from '../src/classroom/mastery/class-mastery';
import { fitClassModel, traceClass } from '../src/classroom/mastery/trace-class';
import type { ClassMastery } from '../src/classroom/mastery/types';
import type { ClassRecord } from '../src/classroom/types';
import { DAY_MS } from '../src/tables/dates';
import { compareModels, quickModels } from '../src/tracing/quick/choose';
import { sampleClass } from '../src/tracing/sample-class';
import { againstTruth, type Estimate, estimatesIn, estimatesOf, firstStudents } from '../test/support/against-truth';
import { seedClass } from '../test/support/seed-class';
import { simulatedClass } from '../test/support/simulated-class';
import { MEMORY_KINDS, weeklyQuizzes } from '../test/support/weekly-quizzes';
import { median } from './measure';

const SIZES = [
  { students: 9, questions: 3, skills: 2, classes: 100 },
  { students: 30, questions: 6, skills: 3, classes: 100 },
  { students: 30, questions: 24, skills: 6, classes: 50 },
  { students: 150, questions: 24, skills: 6, classes: 10 },
  { students: 300, questions: 100, skills: 10, classes: 3 },
];
const WEEKLY_CLASSES = 50;
const WEEKS_LATER = [0, 1, 4];

const winnerOf = ({ method }: ClassMastery): string => (method.kind === 'model' ? method.trials[0].model : 'counts');

function describe(estimates: Estimate[]): string {
  const { correlation, error, held } = againstTruth(estimates);
  return `${correlation.toFixed(2)} | ${(100 * error).toFixed(1)} | ${(100 * held).toFixed(1)}%`;
}

/** The class before the last student who got the last question right was marked. */
function withoutOneRightMark(record: ClassRecord): { before: ClassRecord; student: number; skill: string } {
  const before = structuredClone(record);
  const assignment = before.assignments[before.assignments.length - 1];
  const answer =
    assignment.answers.findLast(({ given }) => given?.kind === 'verdict' && given.verdict === 'correct') ??
    assignment.answers[0];
  answer.given = null;
  const [skill] = assignment.questions.filter(({ id }) => id === answer.questionId)[0].skills;
  return { before, skill, student: before.students.findIndex(({ id }) => id === answer.studentId) };
}

const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
console.log(
  'Students | Questions | Classes | CPU ms | Correlation | Error | In range | Right mark raised it | Winners',
);
for (const { students, questions, skills, classes } of SIZES) {
  const estimates: Estimate[] = [];
  const [times, raised]: number[][] = [[], []];
  const winners = new Map<string, number>();
  for (let number = 0; number < classes; number++) {
    const { seed, truth } = simulatedClass(students, questions, skills, number);
    const record = seedClass(folder, seed);
    const start = process.cpuUsage();
    const mastery = masteryOf(traceClass(record));
    times.push(process.cpuUsage(start).user / 1000);
    winners.set(winnerOf(mastery), (winners.get(winnerOf(mastery)) ?? 0) + 1);
    estimates.push(...estimatesIn(mastery, truth));
    const { before, student, skill } = withoutOneRightMark(record);
    const earlier = masteryOf(traceClass(before));
    const chanceIn = ({ rows, skills }: ClassMastery): number => rows[student].chances[skills.indexOf(skill)];
    raised.push(Number(chanceIn(mastery) > chanceIn(earlier)));
  }
  const cells = [students, questions, classes, median(times).toFixed(0), describe(estimates)];
  const rises = `${raised.filter(Boolean).length} of ${classes}`;
  console.log([...cells, rises, [...winners].map((pair) => pair.join(' ')).join(', ')].join(' | '));
}
rmSync(folder, { recursive: true });

console.log(`\nWeekly quizzes: Memory | Time counted | ${WEEKS_LATER.map((weeks) => `${weeks} weeks on`).join(' | ')}`);
console.log('Each is the error, the error without time, and how often the truth is in range.');
for (const memory of MEMORY_KINDS) {
  const results = WEEKS_LATER.map((weeks) => ({ weeks, chosen: [] as Estimate[], timeless: [] as Estimate[] }));
  let counted = 0;
  for (let number = 0; number < WEEKLY_CLASSES; number++) {
    const { record, truth } = weeklyQuizzes(memory, number);
    const traced = traceClass(record);
    const countsTime = winnerOf(masteryOf(traced)) === 'forgetting';
    const timeless = countsTime ? { ...traced, ...fitClassModel({ ...traced.log, clockTimes: false }) } : traced;
    counted += Number(countsTime);
    for (const result of results) {
      const asOf = (record.assignments.at(-1)?.date ?? 0) + 7 * DAY_MS * result.weeks;
      result.chosen.push(...estimatesIn(masteryOf({ ...traced, asOf }), truth(result.weeks)));
      result.timeless.push(...estimatesIn(masteryOf(timeless), truth(result.weeks)));
    }
  }
  const cells = results.map(({ chosen, timeless }) => {
    const { error, held } = againstTruth(chosen);
    return [error, againstTruth(timeless).error, held].map((share) => (100 * share).toFixed(1)).join(', ');
  });
  console.log([memory, `${counted} of ${WEEKLY_CLASSES}`, ...cells].join(' | '));
}

console.log('\nThe simulated term: Students | Model | Log loss | Correlation | Error | In range');
const term = sampleClass();
for (const students of [10, 30, 150]) {
  const log = firstStudents(term.log, students);
  for (const { model, logLoss } of compareModels(log)) {
    const estimates = estimatesOf(quickModels[model](log, [...log.students.keys()]), log, term.trueMastery);
    console.log([students, model, logLoss.toFixed(3), describe(estimates)].join(' | '));
  }
}
