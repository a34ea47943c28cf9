// A grader's predictions of any labels or of a score, by group, question, domain, length and rarity of question.
import { groupBy } from '../common/group-by';
import { oneLine, shortened, unusedName } from '../common/wording';
import type { Evaluation } from '../grading/evaluate';
import { questionKey } from '../grading/given-marks';
import type { TestedGrader } from '../grading/train-grader';
import { MARKS, type Question } from '../grading/types';
import { banded, byGroup, numbered, SHARED_NOTE, sharedWeights } from './dimensions';
import type { Cases, Dimension } from './types';

const LENGTH_BANDS = [0, 4, 8, 16, 32, 64];
const RARITY_BANDS = [0, 1, 10, 25, 50, 100];
const LONGEST_QUESTION = 70;

/** A test answer with its prediction, and without its text. */
export interface GradedAnswer {
  /** Its place among the test answers. Several seeds may each have predicted it. */
  answer: number;
  /** A name that no other question has. */
  question: string;
  domain: string;
  group: string;
  words: number;
  /** How many of its question's answers the grader had learned from. */
  trainingAnswers: number;
  /** The place of a label, or a score, like `predicted`. */
  truth: number;
  predicted: number;
  /** Of each label. Empty for a score, and where the grader gave only its verdict. */
  chances: number[];
}

interface TestAnswer {
  question: Question;
  text: string;
  domain: string;
  group?: string;
}

const keyOf = ({ question }: Pick<TestAnswer, 'question'>): string => questionKey(question);

function questionName({ id, text }: Question): string {
  const start = shortened(oneLine(text), LONGEST_QUESTION);
  // Leaves out the id that a question without one is given, and the number of its set.
  const ownId = text ? id.replace(/^\d+\//, '').replace(/^[0-9a-f]{12}$/, '') : id;
  return [...new Set([ownId, start])].filter(Boolean).join(': ');
}

/** All that is known of each test answer before it is predicted. */
export function describeAnswers(
  test: readonly TestAnswer[],
  training: readonly Pick<TestAnswer, 'question'>[],
): Omit<GradedAnswer, 'truth' | 'predicted' | 'chances'>[] {
  const trained = groupBy(training, keyOf);
  const names = new Map<string, string>();
  return test.map((tested, answer) => {
    const { question, text, domain, group = '' } = tested;
    const name = names.get(question.id) ?? unusedName(questionName(question), [...names.values()]);
    names.set(question.id, name);
    const words = text.match(/\S+/g)?.length ?? 0;
    return { answer, question: name, domain, group, words, trainingAnswers: trained.get(keyOf(tested))?.length ?? 0 };
  });
}

export function gradedByMarks({ training, heldOut, suggestions }: TestedGrader): GradedAnswer[] {
  return describeAnswers(heldOut, training).map((facts, index) => {
    const { mark, chances } = suggestions[index];
    return { ...facts, truth: MARKS.indexOf(heldOut[index].mark), predicted: MARKS.indexOf(mark), chances };
  });
}

/** Tells the best label from the rest, or the higher half of the scores from the lower. */
function rankingOf(answers: GradedAnswer[], labels: readonly string[] | null, correct: string): Cases['ranking'] {
  const rank = (
    of: string,
    isOne: (truth: number) => boolean,
    scoreOf: (answer: GradedAnswer) => number,
  ): Cases['ranking'] => ({
    of,
    outcomes: Uint8Array.from(answers, ({ truth }) => Number(isOne(truth))),
    scores: Float32Array.from(answers, scoreOf),
  });
  if (labels) {
    const best = labels.includes(correct) ? labels.indexOf(correct) : labels.length - 1;
    if (answers.some(({ chances }) => chances.length === 0)) return undefined;
    return rank(
      `"${labels[best]}"`,
      (truth) => truth === best,
      ({ chances }) => chances[best],
    );
  }
  const sorted = answers.map(({ truth }) => truth).sort((a, b) => a - b);
  const offCentre = (score: number): number => Math.abs(sorted.indexOf(score) - sorted.length / 2);
  const cut = [...new Set(sorted)].reduce((best, score) => (offCentre(score) <= offCentre(best) ? score : best));
  return rank(
    `a score of ${cut} or more`,
    (truth) => truth >= cut,
    ({ predicted }) => predicted,
  );
}

const byDomain = (domains: string[]): Dimension[] =>
  new Set(domains).size > 1
    ? [{ name: 'domain', title: 'Domain', slicesOf: (row) => [domains[row] || '(no domain)'] }]
    : [];

/**
 * @param labels Null for a numeric score.
 * @param correct The label of a right answer. If there is none, the last label is taken.
 */
export function gradingCases(answers: GradedAnswer[], labels: readonly string[] | null, correct = 'correct'): Cases {
  const numbers = numbered(answers.map(({ answer }) => answer));
  const { weights, isShared } = sharedWeights(numbers);
  const ranking = rankingOf(answers, labels, correct);
  const groups = byGroup(
    answers.map(({ group }) => group),
    numbers,
  );
  return {
    task: labels ? 'labels' : 'score',
    truths: Float32Array.from(answers, ({ truth }) => truth),
    predicted: Float32Array.from(answers, ({ predicted }) => predicted),
    confidence:
      labels && ranking ? Float32Array.from(answers, ({ chances, predicted }) => chances[predicted]) : undefined,
    weights,
    ranking,
    units: [
      { unit: 'question', numbers: numbered(answers.map(({ question }) => question)) },
      { unit: 'answer', numbers },
    ],
    dimensions: [
      ...groups,
      { name: 'question', title: 'Question', slicesOf: (row) => [answers[row].question] },
      ...byDomain(answers.map(({ domain }) => domain)),
      banded('length', 'Words in the answer', LENGTH_BANDS, (row) => answers[row].words),
      banded('rarity', 'Training answers to the question', RARITY_BANDS, (row) => answers[row].trainingAnswers),
    ],
    notes: [
      ...(isShared ? [SHARED_NOTE] : []),
      ...(ranking ? [] : ['The predictions have no chances, so there is no calibration, AUC or ABROCA.']),
      groups.length > 0
        ? 'Marked answers do not say whose they are, so chance is found by permuting the groups of answers, and not of students.'
        : 'The answers give no groups of students, so there are no scores by group and no ABROCA.',
    ],
  };
}

/** From the confusion matrices, which are all that version 0.1.0 kept of a grader's test. */
export function casesOfEvaluation(evaluation: Evaluation): Cases {
  const parts = evaluation.domains.length > 0 ? evaluation.domains : [{ ...evaluation, domain: '' }];
  const answers = parts.flatMap(({ domain, confusion }) =>
    confusion.flatMap((counts, truth) =>
      counts.flatMap((count, predicted) => Array.from({ length: count }, () => ({ domain, truth, predicted }))),
    ),
  );
  return {
    task: 'labels',
    truths: Float32Array.from(answers, ({ truth }) => truth),
    predicted: Float32Array.from(answers, ({ predicted }) => predicted),
    weights: new Float64Array(answers.length).fill(1),
    units: [{ unit: 'answer', numbers: Uint32Array.from(answers.keys()) }],
    dimensions: byDomain(answers.map(({ domain }) => domain)),
    notes: [
      'This grader was trained by an earlier version, which kept only its agreement in each domain. Train it again for scores by group, question and length, and for calibration.',
    ],
  };
}
