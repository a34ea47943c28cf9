import type { AnswerTally, MasteryBasis, PartialCredit, QuickModel, ResponseTally, SkillResult } from '../../api/types';
import { sectionLabel } from '../../classroom/sections';
import { countOf } from '../../common/wording';
import { withAsOf } from '../mastery/as-of';
import { percent, whole } from '../shared/format';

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
  forgetting: {
    name: 'Track record and time',
    idea: 'As “Track record and difficulty”, and a skill fades while it is left. Tried only where a class does worse after longer breaks.',
  },
};

/** Heads a saved picture, and names the file. */
export const captionOf = ({ className, method, asOf }: MasteryBasis): string =>
  withAsOf(
    `${className}, ${method.kind === 'model' ? `estimated by “${MODELS[method.trials[0].model].name}”` : 'plain counts'}`,
    asOf,
  );

export const countsTime = ({ method }: MasteryBasis): boolean =>
  method.kind === 'model' && method.trials[0].model === 'forgetting';

export function describeTime(basis: MasteryBasis): string {
  if (countsTime(basis))
    return 'Time is counted. This class does worse on a skill after a longer break, so a student’s chance falls from their last right answer on it.';
  if (basis.undated.length > 0)
    return 'Time is not counted while an assignment has only the day of its import as its date.';
  return 'Time is not counted, since the marks so far show no clear forgetting. A date only leaves out later assignments.';
}

/** Each completes "A partial mark counts as". */
export const PARTIAL_RULES: Record<PartialCredit, string> = {
  wrong: 'Wrong',
  right: 'Right',
  'half-the-points': 'Right if it earned at least half the points',
};

export const describeTally = ({ marked, partial, blank, unmarked, absent }: ResponseTally): string =>
  `Counted: ${countOf(marked, 'mark')} (${whole(partial)} partial), and ${countOf(blank, 'blank')} as wrong. ` +
  `Not counted: ${whole(unmarked)} not yet marked, ${whole(absent)} absent, and suggestions.`;

export const hasNoResponses = ({ marked, blank }: ResponseTally): boolean => marked + blank === 0;

/** "3 right, 1 partly right, 2 wrong", without those of which there are none. */
export const describeAnswers = ({ right, partial, wrong }: AnswerTally): string =>
  Object.entries({ right, 'partly right': partial, wrong })
    .filter(([, count]) => count > 0)
    .map(([words, count]) => `${whole(count)} ${words}`)
    .join(', ');

export function describeStuck({ stuck, students, tooEarly }: SkillResult, answersToTell: number): string {
  if (tooEarly === students) return `Too early to say who is stuck: nobody has ${answersToTell} answers on this skill.`;
  const found =
    stuck.length > 0
      ? `${whole(stuck.length)} of ${countOf(students, 'student')} ${stuck.length > 1 ? 'are' : 'is'} stuck.`
      : 'Nobody is stuck.';
  return tooEarly > 0 ? `${found} It is too early to say for ${countOf(tooEarly, 'student')}.` : found;
}

/** What the chance is a chance of. */
const LIKELY_TO: Record<PartialCredit, string> = {
  wrong: 'get the next one fully right',
  right: 'get the next one at least partly right',
  'half-the-points': 'earn half of the next one’s points or more',
};

export function describeResult(result: SkillResult, { method, partialCredit }: MasteryBasis): string {
  const { chance, questionCount } = result;
  const counts = `Answers to ${countOf(questionCount, 'question')} so far: ${describeAnswers(result)}.`;
  return method.kind === 'counts'
    ? counts
    : `${counts} On average, ${percent(chance)} likely to ${LIKELY_TO[partialCredit]}.`;
}

/** Between the sections of one class, a smaller gap in the mean chance is not worth acting on. */
const LEAST_GAP = 0.05;

/** Empty where there is nothing to compare. */
export function compareSections({ bySection }: SkillResult): string {
  if (bySection.length < 2) return '';
  const [weakest, next] = bySection;
  const figures = bySection.map(({ section, chance }) => `${sectionLabel(section)}: ${percent(chance)}`).join(' · ');
  const standsOut = weakest.section !== '' && next.chance - weakest.chance >= LEAST_GAP;
  return standsOut ? `${weakest.section} needs it most (${figures}).` : `By section, the weakest first (${figures}).`;
}
