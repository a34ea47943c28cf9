// The three tasks of SemEval-2013 Task 7, as the label that each gives to the labels found in the corpora's files.
import type { Mark } from '../../grading/types';
import type { Task } from './choices';

export interface SemEvalTask {
  title: string;
  labels: string[];
  /** Labels of the finer tasks, which all count as `incorrect`. */
  merged: string[];
  /** The label that each mark stands for, where no training answers say. */
  byMark: Record<Mark, string>;
}

const PARTIAL = 'partially_correct_incomplete';
export const NON_DOMAIN = 'non_domain';

export const SEMEVAL_TASKS: Partial<Record<Task, SemEvalTask>> = {
  'semeval-2way': {
    title: 'SemEval 2-way',
    labels: ['correct', 'incorrect'],
    merged: [PARTIAL, 'contradictory', 'irrelevant', NON_DOMAIN],
    byMark: { correct: 'correct', partial: 'incorrect', incorrect: 'incorrect' },
  },
  'semeval-3way': {
    title: 'SemEval 3-way',
    labels: ['correct', 'contradictory', 'incorrect'],
    merged: [PARTIAL, 'irrelevant', NON_DOMAIN],
    byMark: { correct: 'correct', partial: 'incorrect', incorrect: 'incorrect' },
  },
  'semeval-5way': {
    title: 'SemEval 5-way',
    labels: ['correct', PARTIAL, 'contradictory', 'irrelevant', NON_DOMAIN],
    merged: [],
    byMark: { correct: 'correct', partial: PARTIAL, incorrect: 'irrelevant' },
  },
};

export const markOfSemEval = (label: string): Mark =>
  label === 'correct' ? 'correct' : label === PARTIAL ? 'partial' : 'incorrect';
