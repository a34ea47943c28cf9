import { Refusal } from '../../common/refusal';
import { exportLog } from '../../tracing/import/export-log';
import type { Log } from '../../tracing/log';
import { LogBuilder } from '../../tracing/log-builder';
import { displayNames } from '../../answers/students/roster';
import type { ClassRecord } from '../types';
import { type ClassInteraction, interactionsOf } from './interactions';

/** In the order in which the class meets them. */
export const skillsOf = ({ assignments }: ClassRecord): string[] => [
  ...new Set(assignments.flatMap(({ questions }) => questions.flatMap(({ skills }) => skills))),
];

/**
 * Has every student and every skill, even with no interaction. Students are named by their position in the class:
 * folds are drawn from names, and the same marks should give the same result in any workspace.
 */
export function logOf(record: ClassRecord, interactions: readonly ClassInteraction[]): Log {
  const builder = new LogBuilder(interactions.length);
  let row = 0;
  record.students.forEach(({ id }, index) => {
    builder.startStudent(`Student ${index + 1}`);
    while (interactions[row]?.studentId === id) builder.add(interactions[row++]);
  });
  const log = builder.finish(true);
  return { ...log, skills: [...new Set([...log.skills, ...skillsOf(record)])] };
}

/** By the question's id. The item A2-Q3 is the second assignment's third question. */
export const itemLabelsOf = ({ assignments }: ClassRecord): Map<string, string> =>
  new Map(
    assignments.flatMap(({ questions }, assignment) =>
      questions.map(({ id }, index) => [String(id), `A${assignment + 1}-Q${index + 1}`]),
    ),
  );

/** The class's interactions as a log that `train` reads. */
export function logCsvOf(record: ClassRecord, hideNames: boolean): string {
  const log = logOf(record, interactionsOf(record));
  if (log.correct.length === 0) throw new Refusal('The class has no marks yet on questions with skills.');
  const labels = itemLabelsOf(record);
  const students = hideNames ? log.students : displayNames(record.students);
  return [...exportLog({ ...log, students, items: log.items.map((id) => labels.get(id) ?? id) }, true)].join('');
}
