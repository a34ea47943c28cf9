import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOBODY } from '../../../src/answers/students/identifiers';
import type { SharingPlan } from '../../../src/classroom/team/pack-types';
import { shareOut } from '../../../src/classroom/team/share-out';
import { Random } from '../../../src/common/random';

const SECTIONS = ['A', 'B', 'A, B', undefined];
const QUESTIONS = [0, 1, 2];

/** An answer's id is ten times its student's, plus its question's. */
function share(studentCount: number, plan: SharingPlan, seed = 0) {
  const students = Array.from({ length: studentCount }, (_, id) => ({ ...NOBODY, id, section: SECTIONS[id % 4] }));
  const work = students.flatMap(({ id }) =>
    QUESTIONS.map((questionId) => ({ id: id * 10 + questionId, questionId, studentId: id })),
  );
  return shareOut(work, students, plan, new Random(seed));
}

const sizes = (allotments: { first: number[] }[]) => allotments.map(({ first }) => first.length);

test('shares follow their weights, and keep a student’s answers together', () => {
  const allotments = share(60, {
    by: 'share',
    overlap: 0,
    markers: [{ name: '', weight: 2 }, { name: '' }, { name: '', weight: 3 }],
  });
  expect(sizes(allotments)).toEqual([60, 30, 90]);
  for (const { first } of allotments)
    expect(new Set(first.map((id) => Math.floor(id / 10))).size).toBe(first.length / 3);
});

test('markers with one question divide it, and a question that nobody has stays', () => {
  const markers = [[0, 1], [1]].map((questionIds) => ({ name: '', questionIds }));
  const allotments = share(10, { by: 'question', overlap: 0, markers });
  expect(sizes(allotments)).toEqual([15, 5]);
  expect(allotments[1].first.map((id) => id % 10)).toEqual([1, 1, 1, 1, 1]);
});

test('a student in two sections goes to one marker, and one in none to whoever has those', () => {
  const markers = [['A'], ['B'], ['']].map((sections) => ({ name: '', sections }));
  expect(sizes(share(8, { by: 'section', overlap: 0, markers }))).toEqual([9, 9, 6]);
});

test('the overlap reaches every pair of markers and every question, and differs with the seed', () => {
  const plan: SharingPlan = { by: 'share', overlap: 10, markers: [{ name: '' }, { name: '' }, { name: '' }] };
  const allotments = share(60, plan);
  for (const own of allotments) {
    for (const other of allotments.filter((one) => one !== own))
      expect(own.first.filter((id) => other.second.includes(id))).toHaveLength(3);
    expect(new Set(own.second.map((id) => id % 10)).size).toBe(3);
  }
  expect(share(60, plan, 1)).not.toEqual(allotments);
});

test('every answer that goes has one marker, and exactly the overlap has a second', () => {
  const marker = fc.record({
    name: fc.constant(''),
    weight: fc.integer({ min: 1, max: 5 }),
    questionIds: fc.subarray(QUESTIONS),
    sections: fc.subarray(['A', 'B', '']),
  });
  const plans = fc.record({
    by: fc.constantFrom('question', 'section', 'share'),
    overlap: fc.integer({ min: 0, max: 100 }),
    markers: fc.array(marker, { minLength: 1, maxLength: 5 }),
  });
  const property = fc.property(fc.nat(30), plans, fc.nat(), (students, plan, seed) => {
    const allotments = share(students, plan, seed);
    const firsts = allotments.flatMap(({ first }) => first);
    const seconds = allotments.flatMap(({ second }) => second);
    expect(new Set(firsts).size).toBe(firsts.length);
    if (plan.by === 'share') expect(firsts).toHaveLength(students * 3);
    expect(new Set(seconds).size).toBe(seconds.length);
    expect(firsts).toEqual(expect.arrayContaining(seconds));
    for (const { first, second } of allotments) expect(first.filter((id) => second.includes(id))).toEqual([]);
    const hasOverlap = plan.overlap > 0 && plan.markers.length > 1 && firsts.length > 0;
    expect(seconds).toHaveLength(hasOverlap ? Math.max(1, Math.round((firsts.length * plan.overlap) / 100)) : 0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
