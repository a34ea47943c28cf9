import { describe, expect, it } from 'vitest';
import type { MarkBook } from '../../src/classroom/export/types';
import type { QuizQuestion } from '../../src/classroom/lms-points';
import { analyse } from '../../src/classroom/results/analyse';
import { seedClass, type SeedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

type SeedQuestion = SeedClass['assignments'][number]['questions'][number];

const right = (text = 'Yes') => ({ text, mark: 'correct' }) as const;
const wrong = (text = 'No') => ({ text, mark: 'incorrect' }) as const;
const times = <Answer>(length: number, answerOf: (place: number) => Answer) =>
  Array.from({ length }, (_, place) => answerOf(place));

function bookOf(...questions: SeedQuestion[]): MarkBook {
  const students = questions[0].answers.map((_, place) => ({ name: `Student ${place}` }));
  const record = seedClass(temporaryFolder(), { students, assignments: [{ questions }] });
  return {
    className: '',
    students: record.students,
    assignment: record.assignments[0],
    leftOut: [],
    missedAsZero: false,
  };
}

const analysed = (...questions: SeedQuestion[]) => analyse(bookOf(...questions));

/** Each student earns a point more than the one before. */
const ladder = (students: number): SeedQuestion => ({
  points: students,
  answers: times(students, (points) => ({ text: 'Words', points })),
});

const GAS: Partial<SeedQuestion> = {
  text: 'Which gas? A) oxygen B) neon C) argon D) helium',
  references: ['A'],
  kind: { name: 'choice' },
};

describe('too little to go on', () => {
  it('gives no distribution, discrimination, alpha, word or note to a handful of students', () => {
    const { totals, reliability, questions } = analysed(ladder(4), ladder(4), { answers: times(4, () => wrong()) });
    expect([totals.distribution, reliability]).toEqual(['too-few', null]);
    expect(questions[2]).toMatchObject({ meanShare: 0, discrimination: 'too-few', isConclusive: false, notes: [] });
  });

  it('gives a figure but no note from 10 students, and a note from 20', () => {
    const against = (students: number) =>
      analysed(ladder(students), { answers: times(students, (place) => (place < 5 ? right() : wrong())) }).questions[1];
    expect(against(19)).toMatchObject({ discrimination: { students: 19 }, notes: [] });
    expect(against(20).notes).toEqual([{ kind: 'reversed' }]);
  });

  it('gives no correlation or alpha where nothing varies, or there is one question', () => {
    const same = { points: 0.1, answers: times(25, () => right()) };
    const { totals, reliability, questions } = analysed(same, same, same);
    expect(totals.distribution).toMatchObject({ lowest: 0.3, highest: 0.3 });
    expect([reliability, questions[0].discrimination]).toEqual([null, 'no-variance']);
    expect(analysed(ladder(25)).questions[0].discrimination).toBe('alone');
  });

  it('does not take the blanks of an unmarked question for its results', () => {
    const { totals, questions } = analysed(ladder(30), { answers: times(30, (place) => (place < 18 ? '' : 'Words')) });
    expect(totals).toMatchObject({ distribution: 'unmarked', withoutTotal: [{ standing: 'unmarked', students: 12 }] });
    expect(questions).toMatchObject([
      { isConclusive: true, discrimination: 'unmarked' },
      { meanShare: null, points: { waiting: 12 }, notes: [] },
    ]);
  });

  it('copes with an assignment that nobody sat, and a question that is worth nothing', () => {
    expect(analysed({ answers: [null, null] })).toMatchObject({
      totals: { students: 0, withoutTotal: [{ standing: 'absent', students: 2 }] },
      questions: [{ meanShare: null, options: null }],
    });
    const survey = { points: 0, answers: times(20, (place) => (place % 2 ? right() : wrong())) };
    expect(analysed(ladder(20), survey).questions[1]).toMatchObject({ meanShare: null, verdicts: { correct: 10 } });
  });
});

it('takes a missed question for a blank only if the teacher counts it as 0', () => {
  const book = bookOf(ladder(12), ladder(12), { answers: times(12, (place) => (place < 2 ? null : right())) });
  expect(analyse(book)).toMatchObject({
    totals: { withoutTotal: [{ standing: 'partly-absent', students: 2 }] },
    questions: [{ points: { students: 12 }, discrimination: { students: 10 } }, {}, { meanShare: 1 }],
  });
  expect(analyse({ ...book, missedAsZero: true })).toMatchObject({
    totals: { students: 12 },
    reliability: { questions: 3 },
    questions: [{}, {}, { meanShare: 10 / 12, verdicts: { blank: 2 }, discrimination: { students: 12 } }],
  });
});

it('counts a left-out question that is in the total', () => {
  const book = bookOf(ladder(12));
  const leftOut = (counted: boolean) =>
    ({
      label: 'Matching',
      text: '',
      points: 24,
      counted,
      automatic: true,
      answers: book.students.map(({ id }, place) => ({
        studentId: id,
        status: 'answered',
        points: 2 * place,
        typed: null,
      })),
    }) as QuizQuestion;
  const { totals, questions } = analyse({ ...book, leftOut: [leftOut(false), leftOut(true)] });
  expect(totals).toMatchObject({ outOf: 36, distribution: { highest: 33 } });
  expect(questions).toMatchObject([
    { discrimination: { correlation: expect.closeTo(1) } },
    { questionId: null, text: 'Matching', meanShare: 11 / 24 },
  ]);
});

it('counts each key point and deduction among the answers that were judged on it', () => {
  const rubric = [1, 1, -1].map((points, place) => ({ id: `k${place}`, key: 'asd'[place], text: 'Idea', points }));
  const answers = [
    { text: 'a', keyPoints: ['k0', 'k1'] },
    { text: 'b', keyPoints: ['k0', 'k2'] },
    { text: 'c', keyPoints: [], points: 0.5 },
    { text: 'd', keyPoints: ['k0'], judged: ['k0', 'k1'], points: 1 },
    right(),
    '',
    'Unmarked',
  ];
  expect(analysed({ points: 2, rubric, answers }).questions[0]).toMatchObject({
    keyPoints: [
      { ticked: 3, judged: 4 },
      { ticked: 1, judged: 4 },
      { ticked: 1, judged: 3 },
    ],
    markedWithoutTicks: 1,
  });
});

describe('choices', () => {
  const countsOf = (question: SeedQuestion) =>
    analysed(question).questions[0].options?.options.map(
      ({ label, text, chosen, isRight }) => `${label || text} ${chosen}${isRight ? ' right' : ''}`,
    );

  it('are counted with the unchosen ones, and an option that the teacher accepted is right', () => {
    const answers = [right('a'), 'oxygen', right('B'), wrong('argon'), 'idk', '', null];
    expect(countsOf({ ...GAS, answers })).toEqual(['A 2 right', 'B 1 right', 'C 1', 'D 0']);
    expect(analysed({ ...GAS, answers }).questions[0].options).toMatchObject({ answers: 5, others: 1 });
  });

  it('are right by the marks where there is no reference, and no letter is made up', () => {
    const one = { kind: GAS.kind, text: 'Pick one.' };
    expect(countsOf({ ...one, answers: [wrong('c'), wrong('c'), right('A')] })).toEqual(['A 1 right', 'B 0', 'C 2']);
    const answers = [wrong('tin;neon'), wrong('tin;neon'), right('tin;iron')];
    expect(countsOf({ kind: { name: 'choices', partCredit: false }, text: 'Tick all the metals.', answers })).toEqual([
      'tin 3 right',
      'neon 2',
      'iron 1 right',
    ]);
  });

  it('get a note if the strongest students chose a wrong one, and none if the weakest did', () => {
    const notesIf = (isDrawn: (place: number) => boolean) =>
      analysed(ladder(30), { ...GAS, answers: times(30, (place) => (isDrawn(place) ? wrong('B') : right('A'))) })
        .questions[1].notes;
    expect(notesIf((place) => place >= 24)).toMatchObject([
      { kind: 'reversed' },
      { kind: 'distractor', option: { label: 'B' }, chosen: 6, strongest: 8 },
    ]);
    expect(notesIf((place) => place < 8 || place > 26)).toEqual([]);
    expect(notesIf(() => true)).toEqual([{ kind: 'few-points' }]);
  });
});

it('lists the wrong answers that several gave to a closed question, apart from the partly right ones', () => {
  const half = { text: '12', mark: 'partial' } as const;
  const answers = [right('12 m'), half, half, wrong('6 m'), wrong('6  m '), wrong('6 m'), wrong('7 m'), '8 m', '8 m'];
  const closed = { kind: { name: 'term', allowSlips: true }, answers } as SeedQuestion;
  expect(analysed(closed, { answers }).questions.map(({ wrongAnswers }) => wrongAnswers)).toEqual([
    [
      { text: '6 m', verdict: 'incorrect', count: 3 },
      { text: '12', verdict: 'partial', count: 2 },
    ],
    [],
  ]);
});
