// `bidkt-plus` against DAS3H on simulated spaced practice. Both read the times alone, with their default settings.
import type { Log } from '../src/tracing/log';
import { runTracing } from '../src/tracing/run';
import { type SpacedPractice, spacedPractice } from '../test/support/spaced-practice';

const TEST_STUDENTS = 300;
const SEEDS = ['1', '2', '3'];

const COURSES: Record<string, SpacedPractice> = {
  'Exponential decay': { forgetting: 'decay' },
  'Half-life': { forgetting: 'halfLife' },
  'Power law': { forgetting: 'powerLaw' },
  "DAS3H's windows": { forgetting: 'windows' },
  '… equal students': { forgetting: 'windows', spread: 0 },
  '… 60 equal students': { forgetting: 'windows', spread: 0, students: 60 },
  '… 1,500, on 40 skills': { forgetting: 'windows', spread: 0, students: 1500, skills: 40 },
};

const ROWS = {
  DAS3H: { model: 'das3h' },
  'no gaps': { model: 'bidkt-plus', settings: { timeGaps: false, skillGaps: false } },
  'bidkt-plus': { model: 'bidkt-plus' },
};

function logOf({ students = 300, ...course }: SpacedPractice, seed: string): Log {
  const partOf = (student: number): 'train' | 'test' => (student < students ? 'train' : 'test');
  return { ...spacedPractice({ ...course, students: students + TEST_STUDENTS, seed, partOf }), details: undefined };
}

export async function reportSpacedPractice(only = /./): Promise<void> {
  console.log(`Test AUC on ${TEST_STUDENTS} new students, as the mean of ${SEEDS.length} simulations`);
  console.log(''.padEnd(22), ...Object.keys(ROWS).map((name) => name.padStart(11)));
  for (const [title, course] of Object.entries(COURSES).filter(([name]) => only.test(name))) {
    const means = [];
    for (const request of Object.values(ROWS)) {
      let sum = 0;
      for (const seed of SEEDS) sum += (await runTracing(logOf(course, seed), request)).result.auc ?? NaN;
      means.push(sum / SEEDS.length);
    }
    console.log(title.padEnd(22), ...means.map((auc) => auc.toFixed(4).padStart(11)));
  }
}
