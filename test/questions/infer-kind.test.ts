import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readSubmissions } from '../../src/answers/read-submissions';
import { inferKind, KINDS, questionKind, ruleOn } from '../../src/questions';

const quiz = (name: string) => `test/fixtures/quiz/energy-${name}.csv`;
const repeated = (answers: string[], times: number) => Array.from({ length: times }, () => answers).flat();

describe.each(['quiz-9A-9B', 'quiz-9C'])('the energy %s', (file) => {
  test.each([
    ['with', quiz('questions')],
    ['without', undefined],
  ])('has its eight kinds %s its table of questions', async (_, table) => {
    const { questions, answers } = await readSubmissions([quiz(file)], { questions: table });
    const kinds = questions.map(({ text, references }, position) => {
      const own = answers.filter(({ question }) => question === position);
      const isScoredByLms = own.some(({ lmsPoints }) => lmsPoints);
      return inferKind({ text, references, answers: own.map((answer) => answer.text), isScoredByLms }).name;
    });
    expect(kinds).toEqual(['choice', 'choice', 'number', 'term', 'number', 'expression', 'written', 'written']);
  });
});

test.each([
  ['Why does ice float?', 'Density', 'written'],
  ['What is the speed? Explain your answer.', '12 m/s', 'written'],
  ['True or false? Justify your answer.', 'False', 'written'],
  ['What happens to the bulb?', 'goes out', 'written'],
  ['What is the function of the heart?', 'pumps blood', 'written'],
  ['Name two renewable sources of energy.', 'wind, solar', 'written'],
  ['Which box is it, A or B? What evidence supports your answer?', 'A. The water got hotter.', 'written'],
  ['(a) Name the gas. (b) Say what it does.', 'Oxygen. It keeps the flame alight.', 'written'],
  ['Which statement is true of metals?', 'They conduct heat and electricity well', 'written'],
  ['Which word is used to describe an animal that eats plants?', 'herbivore', 'term'],
  ['Which country has the capital Port of Spain?', 'Trinidad and Tobago', 'term'],
  ['Where is the White House?', 'Washington, D.C.', 'term'],
  ['What is the symbol of nobelium?', 'No', 'term'],
  ['Which blood group can give to anyone?', 'O', 'term'],
  ['Which blood group can take from anyone?', 'AB', 'term'],
  ['Which bacterium lives in the gut?', 'E. coli', 'term'],
  ['Give the formula of methane.', 'CH4', 'term'],
  ['Which number is larger? A 0.5 B 0.45', 'A', 'choice'],
])('%s (%s) is %s', (text, reference, name) => {
  expect(inferKind({ text, references: [reference], answers: [reference] }).name).toBe(name);
});

test('a short reference is written if most of its answers are sentences', () => {
  const question = { text: 'What moved the boat?', references: ['the wind'] };
  const sentences = ['Air pushed hard against the big sail', 'The sail caught a strong gust of air', 'wind'];
  expect(inferKind({ ...question, answers: sentences }).name).toBe('written');
  expect(inferKind({ ...question, answers: ['wind', 'The wind moved the boat', 'waves'] }).name).toBe('term');
});

test('sentences that repeat are options only with a further sign of it', () => {
  const options = ['It is less dense than water', 'It is colder than the water', 'It has air trapped inside it'];
  const kindOf = (text: string, more: object) =>
    inferKind({ text, references: [options[0]], answers: repeated(options, 5), ...more }).name;
  expect(kindOf('Why does ice float?', {})).toBe('written');
  expect(kindOf('Why does ice float?', { isScoredByLms: true })).toBe('choice');
  expect(kindOf('Which of these explains why ice floats?', {})).toBe('choice');
  expect(kindOf('Explain why ice floats.', { isScoredByLms: true })).toBe('written');
  // Typed answers, and a reference that is none of the options.
  const typed = [...repeated(options, 5), options[0].toLowerCase()];
  expect(kindOf('Why does ice float?', { isScoredByLms: true, answers: typed })).toBe('written');
  expect(kindOf('Why does ice float?', { isScoredByLms: true, references: ['Its density is lower.'] })).toBe('written');
});

describe.each(KINDS.filter(({ ruleFor }) => ruleFor).map(({ schema }) => schema.shape.name.value))('%s', (name) => {
  const kind = questionKind.parse({ name });

  test('leaves what is too long to the teacher', () => {
    const long = 'B '.repeat(50_000);
    expect(ruleOn({ text: long, references: ['B'], kind }, [long])?.[0].share).toBeNull();
    expect(ruleOn({ text: '', references: [long], kind }, ['B'])?.[0].share).toBeNull();
  });

  test('reads any text without a fault', () => {
    const logged = vi.spyOn(console, 'error');
    const bits = [
      ...' ()/,;.-?\n"+=',
      'A',
      'B',
      'a',
      '1',
      '2',
      'the ',
      ' or ',
      'not ',
      'Iron',
      'é',
      '💡',
      'constructor',
    ];
    const text = fc.string({ unit: fc.constantFrom(...bits), maxLength: 12 });
    fc.assert(
      fc.property(text, text, text, (question, reference, answer) => {
        const wording = { text: question, references: [reference] };
        inferKind({ ...wording, answers: [answer] });
        for (const { share, reason } of ruleOn({ ...wording, kind }, [answer, reference]) ?? [])
          expect([share === null || (share >= 0 && share <= 1), reason !== '']).toEqual([true, true]);
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(logged).not.toHaveBeenCalled();
    logged.mockRestore();
  });
});

test('the "of" after a fraction is no unit', () => {
  const question = { text: 'What fraction should be Tt?', references: ['One half of the offspring.'] };
  const rulings = ruleOn({ ...question, kind: questionKind.parse({ name: 'number' }) }, ['1/2', '3/4']);
  expect(rulings?.map(({ share }) => share)).toEqual([1, 0]);
});
