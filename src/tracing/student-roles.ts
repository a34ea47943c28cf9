// Which students of a log a model was made from. An id does not tell: any two logs may each have a student "1".
import { crc32 } from 'node:zlib';
import { groupBy } from '../common/group-by';
import { historyLength, type Log, skillSetName } from './log';
import type { StudentRole } from './mastery-types';
import { logUnder } from './protocols';
import type { Fold } from './splits';
import { endBefore } from './time-split';
import type { TrainedModel } from './trained-model';

type Fingerprint = [length: number, checksum: number];

export type ModelStudents = Required<Pick<TrainedModel, 'trainedOn' | 'validatedOn' | 'fingerprints'>>;

/** A checksum of the skills and outcomes of a student's first `length` responses. */
export function fingerprintOf(log: Log, student: number, length = historyLength(log, student)): Fingerprint {
  const start = log.starts[student];
  const skills = Array.from(log.skillSet.subarray(start, start + length), (skillSet) => skillSetName(log, skillSet));
  return [length, crc32(log.correct.subarray(start, start + length), crc32(skills.join('\n')))];
}

export function onlyValidating({ train, valid }: Pick<Fold, 'train' | 'valid'>): number[] {
  const trained = new Set(train);
  return valid.filter((student) => !trained.has(student));
}

/** Who a fold's model is made from. In a split by time that is only their responses before the test. */
export function studentsOfFold(log: Log, { train, valid, cuts }: Fold): ModelStudents {
  const validated = onlyValidating({ train, valid });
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

interface StudentMatch {
  /** Undefined where only the id is known. */
  role?: StudentRole;
  /** Of the model's entry for the student, counted on through `trainedOn` and `validatedOn`. */
  place?: number;
  /** How many of their first responses the model was made from, as far as is known. */
  length: number;
}

const UNSEEN: StudentMatch = { role: 'unseen', length: 0 };

/**
 * One for each student. A student is the model's if the id is, and the history starts with what the model was given, so a
 * later export of the same class still counts. A model that went on from another may have several entries for one id.
 */
export function matchStudents(log: Log, { trainedOn, validatedOn, fingerprints }: TrainedModel): StudentMatch[] {
  const names = [...trainedOn, ...validatedOn];
  const places = groupBy(names.keys(), (place) => names[place]);
  const lengthAt = (place: number): number => fingerprints?.[place]?.[0] ?? 0;
  // Short histories can agree by chance, so most of the responses under the shared ids must agree too.
  let agreement = 0;
  const matches = log.students.map((name, student): StudentMatch => {
    const candidates = places.get(name) ?? [];
    const place = candidates.find(
      (at) =>
        lengthAt(at) <= historyLength(log, student) &&
        fingerprintOf(log, student, lengthAt(at))[1] === fingerprints?.[at]?.[1],
    );
    if (place !== undefined) {
      agreement += lengthAt(place);
      return { role: place < trainedOn.length ? 'trained' : 'validated', place, length: lengthAt(place) };
    }
    if (candidates.some((at) => !fingerprints?.[at])) return { length: 0 };
    if (candidates.length > 0 && log.parts?.[student] !== 'test') agreement -= Math.min(...candidates.map(lengthAt));
    return UNSEEN;
  });
  return agreement > 0 ? matches : matches.map((match) => (match.role ? UNSEEN : match));
}

export const rolesIn = (log: Log, model: TrainedModel): (StudentRole | undefined)[] =>
  matchStudents(log, model).map(({ role }) => role);
