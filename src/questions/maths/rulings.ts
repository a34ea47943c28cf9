import type { Rule, Ruling } from '../types';
import { LONGEST_ANSWER } from './notation';

export const right = (reason: string): Ruling => ({ share: 1, reason });
export const wrong = (reason: string): Ruling => ({ share: 0, reason });
export const unsure = (reason: string): Ruling => ({ share: null, reason });

/** Of the rulings against several references. A doubt outranks anything short of full points. */
export function bestOf(rulings: Ruling[]): Ruling {
  const rank = ({ share }: Ruling): number => share ?? 0.9999;
  return rulings.reduce((best, ruling) => (rank(ruling) > rank(best) ? ruling : best));
}

/** The ruling that every reading of an answer gets, or else a doubt. */
export function agreedOf(rulings: Ruling[], doubt: string): Ruling {
  return rulings.every(({ share }) => share === rulings[0].share) ? rulings[0] : unsure(doubt);
}

/** For an answer with no maths in it, which is either no attempt or something that only the teacher can read. */
export function withoutMaths(text: string, doubt: string): Ruling {
  const isNoAttempt = /^(?:[-?. ]*|idk|dunno|no idea|not sure|pass|(?:i )?(?:do not|don'?t) know)[.!?]*$/i.test(text);
  return isNoAttempt ? wrong('It gives no answer.') : unsure(doubt);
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
    if (answer.length > LONGEST_ANSWER) return unsure(`It is too long to read as ${what}.`);
    if (texts.has(asText(answer))) return right('It is the reference.');
    return rules.length > 0 ? bestOf(rules.map((rule) => rule(answer))) : unsure(`The reference is not ${what}.`);
  };
}
