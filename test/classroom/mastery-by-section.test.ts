import { expect, test } from 'vitest';
import { masteryOf } from '../../src/classroom/mastery/class-mastery';
import { reteachOf } from '../../src/classroom/mastery/reteach';
import { traceClass } from '../../src/classroom/mastery/trace-class';
import { seedClass, type SeedClass } from '../support/seed-class';
import { simulatedClass } from '../support/simulated-class';
import { temporaryFolder } from '../support/temporary-folder';

const traced = (seed: SeedClass) => traceClass(seedClass(temporaryFolder(), seed));
const right = { text: 'Yes', mark: 'correct' } as const;
const wrong = { text: 'No', mark: 'incorrect' } as const;

/** 9C has not been marked, and 9D has not sat the quiz. */
const SEED: SeedClass = {
  students: [...'AABBCCDD'].map((letter, at) => ({ name: `Student ${at}`, section: `9${letter}` })),
  assignments: [
    {
      questions: [
        { skills: ['Heat'], answers: [right, right, wrong, right, 'Unmarked', '', null, null] },
        { skills: ['Speed'], answers: [wrong, '', right, right, 'Unmarked', '', null, null] },
      ],
    },
  ],
};

test('a section has a mean only once it has marks', () => {
  const { bySection, tally } = masteryOf(traced(SEED));
  expect(bySection.map(({ section, skills }) => [section, ...skills.map(({ chance }) => chance)])).toEqual([
    ['9A', 1, 0],
    ['9B', 0.5, 1],
    ['9C', null, null],
    ['9D', null, null],
  ]);
  expect(tally).toMatchObject({ marked: 7, blank: 1, unmarked: 4, absent: 0 });
});

test('Reteach says which section needs a skill most, and writes a note for one', () => {
  const whole = reteachOf(traced(SEED), []);
  expect(whole.skills.map(({ skill, bySection }) => [skill, bySection[0].section])).toEqual([
    ['Speed', '9A'],
    ['Heat', '9B'],
  ]);
  const { skills, tally, nextToMark } = reteachOf(traced(SEED), [], '9B');
  expect(skills).toMatchObject([{ skill: 'Heat', right: 1, wrong: 1, stuck: [], tooEarly: 2 }]);
  expect({ marked: tally.marked, nextToMark }).toEqual({ marked: 4, nextToMark: null });
});

test("sections change no student's estimate, in the heat map or in a section's note", () => {
  const { seed } = simulatedClass(14, 12, 3);
  const divided = traced({ ...seed, students: seed.students.map((one, at) => ({ ...one, section: `9${at % 2}` })) });
  const { rows, method, skills, bySection } = masteryOf(divided);
  expect(method.kind).toBe('model');
  expect(rows.map(({ chances }) => chances)).toEqual(masteryOf(traced(seed)).rows.map(({ chances }) => chances));
  const note = reteachOf(divided, [], '91');
  const chances = new Map([...note.skills, ...note.otherSkills].map(({ skill, chance }) => [skill, chance]));
  expect(skills.map((skill) => chances.get(skill))).toEqual(bySection[1].skills.map(({ chance }) => chance));
});
