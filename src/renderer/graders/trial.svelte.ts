import type { Mark } from '../../api/types';

export interface TrialAnswer {
  key: number;
  text: string;
  mark?: Mark;
}

let nextKey = 0;

export const newAnswer = (text = ''): TrialAnswer => ({ key: nextKey++, text });

/** What has been typed into "Try it". It outlasts the screen, so that two graders can be tried on the same answers. */
export const trial = $state({ question: '', references: [''], answers: [newAnswer()] });

export function fillInExample(): void {
  trial.question = 'Why does a metal spoon feel colder than a wooden one in the same room?';
  trial.references = ['Metal conducts heat away from the hand faster than wood does.'];
  trial.answers = [
    'The metal conducts heat away from your hand faster than the wood.',
    'It draws the warmth out of your fingers more quickly.',
    'The spoon draws warmth out of my fingers quickly.',
    'Metal is a conductor.',
    'Because metal is always colder than wood.',
  ].map((text) => newAnswer(text));
}
