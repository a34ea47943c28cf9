// When a question's kind is inferred, and from what. An import and the question's form go by the same rules.
import type { StatedKind } from '../answers/types';
import { inferKind, questionKind, type QuestionKind } from '../questions';
import type { KindEvidence } from '../questions/types';
import type { FieldSource } from './merge/types';
import type { ClassAnswer, QuestionDetails } from './types';

/** An essay box is also where teachers ask for a calculation, which a grader marks badly. */
const ASKED_AS_ESSAYS: QuestionKind['name'][] = ['number', 'expression'];

export const writtenTexts = (answers: readonly Pick<ClassAnswer, 'status' | 'text'>[]): string[] =>
  answers.flatMap(({ status, text }) => (status === 'answered' ? text : []));

/** The LMS's scores are not her marking. */
export const hasTeachersMark = ({ given }: Pick<ClassAnswer, 'given'>): boolean =>
  given !== null && given.origin !== 'lms';

/** Never a kind that the teacher chose, nor one that she has begun to mark by. */
export const isOpenToInference = (
  { rubric }: Pick<QuestionDetails, 'rubric'>,
  { source, marked }: { source: FieldSource | undefined; marked: boolean },
): boolean => source !== 'teacher' && !marked && rubric.length === 0;

/** What an earlier export said that the question is. */
export const statedKindOf = ({ kind }: QuestionDetails, source: FieldSource | undefined): StatedKind | undefined =>
  source === 'file' ? ((kind?.name ?? 'written') as StatedKind) : undefined;

/** A question that is still of the same kind keeps its settings. */
export function inferredKind(
  { text, references, kind: before }: Pick<QuestionDetails, 'text' | 'references' | 'kind'>,
  { statedKind, ...evidence }: Pick<KindEvidence, 'answers' | 'isScoredByLms'> & { statedKind?: StatedKind },
): { kind: QuestionKind; isStated: boolean } {
  const guess = inferKind({ text, references, ...evidence });
  const isStated = statedKind !== undefined && !(statedKind === 'written' && ASKED_AS_ESSAYS.includes(guess.name));
  const kind = isStated ? questionKind.parse({ name: statedKind }) : guess;
  return { kind: before?.name === kind.name ? before : kind, isStated };
}
