// The labels are model-labelled.
import { describe, expect, test } from 'vitest';
import { optionsChosen, type QuestionKind, ruleOn } from '../../src/questions';
import { testCases } from './cases';

const GAS = 'Which gas do plants take in? A oxygen B carbon dioxide C nitrogen D hydrogen';
const METALS = 'Which are metals? (a) iron (b) sulfur (c) copper (d) oxygen';

const sharesOf = (kind: QuestionKind, text: string, references: string[], answers: string[]) =>
  ruleOn({ text, references, kind }, answers)?.map(({ share }) => share);

describe('one choice', () => {
  for (const reference of ['B', 'carbon dioxide', 'b) carbon dioxide'])
    testCases('choice', [
      [
        GAS,
        reference,
        {
          right:
            "b ¦ B. ¦ [b] ¦ option B ¦ B carbon dioxide ¦ B - Carbon dioxide ¦ carbon dioxide (B) ¦ carbon dioxide ¦ carbon dioxyde ¦ I think it's B ¦ The answer is b ¦ B because they need it ¦ Ｂ ¦ Plants take in carbon dioxide",
          wrong: 'a ¦ oxygen ¦ A oxygen ¦ B or C ¦ B/C ¦ BC ¦ oxygen and carbon dioxide ¦ not B ¦ E ¦ idk ¦ helium',
          teacher: 'B oxygen ¦ A carbon dioxide ¦ 2 ¦ the second one',
        },
      ],
    ]);
  testCases('choice', [
    [
      'A cart rolls down. Which grows?\nA. its mass\nB. its speed\nC. its weight',
      'B',
      { right: 'its speed ¦ speed', wrong: 'A ¦ its mass ¦ mass' },
    ],
    [
      'Which has DNA? A A cell wall B A nucleus C A vacuole',
      'B',
      { right: 'a nucleus ¦ nucleus', wrong: 'A ¦ A vacuole' },
    ],
    [
      'Who won? 1) Harold 2) William 3) Edward',
      '2',
      { right: 'William ¦ 2) ¦ option 2', wrong: '1 ¦ Harold ¦ 1 or 2' },
    ],
    ['What is 1 + 1? A) 1 B) 2 C) -2 D) 2.5', 'B', { right: '2 ¦ B) 2', wrong: '-2 ¦ 2.5 ¦ 1' }],
    ['What is 6 / 2? 1) 2 2) 3 3) 4', '2) 3', { right: '2) 3', wrong: '4', teacher: '2 ¦ 3' }],
    ['Which is cobalt? A) CO B) Co C) Cu', 'B', { right: 'Co', wrong: 'CO' }],
    ['Which is right? A) hablo B) habló C) hablé', 'B', { right: 'habló', wrong: 'hablo' }],
    ['Why does ice float? A) It is cold B) It is less dense', 'B', { right: 'it is less dense', wrong: 'A' }],
    [
      'Question 4',
      'C',
      { right: 'c ¦ (c) ¦ C) the nucleus', wrong: 'A ¦ b) wall ¦ C or D', teacher: 'the nucleus ¦ a nucleus' },
    ],
    ['Pick one.', 'A or C', { right: 'a ¦ C', wrong: 'B' }],
    [
      'Bats are birds. True or false?',
      'False',
      {
        right: 'F ¦ false. ¦ no ¦ not true ¦ False, they are mammals ¦ It is false ¦ flase',
        wrong: 'True ¦ t ¦ yes ¦ true or false ¦ no idea',
        teacher: 'sometimes ¦ false, but true for some ¦ they are mammals',
      },
    ],
    ['Is 7 prime?', 'Yes', { right: 'y ¦ Yes it is ¦ true', wrong: "No ¦ no it isn't" }],
  ]);

  test('options that only the LMS knows differ by any word', () => {
    const reference = 'Heat goes to the air and it warms';
    const answers = [reference, `${reference}.`, 'Heat goes from the air and it warms', 'Heat goes to the air', 'B'];
    expect(sharesOf({ name: 'choice' }, 'Which?', [reference], answers)).toEqual([1, 1, 0, 0, null]);
    expect(sharesOf({ name: 'choice' }, 'Which?', ["It's here"], ['Its here'])).not.toEqual([1]);
  });
});

describe('several choices', () => {
  testCases('choices', [
    [
      'Which are metals? Tick all that apply.',
      'Iron,Copper',
      {
        right:
          'Copper; Iron ¦ Copper;Iron; ¦ iron and copper ¦ Iron\nCopper ¦ copper iron ¦ Iron, Copper, Iron ¦ iron & coper',
        wrong: 'Copper ¦ Iron;Sulfur ¦ Iron, Copper, Sulfur ¦ none',
        teacher: 'iron or copper ¦ A, C',
      },
    ],
    [
      METALS,
      'A, C',
      {
        right: 'AC ¦ ca ¦ a and c ¦ (a), (c) ¦ A C ¦ iron, copper ¦ a) iron c) copper ¦ A and copper',
        wrong: 'A ¦ ABCD ¦ a, b ¦ iron, sulfur',
        teacher: 'A or C ¦ all except b and d',
      },
    ],
    ['Select all the prime numbers.', '2,3,5', { right: '5, 3, 2 ¦ 2 3 5', wrong: '2,3 ¦ 2,3,5,9' }],
    ['Question 2', 'B, D', { right: 'db ¦ b & d', wrong: 'B ¦ B, C, D' }],
    [
      'Select all that apply.',
      'It is hard\\, and shiny,It conducts',
      {
        right:
          'It conducts,It is hard\\, and shiny ¦ It conducts, It is hard, and shiny ¦ It is hard, and shiny; It conducts',
        wrong: 'It conducts ¦ It conducts,It is hard\\, and dull',
      },
    ],
    [
      'Select all the capitals.',
      'Paris, France; Rome, Italy',
      { right: 'Rome, Italy; Paris, France', wrong: 'Paris, Italy; Rome, France' },
    ],
    ['Tick all the metals.', 'Iron ¦ Copper', { right: 'Copper, Iron', wrong: 'Iron' }],
    [
      'Name the two products of photosynthesis.',
      'glucose and oxygen',
      {
        right: 'Oxygen, glucose ¦ oxygen + glucose ¦ oxygen and glucoze ¦ glucose and O2',
        wrong: 'glucose ¦ glucose and water',
      },
    ],
    [
      'Put the stages in order.',
      'prophase, metaphase, anaphase, telophase',
      {
        right:
          'Prophase → metaphase → anaphase → telophase ¦ prophase metaphase anaphase telophase ¦ 1. prophase 2. metaphase 3. anaphase 4. telophase',
        wrong: 'metaphase, prophase, anaphase, telophase ¦ prophase, metaphase',
      },
    ],
    [
      'List the planets from nearest to furthest: A Mars B Venus C Earth',
      'B, C, A',
      { right: 'BCA ¦ Venus, Earth, Mars', wrong: 'A, B, C' },
    ],
    [
      'Plants take in ___ and give out ___.',
      'carbon dioxide, oxygen',
      { right: 'carbon dioxide and oxygen', wrong: 'oxygen, carbon dioxide' },
    ],
  ]);

  test('part credit gives nothing for ticking everything', () => {
    const kind = { name: 'choices', partCredit: true } as const;
    expect(sharesOf(kind, METALS, ['A, C'], ['A', 'ABC', 'AB', 'ABCD', 'AC'])).toEqual([0.5, 0.5, 0, 0, 1]);
    expect(sharesOf(kind, METALS, ['A, B, C'], ['AB', 'ABCD'])).toEqual([2 / 3, 0]);
    expect(sharesOf(kind, 'Tick all.', ['Iron,Tin,Zinc'], ['Iron', 'Iron,Tin,Zinc,Neon'])).toEqual([1 / 3, 0]);
  });
});

describe('the options that answers chose', () => {
  const ONE = { name: 'choice' } as const;
  const SEVERAL = { name: 'choices', partCredit: false } as const;

  function read(kind: QuestionKind, text: string, references: string[], answers: string[]) {
    const reading = optionsChosen({ text, references, kind }, answers);
    const names = (options: { label: string; text: string }[]) => options.map((o) => o.label || o.text).join('+');
    return (
      reading && { options: names(reading.options), right: names(reading.right), chosen: reading.chosen.map(names) }
    );
  }

  test('are read by label or by words, and a doubtful answer chose none', () => {
    const answers = [
      'b',
      'Carbon dioxyde',
      'Plants take in carbon dioxide',
      'oxygen',
      '(C)',
      'B oxygen',
      'B or C',
      'idk',
    ];
    expect(read(ONE, GAS, ['B'], answers)).toEqual({
      options: 'A+B+C+D',
      right: 'B',
      chosen: ['B', 'B', 'B', 'A', 'C', '', '', ''],
    });
  });

  test('are letters, true and false, or the answers themselves, where the question lists none', () => {
    expect(read(ONE, 'Pick one.', ['B'], ['b', 'C) salt', 'salt'])?.chosen).toEqual(['B', 'C', '']);
    expect(read(ONE, 'True or false: ice floats.', ['T'], ['true', 'F', 'No, it sinks', 'maybe'])).toEqual({
      options: 'True+False',
      right: 'True',
      chosen: ['True', 'False', 'False', ''],
    });
    expect(read(ONE, 'Which is a metal?', ['Co'], ['Co', 'CO', 'CO.'])?.chosen).toEqual(['Co', 'CO', 'CO']);
  });

  test('are read without a reference, and then none is right', () => {
    expect(read(ONE, GAS, [], ['idk', 'idk', 'a'])).toEqual({ options: 'A+B+C+D', right: '', chosen: ['', '', 'A'] });
    expect(read(ONE, 'Pick one.', [], ['a', 'A)', 'c'])).toMatchObject({ right: '', chosen: ['A', 'A', 'C'] });
    expect(read(SEVERAL, METALS, [], ['a, c', 'b'])).toMatchObject({ right: '', chosen: ['A+C', 'B'] });
  });

  test('can be several, each once, also with several right lists', () => {
    expect(read(SEVERAL, METALS, ['A, C'], ['iron and copper', 'a, a', 'AB', 'idk'])).toEqual({
      options: 'A+B+C+D',
      right: 'A+C',
      chosen: ['A+C', 'A', 'A+B', ''],
    });
    const lists = ['iron;copper', 'iron;tin'];
    expect(read(SEVERAL, 'Tick all the metals.', lists, ['tin;iron', 'iron;sulfur'])).toEqual({
      options: 'iron+copper+tin',
      right: 'iron+copper+tin',
      chosen: ['tin+iron', 'iron+sulfur'],
    });
  });

  test('are not counted for an order, or another kind', () => {
    expect(read(SEVERAL, 'Put these in order.', ['egg, larva, adult'], ['larva, egg, adult'])).toBeNull();
    expect(read({ name: 'written' }, GAS, ['B'], ['B'])).toBeNull();
  });
});
