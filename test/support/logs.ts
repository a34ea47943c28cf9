import { Random } from '../../src/common/random';
import { importLog } from '../../src/tracing/import/import-log';
import type { Part } from '../../src/tracing/log';
import { LogBuilder } from '../../src/tracing/log-builder';

export const readCase = async (name: string) => (await importLog([`test/fixtures/logs/${name}.csv`])).log;

/** Each response is `skills:item:correct`, with several skills joined by `+`. */
export function logOf(students: Record<string, string>, partOf: (name: string) => Part | undefined = () => undefined) {
  const builder = new LogBuilder(Object.values(students).join().length);
  for (const [name, responses] of Object.entries(students)) {
    builder.startStudent(name, partOf(name));
    for (const [skills, item, correct] of responses.split(' ').map((response) => response.split(':'))) {
      builder.add({ skills: skills.split('+'), item, time: NaN, correct: Number(correct) });
    }
  }
  return builder.finish(false);
}

/** Students of differing ability on skills of differing difficulty, so that there is something to learn. */
export function simulatedLog(students: number, length: number, partOf?: (name: string) => Part | undefined) {
  const random = new Random('simulated log');
  const history = (ability: number, steps: number) =>
    Array.from({ length: steps }, () => {
      const skill = random.below(4);
      return `k${skill}:i${skill}-${random.below(3)}:${Number(ability + skill - 1.5 + random.normal() > 0)}`;
    }).join(' ');
  const entries = Array.from({ length: students }, (_, student) => [
    `s${student}`,
    history(random.normal(), length - (student % 5)),
  ]);
  return logOf(Object.fromEntries(entries), partOf);
}

export function parsePredictions(csv: Iterable<string>) {
  const [, ...lines] = [...csv].join('').trim().split(/\r?\n/);
  return lines
    .map((line) => line.split(','))
    .map(([student, step, skill, correct, predicted]) => {
      return { student, step: Number(step), skill, correct: Number(correct), predicted: Number(predicted) };
    });
}
