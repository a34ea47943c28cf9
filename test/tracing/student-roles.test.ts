import { expect, it } from 'vitest';
import { joinLogs } from '../../src/tracing/join-logs';
import { fingerprintOf, rolesIn } from '../../src/tracing/student-roles';
import type { TrainedModel } from '../../src/tracing/trained-model';
import { logOf } from '../support/logs';

const CLASS = { s1: 'a::1 b::0 a::1', s2: 'a::0 b::0 a::1', s3: 'a::1', s4: 'b::1 b::1' };
const OTHER_CLASS = { s1: 'a::0 b::0 a::1', s2: 'c::0 b::0 a::1', s3: 'a::1 b::1', s4: 'b::0' };
const model = {
  trainedOn: ['s1', 's3'],
  validatedOn: ['s2'],
  fingerprints: [0, 2, 1].map((student) => fingerprintOf(logOf(CLASS), student)),
} as TrainedModel;
const OWN_ROLES = ['trained', 'validated', 'trained', 'unseen'];

it('a model knows its students, also in a later export with more responses', () => {
  expect(rolesIn(logOf(CLASS), model)).toEqual(OWN_ROLES);
  expect(rolesIn(logOf({ s9: 'c::1', ...CLASS, s1: `${CLASS.s1} c::0` }), model)).toEqual(['unseen', ...OWN_ROLES]);
});

it("another class's students are unseen, even one whose short history starts alike", () => {
  expect(rolesIn(logOf(OTHER_CLASS), model)).toEqual(Array(4).fill('unseen'));
});

it('a test student is unseen though a training student has the same id', () => {
  const log = joinLogs([
    ['train', logOf(CLASS)],
    ['test', logOf({ s1: OTHER_CLASS.s1, s2: OTHER_CLASS.s2, s3: 'b::0' })],
  ]);
  expect(rolesIn(log, model)).toEqual([...OWN_ROLES, 'unseen', 'unseen', 'unseen']);
});

it('a model that holds only ids claims nothing about the students who share them', () => {
  const roles = rolesIn(logOf(CLASS), { ...model, fingerprints: undefined });
  expect(roles).toEqual([undefined, undefined, undefined, 'unseen']);
});
