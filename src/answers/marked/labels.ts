// Turns the labels or scores of marked answers into our three marks.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { type Mark, MARKS } from '../../grading/types';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { textKey } from '../cells';
import { lineOf } from '../notes';
import type { AnswerRecord } from '../sheet/answer-records';
import type { LabelMapping, MarkedAnswerOptions, ScoreThresholds } from './types';

/** Our marks, and SemEval's 5-way labels. */
const KNOWN_LABELS: Record<string, Mark> = {
  correct: 'correct',
  partial: 'partial',
  incorrect: 'incorrect',
  'partially correct': 'partial',
  partially_correct_incomplete: 'partial',
  contradictory: 'incorrect',
  irrelevant: 'incorrect',
  non_domain: 'incorrect',
};

/** Among scores it says that one is missing, but it is also a usual label, as in full, some and none. */
const NONE = 'none';

const OUT_OF_FIVE: ScoreThresholds = { correctFrom: 4.5, incorrectUpTo: 2.5 };

interface MappedLabels {
  /** Null leaves the answer out. Undefined keeps it without a mark, which needs `keepLabels`. */
  markOf(record: AnswerRecord): Mark | null | undefined;
  mapping: LabelMapping[];
  thresholds: ScoreThresholds | null;
  notes: string[];
}

export function mapLabels(records: AnswerRecord[], options: MarkedAnswerOptions): MappedLabels {
  const chosen = Object.entries(options.labels ?? {});
  const markByLabel = new Map(
    [...Object.entries(KNOWN_LABELS), ...chosen].map(([label, mark]) => [labelKey(label), mark]),
  );
  const values = groupBy(records, ({ label }) => labelKey(label));

  const isScore = (key: string): boolean => Number.isFinite(parseNumber(key));
  if (!markByLabel.has(NONE) && (!options.keepLabels || [...values.keys()].some(isScore))) markByLabel.set(NONE, null);
  const unmapped = [...values].filter(([key]) => key !== '' && !markByLabel.has(key));
  const unknown = unmapped.filter(([key]) => !isScore(key)).map(([, [first]]) => first);
  if (unknown.length > 0 && !options.keepLabels) throw unknownLabels(unknown);
  // A code that the user leaves out, such as 99 for absent, is not part of the scale.
  const scores = [...values.keys()].filter((key) => isScore(key) && markByLabel.get(key) !== null).map(Number);
  const scale = unmapped.length > unknown.length ? chooseThresholds(scores, options) : undefined;
  const markOf = (key: string): Mark | null | undefined => {
    if (markByLabel.has(key) || key === '') return markByLabel.get(key) ?? null;
    if (!scale || !isScore(key)) return undefined;
    if (Number(key) >= scale.thresholds.correctFrom) return 'correct';
    return Number(key) <= scale.thresholds.incorrectUpTo ? 'incorrect' : 'partial';
  };

  const rank = (key: string): number => [...MARKS, undefined, null].indexOf(markOf(key));
  const mapping = [...values]
    .sort(([a], [b]) => rank(a) - rank(b) || Number(b) - Number(a) || a.localeCompare(b))
    .map(([key, alike]) => ({ value: key && alike[0].label, mark: markOf(key), count: alike.length }));
  const unused = chosen.map(([label]) => label).filter((label) => !values.has(labelKey(label)));
  const notes = [
    ...(scale ? [scale.note] : []),
    ...(unknown.length > 0 ? [keptWithoutMark(unknown)] : []),
    ...(unused.length > 0 ? [`No answer has the label ${someOf(unused)}.`] : []),
  ];
  return { markOf: ({ label }) => markOf(labelKey(label)), mapping, thresholds: scale?.thresholds ?? null, notes };
}

/** "Non-domain" is `non_domain`, "4,50" is 4.5, and "N/A" is no label. Signs stay, since "A-" is not "A". */
export function labelKey(label: string): string {
  const text = textKey(label);
  const score = parseNumber(text.replace(/ ?%$/, ''));
  if (Number.isFinite(score)) return String(score);
  if (isMissingValue(text) && text !== NONE) return '';
  return text.replace(/(?<=\p{L})\.$/u, '').replace(/(?<=\p{L})[ _-]+(?=\p{L})/gu, '_');
}

function chooseThresholds(
  scores: number[],
  options: Partial<ScoreThresholds>,
): { thresholds: ScoreThresholds; note: string } {
  const top = scores.reduce((highest, score) => Math.max(highest, score), 1);
  const ofTop = (fraction: number): number => Number((top * fraction).toPrecision(3));
  // Half marks on a short scale, such as 1 of 2, are a teacher's "partly right".
  const usual = top === 5 ? OUT_OF_FIVE : { correctFrom: ofTop(0.9), incorrectUpTo: ofTop(1 / 3) };
  const { correctFrom = usual.correctFrom, incorrectUpTo = usual.incorrectUpTo } = options;
  if (!(incorrectUpTo < correctFrom)) {
    throw new Refusal(
      `Scores cannot be correct from ${correctFrom} and incorrect up to ${incorrectUpTo}. The first threshold must be the higher.`,
    );
  }
  const assumed = options.correctFrom === undefined || options.incorrectUpTo === undefined;
  const basis = assumed ? ` This takes every question to be out of ${top}. If that is wrong, set the thresholds.` : '';
  return {
    thresholds: { correctFrom, incorrectUpTo },
    note: `A score of ${correctFrom} or more is correct, ${incorrectUpTo} or less is incorrect, and the rest are partial.${basis}`,
  };
}

function keptWithoutMark(examples: AnswerRecord[]): string {
  const labels = someOf(examples.map(({ label }) => label));
  return `No mark is known for ${labels}, so only a study that predicts the file's own labels can use these answers.`;
}

function unknownLabels(examples: AnswerRecord[]): Refusal {
  const values = examples.map(({ label }) => label);
  const labels = someOf(values, 10);
  const subject = examples.length === 1 ? `The label ${labels} is` : `The labels ${labels} are`;
  return new Refusal(
    `${subject} not known (first on ${lineOf(examples[0])}). Map each label to correct, partial or incorrect, or choose another column for the mark.`,
  );
}
