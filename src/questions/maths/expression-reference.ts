// The reference of an expression question, and the conventions of notation that it sets for the answers.
import { EULER, variablesOf } from './formula';
import { LONGEST_ANSWER, plainNotation } from './notation';
import type { Ambiguity, Conventions } from './read-formula';
import {
  type Clause,
  clausesIn,
  hasWords,
  intervalsToInequalities,
  mathsIn,
  readClauses,
  readStatement,
  type Statement,
} from './statements';

export interface ExpressionReference {
  /** In plain notation. */
  text: string;
  /** One for each way that it can be read. */
  readings: Clause[][];
  variables: string[];
  conventions: Conventions;
  /** Ambiguous notation that the reference uses too, and which therefore means the same in an answer. */
  settled: Set<Ambiguity>;
  /** The maths in the question. */
  givens: Statement[];
  /** It ends in a constant of integration, which `readings` leave out. */
  hasConstant: boolean;
}

export const CONSTANT_OF_INTEGRATION = / ?\+ ?(?:[ck]|const(?:ant)?)\.?$|^[ck] ?\+ ?/i;

const otherCase = (name: string): string => (name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase());

function meaningsIn(text: string): Map<string, string> {
  const meanings = new Map<string, string>();
  if (/e ?\^(?!\d+(?![a-z]))|\bln|\bexp/.test(text)) meanings.set('e', EULER);
  // x2 alone may be a square, but beside x1 it is a second x.
  for (const [, letter, mark, digit] of text.matchAll(/(\p{L})(_?)(\d)/gu)) {
    if (mark || text.includes(`${letter}1`) || text.includes(`${letter}0`))
      meanings.set(letter + digit, `${letter}_${digit}`);
  }
  return meanings;
}

export function readReference(typed: string, question: string): ExpressionReference | null {
  if (typed.length > LONGEST_ANSWER) return null;
  const text = plainNotation(typed);
  const hasConstant = /integra|antideriv|∫/i.test(question) && CONSTANT_OF_INTEGRATION.test(text);
  const stretches = mathsIn(question);
  const unknown = /\b[a-z]\b/.exec(stretches.join(' '))?.[0] ?? 'x';
  const body = hasConstant ? text.replace(CONSTANT_OF_INTEGRATION, '') : text;
  const texts = clausesIn(/∞|inf|^\[.*,|,.*\]$/.test(body) ? intervalsToInequalities(body, unknown) : body);

  const meanings = meaningsIn(text);
  const settled = new Set<Ambiguity>();
  const usual = readClauses(texts, { meanings, xIsTimes: true, met: settled });
  if (!usual) return null;
  const variables = variablesOf(...usual.flatMap(({ sides }) => sides));
  const letters = [...stretches.join('')];
  if (texts.some(({ part }) => hasWords(part, letters))) return null;

  // Capitals count only where the question or the reference uses both.
  const inQuestion = stretches.filter((stretch) => !/^(?:[aAI]|[A-Z]+)$/.test(stretch)).join(' ');
  for (const variable of variables) {
    const other = otherCase(variable);
    if (!variables.includes(other) && !inQuestion.includes(other) && !meanings.has(other))
      meanings.set(other, variable);
  }
  const conventions = { meanings, xIsTimes: !variables.includes('x') };
  const givens = stretches.flatMap((stretch) => readStatement(stretch, conventions) ?? []);

  // In y = 1/2x + 3 and 1/2mv^2 the half is a coefficient, but 1/2x on its own could be either.
  if (/\d\/\d+ \p{L}/u.test(body)) settled.add('coefficient');
  const isOpen = /^-?\d+\/\d+\p{L}(?:\^\d)?$/u.test(body);
  const unusual = isOpen ? readClauses(texts, { ...conventions, unusual: ['coefficient'] }) : null;
  return { text, readings: unusual ? [usual, unusual] : [usual], variables, conventions, settled, givens, hasConstant };
}
