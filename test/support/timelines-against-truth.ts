import { fitRunningAverage, followRunningAverage } from '../../src/tracing/quick/running-average';
import { runTracing } from '../../src/tracing/run';
import { sampleClass } from '../../src/tracing/sample-class';
import { seededFolds } from '../../src/tracing/splits';
import { Tracer } from '../../src/tracing/tracer';
import { againstTruth, type Estimate, estimatesOf } from './against-truth';

const { log, trueMastery } = sampleClass();
const [{ train, test }] = seededFolds(log, 5).folds;
const stepsOf = (student: number) =>
  Array.from({ length: log.starts[student + 1] - log.starts[student] }, (_, step) => step);

/** Both are scored on fold 1's test students, just before each response, on that response's skill. */
export function runningAverageAgainstTruth() {
  const estimates = estimatesOf(followRunningAverage(fitRunningAverage(log, train)), log, trueMastery);
  return againstTruth(test.flatMap((student) => estimates.slice(log.starts[student], log.starts[student + 1])));
}

export async function timelinesAgainstTruth(model: string) {
  const tracer = new Tracer((await runTracing(log, { model, folds: [1] })).models[0], log);
  const estimates: Estimate[] = [];
  for (const student of test) {
    const { skills, responses } = await tracer.timeline(student, log.skills);
    for (const step of stepsOf(student)) {
      const { chance } = skills.find(({ skill }) => skill === responses[step].skills[0])!.chances[step];
      estimates.push({ chance, low: chance, high: chance, truth: trueMastery[log.starts[student] + step] });
    }
  }
  await tracer.release();
  return againstTruth(estimates);
}
