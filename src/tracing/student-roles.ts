// Which students of a log a model was made from. An id does not tell: any two logs may each have a student "1".
import { crc32 } from 'node:zlib';
import { historyLength, type Log, skillSetName } from './log';
import type { StudentRole } from './mastery-types';
import { logUnder } from './protocols';
import type { Fold } from './splits';
import { endBefore } from './time-split';
import type { TrainedModel } from './trained-model';

type Fingerprint = NonNullable<TrainedModel['fingerprints']>[number];

/** A checksum of the skills and outcomes of a student's first `length` responses. */
export function fingerprintOf(log: Log, student: number, length = historyLength(log, student)): Fingerprint {
  const start = log.starts[student];
  const skills = Array.from(log.skillSet.subarray(start, start + length), (skillSet) => skillSetName(log, skillSet));
  return [length, crc32(log.correct.subarray(start, start + length), crc32(skills.join('\n')))];
}

/** Who a fold's model is made from. In a split by time that is only their responses before the test. */
export function studentsOfFold(
  log: Log,
  { train, valid, cuts }: Fold,
): Required<Pick<TrainedModel, 'trainedOn' | 'validatedOn' | 'fingerprints'>> {
  const trained = new Set(train);
  const validated = valid.filter((student) => !trained.has(student));
  const namesOf = (students: number[]): string[] => students.map((student) => log.students[student]);
  const fingerprints = [...train, ...validated].map((student) =>
    fingerprintOf(log, student, cuts && endBefore(log, student, cuts.test) - log.starts[student]),
  );
  return { trainedOn: namesOf(train), validatedOn: namesOf(validated), fingerprints };
}

/** Gives a model that was saved without fingerprints those of the log that it was trained on. */
export function withFingerprints(model: TrainedModel, trainingLog: Log): TrainedModel {
  const log = logUnder(model.protocol, trainingLog);
  // An id that is in both the training and the test files comes first as a training student.
  const students = new Map(log.students.map((name, student) => [name, student] as const).reverse());
  const names = [...model.trainedOn, ...model.validatedOn];
  return { ...model, fingerprints: names.map((name) => fingerprintOf(log, students.get(name) ?? 0)) };
}

/**
 * One for each student. A student is the model's if the id is, and the history starts with what the model was given, so a
 * later export of the same class still counts. Undefined where only the id is known.
 */
export function rolesIn(log: Log, { trainedOn, validatedOn, fingerprints }: TrainedModel): (StudentRole | undefined)[] {
  const places = new Map([...trainedOn, ...validatedOn].map((name, place) => [name, place]));
  if (!fingerprints) return log.students.map((name) => (places.has(name) ? undefined : 'unseen'));

  const roles = log.students.map((name, student): StudentRole => {
    const place = places.get(name);
    if (place === undefined) return 'unseen';
    const [length, checksum] = fingerprints[place];
    if (length > historyLength(log, student) || fingerprintOf(log, student, length)[1] !== checksum) return 'unseen';
    return place < trainedOn.length ? 'trained' : 'validated';
  });
  // Short histories can agree by chance, so most of the responses under the shared ids must agree too.
  let agreement = 0;
  log.students.forEach((name, student) => {
    const place = places.get(name);
    const isTested = log.parts?.[student] === 'test' && roles[student] === 'unseen';
    if (place !== undefined && !isTested) agreement += fingerprints[place][0] * (roles[student] === 'unseen' ? -1 : 1);
  });
  return agreement > 0 ? roles : roles.fill('unseen');
}
