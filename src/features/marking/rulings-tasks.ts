// The rules run in a worker of their own, so that no student's text can hold up the API or the grader's advice.
import { definitionOf, inferKind, type QuestionKind, ruleOn } from '../../questions';
import type { KindEvidence, QuestionWording, Ruling } from '../../questions/types';
import type { LikelyKind } from './types';

const REQUESTS_KEPT = 64;

interface RulingRequest {
  question: QuestionWording & { kind?: QuestionKind };
  texts: string[];
}

/** By the whole request, the oldest first. Each turn to another question asks about all of the assignment's. */
const keptRulings = new Map<string, Ruling[]>();

export function rule(request: RulingRequest): Ruling[] {
  const key = JSON.stringify(request);
  const rulings = keptRulings.get(key) ?? ruleOn(request.question, request.texts) ?? [];
  keptRulings.set(key, rulings);
  if (keptRulings.size > REQUESTS_KEPT) keptRulings.delete([...keptRulings.keys()][0]);
  return rulings;
}

/** Null for a question that looks like a written one. */
export function likelyKind(evidence: KindEvidence): LikelyKind | null {
  const kind = inferKind(evidence);
  const { ruleFor, title } = definitionOf(kind.name);
  return ruleFor ? { kind, title } : null;
}
