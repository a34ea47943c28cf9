import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { type Mark, MARKS } from '../../grading/types';
import type { AnswerRecord } from '../sheet/answer-records';
import { lineOf } from '../notes';
import { textKey } from '../cells';
import type { LabelMapping, MarkedAnswerOptions, ScoreThresholds } from './types';

/** Ours, then the rest of SemEval's five. */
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

const OUT_OF_FIVE: ScoreThresholds = { correctFrom: 4.5, incorrectUpTo: 2.5 };

export interface MappedLabels {
  /** For each record. Null leaves it out. */
  marks: (Mark | null)[];
  mapping: LabelMapping[];
  thresholds: ScoreThresholds | null;
  notes: string[];
}

export function mapLabels(records: AnswerRecord[], options: MarkedAnswerOptions): MappedLabels {
  const chosen = Object.entries(options.labels ?? {});
  const named = new Map([...Object.entries(KNOWN_LABELS), ...chosen].map(([label, mark]) => [labelKey(label), mark]));
  const keys = records.map(({ label }) => labelKey(label));
  const values = new Map<string, { first: AnswerRecord; count: number }>();
  for (const [index, key] of keys.entries()) {
    values.set(key, { first: values.get(key)?.first ?? records[index], count: (values.get(key)?.count ?? 0) + 1 });
  }

  const isScore = (key: string): boolean => Number.isFinite(parseNumber(key));
  const unnamed = [...values].filter(([key]) => key !== '' && !named.has(key));
  const unknown = unnamed.filter(([key]) => !isScore(key)).map(([, { first }]) => first);
  if (unknown.length > 0) throw unknownLabels(unknown);
  // A code that the user leaves out, such as 99 for absent, is not part of the scale.
  const scores = [...values.keys()].filter((key) => isScore(key) && named.get(key) !== null).map(Number);
  const scale = unnamed.length > 0 ? chooseThresholds(scores, options) : undefined;
  const markOf = (key: string): Mark | null => {
    if (named.has(key) || key === '' || !scale) return named.get(key) ?? null;
    if (Number(key) >= scale.thresholds.correctFrom) return 'correct';
    return Number(key) <= scale.thresholds.incorrectUpTo ? 'incorrect' : 'partial';
  };

  const rank = (key: string): number => [...MARKS, null].indexOf(markOf(key));
  const mapping = [...values]
    .sort(([a], [b]) => rank(a) - rank(b) || Number(b) - Number(a) || a.localeCompare(b))
    .map(([key, { first, count }]) => ({ value: key && first.label, mark: markOf(key), count }));
  const unused = chosen.map(([label]) => label).filter((label) => !values.has(labelKey(label)));
  const notes = [
    ...(scale ? [scale.note] : []),
    ...(unused.length > 0 ? [`No answer has the label ${someOf(unused)}.`] : []),
  ];
  return { marks: keys.map(markOf), mapping, thresholds: scale?.thresholds ?? null, notes };
}

/** "Non-domain" is `non_domain`, "4,50" is 4.5, and "N/A" is no label. Signs stay, since "A-" is not "A". */
function labelKey(label: string): string {
  const text = textKey(label);
  const score = parseNumber(text.replace(/ ?%$/, ''));
  if (Number.isFinite(score)) return String(score);
  return isMissingValue(text) ? '' : text.replace(/(?<=\p{L})[ _-]+(?=\p{L})/gu, '_');
}

function chooseThresholds(
  scores: number[],
  options: Partial<ScoreThresholds>,
): { thresholds: ScoreThresholds; note: string } {
  const top = scores.reduce((highest, score) => Math.max(highest, score), 1);
  const share = (fraction: number): number => Number((top * fraction).toPrecision(3));
  // Half marks on a short scale, such as 1 of 2, are a teacher's "partly right".
  const usual = top === 5 ? OUT_OF_FIVE : { correctFrom: share(0.9), incorrectUpTo: share(1 / 3) };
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

function unknownLabels(firsts: AnswerRecord[]): Refusal {
  const labels = someOf(
    firsts.map(({ label }) => label),
    10,
  );
  const subject = firsts.length === 1 ? `The label ${labels} is` : `The labels ${labels} are`;
  return new Refusal(
    `${subject} not known (first on ${lineOf(firsts[0])}). Map each label to correct, partial or incorrect, or choose another column for the mark.`,
  );
}
