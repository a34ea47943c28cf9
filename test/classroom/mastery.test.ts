import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { logCsvOf } from '../../src/classroom/mastery/class-log';
import { masteryOf, timelineOf } from '../../src/classroom/mastery/class-mastery';
import { interactionsOf } from '../../src/classroom/mastery/interactions';
import { reteachOf } from '../../src/classroom/mastery/reteach';
import { fitClassModel, traceClass } from '../../src/classroom/mastery/trace-class';
import type { ClassRecord } from '../../src/classroom/types';
import { importLog } from '../../src/tracing/import/import-log';
import { interactionAt } from '../../src/tracing/log-builder';
import { quickModels } from '../../src/tracing/quick/choose';
import { sampleClass } from '../../src/tracing/sample-class';
import { againstTruth, estimatesIn, estimatesOf, firstStudents } from '../support/against-truth';
import { type SeedClass, seedClass } from '../support/seed-class';
import { simulatedClass } from '../support/simulated-class';
import { temporaryFolder } from '../support/temporary-folder';

const stored = (seed: SeedClass) => seedClass(temporaryFolder(), seed);
const named = (...names: string[]) => names.map((name) => ({ name }));
const right = { text: 'Right', mark: 'correct' } as const;
const wrong = (text = 'Wrong') => ({ text, mark: 'incorrect' }) as const;
const partial = (points: number | null) => ({ text: 'Half', mark: 'partial', points }) as const;
const mastery = (record: ClassRecord) => masteryOf(traceClass(record));

describe('interactions', () => {
  it('count marks and blanks, but not absent or unmarked answers, or questions without skills', () => {
    const record = stored({
      students: named('A', 'B', 'C', 'D', 'E'),
      assignments: [
        {
          questions: [
            { skills: ['x', 'y'], answers: [right, wrong(), '', null, 'Unmarked'] },
            { answers: [right, right, right, null, right] },
            { skills: ['x'], answers: ['Unmarked', '', 'Unmarked', null, 'Unmarked'] },
          ],
        },
      ],
    });
    expect(interactionsOf(record)).toMatchObject(
      [1, 0, 0].map((correct, student) => ({ studentId: record.students[student].id, skills: ['x', 'y'], correct })),
    );
    const { tally, missingSkills } = mastery(record);
    expect(tally).toEqual({ marked: 2, blank: 1, partial: 0, unmarked: 5, absent: 2 });
    expect(missingSkills).toEqual([{ assignmentId: record.assignments[0].id, name: 'Quiz 1', questions: 1 }]);
  });

  it('count an attachment once it is marked, and never a question that was not asked or a mark to look at again', () => {
    const rubric = ['q', 'w'].map((key) => ({ id: key, key, text: key, points: 1 }));
    const attachment = { text: '', status: 'attachment' } as const;
    const answers = [
      { ...attachment, mark: 'incorrect' as const },
      attachment,
      { text: '', status: 'not-asked' as const },
      { text: 'Half judged', keyPoints: ['q'], judged: ['q'] },
    ];
    const record = stored({
      students: named('A', 'B', 'C', 'D'),
      assignments: [{ questions: [{ skills: ['x'], points: 2, rubric, answers }] }],
    });
    expect(interactionsOf(record)).toMatchObject([{ studentId: record.students[0].id, correct: 0 }]);
    const { tally, nextToMark } = mastery(record);
    expect(tally).toEqual({ marked: 1, blank: 0, partial: 0, unmarked: 2, absent: 0 });
    expect(nextToMark).not.toBeNull();
    expect(reteachOf(traceClass(record), []).skills[0].questions).toMatchObject([{ wrong: 1, blank: 0 }]);
  });

  it.each([
    ['wrong', [0, 0, 0, 0]],
    ['right', [1, 1, 1, 1]],
    ['half-the-points', [0, 1, 1, 1]],
  ] as const)('follow the rule "%s" for partial marks', (partialCredit, expected) => {
    const questions = [{ skills: ['x'], points: 4, answers: [partial(1), partial(2), partial(3), partial(null)] }];
    const record = stored({ partialCredit, students: named('A', 'B', 'C', 'D'), assignments: [{ questions }] });
    expect(interactionsOf(record).map(({ correct }) => correct)).toEqual(expected);
  });

  it('go in the order of the assignments, whenever they were marked', () => {
    const quiz = (skill: string, markedAt: number) => ({
      questions: [{ skills: [skill], answers: [{ ...right, markedAt }] }],
    });
    const record = stored({ students: named('A'), assignments: [quiz('first', 9), quiz('second', 1)] });
    expect(interactionsOf(record).flatMap(({ skills }) => skills)).toEqual(['first', 'second']);
  });
});

describe('a saved log', () => {
  const questions = [
    { skills: ['=x', 'y, z'], answers: [right, null, wrong()] },
    { skills: ['=x'], answers: ['', null, right] },
  ];
  const seed = { students: named('@Zoë', 'Away', 'Ben'), assignments: [{ questions }] };

  it('imports as the same interactions, and has no formula', async () => {
    const csv = logCsvOf(stored(seed), false);
    expect(csv).not.toMatch(/(^|,)"?[=@]/m);
    const path = join(temporaryFolder(), 'log.csv');
    writeFileSync(path, csv);
    const { log } = await importLog([path]);
    expect(log.students).toEqual(['@Zoë', 'Ben']);
    expect([...log.correct]).toEqual([1, 0, 0, 1]);
    expect(interactionAt(log, 2)).toEqual({
      skills: ['=x', 'y, z'],
      item: 'A1-Q1',
      time: Date.UTC(2026, 0, 12),
      correct: 0,
    });
  });

  it('can hide names, and is refused while nothing counts', () => {
    expect(logCsvOf(stored(seed), true).match(/^[^,]+/gm)).toEqual([
      'student',
      ...[1, 1, 3, 3].map((place) => `Student ${place}`),
    ]);
    expect(() => logCsvOf(stored({ ...seed, assignments: [] }), false)).toThrow('no marks yet');
  });
});

describe('mastery', () => {
  it('is plain counts until 8 students have 3 answers each', () => {
    const { seed } = simulatedClass(8, 3, 1);
    expect(mastery(stored(seed)).method.kind).toBe('model');
    const { questions } = seed.assignments[0];
    [right, wrong(), null].forEach((answer, place) => (questions[place].answers[0] = answer));
    const { method, rows } = mastery(stored(seed));
    expect(method).toEqual({ kind: 'counts', students: 7, needed: { students: 8, answers: 3 } });
    expect(rows[0]).toMatchObject({ right: [1], attempts: [2], chances: [0.5], ranges: undefined });
  });

  it('copes with a class that has nothing in it, and with students who were never there', () => {
    const empty = traceClass(stored({ students: [], assignments: [] }));
    expect(masteryOf(empty)).toMatchObject({ skills: [], rows: [] });
    expect(reteachOf(empty, [])).toMatchObject({ skills: [], otherSkills: [] });

    const { seed } = simulatedClass(12, 6, 2);
    for (const { answers } of seed.assignments[0].questions) answers[0] = answers[5] = null;
    const traced = traceClass(stored(seed));
    expect(masteryOf(traced).rows.map(({ attempts }) => attempts[0])).toEqual([0, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3]);
    expect(timelineOf(traced, traced.record.students[5].id).responses).toEqual([]);
  });

  it.each([
    [30, 6, 3],
    [30, 24, 4],
  ])('has ranges that hold the truth about 9 times in 10, with %i students and %i questions', (...size) => {
    const estimates = [0, 1, 2, 3].flatMap((number) => {
      const { seed, truth } = simulatedClass(...size, number);
      return estimatesIn(mastery(stored(seed)), truth);
    });
    expect(Math.abs(againstTruth(estimates).held - 0.9)).toBeLessThan(0.05);
  });

  it('tracks the true mastery of the simulated term, better than a running average', () => {
    const { log: all, trueMastery } = sampleClass();
    const log = firstStudents(all, 20);
    const model = againstTruth(estimatesOf(fitClassModel(log).follow, log, trueMastery));
    const average = againstTruth(
      estimatesOf(quickModels['running-average'](log, [...log.students.keys()]), log, trueMastery),
    );
    expect(model.correlation).toBeGreaterThan(0.8);
    expect(model.error).toBeLessThan(0.7 * average.error);
    expect(model.held).toBeGreaterThan(0.88);
    expect(model.held).toBeLessThan(0.975);
  });

  it('shows a skill that nobody is marked on as unpractised, and leads to its question', () => {
    const { seed } = simulatedClass(10, 4, 2);
    const before = mastery(stored(seed));
    seed.assignments[0].questions.unshift({ skills: ['New'], answers: seed.students.map(() => 'Unmarked') });
    const traced = traceClass(stored(seed));
    const { skills, rows, nextToMark } = masteryOf(traced);
    expect(skills).toEqual(['New', ...before.skills]);
    expect(rows[0].attempts).toEqual([0, 2, 2]);
    expect(rows[0].chances[1]).toBeCloseTo(before.rows[0].chances[0], 6);
    expect([before.nextToMark, nextToMark?.questionId]).toEqual([null, traced.record.assignments[0].questions[0].id]);
    expect(timelineOf(traced, rows[0].studentId).skills[0]).toMatchObject({ skill: 'New', attempts: 0, chances: [] });
    const reteach = reteachOf(traced, []);
    expect([...reteach.skills, ...reteach.otherSkills].map(({ skill }) => skill)).not.toContain('New');
  });

  it('tells a blank from a wrong or partial answer in a timeline', () => {
    const questions = [right, partial(null), wrong(), '', null].map((answer) => ({ skills: ['x'], answers: [answer] }));
    const record = stored({ students: named('A'), assignments: [{ questions }] });
    const { responses } = timelineOf(traceClass(record), record.students[0].id);
    expect(responses.map(({ mark }) => mark)).toEqual(['correct', 'partial', 'incorrect', 'blank']);
  });

  it('is less sure of a student with two answers, however large the class', () => {
    const { seed } = simulatedClass(100, 12, 1);
    seed.assignments
      .flatMap(({ questions }) => questions)
      .forEach(({ answers }, place) => {
        answers[1] = place % 2 ? right : wrong();
        answers[0] = place < 2 ? answers[1] : null;
      });
    const [two, twelve] = mastery(stored(seed)).rows.map(({ ranges = [] }) => ranges[0].high - ranges[0].low);
    expect(two).toBeGreaterThan(0.55);
    expect(twelve).toBeLessThan(two - 0.1);
  });

  it.each([0, 1, 2, 3, 4, 5])(
    'rises with one more right mark, and the heat map shows where the timeline ends (%i)',
    (number) => {
      const record = stored(simulatedClass(10 + 4 * number, 6, 2, number).seed);
      const answer = record.assignments[0].answers.findLast(
        ({ given }) => given?.kind === 'verdict' && given.verdict === 'correct',
      )!;
      const skill = record.assignments[0].questions.findIndex(({ id }) => id === answer.questionId) % 2;
      const end = () => timelineOf(traceClass(record), answer.studentId).skills[skill].chances.at(-1)!.chance;
      const marked = end();
      expect(mastery(record).rows.find(({ studentId }) => studentId === answer.studentId)?.chances[skill]).toBe(marked);
      answer.given = null;
      expect(end()).toBeLessThan(marked);
    },
  );
});

describe('reteach', () => {
  const tops = wrong('Add the tops and bottoms');
  const fractions = {
    skills: ['Fractions'],
    text: 'How do you add fractions?',
    references: ['Find a common denominator'],
  };
  const seed = {
    students: named('Ana', 'Ben', 'Cy', 'Di', 'Ed'),
    assignments: [
      {
        questions: [
          { skills: ['Area'], answers: [right, right, right, right, wrong()] },
          { skills: ['Fractions'], answers: [right, wrong(), right, wrong(), null] },
        ],
      },
      {
        questions: [
          { ...fractions, answers: [wrong('Multiply'), tops, right, wrong('add the tops and bottoms.'), ''] },
          { skills: ['Fractions'], answers: [wrong(), right, wrong(), wrong(), 'Unmarked'] },
        ],
      },
    ],
  };
  const paragraph = (heading: string, page: number, text: string) => ({
    textbook: 'Maths',
    heading,
    headings: [heading],
    page,
    text,
  });
  const book = [
    paragraph('Rectangles', 3, 'The area of a rectangle is its length times its width.'),
    paragraph('Adding fractions', 8, 'To add fractions, first find a common denominator.'),
    paragraph('Adding fractions', 7, 'A common denominator is a multiple of each denominator.'),
  ];

  it('names the weak skill, who is stuck, what they wrote and where to read', () => {
    const { skills, otherSkills } = reteachOf(traceClass(stored(seed)), book);
    expect(skills).toMatchObject([{ skill: 'Fractions', right: 4, partial: 0, wrong: 9, students: 5, tooEarly: 1 }]);
    // Cy has one wrong answer in three, and Ed's blank is his only answer.
    expect(skills[0].stuck.map(({ student }) => student)).toEqual(['Di', 'Ana', 'Ben']);
    expect(skills[0].questions[0]).toMatchObject({
      assignment: 'Quiz 2',
      text: fractions.text,
      wrong: 4,
      blank: 1,
      wrongAnswers: [
        { text: tops.text, count: 2 },
        { text: 'Multiply', count: 1 },
      ],
    });
    expect(skills[0].textbookParts).toEqual([{ textbook: 'Maths', headings: ['Adding fractions'], pages: [7, 8] }]);
    expect(otherSkills).toMatchObject([{ skill: 'Area', stuck: [], students: 5, tooEarly: 5 }]);
  });

  /** Each word is an assignment, with a letter for each answer: right, partial, wrong or blank. */
  function noteOn(history: string, partialCredit: SeedClass['partialCredit']) {
    const answerOf = { r: right, p: partial(null), w: wrong(), b: '' };
    const assignments = history.split(' ').map((letters) => ({
      questions: [...letters].map((letter) => ({
        skills: ['x'],
        answers: [answerOf[letter as keyof typeof answerOf]],
      })),
    }));
    const { skills, otherSkills } = reteachOf(
      traceClass(stored({ students: named('A'), assignments, partialCredit })),
      [],
    );
    return [...skills, ...otherSkills][0];
  }

  it.each(['wrong', 'right'] as const)('calls stuck only by three answers or more, if partial is %s', (rule) => {
    const stuck = ['www', 'wwr', 'rww', 'w b w', 'wwp', 'r r w w', 'rrrr www'];
    const notStuck = ['w', 'ww', 'w b', 'ppp', 'ppw', 'w w r', 'www p', 'rrrrww', 'rrr ww'];
    expect([...stuck, ...notStuck].filter((history) => noteOn(history, rule).stuck.length > 0)).toEqual(stuck);
  });

  it.each(['wrong', 'right', 'half-the-points'] as const)('tells partly right from wrong, if partial is %s', (rule) => {
    const answers = [right, partial(null), partial(null), wrong('No'), wrong('No'), wrong('No'), ''];
    const record = stored({
      students: named(...'ABCDEFG'),
      assignments: [{ questions: [{ skills: ['x'], answers }] }],
      partialCredit: rule,
    });
    const tally = { right: 1, partial: 2, wrong: 4 };
    expect(reteachOf(traceClass(record), []).skills).toMatchObject([
      {
        ...tally,
        stuck: [],
        questions: [
          {
            ...tally,
            blank: 1,
            wrongAnswers: [{ text: 'No', count: 3 }],
            partialAnswers: [{ text: 'Half', count: 2 }],
          },
        ],
      },
    ]);
  });

  it('names no part of a book on something else', () => {
    expect(reteachOf(traceClass(stored(seed)), book.slice(0, 1)).skills[0].textbookParts).toEqual([]);
  });
});
