// Makes a domain from its data: merges its labels, splits it, and numbers what is to be predicted.
import { labelKey } from '../../answers/marked/labels';
import { Refusal } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { type Domain, type DomainData, type Parts, splitDomain } from '../../grading/domain';
import { drawMarks } from '../../grading/given-marks';
import { type Prediction, type Target, type TargetedAnswer, THREE_MARKS } from '../../grading/targets';
import { type LabelledAnswer, type Mark, MARKS } from '../../grading/types';
import type { Scored } from '../../statistics/bootstrap';
import type { TaskChoices } from './choices';
import { isOfSciEntsBank } from './known-corpora';
import { markOfSemEval, NON_DOMAIN, SEMEVAL_TASKS, type SemEvalTask } from './semeval-tasks';

/** More than this are scores or comments, and each would get an output of its own. */
const MOST_LABELS = 100;

type Named = TaskChoices & { name: string };
type WithLabel = LabelledAnswer & { label: string };

const keysOf = (answers: WithLabel[]): string[] => [...new Set(answers.map(({ label }) => label))];

function inSemEval(name: string, task: SemEvalTask, answers: WithLabel[]): WithLabel[] {
  const foreign = keysOf(answers).filter((label) => !task.labels.includes(label) && !task.merged.includes(label));
  if (foreign.length > 0) {
    throw new Refusal(
      `${name} has the label ${someOf(foreign)}, which is none of ${task.title}'s: ${task.labels.join(', ')}. Give the 5-way files, or merge each label into one of those.`,
    );
  }
  return answers.map((answer) => ({
    ...answer,
    mark: markOfSemEval(answer.label),
    label: task.merged.includes(answer.label) ? 'incorrect' : answer.label,
  }));
}

/** Gives each answer the label that counts, spelt in one way. */
function relabelled({ name, predict = 'marks', merge = {} }: Named, answers: LabelledAnswer[]): WithLabel[] {
  if (predict === 'marks') return answers.map((answer) => ({ ...answer, label: answer.mark as Mark }));
  const merges = new Map(Object.entries(merge).map(([from, to]) => [labelKey(from), to && labelKey(to)]));
  const merged = answers.flatMap((answer) => {
    const own = labelKey(answer.label ?? '');
    const label = merges.has(own) ? merges.get(own) : own;
    return label ? [{ ...answer, label }] : [];
  });
  const task = SEMEVAL_TASKS[predict];
  return task ? inSemEval(name, task, merged) : merged;
}

function scoreTarget({ name, scale }: Named, { training, validation, test }: Parts<WithLabel>): Target {
  const all = keysOf([...training, ...validation, ...test]);
  const words = all.filter((label) => !Number.isFinite(Number(label)));
  if (words.length > 0)
    throw new Refusal(`${name} cannot predict a score, because it has the label ${someOf(words)}, which is no number.`);
  if (!scale && training.length === 0)
    throw new Refusal(`${name} has no training answers to take its scale from. Give its lowest and highest score.`);
  const trained = keysOf([...training, ...validation]).map(Number);
  const [lowest, highest] = scale ?? [Math.min(...trained), Math.max(...trained)];
  if (lowest >= highest) throw new Refusal(`The scale of ${name} cannot run from ${lowest} to ${highest}.`);
  const outside = scale ? all.filter((label) => Number(label) < lowest || Number(label) > highest) : [];
  if (outside.length > 0)
    throw new Refusal(`${name} has the score ${someOf(outside)}, outside its scale of ${lowest} to ${highest}.`);
  return { kind: 'score', lowest, highest };
}

function targetFor(set: Named, parts: Parts<WithLabel>): Target {
  const { name, predict = 'marks' } = set;
  if (predict === 'marks') return THREE_MARKS;
  if (predict === 'score') return scoreTarget(set, parts);
  const found = keysOf(Object.values(parts).flat());
  const task = SEMEVAL_TASKS[predict];
  if (task) {
    if (predict === 'semeval-3way' && !found.includes('contradictory'))
      throw new Refusal(
        `${name} has no contradictory answer, as if it had only the labels of the 2-way task. Give the 3-way or 5-way files.`,
      );
    const leavesOut = task.labels.includes(NON_DOMAIN) && parts.test.some(isOfSciEntsBank);
    return { kind: 'labels', labels: task.labels, unaveraged: leavesOut ? [NON_DOMAIN] : [] };
  }
  if (found.length < 2) throw new Refusal(`Every answer of ${name} has the label ${someOf(found)}.`);
  if (found.length > MOST_LABELS) {
    throw new Refusal(
      `${name} has ${countOf(found.length, 'label')}, and the limit is ${MOST_LABELS}. Merge some, or predict a score.`,
    );
  }
  return { kind: 'labels', labels: found.sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1)), unaveraged: [] };
}

function checkChoices({ name, predict = 'marks', merge, scale }: Named, answers: LabelledAnswer[]): void {
  if (merge && predict === 'marks')
    throw new Refusal(`${name} merges labels, but predicts the three marks. Let it predict its own labels.`);
  if (scale && predict !== 'score') throw new Refusal(`${name} has a scale, but does not predict a score.`);
  const present = new Set(merge && answers.map(({ label = '' }) => labelKey(label)));
  const absent = Object.keys(merge ?? {}).filter((label) => !present.has(labelKey(label)));
  if (absent.length > 0) throw new Refusal(`${name} has no label ${someOf(absent)} to merge.`);
}

export function domainOf(
  set: Named & DomainData<LabelledAnswer> & { seen: boolean; paragraphs?: string[]; target?: Target },
): Domain {
  const { name, seen, answers, test, leaveOut, paragraphs = [] } = set;
  checkChoices(set, [...(answers ?? []), ...(test ?? [])]);
  const parts = splitDomain({
    name,
    leaveOut,
    answers: answers && relabelled(set, answers),
    test: test && relabelled(set, test),
  });
  const target = set.target ?? targetFor(set, parts);
  const numbered = (part: WithLabel[]): TargetedAnswer[] =>
    part.map((answer) => ({
      ...answer,
      truth: target.kind === 'score' ? Number(answer.label) : target.labels.indexOf(answer.label),
    }));
  const task = set.predict && SEMEVAL_TASKS[set.predict];
  return {
    name,
    seen,
    target,
    paragraphs,
    training: numbered(parts.training),
    validation: numbered(parts.validation),
    test: numbered(parts.test),
    usualLabels: task && MARKS.map((mark) => task.labels.indexOf(task.byMark[mark])),
  };
}

/** The test answers that every row is scored on under this seed, in the order of the rows of its predictions. */
export function scoredAnswers(
  { test, training }: Domain,
  reserved: number | undefined,
  seed: number,
): TargetedAnswer[] {
  return drawMarks(test, training, reserved ?? 0, seed).scored;
}

/** Groups are the questions, numbered in the order of `all`, so that a number means the same under every seed. */
export function scoredOf(answers: TargetedAnswer[], predictions: Prediction[], all = answers): Scored {
  const questions = new Map([...new Set(all.map(({ question }) => question.id))].map((id, group) => [id, group]));
  return {
    groups: Float32Array.from(answers, ({ question }) => questions.get(question.id) as number),
    truths: Float32Array.from(answers, ({ truth }) => truth),
    predicted: Float32Array.from(predictions, ({ value }) => value),
  };
}
