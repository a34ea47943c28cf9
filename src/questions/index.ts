// The kinds of question: which one a question is, and what its rule makes of the answers.
import { z } from 'zod';
import { choice } from './choice';
import { choices } from './choices';
import { expression } from './expression';
import { number } from './number';
import { term } from './term';
import type { KindDefinition, KindEvidence, QuestionWording, Ruling } from './types';
import { written } from './written';

/** The first that recognises a question is its kind. */
export const KINDS = [choices, choice, number, expression, term, written] as const;

type KindSchema = (typeof KINDS)[number]['schema'];

export const questionKind = z.discriminatedUnion(
  'name',
  KINDS.map(({ schema }) => schema) as [KindSchema, ...KindSchema[]],
);

/** A kind's name, with its settings. */
export type QuestionKind = z.output<typeof questionKind>;

const nameOf = ({ schema }: (typeof KINDS)[number]): QuestionKind['name'] => schema.shape.name.value;

export function inferKind(evidence: KindEvidence): QuestionKind {
  const kind = KINDS.find(({ recognises }) => recognises(evidence)) ?? written;
  return questionKind.parse({ name: nameOf(kind) });
}

/** A ruling for each answer, in order. Null for a question that is the grader's. */
export function ruleOn(
  question: QuestionWording & { kind?: QuestionKind },
  answers: readonly string[],
): Ruling[] | null {
  const { kind, references } = question;
  const definition = KINDS.find((each) => nameOf(each) === kind?.name) as KindDefinition<z.ZodObject> | undefined;
  if (!kind || !definition?.ruleFor) return null;
  if (references.length === 0) return answers.map(() => ({ share: null, reason: 'The question has no reference.' }));
  const rule = definition.ruleFor(question, kind);
  const rulings = new Map([...new Set(answers)].map((answer) => [answer, rule(answer)]));
  return answers.map((answer) => rulings.get(answer) as Ruling);
}
