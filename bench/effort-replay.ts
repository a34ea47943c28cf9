import { Adviser } from '../src/classroom/review/adviser';
import type { MarksById } from '../src/classroom/review/types';
import type { Assessment } from '../src/grading/grader/assess';
import type { MarkedAnswer, Question } from '../src/grading/types';
import { sum } from '../src/statistics/summary';

/** What the stand-in teacher does with the answer that the adviser puts first. */
export const HABITS = ['one at a time', 'six rows fixed', 'groups, all read', 'groups, first read'] as const;
type Habit = (typeof HABITS)[number];

/** On screen, the rows that are in sight keep their places, so the order follows the marks a little late. */
const ROWS_FIXED = 6;

/** For one question: how many answers agree with their labels after 0, 1, 2… of them have been looked at. */
export type Agreeing = number[];

/** An answer's id is its index. */
export function adviserFor(question: Question, assessments: readonly Assessment[]): Adviser {
  const answers = assessments.map((assessment, id) => ({ ...assessment, id }));
  return new Adviser(question, answers);
}

/** The adviser sees a label only once it has been given as a mark. */
export function replay(answers: readonly MarkedAnswer[], assessments: readonly Assessment[], habit: Habit): Agreeing {
  const adviser = adviserFor(answers[0].question, assessments);
  const marks: MarksById = {};
  const agreeing: Agreeing = [];
  for (let waiting: number[] = []; ;) {
    const { order, groups, suggestions } = adviser.advise(marks);
    agreeing.push(answers.filter(({ mark }, id) => (marks[id] ?? suggestions[id]).mark === mark).length);
    if (order.length === 0) return agreeing;
    if (habit === 'six rows fixed') waiting = [...new Set([...waiting, ...order])].slice(0, 1 + ROWS_FIXED);
    else if (waiting.length === 0)
      waiting = habit === 'one at a time' ? [order[0]] : (groups.find((ids) => ids.includes(order[0])) as number[]);
    const { mark } = answers[waiting[0]];
    const origin = habit.startsWith('groups') ? 'group' : 'single';
    for (const id of waiting.splice(0, habit === 'groups, first read' ? Infinity : 1)) marks[id] = { mark, origin };
  }
}

/** The mean over all random orders when nothing is learnt: each look puts an equal part of the first errors right. */
export function withoutLearning(agreeingAtFirst: number, size: number): Agreeing {
  return Array.from({ length: size + 1 }, (_, looks) => agreeingAtFirst + ((size - agreeingAtFirst) * looks) / size);
}

/** The share of all answers that agree when the same percentage of each question's, rounded down, is looked at. */
export function agreementAt(percent: number, questions: readonly Agreeing[], sizes: readonly number[]): number {
  const looks = sizes.map((size) => Math.floor((size * percent) / 100));
  return sum(questions.map((agreeing, index) => agreeing[Math.min(looks[index], agreeing.length - 1)])) / sum(sizes);
}
