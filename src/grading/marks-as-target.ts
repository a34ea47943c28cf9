// How a grader that knows only our three marks answers other labels, or a score. It never sees a scored answer's label.
import { groupBy } from '../common/group-by';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { argMax, dot } from '../statistics/softmax';
import { mean, sum } from '../statistics/summary';
import type { Domain } from './domain';
import type { Suggestion } from './grader/grader';
import type { Prediction, Target, TargetedAnswer } from './targets';
import { type Mark, MARKS } from './types';

/** What a mark means over the whole domain counts as much as this many of one question's given marks. */
const PRIOR_WEIGHT = 2;

/** What a mark stands for: each label's share of it, or its mean score alone. */
type Meaning = number[];

const meaningOfTruth = (target: Target, truth: number): Meaning =>
  target.kind === 'score' ? [truth] : target.labels.map((_, label) => Number(label === truth));

const meaningsIn = (target: Target, answers: readonly TargetedAnswer[], mark: Mark): Meaning[] =>
  answers.filter((answer) => answer.mark === mark).map(({ truth }) => meaningOfTruth(target, truth));

const columnsOf = (rows: Meaning[]): number[][] => rows[0].map((_, column) => rows.map((row) => row[column]));

/** From the import's mapping alone: which labels became this mark, and not how often or where. */
function onlyLabelOf({ name, test }: Domain, mark: Mark): number | undefined {
  const labels = groupBy(
    test.filter((answer) => answer.mark === mark),
    ({ truth }) => truth,
  );
  if (labels.size < 2) return [...labels.keys()].at(0);
  const names = someOf([...labels.values()].map(([{ label = '' }]) => label));
  throw new Refusal(
    `It suggests the three marks, and in ${name} "${mark}" could mean any of ${names}. Give the domain training answers, or merge those labels.`,
  );
}

function meaningOfMark(domain: Domain, mark: Mark): Meaning {
  const { name, target, training, usualLabels } = domain;
  const place = MARKS.indexOf(mark);
  const trained = meaningsIn(target, training, mark);
  if (trained.length > 0) return columnsOf(trained).map(mean);
  if (target.kind === 'score') return [[target.highest, mean([target.highest, target.lowest]), target.lowest][place]];
  const label = usualLabels?.[place] ?? (training.length === 0 ? onlyLabelOf(domain, mark) : undefined);
  if (label !== undefined) return meaningOfTruth(target, label);
  if (mark === 'partial') return meaningOfMark(domain, 'incorrect');
  throw new Refusal(`It suggests the three marks, and no label of ${name} was imported as "${mark}".`);
}

/** What each of MARKS stands for before any is given. Refuses a domain in which that cannot be said. */
export function meaningsOfMarks(domain: Domain): Meaning[] {
  const { name, target, training, validation, test } = domain;
  if (target.kind === 'marks') return MARKS.map((_, place) => meaningOfTruth(target, place));
  const unmapped = new Set(
    [...training, ...validation, ...test].flatMap(({ mark, label = '' }) => (mark ? [] : label)),
  );
  if (unmapped.size > 0) {
    throw new Refusal(
      `It suggests the three marks, and ${name} does not say which of them ${someOf([...unmapped])} is. Map each label to a mark when importing, or fine-tune a model.`,
    );
  }
  return MARKS.map((mark) => meaningOfMark(domain, mark));
}

function predictionOf(target: Target, meanings: Meaning[], { mark, chances, tooLong }: Suggestion): Prediction {
  if (target.kind === 'marks') return { value: MARKS.indexOf(mark), chances };
  // An answer that was read in parts is never suggested as correct.
  const [correct, partial, incorrect] = chances;
  const allowed = tooLong ? [0, correct + partial, incorrect] : chances;
  if (target.kind === 'score') return { value: dot(allowed, meanings.flat()), chances: [] };
  const likeliest = meanings.map(argMax);
  const byLabel = target.labels.map((_, label) => sum(allowed.filter((_, place) => likeliest[place] === label)));
  return { value: argMax(byLabel), chances: byLabel };
}

/**
 * Each mark stands for the commonest label, or the mean score, of the training answers and given marks that have it.
 *
 * @param suggestions One for each of `scored`.
 */
export function predictionsFromMarks(
  domain: Domain,
  scored: readonly Pick<TargetedAnswer, 'question'>[],
  suggestions: readonly Suggestion[],
  given: readonly TargetedAnswer[],
): Prediction[] {
  const { target } = domain;
  const overall = meaningsOfMarks(domain);
  const byQuestion = new Map<string, Meaning[]>();
  for (const [id, marked] of groupBy(given, ({ question }) => question.id)) {
    const meanings = MARKS.map((mark, place) => {
      const prior = new Array<Meaning>(PRIOR_WEIGHT).fill(overall[place]);
      return columnsOf([...prior, ...meaningsIn(target, marked, mark)]).map(mean);
    });
    byQuestion.set(id, meanings);
  }
  return scored.map(({ question }, index) =>
    predictionOf(target, byQuestion.get(question.id) ?? overall, suggestions[index]),
  );
}
