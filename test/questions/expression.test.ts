import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kindOf, rulingsOf, testCases } from './maths/cases';
import * as cases from './maths/expression-cases';

const shares = (question: string, reference: string, answers: string[]): (number | null)[] =>
  rulingsOf({ name: 'expression' }, question, [reference], answers).map(({ share }) => share);

const signed = (value: number): string => (value < 0 ? `- ${-value}` : `+ ${value}`);
const nonZero = fc.integer({ min: -30, max: 30 }).filter((value) => value !== 0);

describe.each(Object.entries(cases))('%s', (_, table) => testCases('expression', table));

describe('an expression', () => {
  it.each([
    'H2O',
    'CO2',
    'NaCl',
    'CnH2n+2',
    'Ca(OH)2',
    'Na+',
    'SO4^2-',
    'Fe³⁺',
    '2H2 + O2 = 2H2O',
    'C + O2 -> CO2',
    'Aa',
    'Aa x Aa',
    'XY',
    'x-ray',
    'T-cell',
    'U-235',
    'COVID-19',
    'and/or',
    'N/A',
    'm/s',
    'AB+',
    'cost',
    'sine',
    'ion',
    'DNA',
    'A-T',
    'salt + water',
    'pH',
    '1s^2 2s^2',
    'speed = distance / time',
    'ADP + Pi',
    'C++',
  ])('is not what %s is', (reference) => {
    expect(kindOf('Answer the question.', reference)).not.toBe('expression');
  });

  it.each([
    ['Give the formula of carbon monoxide.', 'CO'],
    ['Give the formula of hydrogen chloride.', 'HCl'],
    ['What is the unit of acceleration?', 'm/s^2'],
  ])('is not what "%s" asks for', (question, reference) => {
    expect(kindOf(question, reference)).not.toBe('expression');
  });

  it('tells capitals apart where the reference has both', () => {
    expect(shares('', 'F = GM/m', ['f = gM/m', 'F = Gm/M'])).toEqual([1, 0]);
  });

  it('accepts an expansion, and neither a slip in it nor the question', () => {
    fc.assert(
      fc.property(nonZero, nonZero, (first, second) => {
        fc.pre(first + second !== 0);
        const question = `(x ${signed(first)})(x ${signed(second)})`;
        const middle = `${signed(first + second)}x`;
        const answers = [`${first * second} ${middle} + x²`, `x² ${middle} ${signed(first * second + 1)}`, question];
        expect(shares(`Expand ${question}`, `x^2 ${middle} ${signed(first * second)}`, answers)).toEqual([1, 0, 0]);
      }),
      { seed: 3, numRuns: 100 },
    );
  });

  it('turns an inequality round only for a negative factor', () => {
    fc.assert(
      fc.property(nonZero, nonZero, nonZero, (slope, intercept, factor) => {
        const answers = ['>', '<', '≥'].map(
          (sign) => `${factor}y ${sign} ${factor * slope}x ${signed(factor * intercept)}`,
        );
        expect(shares('', `y > ${slope}x ${signed(intercept)}`, answers)).toEqual(factor > 0 ? [1, 0, 0] : [0, 1, 0]);
      }),
      { seed: 4, numRuns: 100 },
    );
  });
});
