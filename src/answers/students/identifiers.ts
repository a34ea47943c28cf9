// Compares a student's identifiers: Canvas id, e-mail address, login and student number.
import type { Identity } from './identity';

/** The most trusted first: a student may type a number, but not an id that the LMS gave. */
export const IDENTIFIERS = ['canvasId', 'email', 'login', 'number'] as const;
export type Identifier = (typeof IDENTIFIERS)[number];

export const IDENTIFIER_WORDS: Record<Identifier, string> = {
  canvasId: 'Canvas id',
  email: 'e-mail address',
  login: 'login',
  number: 'student number',
};

export const NOBODY: Identity = { name: '', login: '', email: '', number: '', canvasId: '' };

export const namesSomeone = (identity: Identity): boolean => Object.values(identity).some(Boolean);

export const identifierKey = (value: string): string => value.normalize('NFKC').trim().toLowerCase();

/** A spreadsheet turns 00417 into 417. */
export const withoutZeros = (value: string): string => identifierKey(value).replace(/^0+(?=\d+$)/, '');

export const localPart = (email: string): string => identifierKey(email).replace(/@.*/s, '');

/** What the student might sign in as. Files disagree on whether "s1234" is a login or a number. */
export function handlesOf({ login, number, email }: Identity): string[] {
  return [login, number, email].map(identifierKey).filter(Boolean);
}

/** The first kind of identifier that both have, and that differs. */
export function conflictBetween(a: Identity, b: Identity): Identifier | undefined {
  const holds = (identity: Identity, value: string): boolean =>
    IDENTIFIERS.some((kind) => withoutZeros(identity[kind]) === withoutZeros(value));
  return IDENTIFIERS.find((kind) => a[kind] && b[kind] && !holds(a, b[kind]) && !holds(b, a[kind]));
}

/** Which of `identity`'s identifiers `other` has too, under whichever kind. */
export function identifiersInCommon(identity: Identity, other: Identity): Identifier[] {
  const held = [...IDENTIFIERS.map((kind) => identifierKey(other[kind])), localPart(other.email)].filter(Boolean);
  return IDENTIFIERS.filter((kind) => {
    const key = identifierKey(identity[kind]);
    return held.includes(key) || (kind === 'email' && key !== '' && handlesOf(other).includes(localPart(key)));
  });
}

/** A short number is unique only within a class, so it is weak evidence between files. */
export const isRollNumber = (value: string): boolean => /^\d{1,3}$/.test(value.trim());

/** What people write where they have no identifier to give. */
const PLACEHOLDER =
  /^(?:[^\p{L}\p{N}]*|#?n[./ ]?a\.?|none|nil|null|nan|no|unknown|tb[acd]|pending|missing|idk|x{2,}|(?:i )?(?:don['’]?t|do not) (?:know|have one)|(?:no|not) ?(?:e-?mail|id|number|known|given|available|applicable)|(?:none|no[-_.]?e?-?mail|no[-_.]?reply|unknown)@.*)$/iu;

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value.trim());

/** The identifier that names the student in a table. */
export function bestIdentifier({ login, number, email, canvasId, name }: Identity): string {
  return login || number || email || canvasId || name;
}
