// Simulated classes: how long mastery takes, how often its ranges hold the truth, and whether a right mark raises it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { masteryOf } from '../src/classroom/mastery/class-mastery';
import { traceClass } from '../src/classroom/mastery/trace-class';
import type { ClassMastery } from '../src/classroom/mastery/types';
import type { ClassRecord } from '../src/classroom/types';
import { mean } from '../src/statistics/summary';
import { seedClass } from '../test/support/seed-class';
import { simulatedClass } from '../test/support/simulated-class';

const SIZES = [
  { students: 9, questions: 3, skills: 2, classes: 200 },
  { students: 30, questions: 6, skills: 3, classes: 200 },
  { students: 30, questions: 24, skills: 6, classes: 100 },
  { students: 150, questions: 24, skills: 6, classes: 20 },
  { students: 300, questions: 100, skills: 10, classes: 5 },
];

const winnerOf = ({ method }: ClassMastery): string => (method.kind === 'model' ? method.trials[0].model : 'counts');
const percent = (shares: number[]): string => `${(100 * mean(shares)).toFixed(1)}%`;

/** The class before the last student who got the last question right was marked. */
function withoutOneRightMark(record: ClassRecord): { before: ClassRecord; student: number; skill: string } {
  const before = structuredClone(record);
  const assignment = before.assignments[before.assignments.length - 1];
  const answer = assignment.answers.findLast(({ given }) => given?.mark === 'correct') ?? assignment.answers[0];
  answer.given = null;
  const [skill] = assignment.questions.filter(({ id }) => id === answer.questionId)[0].skills;
  return { before, skill, student: before.students.findIndex(({ id }) => id === answer.studentId) };
}

const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
console.log(
  '| Students | Questions | Classes | Milliseconds | Truth in range | Mean error | Right mark raised it | Winners |',
);
for (const { students, questions, skills, classes } of SIZES) {
  const [times, covered, errors, raised]: number[][] = [[], [], [], []];
  const winners = new Map<string, number>();
  for (let number = 0; number < classes; number++) {
    const { seed, truth } = simulatedClass(students, questions, skills, number);
    const record = seedClass(folder, seed);
    const start = performance.now();
    const mastery = masteryOf(traceClass(record));
    times.push(performance.now() - start);
    winners.set(winnerOf(mastery), (winners.get(winnerOf(mastery)) ?? 0) + 1);
    for (const { index, chances, ranges = [] } of mastery.rows) {
      ranges.forEach(({ low, high }, skill) => {
        covered.push(Number(low <= truth[index][skill] && truth[index][skill] <= high));
        errors.push(Math.abs(chances[skill] - truth[index][skill]));
      });
    }
    const { before, student, skill } = withoutOneRightMark(record);
    const earlier = masteryOf(traceClass(before));
    const chanceIn = ({ rows, skills }: ClassMastery): number => rows[student].chances[skills.indexOf(skill)];
    if (!earlier.plainCounts) raised.push(Number(chanceIn(mastery) > chanceIn(earlier)));
  }
  const cells = [students, questions, classes, mean(times).toFixed(0), percent(covered), percent(errors)];
  const rises = `${raised.filter(Boolean).length} of ${raised.length}`;
  console.log(`| ${[...cells, rises, [...winners].map((pair) => pair.join(' ')).join(', ')].join(' | ')} |`);
}
rmSync(folder, { recursive: true });
