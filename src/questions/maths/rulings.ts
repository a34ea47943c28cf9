import type { Ruling } from '../types';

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
