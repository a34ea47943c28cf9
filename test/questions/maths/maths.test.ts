import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { kindOf, rulingsOf } from './cases';

type Row = Record<'kind' | 'question' | 'reference' | 'answer' | 'right', string>;

const QUESTIONS = [
  ['number', '12 m/s'],
  ['number', 'x = 2 or x = -3'],
  ['number', '3:1'],
  ['expression', 'x^2 + x - 6'],
  ['expression', 'y = 2x + 3'],
  ['expression', '1 < x ≤ 5'],
];

describe('the rules for numbers and expressions', () => {
  it('get each of their rows of closed-answers.csv right', () => {
    const text = readFileSync('test/fixtures/quiz/closed-answers.csv', 'utf8');
    const rows = Papa.parse<Row>(text, { header: true }).data.filter(({ kind }) => /number|expression/.test(kind));
    const ruled = rows.map((row) => {
      const kind = kindOf(row.question, row.reference);
      const [{ share }] = rulingsOf({ name: kind }, row.question, [row.reference], [row.answer]);
      return { ...row, kind, right: share === 1 ? 'yes' : share === 0 ? 'no' : 'unsure' };
    });
    expect(rows).toHaveLength(61);
    expect(ruled).toEqual(rows);
  });

  it.each(QUESTIONS)('give nothing for code or huge input, where the %s is %s', (name, reference) => {
    const answers = [
      '9^9^9^9',
      '9^'.repeat(140) + '9',
      '('.repeat(1_000_000),
      '('.repeat(140) + '1' + ')'.repeat(140),
      '-'.repeat(299) + '1',
      '1e999999',
      '1/0',
      '0/0',
      '1'.repeat(299),
      '1 ' + 'ms'.repeat(140),
      '√'.repeat(290) + '2',
      'x<'.repeat(140) + '1',
      'f(x) = x; f(12)',
      'x.constructor',
      'import("fs")',
      '__proto__',
      '\\constructor',
      '12 constructor',
      '1:1e9',
      '99999!',
    ];
    for (const { share } of rulingsOf({ name }, 'Solve it.', [reference], answers)) expect(share ?? 0).toBe(0);
  });

  it('give a ruling and a reason whatever the question, reference and answer', () => {
    const pieces = '1 2 0 .5 , ; x y e = < ≥ ± + - / ^ ( ) | √ π % £ : m kg °C or and so not sin \\frac{ } to'.split(
      ' ',
    );
    const text = fc.array(fc.constantFrom(...pieces, ' ', ' '), { maxLength: 9 }).map((parts) => parts.join(''));
    const references = fc.oneof(text, fc.constantFrom(...QUESTIONS.map(([, reference]) => reference)));
    fc.assert(
      fc.property(text, references, fc.array(text, { minLength: 8 }), (question, reference, answers) => {
        kindOf(question, reference);
        for (const name of ['number', 'expression']) {
          for (const { share, reason } of rulingsOf({ name }, question, [reference], answers)) {
            expect([0, 1, null]).toContain(share);
            expect(reason).toMatch(/^(?!.*(?:undefined|NaN)).+\.$/);
          }
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
