import { Random } from '../../src/common/random';
import type { SeedClass } from './seed-class';

const SKILLS = ['Fractions', 'Ratio and proportion', 'Negative numbers', 'Area', 'Linear equations', 'Percentages'];
const WRONG_ANSWERS = ['Add the tops and the bottoms', 'Add the tops and the bottoms', 'Multiply them', 'Halve it'];
const QUESTIONS_PER_ASSIGNMENT = 6;

export const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit));

/**
 * Students who differ overall and skill by skill, and improve with practice, on questions of differing difficulty.
 * `truth[student][skill]` is their chance on a question of that skill's average difficulty, once they have answered all.
 */
export function simulatedClass(students: number, questions: number, skillCount: number, seed = 0) {
  const random = new Random('simulated class', seed);
  const many = <Value>(length: number, make: (index: number) => Value) => Array.from({ length }, (_, at) => make(at));
  const skills = many(skillCount, (skill) => SKILLS[skill] ?? `Skill ${skill + 1}`);
  const skillEase = many(skillCount, () => 0.7 * random.normal());
  const ease = many(questions, (question) => skillEase[question % skillCount] + 0.5 * random.normal());
  const ability = many(students, () => random.normal()).map((overall) =>
    many(skillCount, () => overall + 0.7 * random.normal()),
  );
  const chance = (student: number, skill: number, practice: number, ease: number) =>
    sigmoid(ability[student][skill] + 0.3 * Math.log1p(practice) + ease);

  const asked = many(questions, (question) => ({
    text: `Question ${question + 1}, on ${skills[question % skillCount].toLowerCase()}`,
    references: ['Find a common denominator first'],
    skills: [skills[question % skillCount]],
    answers: many(students, (student) =>
      random.chance(chance(student, question % skillCount, Math.floor(question / skillCount), ease[question]))
        ? { text: 'Use a common denominator', mark: 'correct' as const }
        : { text: WRONG_ANSWERS[random.below(WRONG_ANSWERS.length)], mark: 'incorrect' as const },
    ),
  }));
  const seedClass: SeedClass = {
    students: many(students, (student) => ({ name: `Pupil ${student + 1}` })),
    assignments: many(Math.ceil(questions / QUESTIONS_PER_ASSIGNMENT), (week) => ({
      questions: asked.slice(week * QUESTIONS_PER_ASSIGNMENT, (week + 1) * QUESTIONS_PER_ASSIGNMENT),
    })),
  };
  const truth = many(students, (student) =>
    many(skillCount, (skill) => {
      const eases = ease.filter((_, question) => question % skillCount === skill);
      return chance(student, skill, eases.length, eases.reduce((sum, next) => sum + next) / eases.length);
    }),
  );
  return { seed: seedClass, truth };
}
