// What the rules for numbers and for expressions have in common.

import { shareOf } from '../evidence';
import { bestOf, forTeacher, right, wrong } from '../rulings';
import { isNoAnswer } from '../terms/lead-in';
import type { KindEvidence, Rule, Ruling } from '../types';
import { LONGEST_ANSWER, questionText } from './notation';

const ANSWERS_TRIED = 40;

/** Whether the reference passes the test, or while there is none, most of the answers. */
export function looksLike(
  { text, references, answers }: KindEvidence,
  test: (typed: string, question: string) => boolean,
): boolean {
  const question = questionText(text);
  const samples = references.length > 0 ? references.slice(0, 1) : answers.slice(0, ANSWERS_TRIED);
  return shareOf(samples, (typed) => test(typed, question)) > 0.7;
}

/** The ruling that every reading of an answer gets, or else a doubt. */
export function agreedOf(rulings: Ruling[], doubt: string): Ruling {
  return rulings.every(({ share }) => share === rulings[0].share) ? rulings[0] : forTeacher(doubt);
}

/** For an answer with no maths in it, which is either no attempt or something that only the teacher can read. */
export function withoutMaths(text: string, doubt: string): Ruling {
  return text === '' || isNoAnswer(text) ? wrong('Gives no answer.') : forTeacher(doubt);
}

/** One rule from all the references. One that `ruleFor` cannot read, such as "none" beside "0", is matched as text. */
export function ruleOnEach(
  references: readonly string[],
  what: string,
  ruleFor: (reference: string) => Rule | null,
): Rule {
  const asText = (text: string): string => text.trim().toLowerCase().replace(/\.$/, '');
  const rules: Rule[] = [];
  const texts = new Set<string>();
  for (const reference of references) {
    const rule = ruleFor(reference);
    if (rule) rules.push(rule);
    else texts.add(asText(reference));
  }
  return (answer) => {
    if (answer.length > LONGEST_ANSWER) return forTeacher(`It is too long to read as ${what}.`);
    if (texts.has(asText(answer))) return right('It is the reference.');
    return rules.length > 0 ? bestOf(rules.map((rule) => rule(answer))) : forTeacher(`The reference is not ${what}.`);
  };
}
