// An answer can equal the reference and still not be what was asked for: a copy of the question, or a step on the way.
import type { Ruling } from '../types';
import { type Formula, nodesOf, termsOf, valueOf, variablesOf } from './formula';
import { forTeacher, wrong } from '../rulings';
import { factorisationOf, hasBrackets, hasWorkLeft, isFraction, mentionsIn, shapeOfStatement } from './shapes';
import { isSolvedFor, type Statement, subjectOf } from './statements';

const TASKS = {
  expand: /\bexpand|\bmultiply(?: out)?\b|\b(?:remove|without)(?: the)? (?:brackets|parentheses)|\bdistribut/i,
  factorise: /\bfactori[sz]|\bfactor\b(?<!scale factor)|\bfactored\b|\bas a product/i,
  simplify: /\bsimpl(?:ify|ified|est)|\blike terms|\blowest terms|\bas a single|\bcancel/i,
  solve:
    /\bsolve|\bsolution|\bsubject\b|\brearrange|\bin terms of|\bvalues? of|\bisolate|\btranspose|\bslope.intercept|\bform [a-z] ?=/i,
  namedForm:
    /\bin the form|\bcomplet\w+ the square|\b(?:vertex|standard|general|point.slope) form|\bsingle (?:fraction|log)|\bpartial fractions/i,
};

const callsIn = (formula: Formula): number => nodesOf(formula).filter(({ type }) => type === 'call').length;

/** What tells y = mx + c from ax + by = c, or a completed square from its expansion. */
function outlineOf({ sides }: Statement): string {
  const outlines = sides.map((side) => [
    valueOf(side) === 0,
    mentionsIn(side),
    termsOf(side).length,
    hasBrackets(side),
    callsIn(side),
  ]);
  return outlines.map(String).sort().join(' ');
}

/** The checker takes an answer that is equivalent to the reference, and gives its fault if it has one. */
export function formChecker(
  question: string,
  givens: Statement[],
  reference: Statement,
): (answer: Statement) => Ruling | null {
  const asks = (task: keyof typeof TASKS): boolean => TASKS[task].test(question);
  const ownShape = shapeOfStatement(reference);
  const copies = new Set(givens.map(shapeOfStatement));
  if (reference.sides.length === 1) {
    for (const side of givens.flatMap(({ sides }) => sides))
      copies.add(shapeOfStatement({ sides: [side], relations: [] }));
  }
  const subject = subjectOf(reference);
  const hasOneUnknown = variablesOf(...reference.sides).length === 1;
  const workedSide = ({ sides }: Statement): Formula =>
    sides.findLast((side) => side.type !== 'symbol' && valueOf(side) !== 0) ?? sides[0];
  const wanted = workedSide(reference);
  const wantedFactors = factorisationOf(wanted);
  // The reference settles which was meant, in "Expand and then factorise" and in "Solve by factorising".
  const mustExpand = asks('expand') && !reference.sides.some(hasBrackets);
  const mustFactorise = asks('factorise') && wanted.type !== 'sum' && hasBrackets(wanted);
  const offersChoice = /\bwhich\b/i.test(question);
  const mustSimplify = asks('simplify');
  const hasNamedForm = asks('namedForm');
  const mustSolve = asks('solve');
  // A formula need not be tidied unless the question says so: y = (6 + 4x)/2 has y as its subject.
  const mustBeTidy = mustSimplify || mustExpand || hasOneUnknown || reference.sides.length === 1;
  const isFinished = mustBeTidy && !reference.sides.some(hasWorkLeft);

  return (answer) => {
    const shape = shapeOfStatement(answer);
    if (shape === ownShape) return null;
    if (copies.has(shape) && !offersChoice) return wrong('It only repeats the question.');
    if (subject && !isSolvedFor(subject, answer)) {
      if (mustSolve) return wrong(`It is not solved for ${subject}.`);
      if (hasOneUnknown) return forTeacher(`It is equivalent, but is not solved for ${subject}.`);
    }
    if (!subject && hasOneUnknown && subjectOf(answer))
      return forTeacher('It is the solution, where the reference is not solved.');

    const given = workedSide(answer);
    if (mustExpand && answer.sides.some(hasBrackets)) return wrong('It is not expanded.');
    if (mustFactorise) {
      const { count, hasCommonNumber } = factorisationOf(given);
      if (given.type === 'sum') return wrong('It is not factorised.');
      if (count < wantedFactors.count || (hasCommonNumber && !wantedFactors.hasCommonNumber))
        return wrong('It is not fully factorised.');
    }
    if (hasNamedForm && outlineOf(answer) !== outlineOf(reference)) {
      const isFarOff = mentionsIn(given) > mentionsIn(wanted) || (isFraction(wanted) && given.type === 'sum');
      return (isFarOff && (hasBrackets(wanted) || /single/i.test(question)) ? wrong : forTeacher)(
        'It is equivalent, but not in the form of the reference.',
      );
    }
    if (isFinished && answer.sides.some(hasWorkLeft))
      return (mustSimplify ? wrong : forTeacher)('It is equivalent, but is not simplified.');
    if (
      mustSimplify &&
      (mentionsIn(given) > mentionsIn(wanted) || (hasBrackets(given) && given.type === 'sum' && !hasBrackets(wanted)))
    ) {
      return forTeacher('It is equivalent, but is longer than the reference.');
    }
    return null;
  };
}
