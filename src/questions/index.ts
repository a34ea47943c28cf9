// The kinds of question: which one a question is, and what its rule makes of the answers.
import { z } from 'zod';
import { logBug } from '../common/log-bug';
import { countsOf } from '../text/counts';
import { choice } from './choice';
import { choices } from './choices';
import { expression } from './expression';
import { number } from './number';
import type { Option } from './options/listed-options';
import { exactKey } from './options/read-option';
import { forTeacher, wrong } from './rulings';
import { term } from './term';
import type { KindDefinition, KindEvidence, QuestionWording, Rule, Ruling } from './types';
import { written } from './written';

/** The first that recognises a question is its kind. If none does, it is written. */
export const KINDS = [written, choices, choice, number, expression, term] as const;

/** In characters. The time that any rule takes is bounded by these. */
const LONGEST_ANSWER = 1000;
const LONGEST_QUESTION = 4000;
const MOST_REFERENCES = 50;
/** A kind shows in this many answers as well as in more. */
const MOST_EVIDENCE = 150;
const FEWEST_ANSWERS = 5;
const MOST_STAND_INS = 15;

type KindSchema = (typeof KINDS)[number]['schema'];

export const questionKind = z.discriminatedUnion(
  'name',
  KINDS.map(({ schema }) => schema) as [KindSchema, ...KindSchema[]],
);

/** A kind's name, with its settings. */
export type QuestionKind = z.output<typeof questionKind>;

export type KindName = QuestionKind['name'];

const nameOf = ({ schema }: (typeof KINDS)[number]): KindName => schema.shape.name.value;

export const definitionOf = (name?: KindName): KindDefinition<z.ZodObject> =>
  (KINDS.find((each) => nameOf(each) === name) ?? written) as KindDefinition<z.ZodObject>;

/** By its name or its title, in any case. */
export function kindNamed(text: string): KindName | undefined {
  const key = text.trim().toLowerCase();
  const kind = KINDS.find((each) => key === nameOf(each) || key === each.title.toLowerCase());
  return kind && nameOf(kind);
}

/** A question's options and its last instruction are at its end. */
const withinLimits = ({ text, references }: QuestionWording): QuestionWording => ({
  text: text.slice(-LONGEST_QUESTION),
  references: references.filter((reference) => reference.trim() !== '').slice(0, MOST_REFERENCES),
});

const isTooLong = (text: string): boolean => text.length > LONGEST_ANSWER;

/** A fault in one rule must not stop an import or a class's marking. */
function orElse<Result>(attempt: () => Result, fallback: Result): Result {
  try {
    return attempt();
  } catch (error) {
    logBug(error);
    return fallback;
  }
}

function recognisedIn(evidence: KindEvidence): KindName | undefined {
  if (evidence.references.some(isTooLong)) return 'written';
  const kind = KINDS.find(({ recognises }) => orElse(() => recognises(evidence), false));
  return kind && nameOf(kind);
}

/** With no reference yet, each of the commonest answers stands in for one, and most must give the same kind. */
function votedIn(evidence: KindEvidence): KindName | undefined {
  if (evidence.references.length > 0 || evidence.answers.length < FEWEST_ANSWERS) return undefined;
  const commonest = [...countsOf(evidence.answers)].sort((a, b) => b[1] - a[1]).slice(0, MOST_STAND_INS);
  const votes = commonest.flatMap(([answer, count]) =>
    Array<KindName | undefined>(count).fill(recognisedIn({ ...evidence, references: [answer] })),
  );
  return [...countsOf(votes)].find(([, count]) => count > votes.length / 2)?.[0];
}

export function inferKind(given: KindEvidence): QuestionKind {
  const filled = given.answers.filter((answer) => answer.trim() !== '');
  const step = Math.ceil(filled.length / MOST_EVIDENCE);
  const answers = filled.filter((_, place) => place % step === 0).map((answer) => answer.slice(0, LONGEST_ANSWER));
  const evidence = { ...given, ...withinLimits(given), answers };
  return questionKind.parse({ name: recognisedIn(evidence) ?? votedIn(evidence) ?? 'written' });
}

/** A ruling for each answer, in order. Null for a question that is the grader's. */
export function ruleOn(
  question: QuestionWording & { kind?: QuestionKind },
  answers: readonly string[],
): Ruling[] | null {
  const { kind } = question;
  const { ruleFor } = definitionOf(kind?.name);
  if (!kind || !ruleFor) return null;
  const wording = withinLimits(question);
  if (wording.references.length === 0) return answers.map(() => forTeacher('The question has no reference.'));
  if (wording.references.some(isTooLong)) return answers.map(() => forTeacher('The reference is too long for a rule.'));

  const unread = forTeacher('The rule could not read it.');
  const rule = orElse<Rule>(
    () => ruleFor(wording, kind),
    () => unread,
  );
  function rulingOn(answer: string): Ruling {
    if (isTooLong(answer)) return forTeacher('It is too long for a rule.');
    return answer.trim() === '' ? wrong('Gives no answer.') : orElse(() => rule(answer), unread);
  }
  const rulings = new Map([...new Set(answers)].map((answer) => [answer, rulingOn(answer)]));
  return answers.map((answer) => rulings.get(answer) as Ruling);
}

/**
 * A question's known options, the right ones among them, and those that each answer chose, in order. An answer may
 * choose an option that is not among the known ones. Null for a question that has no options, or no answers.
 */
export function optionsChosen(
  question: QuestionWording & { kind?: QuestionKind },
  answers: readonly string[],
): { options: Option[]; right: Option[]; chosen: Option[][] } | null {
  const { optionsFor } = definitionOf(question.kind?.name);
  const readable = [...countsOf(answers)].filter(([answer]) => answer.trim() !== '' && !isTooLong(answer));
  if (!optionsFor || readable.length === 0) return null;
  const { text, references } = withinLimits(question);
  const hasReference = references.length > 0 && !references.some(isTooLong);
  // An LMS may have scored it without giving a reference. The commonest answer then shows how options are written.
  const [[commonest]] = readable.toSorted((a, b) => b[1] - a[1]);
  const reading = orElse(() => optionsFor({ text, references: hasReference ? references : [commonest] }), null);
  if (!reading) return null;

  const unlisted = new Map<string, Option>();
  function optionOf(thing: Option | string): Option {
    if (typeof thing !== 'string') return thing;
    const option = unlisted.get(exactKey(thing)) ?? { label: '', text: thing.trim() };
    unlisted.set(exactKey(thing), option);
    return option;
  }
  const chosenBy = new Map(
    readable.map(([answer]) => [answer, [...new Set(orElse(() => reading.read(answer), []).map(optionOf))]]),
  );
  return {
    options: reading.options,
    right: hasReference ? reading.right : [],
    chosen: answers.map((answer) => chosenBy.get(answer) ?? []),
  };
}
