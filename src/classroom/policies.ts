// What a question's policies and a student's excuse mean for an answer. `scoreOf` applies the right-or-wrong policy.
import type { ClassAnswer, QuestionPolicies } from './types';

/** A voided question's answers and an excused student's keep their marks, but wait for none and say nothing of mastery. */
export const isSetAside = ({ voided }: QuestionPolicies, { excused }: Pick<ClassAnswer, 'excused'>): boolean =>
  Boolean(voided || excused);

/** Whether it may go unanswered at no cost. */
export const isOptional = ({ bonus, voided }: QuestionPolicies): boolean => Boolean(bonus || voided);

/** The policies that are in force, as badges and tables name them. */
export function policyWordsOf({ rightOrWrong, bonus, voided }: QuestionPolicies): string[] {
  if (voided === 'dropped') return ['voided'];
  const words = [voided ? 'voided, full points for all' : rightOrWrong && 'right or wrong', bonus && 'bonus'];
  return words.filter((word) => typeof word === 'string');
}
