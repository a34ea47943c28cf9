import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import type { Log } from '../../tracing/log';
import { LogBuilder } from '../../tracing/log-builder';
import { codeOf } from '../privacy/stand-ins';
import type { ClassRecord } from '../types';
import { itemLabelsOf, skillsOf } from './class-log';
import { assignmentsIn, interactionsOf } from './interactions';

/** One for each of a run's five folds. */
const FEWEST_STUDENTS = 5;

function whyNot(record: ClassRecord, studentCount: number): string {
  if (record.assignments.length === 0) return 'has no assignments yet. Import some answers and mark them first.';
  if (skillsOf(record).length === 0) {
    return 'has no question with a skill, and a data set needs skills. Open an assignment and say what each question tests.';
  }
  if (studentCount === 0) return 'has no marks yet on a question with a skill. Mark some answers first.';
  return `has marks for only ${countOf(studentCount, 'student')}. Training needs at least ${FEWEST_STUDENTS}, since a model is tested on students whom it has not seen.`;
}

/** The students who have a response, under their codes and in the codes' order, which says nothing of the roster's. */
export function trainingLogOf(record: ClassRecord): Log {
  const interactions = interactionsOf(record);
  const byCode = groupBy(interactions, ({ studentId }) => codeOf(record.id, studentId));
  if (byCode.size < FEWEST_STUDENTS) throw new Refusal(`"${record.name}" ${whyNot(record, byCode.size)}`);
  const labels = itemLabelsOf(record);
  // A model would learn false forgetting from the days of imports.
  const isDated = !assignmentsIn(record, interactions).some(({ dateIsGuessed }) => dateIsGuessed);
  const builder = new LogBuilder(interactions.length);
  for (const code of [...byCode.keys()].sort()) {
    builder.startStudent(code);
    for (const one of byCode.get(code) ?? [])
      builder.add({ ...one, item: labels.get(one.item) ?? one.item, time: isDated ? one.time : NaN });
  }
  return builder.finish(isDated);
}
