import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inferKind } from '../../src/questions';
import { kindOf, rulingsOf, testCases } from './maths/cases';
import * as cases from './maths/number-cases';

const shares = (settings: object, reference: string, answers: string[], question = ''): (number | null)[] =>
  rulingsOf({ name: 'number', ...settings }, question, [reference], answers).map(({ share }) => share);

describe.each(Object.entries(cases))('%s', (_, table) => testCases('number', table));

describe('a number', () => {
  it('gives its reasons', () => {
    const rulings = rulingsOf({ name: 'number' }, '', ['12 m/s'], ['43.2 km/h', '12', '12 m', '13 m/s']);
    expect(rulings.map(({ reason }) => reason)).toEqual([
      '43.2 km/h is 12 m/s.',
      'The number is right, but the unit is missing.',
      'The number is right, but the unit is not m/s.',
      '13 m/s is not 12 m/s.',
    ]);
  });

  it('gives part credit only to the right number', () => {
    const answers = ['12', '12 km/h', '12 kg', '13', '13 kg', 'not 12', '12 or 108', '12 m/s'];
    expect(shares({ unitCredit: 0.5 }, '12 m/s', answers)).toEqual([0.5, 0.5, 0.5, 0, 0, 0, 0, 1]);
  });

  it('keeps to a tolerance, in any unit', () => {
    expect(shares({ tolerance: 5 }, '200 g', ['210 g', '0.19 kg', '211 g', '0.189 kg'])).toEqual([1, 1, 0, 0]);
  });

  it('takes any of the references', () => {
    const rulings = rulingsOf({ name: 'number' }, '', ['0', 'none', '10'], ['zero', 'None.', '10', '5']);
    expect(rulings.map(({ share }) => share)).toEqual([1, 1, 1, 0]);
  });

  it('reads a comma as the reference does', () => {
    expect(shares({}, '1,25 m', ['1,250 m', '1.25 m', '1250 m'])).toEqual([1, 1, 0]);
  });

  it.each([
    'H2O',
    '2H2O',
    'CO2',
    '14 July 1789',
    '12/03/2020',
    '1914-1918',
    '1960s',
    '19th century',
    '3D',
    'B12',
    'carbon-14',
    '2-methylpropane',
    '1s2 2s2 2p6',
    '3:45 pm',
    '09:30',
    'World War 2',
    'Type 2 diabetes',
    'Henry 8',
    '2x',
    '3n + 2',
    'Period 3',
    'The heart has 4 chambers and pumps blood',
    '2 alleles are inherited from the parents',
    'It doubles every 20 minutes',
    'more than 7',
    'half-life',
    'Seven Years War',
    'Two atria and two ventricles',
  ])('is not what %s is', (reference) => {
    expect(kindOf('Answer the question.', reference)).not.toBe('number');
  });

  it('is seen in the answers while there is no reference', () => {
    const kindFrom = (answers: string[]): string => inferKind({ text: 'How fast?', references: [], answers }).name;
    expect(kindFrom(['12 m/s', '12', '43.2 km/h', '108 m/s', 'no idea'])).toBe('number');
    expect(kindFrom(['12 m/s', 'very fast', 'faster than a bicycle'])).not.toBe('number');
  });

  it('is not what a question that asks for reasons wants', () => {
    expect(kindOf('Find the speed and explain your method.', '12 m/s')).not.toBe('number');
  });

  it('is right in any metric prefix, and wrong at any other size', () => {
    const prefixes = fc.constantFrom(['k', 3] as const, ['', 0] as const, ['m', -3] as const);
    const units = fc.constantFrom('m', 'g', 'W', 'J', 'V', 'A', 'N');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 99_999 }), prefixes, units, (value, [prefix, power], unit) => {
        const answers = [0, 1, -1].map((slip) => `${Number(`${value}e${slip - power}`)} ${prefix}${unit}`);
        expect(shares({}, `${value} ${unit}`, [...answers, `-${answers[0]}`])).toEqual([1, 0, 0, 0]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('never takes one whole number for another', () => {
    fc.assert(
      fc.property(fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: -20, max: 20 }), (value, gap) => {
        expect(shares({}, String(value), [String(value + gap)])).toEqual([gap === 0 ? 1 : 0]);
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
