// What the answers and their scores show of a question that no file spells out: its points, its kind and its references.
import { isDeepStrictEqual } from 'node:util';
import type { StatedKind } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { type KindName, questionKind, type QuestionKind } from '../../questions';
import { inferredKind, isOpenToInference, statedKindOf, writtenTexts } from '../infer-kind';
import type { QuestionDetails } from '../types';
import { normalised } from './compare-texts';
import type { Scale } from './plan-scores';
import type { PlannedDetails } from './question-details';
import type { ScoredAnswer } from './scored-answers';
import type { FieldSource, FieldSources } from './types';

/** As many as the question's form can save. */
const MOST_REFERENCES = 50;

export interface InferenceContext {
  /** Undefined for a new question. */
  stored: QuestionDetails | undefined;
  /** Of the stored question. */
  sources: FieldSources;
  answers: readonly ScoredAnswer[];
  /** The question had no answers before. */
  isFirstAnswered: boolean;
  /** The teacher has marked some answer. */
  marked: boolean;
  scale: Scale;
  /** The LMS marks it by itself. */
  automatic: boolean;
  /** The teacher does not want the LMS's scores. */
  declined: boolean;
  /** The files are a sheet of points, which shows nothing of the LMS's key. */
  isOnPaper: boolean;
  statedKind: StatedKind | undefined;
  /** In a `kind` column. */
  listedKind: KindName | undefined;
  /** In the preview. */
  chosenKind: QuestionKind | undefined;
}

function withField<Field extends keyof FieldSources>(
  { details, change, sources, ...planned }: PlannedDetails,
  { stored }: InferenceContext,
  [field, value, source]: [Field, QuestionDetails[Field], FieldSource],
): PlannedDetails {
  const isChange = stored && !isDeepStrictEqual(stored[field] ?? { name: 'written' }, value);
  return {
    ...planned,
    details: { ...details, [field]: value },
    change: isChange ? { ...change, [field]: value } : change,
    sources: { ...sources, [field]: source },
  };
}

const sourceOf = (
  field: keyof FieldSources,
  planned: PlannedDetails,
  context: InferenceContext,
): FieldSource | undefined => planned.sources[field] ?? context.sources[field];

/** A question is worth at least its highest score. */
function withPoints(planned: PlannedDetails, context: InferenceContext): PlannedDetails {
  const { scale, marked } = context;
  const { points, rubric } = planned.details;
  const source = sourceOf('points', planned, context);
  if ((source !== 'nobody' && source !== 'inferred') || marked || rubric.length > 0 || scale.highest === 0)
    return planned;
  return withField(planned, context, ['points', scale.outOf ?? Math.max(points, scale.highest), 'inferred']);
}

function withKind(planned: PlannedDetails, context: InferenceContext): PlannedDetails {
  const { stored, chosenKind, listedKind, marked, automatic } = context;
  const { details } = planned;
  if (chosenKind) {
    const kind = chosenKind.name === stored?.kind?.name ? stored.kind : chosenKind;
    return withField(planned, context, ['kind', kind, 'teacher']);
  }
  const source = sourceOf('kind', planned, context);
  if (listedKind && (!stored || isOpenToInference(details, { source, marked }))) {
    const kind = details.kind?.name === listedKind ? details.kind : questionKind.parse({ name: listedKind });
    return withField(planned, context, ['kind', kind, 'file']);
  }
  const hasNews = stored ? 'references' in planned.change || context.isFirstAnswered || !source : !details.kind;
  if (!hasNews || (stored && !isOpenToInference(details, { source, marked }))) return planned;
  const { kind, isStated } = inferredKind(details, {
    answers: writtenTexts(context.answers),
    isScoredByLms: automatic,
    statedKind: context.statedKind ?? statedKindOf(details, source),
  });
  return withField(planned, context, ['kind', kind, isStated ? 'file' : 'inferred']);
}

/** The answers that always earned full points, the commonest first. */
function keyOfLms({ answers, scale: { outOf } }: InferenceContext): string[] {
  const scored = answers.filter(({ status, points }) => status === 'answered' && points !== null);
  return [...groupBy(scored, ({ text }) => normalised(text).toLowerCase()).values()]
    .filter((alike) => outOf && alike.every(({ points }) => (points as number) >= outOf))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_REFERENCES)
    .map(([{ text }]) => text);
}

/** A choice that has no reference takes the LMS's key, and follows it through a regrade. */
function withReferences(planned: PlannedDetails, context: InferenceContext): PlannedDetails {
  const { kind, references } = planned.details;
  const source = sourceOf('references', planned, context);
  const isGap = source === 'inferred' || (references.length === 0 && source !== 'teacher');
  const isChoice = kind?.name === 'choice' || kind?.name === 'choices';
  if (!isGap || !isChoice || context.isOnPaper || context.scale.outOf === null) return planned;
  const key = context.declined ? [] : keyOfLms(context);
  if (references.length === key.length && key.every((text) => references.includes(text))) return planned;
  return withField(planned, context, ['references', key, key.length > 0 ? 'inferred' : 'nobody']);
}

export const withInferredDetails = (planned: PlannedDetails, context: InferenceContext): PlannedDetails =>
  [withPoints, withKind, withReferences].reduce((soFar, infer) => infer(soFar, context), planned);
