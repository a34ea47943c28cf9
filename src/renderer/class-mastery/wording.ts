import type { Grounds, QuickModel } from '../../api/types';

export const MODELS: Record<QuickModel, { name: string; idea: string }> = {
  'running-average': {
    name: 'Recent answers',
    idea: 'A running average of the student’s answers on the skill, starting from the class’s.',
  },
  bkt: {
    name: 'Learnt or not yet',
    idea: 'Bayesian knowledge tracing: a skill is learnt at some point, with lucky guesses and slips.',
  },
  logistic: {
    name: 'Track record and difficulty',
    idea: 'Logistic regression on how hard each question was, and the student’s answers on this skill and the others.',
  },
};

/** Heads a saved picture, and names the file. */
export const captionOf = ({ className, method }: Grounds): string =>
  `${className}, ${method.kind === 'model' ? `estimated by “${MODELS[method.trials[0].model].name}”` : 'plain counts'}`;
