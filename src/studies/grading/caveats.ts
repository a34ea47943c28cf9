// What a reader of a grading study's scores must know: what flatters a row, and which answers and labels count.
import { countOf, someOf } from '../../common/wording';
import { groupByQuestion } from '../../grading/answer-groups';
import type { Domain } from '../../grading/domain';
import { drawMarks, questionKey } from '../../grading/given-marks';
import { isToTrainingQuestion, isTrainingAnswer } from './known-corpora';

/** Whether some question of the test answers has no training answers to take marks from. */
export function hasUnseenQuestions({ training, test }: Domain): boolean {
  const trained = new Set(training.map(({ question }) => questionKey(question)));
  return test.some(({ question }) => !trained.has(questionKey(question)));
}

/** @param rows The labels of those that are, or start from, a grader that ships. */
export function flatteryCaveats(rows: string[], domains: Domain[]): string[] {
  const flattered = domains.flatMap(({ name, test }) => {
    const toKnown = test.filter(isToTrainingQuestion).length;
    if (toKnown === 0) return [];
    // Some short answers recur by chance, even in the official test splits.
    const seen = test.filter(isTrainingAnswer).length;
    const verbatim = seen > 0 ? `, and ${seen.toLocaleString('en')} are in them word for word` : '';
    return `in ${name}, ${toKnown.toLocaleString('en')} of the ${countOf(test.length, 'test answer')} are to questions of those splits${verbatim}`;
  });
  if (rows.length === 0 || flattered.length === 0) return [];
  return [
    `The graders that ship were trained on SciEntsBank's and Beetle's training splits, which flatters ${rows.join(' and ')}: ${flattered.join('; ')}.`,
  ];
}

/** @param most The largest number of marks that any row is given for a question. */
export function marksCaveats(domain: Domain, most: number): string[] {
  if (most === 0) return [];
  const { name, training, test } = domain;
  const { scored, pools } = drawMarks(test, training, most, 0);
  const questions = groupByQuestion(test);
  const left = new Set(scored.map(({ question }) => question.id));
  const dropped = questions.length - left.size;
  const short = pools.filter((pool) => pool.length < most && left.has(pool[0].question.id)).length;
  return [
    scored.length < test.length
      ? `In ${name}, ${countOf(most, 'answer')} to each question without training answers can be given as marks, so every row is scored on the other ${scored.length.toLocaleString('en')} of ${test.length.toLocaleString('en')}.`
      : `In ${name}, the marks given are those of training answers.`,
    ...(dropped > 0 ? [`That leaves nothing to score in ${countOf(dropped, 'question')} of ${name}.`] : []),
    ...(short > 0
      ? [`In ${name}, ${countOf(short, 'question has', 'questions have')} fewer than ${most} to give.`]
      : []),
  ];
}

export function targetCaveats(domains: Domain[], hasShippedRows: boolean): string[] {
  const namesWhere = (applies: (domain: Domain) => boolean): string =>
    domains
      .filter(applies)
      .map(({ name }) => name)
      .join(' and ');
  const fourLabels = namesWhere(({ target }) => target.kind === 'labels' && target.unaveraged.length > 0);
  const translated = (isTrained: boolean): string =>
    namesWhere(
      ({ target, training }) => hasShippedRows && target.kind !== 'marks' && training.length > 0 === isTrained,
    );
  // A misspelt label is a label of its own, which lowers the macro average.
  const ownLabels = domains.flatMap(({ name, target, usualLabels }) =>
    target.kind === 'labels' && !usualLabels ? `The labels of ${name} are ${someOf(target.labels, 12)}.` : [],
  );
  return [
    ...ownLabels,
    fourLabels &&
      `In ${fourLabels}, macro-F1 leaves out non_domain, as SemEval-2013's scorer does on SciEntsBank's unseen answers and questions.`,
    translated(true) &&
      `In ${translated(true)}, a row without training suggests one of three marks, each standing for the commonest label, or mean score, of the training answers and given marks that have it.`,
    translated(false) &&
      `In ${translated(false)}, a row without training suggests one of three marks, each standing for a fixed label or score, which only given marks can change.`,
  ].filter(Boolean);
}
