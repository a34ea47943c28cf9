// What a question takes from a set-up that it is offered, by an earlier sitting or by a mark scheme.
import { isDeepStrictEqual } from 'node:util';
import { ruleOn } from '../../questions';
import type { FieldSources } from '../merge/types';
import type { QuestionDetails } from '../types';
import { includesAll, pairRubrics, type Setup, SETUP_FIELDS, type SetupField } from './setup';

export interface SetupFit {
  change: Partial<Setup>;
  /** What the question holds, where the offer differs. */
  differing: Partial<Setup>;
  /** They differ in what answers are marked by, so a mixture would be neither's. */
  clashes: boolean;
}

export interface SetupHolder {
  details: QuestionDetails;
  sources: FieldSources;
  /** The teacher has marked some answer, and so has gone by the defaults too. */
  marked: boolean;
}

const isEmpty = (value: Setup[SetupField]): boolean =>
  value === undefined || (Array.isArray(value) && value.length === 0);

/** What a person or a file has set. A default or a guess is a gap, unless it shows that the offer is for another question. */
function heldBy({ details, sources, marked }: SetupHolder, offered: Setup): Partial<Setup> {
  const { text, kind, points, references, rubric, skills, rightOrWrong, bonus } = details;
  const contradictsKey = (): boolean =>
    Boolean(ruleOn({ text, ...offered }, references)?.some(({ share }) => share === 0));
  const arePointsOpen = sources.points === 'nobody' || (sources.points === 'inferred' && points <= offered.points);
  return {
    kind: marked ? (kind ?? { name: 'written' }) : sources.kind === 'teacher' ? kind : undefined,
    points: arePointsOpen && !marked && rubric.length === 0 ? undefined : points,
    references: sources.references === 'inferred' && !contradictsKey() ? [] : references,
    rubric,
    skills,
    rightOrWrong: marked ? Boolean(rightOrWrong) : rightOrWrong || undefined,
    bonus: marked ? Boolean(bonus) : bonus || undefined,
  };
}

/** The field's value with both in it. Undefined if they disagree. */
function agreed(field: SetupField, held: Partial<Setup>, offered: Setup): Setup[SetupField] {
  if (field === 'rubric') return pairRubrics(held.rubric ?? [], offered.rubric) ? held.rubric : undefined;
  if (field !== 'references' && field !== 'skills')
    return isDeepStrictEqual(held[field], offered[field]) ? held[field] : undefined;
  const own = held[field] ?? [];
  const added = offered[field].filter((text) => !includesAll(own, [text]));
  return added.length === 0 || includesAll(offered[field], own) ? [...own, ...added] : undefined;
}

/** Gaps are filled. Nothing that is held changes without `overwrite`, and in a clash nothing at all does. */
export function fitSetup(holder: SetupHolder, setup: Setup, overwrite: boolean): SetupFit {
  // Only a written answer has key points, whatever the question was guessed to be.
  const offered: Setup = setup.rubric.length > 0 ? { ...setup, kind: setup.kind ?? { name: 'written' } } : setup;
  const held = heldBy(holder, offered);
  const values = SETUP_FIELDS.filter((field) => !isEmpty(offered[field])).map(
    (field) => [field, isEmpty(held[field]) ? offered[field] : agreed(field, held, offered)] as const,
  );
  const disputed = values.filter(([, value]) => value === undefined).map(([field]) => field);
  const clashes = disputed.some(
    (field) => field === 'references' || field === 'rubric' || (field === 'points' && offered.rubric.length > 0),
  );
  // Her key points were written for her references and points, and go with them.
  const losesRubric = holder.details.rubric.length > 0 && offered.rubric.length === 0;
  const dropped: SetupField[] = losesRubric && (clashes || disputed.includes('points')) ? ['rubric'] : [];
  const replaced = [...disputed, ...dropped];
  const taken = [
    ...(clashes && !overwrite ? [] : values.filter(([, value]) => value !== undefined)),
    ...(overwrite ? replaced.map((field) => [field, offered[field]] as const) : []),
  ];
  return {
    change: Object.fromEntries(taken.filter(([field, value]) => !isDeepStrictEqual(value, holder.details[field]))),
    differing: Object.fromEntries(replaced.map((field) => [field, held[field]])),
    clashes,
  };
}
