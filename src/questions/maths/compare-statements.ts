// Rules on what an answer states against what the reference states, once both have been read.
import type { Ruling } from '../types';
import { formChecker } from './expression-form';
import { type Formula, nodesOf, renamed, valueOf, variablesOf } from './formula';
import { bestOf, forTeacher, right, wrong } from '../rulings';
import { agreementOf } from './sampling';
import { canHold, type Overlap, overlapWith } from './solution-sets';
import { type Clause, isSolvedFor, type Statement, subjectOf } from './statements';

export interface Context {
  question: string;
  givens: Statement[];
  /** The reference as a reason quotes it. */
  shown: string;
}

const isEquation = ({ relations }: Statement): boolean =>
  relations.length > 0 && relations.every((sign) => sign === '=');
const isInequality = ({ relations }: Statement): boolean => relations.some((sign) => sign !== '=');
const isName = (side: Formula): boolean => nodesOf(side).every(({ type }) => type === 'symbol' || type === 'product');
const expressionOf = (side: Formula): Statement => ({ sides: [side], relations: [] });
const otherSide = ({ sides }: Statement, subject: string): Formula =>
  sides[sides[0].type === 'symbol' && sides[0].name === subject ? 1 : 0];

const hasRoot = (formula: Formula): boolean =>
  nodesOf(formula).some(
    (node) => (node.type === 'call' && node.name === 'sqrt') || (node.type === 'power' && valueOf(node.parts[1]) % 1),
  );
const hasDecimal = (formula: Formula): boolean =>
  nodesOf(formula).some((node) => node.type === 'number' && node.value % 1);

function ruleOnValues(answer: Formula, reference: Formula, shown: string): Ruling {
  const agreement = agreementOf(answer, reference);
  // √(a/b) and √a/√b part only where both a and b are negative.
  if (agreement === 'same' || (agreement === 'domain' && hasRoot(answer) && hasRoot(reference)))
    return right(`It is equivalent to ${shown}.`);
  if (agreement === 'domain') return forTeacher(`It equals ${shown}, but is not defined for the same values.`);
  if (agreement === 'unknown') return forTeacher('Its value could not be worked out.');
  if (agreement === 'positive') {
    // The letters of a formula in science are usually positive.
    return (variablesOf(reference).length > 1 ? forTeacher : wrong)(`It equals ${shown} only for positive values.`);
  }
  const isRounded = [answer, reference].some(hasDecimal) && agreementOf(answer, reference, 0.011) === 'same';
  return isRounded ? forTeacher(`It is close to ${shown}, but not equal.`) : wrong(`It is not equivalent to ${shown}.`);
}

function ruleOnOverlap(overlap: Overlap, reference: Statement, shown: string): Ruling {
  if (overlap === 'same') return right(`It is equivalent to ${shown}.`);
  if (overlap === 'unknown') return forTeacher('Its solutions could not be worked out.');
  if (overlap === 'positive' && isEquation(reference))
    return forTeacher(`It agrees with ${shown} only for positive values.`);
  return wrong(
    overlap === 'boundary' && isInequality(reference)
      ? `It differs from ${shown} at the boundary.`
      : `It is not equivalent to ${shown}.`,
  );
}

function againstExpression(reference: Statement, { question, givens, shown }: Context): (answer: Statement) => Ruling {
  const checkForm = formChecker(question, givens, reference);
  const [wanted] = reference.sides;
  const known = variablesOf(wanted);
  const given = variablesOf(...givens.flatMap(({ sides }) => sides));
  // Unless the question sets the letter, 3x + 2 may do for 3n + 2.
  const isLetterFree = known.length === 1 && !given.includes(known[0]);

  function ruleOnSide(side: Formula): Ruling {
    const ruling = ruleOnValues(side, wanted, shown);
    if (ruling.share === 0 && isLetterFree && agreementOf(renamed(side, variablesOf(side), known), wanted) === 'same') {
      return forTeacher('It uses another letter than the reference.');
    }
    return (ruling.share !== 0 && checkForm(expressionOf(side))) || ruling;
  }
  return (answer) => {
    if (isInequality(answer)) return wrong('It is an inequality, and the reference is not.');
    const [last, ...earlier] = answer.sides.toReversed();
    const ruling = ruleOnSide(last);
    const isEarlier = ruling.share === 0 && earlier.some((side) => ruleOnSide(side).share === 1);
    if (isEarlier) return forTeacher(`It has ${shown}, but goes on to something else.`);
    const [first] = answer.sides;
    const isAboutItself = earlier.length > 0 && first.type === 'symbol' && variablesOf(last).includes(first.name);
    return ruling.share === 1 && isAboutItself ? forTeacher('It is an equation, and the reference is not.') : ruling;
  };
}

function againstRelation(reference: Statement, { question, givens, shown }: Context): (answer: Statement) => Ruling {
  const checkForm = formChecker(question, givens, reference);
  const overlapOf = overlapWith({ statements: [reference], isUnion: false });
  const subject = isEquation(reference) ? subjectOf(reference) : undefined;
  const wantsEquation =
    /\bequation|\bformula|\blaw\b/i.test(question) &&
    !/\bsubject|\brearrange|\bsolve|\bformula for|\bin terms of/i.test(question);
  const known = variablesOf(...reference.sides);

  /** Of the right side of a formula whose left side is only a name, as in KE = ½mv². */
  const hasSameValue = (side: Formula): boolean =>
    isEquation(reference) &&
    isName(reference.sides[0]) &&
    variablesOf(side).length > 1 &&
    agreementOf(side, reference.sides[1]) === 'same';

  function ruleOnStatement(answer: Statement): Ruling {
    const ruling =
      subject && isEquation(answer) && isSolvedFor(subject, answer)
        ? ruleOnValues(otherSide(answer, subject), otherSide(reference, subject), shown)
        : ruleOnOverlap(overlapOf({ statements: [answer], isUnion: false }), reference, shown);
    const fault = ruling.share === 0 ? null : checkForm(answer);
    return fault && (fault.share === 0 || ruling.share === 1) ? fault : ruling;
  }

  return (answer) => {
    if (answer.sides.length === 1) {
      if (!subject && hasSameValue(answer.sides[0])) {
        return wantsEquation
          ? forTeacher('It gives only one side of the equation.')
          : right(`It is equivalent to ${shown}.`);
      }
      if (!subject) return wrong(`It is not an ${isEquation(reference) ? 'equation' : 'inequality'}.`);
      const ruling = ruleOnStatement({ sides: [{ type: 'symbol', name: subject }, answer.sides[0]], relations: ['='] });
      return ruling.share === 1 && wantsEquation ? forTeacher(`It leaves out "${subject} =".`) : ruling;
    }
    const ruling = ruleOnStatement(withoutMiddle(answer));
    // Another letter may name the same quantity: s = d/t for v = d/t.
    const strangers = variablesOf(...answer.sides).filter((variable) => !known.includes(variable));
    const mayBeRenamed = strangers.length > 0 && strangers.length <= 2 && (known.length > 1 || !subject);
    const hasOtherName = isEquation(answer) && isName(answer.sides[0]) && hasSameValue(answer.sides[1]);
    const isRenamed = ruling.share === 0 && (hasOtherName || (mayBeRenamed && canBeRenamed(answer, strangers)));
    return isRenamed ? forTeacher('It uses other letters than the reference.') : ruling;
  };

  function canBeRenamed(answer: Statement, strangers: string[]): boolean {
    const used = variablesOf(...answer.sides);
    const missing = known.filter((variable) => !used.includes(variable));
    const ruleWith = (names: string[]): Ruling =>
      ruleOnStatement(withoutMiddle({ ...answer, sides: answer.sides.map((side) => renamed(side, strangers, names)) }));
    return [missing, missing.toReversed()].some((names) => ruleWith(names).share === 1);
  }
}

/** The middle of "y = 2(x + 1) = 2x + 2" is working. */
function withoutMiddle(statement: Statement): Statement {
  const { sides } = statement;
  return isEquation(statement) && sides.length > 2
    ? { sides: [sides[0], sides[sides.length - 1]], relations: ['='] }
    : statement;
}

/** Without the steps of "2x > 6; x > 3", and the conditions of "1/x, x ≠ 0". */
function withoutSteps(answer: Clause[], reference: Clause[]): Clause[] {
  const isCondition = ({ relations }: Statement): boolean => relations.includes('≠');
  const clauses = reference.some(isCondition)
    ? answer
    : answer.filter((clause, place) => place === 0 || !isCondition(clause));
  const lastStep = clauses.findLastIndex((clause) => clause.relations.length > 0 && !subjectOf(clause));
  const areSolved = reference.every(subjectOf) && lastStep < clauses.length - 1 && clauses[lastStep + 1].after !== 'or';
  return areSolved ? clauses.slice(lastStep + 1) : clauses;
}

/** Inequalities in one unknown, which are compared by the values that they allow, however they are cut into clauses. */
function againstRange(reference: Clause[], { question, givens, shown }: Context): (answer: Clause[]) => Ruling {
  const saysOr = (clauses: Clause[]): boolean => clauses.some(({ after }) => after === 'or');
  const isUnion = saysOr(reference) || (reference.length > 1 && !canHold({ statements: reference, isUnion: false }));
  const overlapOf = overlapWith({ statements: reference, isUnion });
  const checkForm = formChecker(question, givens, reference[0]);
  const [unknown] = variablesOf(...reference[0].sides);

  return (answer) => {
    if (answer.some(({ relations }) => relations.length === 0)) {
      const isBoundOnly = answer.every(({ sides }) => variablesOf(...sides).length === 0);
      return (isBoundOnly || answer.length === 1 ? wrong : forTeacher)('It is not an inequality.');
    }
    const used = variablesOf(...answer.flatMap(({ sides }) => sides));
    if (used.length === 1 && used[0] !== unknown) return forTeacher('It uses another letter than the reference.');
    const overlap = overlapOf({ statements: answer, isUnion: saysOr(answer) || isUnion });
    const ruling = ruleOnOverlap(overlap, reference[0], shown);
    if (ruling.share === 0) {
      const endsRight =
        answer.length > 1 && !saysOr(answer) && overlapOf({ statements: answer.slice(-1), isUnion }) === 'same';
      return endsRight ? forTeacher('It ends in the reference, but says something else too.') : ruling;
    }
    if (isUnion && answer.some(({ after }) => after === 'and') && !reference.some(({ after }) => after === 'and')) {
      return forTeacher('It says "and" where the reference means "or".');
    }
    // "x > 3 or x > 5" allows the same values as x > 3, but is a hedge.
    const bounds = (clauses: Clause[]): number =>
      clauses.flatMap(({ relations }) => relations).filter((sign) => sign !== '=').length;
    const isPadded =
      bounds(answer) > bounds(reference) &&
      answer.some((clause) => overlapOf({ statements: [clause], isUnion }) !== 'same');
    return (
      answer.map(checkForm).find(Boolean) ??
      (isPadded ? forTeacher('It gives more bounds than the reference.') : ruling)
    );
  };
}

export function comparerFor(reference: Clause[], context: Context): (answer: Clause[]) => Ruling {
  if (reference.every(isInequality) && variablesOf(...reference.flatMap(({ sides }) => sides)).length === 1) {
    const compare = againstRange(reference, context);
    return (answer) => compare(withoutSteps(answer, reference));
  }
  const comparers = reference.map((clause) =>
    (clause.sides.length === 1 ? againstExpression : againstRelation)(withoutMiddle(clause), context),
  );
  const isValue = (clause: Clause): boolean =>
    isEquation(clause) && variablesOf(...clause.sides).length === 1 && subjectOf(clause) !== undefined;

  return (all) => {
    // In "m = 2, c = 3, y = 2x + 3" the values are working.
    const answer = withoutSteps(all, reference).filter(
      (clause, place, clauses) =>
        reference.length > 1 || !isValue(clause) || (clauses[place + 1]?.after ?? 'or') === 'or',
    );
    const table = answer.map((clause) => comparers.map((compare) => compare(clause)));
    const forClauses = table.map(bestOf);
    const forReference = comparers.map((_, place) => bestOf(table.map((row) => row[place])));
    const missed = forReference.find(({ share }) => share === 0) ?? forReference.find(({ share }) => share === null);
    if (missed)
      return missed.share === 0 && forClauses.every(({ share }) => share === 1)
        ? wrong(`It is only part of ${context.shown}.`)
        : missed;
    if (forClauses.every(({ share }) => share === 1)) return forClauses[0];
    const isHedge = answer.some(({ after }) => after === 'or') && forClauses.some(({ share }) => share === 0);
    return isHedge && reference.length === 1
      ? wrong('It gives more than one answer.')
      : forTeacher('It has the reference, but says something else too.');
  };
}
