import type { QuestionDetails } from './types';

/** Whether its answers go to a rule, and not to the grader. */
export const isClosed = ({ kind }: Pick<QuestionDetails, 'kind'>): boolean =>
  kind !== undefined && kind.name !== 'written';
