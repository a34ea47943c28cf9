// A term of weekly quizzes in one class, with and without forgetting. None of its accounts is the model's own.
import { Random } from '../../src/common/random';
import { mean } from '../../src/statistics/summary';
import { recordOf, type SeedClass } from './seed-class';
import { sigmoid } from './simulated-class';

const SKILLS = ['Fractions', 'Ratio', 'Negative numbers', 'Area', 'Equations', 'Percentages'];
const SKILLS_PER_QUIZ = 3;
const QUESTIONS_PER_SKILL = 2;
const ABSENCE = 0.05;

/** A student's earlier quizzes on a skill: how many weeks ago, and the share that was right. */
type Earlier = { weeks: number; right: number }[];

const practice = (earlier: Earlier) => 0.4 * Math.log1p(earlier.length);

/** What the earlier quizzes add to the log odds. `pace` is the student's own, near 1. */
const MEMORIES = {
  none: (earlier: Earlier) => practice(earlier),
  /** Nothing is forgotten, but students learn at their own pace, have good and bad days, and meet ever harder quizzes. */
  uneven: (earlier: Earlier, pace: number) => 2 * pace * practice(earlier),
  /** Any quiz restores a skill, which then fades within weeks. */
  fading: (earlier: Earlier) => practice(earlier) + 2.5 * Math.exp(-(earlier.at(-1)?.weeks ?? 0) / 2.5) - 1.5,
  /** Each quiz leaves a trace that fades by a power law, and a right answer leaves the stronger one. */
  traces: (earlier: Earlier) =>
    1.2 * Math.log(earlier.reduce((sum, { weeks, right }) => sum + (0.5 + right) / (weeks + 0.5), 0.1)) + 0.8,
};

export type Memory = keyof typeof MEMORIES;
export const MEMORY_KINDS = Object.keys(MEMORIES) as Memory[];

/** `truth(weeks)[student][skill]` is the chance on an average question, that long after the last quiz. */
export function weeklyQuizzes(memory: Memory, seed = 0, { students = 25, weeks = 12 } = {}) {
  const random = new Random('weekly quizzes', memory, seed);
  const unevenly = (value: number) => (memory === 'uneven' ? value : 0);
  const skills = SKILLS.map((name) => ({ name, ease: 0.5 * random.normal(), asked: [] as number[] }));
  const pupils = Array.from({ length: students }, () => {
    const ability = 0.8 * random.normal();
    const states = skills.map(() => ({
      ability: ability + 0.5 * random.normal(),
      quizzes: [] as { week: number; right: number }[],
    }));
    return { pace: Math.exp(0.5 * random.normal()), states };
  });
  const logitOf = ({ pace, states }: (typeof pupils)[number], skill: number, now: number) => {
    const earlier = states[skill].quizzes.map(({ week, right }) => ({ weeks: now - week, right }));
    return states[skill].ability + MEMORIES[memory](earlier, pace);
  };

  const met = new Set<number>();
  const assignments = Array.from({ length: weeks }, (_, week) => {
    const quizEase = unevenly(0.4 * random.normal() - 0.12 * week);
    const days = pupils.map(() => (random.chance(ABSENCE) ? null : unevenly(0.6 * random.normal())));
    const questions = random
      .shuffled(skills.keys())
      .slice(0, SKILLS_PER_QUIZ)
      .flatMap((skill) => {
        const { name, ease, asked } = skills[skill];
        const eases = Array.from({ length: QUESTIONS_PER_SKILL }, () => ease + quizEase + 0.5 * random.normal());
        met.add(skill);
        asked.push(...eases);
        const results = pupils.map((pupil, student) => {
          const day = days[student];
          if (day === null) return null;
          const own = eases.map((ease) => random.chance(sigmoid(logitOf(pupil, skill, week) + day + ease)));
          pupil.states[skill].quizzes.push({ week, right: mean(own.map(Number)) });
          return own;
        });
        return eases.map((_, question) => ({
          skills: [name],
          answers: results.map(
            (own) => own && ({ text: 'An answer', mark: own[question] ? 'correct' : 'incorrect' } as const),
          ),
        }));
      });
    return { questions };
  });

  const seedClass: SeedClass = { students: pupils.map((_, at) => ({ name: `Pupil ${at + 1}` })), assignments };
  const truth = (later: number) =>
    pupils.map((pupil) =>
      [...met].map((skill) => sigmoid(logitOf(pupil, skill, weeks - 1 + later) + mean(skills[skill].asked))),
    );
  return { seed: seedClass, record: recordOf(seedClass), truth };
}
