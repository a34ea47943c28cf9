// An expression, an equation or an inequality. An answer is right if it is equivalent, and in the form that was asked for.
import { z } from 'zod';
import { comparerFor } from './maths/compare-statements';

import { CONSTANT_OF_INTEGRATION, type ExpressionReference, readReference } from './maths/expression-reference';
import { variablesOf } from './maths/formula';
import { plainNotation, questionText } from './maths/notation';
import { type Ambiguity, withoutNames } from './maths/read-formula';
import { readUnit } from './maths/read-unit';
import { right, wrong } from './rulings';
import { agreedOf, looksLike, ruleOnEach, withoutMaths } from './maths/shared-rules';
import { clausesIn, hasWords, intervalsToInequalities, readClauses } from './maths/statements';
import type { KindDefinition, Rule, Ruling } from './types';

const schema = z.strictObject({
  name: z.literal('expression'),
});

const UNREADABLE = 'It could not be read as an expression.';

const DOUBTS: Record<Ambiguity, string> = {
  coefficient: 'It is unclear how much of it is under the division sign.',
  divisor: 'It is unclear how much of it is under the division sign.',
  digit: 'A number after a letter could be a power or a factor.',
  exponent: 'It is unclear how much of it is in the power.',
  root: 'It is unclear how much of it is under the root.',
};

/** Each subset of the items, starting with the empty one. */
const subsetsOf = <Item>(items: Item[]): Item[][] =>
  items.reduce<Item[][]>((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]]);

function ruleAgainst(reference: ExpressionReference, question: string): Rule {
  const { text: shown, readings, variables, conventions, settled, givens, hasConstant } = reference;
  const comparers = readings.map((clauses) =>
    comparerFor(clauses, { question, givens, shown: shown.replaceAll('*', '×') }),
  );
  const isRange = variables.length === 1 && readings[0].some(({ relations }) => /[<≤>≥]/.test(relations.join()));
  const letters = variables.flatMap((variable) => [variable.toLowerCase(), variable.toUpperCase()]);

  function ruleOnText(text: string): Ruling {
    const texts = clausesIn(isRange ? intervalsToInequalities(text, variables[0]) : text);
    const met = new Set<Ambiguity>();
    const hasProse = texts.some(
      ({ part }) => hasWords(part, letters) || (/\b(?:no|is|it|of|to|if)\b/i.test(part) && !shown.includes(part)),
    );
    const usual = hasProse ? null : readClauses(texts, { ...conventions, met });
    if (!usual) return withoutMaths(text, UNREADABLE);
    if (met.size === 0 && comparers.length === 1) return comparers[0](usual);
    const open = [...met].filter((ambiguity) => !settled.has(ambiguity));
    const rulings = subsetsOf(open).flatMap((unusual) => {
      const clauses = unusual.length === 0 ? usual : readClauses(texts, { ...conventions, unusual });
      return clauses ? comparers.map((compare) => compare(clauses)) : [];
    });
    return agreedOf(rulings, DOUBTS[open[0]] ?? 'The reference can be read in two ways.');
  }

  return (answer) => {
    const text = plainNotation(answer);
    if (text.replaceAll(' ', '') === shown.replaceAll(' ', '')) return right('It is the reference.');
    if (!hasConstant) return ruleOnText(text);
    const ruling = ruleOnText(text.replace(CONSTANT_OF_INTEGRATION, ''));
    return ruling.share === 1 && !CONSTANT_OF_INTEGRATION.test(text)
      ? wrong('It has no constant of integration.')
      : ruling;
  };
}

const ALGEBRA =
  /\b(?:simplify|expand|factori[sz]e|factor|solve|differentiate|derivative|integra\w+|expression|in terms of|subject|rearrange|nth term|inequality|equation|formula)\b/i;
const CHEMICAL = /^\d* ?(?:[A-Z][a-z]?|\((?:[A-Z][a-z]?_?\d*)+\)|_?\d)+(?:\^\(?\d?[-+]?\)?)? ?(?:\((?:s|l|g|aq)\))?$/;
const ELEMENT = /(?:[HOCNS]|\))_?[2-9]|Na|Cl|Mg|Ca|Fe|Cu|Zn|Al|Br|Li|Ag|Pb/;

function isChemical(text: string): boolean {
  const terms = text.split(/[+=→]/).map((term) => term.trim());
  return (
    /^C_?nH/.test(text) ||
    (ELEMENT.test(text) && terms.every((term) => term === '' || CHEMICAL.test(term) || /^\d?e/.test(term)))
  );
}

const BIOLOGY = /genotype|allele|configuration|blood (?:group|type)|\bcross\b.*\b(?:plants?|parents?)/i;
const CODE = /\b(?:python|java|javascript|code|program|spreadsheet|excel|sql)\b/i;
/** A relation, a power, a sum or a product, which no word or code has. */
const OPERATION = /[=<>≤≥≠^√∞|]|[\p{Ll}\d)] ?[+*] ?[\p{L}\d(]|\d\p{Ll}+ ?[-/]|\p{Ll} - \d|\d ?- ?\d*\p{Ll}$|[\d)]\(/u;

function isExpression(typed: string, question: string): boolean {
  const reference = readReference(typed, question);
  if (!reference || reference.variables.length === 0) return false;
  const { text, variables, givens } = reference;
  const isUnit = readUnit(text).length > 0 && /\bunits?\b|\bmeasured/i.test(question);
  if (isUnit || isChemical(text) || BIOLOGY.test(question) || CODE.test(question)) return false;
  if (OPERATION.test(text)) return true;
  // What is left, such as "ab", "x-3" or "m/V", is algebra only if the question is.
  const given = variablesOf(...givens.flatMap(({ sides }) => sides));
  const isInQuestion = variables.every((variable) => given.includes(variable));
  const hasOperation = /[-+*/]|\d\p{Ll}/u.test(text) || withoutNames(text) !== text;
  return ALGEBRA.test(question)
    ? isInQuestion || hasOperation
    : isInQuestion && hasOperation && text === text.toLowerCase();
}

export const expression: KindDefinition<typeof schema> = {
  title: 'Expression',
  schema,
  recognises: (evidence) => looksLike(evidence, isExpression),
  ruleFor({ text, references }) {
    const question = questionText(text);
    return ruleOnEach(references, 'an expression', (typed) => {
      const reference = readReference(typed, question);
      return reference && ruleAgainst(reference, question);
    });
  },
};
