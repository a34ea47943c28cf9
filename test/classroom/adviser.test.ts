import { describe, expect, it } from 'vitest';
import { agreementAt, replay, withoutLearning } from '../../bench/effort-replay';
import { Adviser } from '../../src/classroom/review/adviser';
import type { MarksById } from '../../src/classroom/review/types';
import type { MarkOrigin } from '../../src/classroom/types';
import { Random } from '../../src/common/random';
import { Suggester } from '../../src/grading/grader/suggester';
import { kernelFeaturesOf } from '../../src/grading/grader/kernel';
import { openModel } from '../../src/grading/models/open-model';
import type { Mark } from '../../src/grading/types';
import { dot } from '../../src/statistics/softmax';
import { noDownloads } from '../support/marked-answers';

const salt = {
  id: 'salt',
  text: 'How did you get the salt out of the water?',
  references: ['The water evaporated and left the salt behind.'],
};
const TEXTS = [
  'The water evaporated and left the salt behind',
  'We let it dry in the hot sun',
  'Let the dish dry in the sun all day',
  'With a magnet',
  'we let it dry in the hot sun.',
  'We let it dry in the hot sun!',
  'We used a big magnet',
];
const suggester = await Suggester.open(await openModel('word-overlap', noDownloads));
const assess = (texts: string[], question = salt) => suggester.assess(texts.map((text) => ({ question, text })));

/** An answer's id is its place plus 100. */
async function open(texts = TEXTS, question = salt) {
  const byId = (marks: Record<number, Mark>, origin: MarkOrigin = 'single'): MarksById =>
    Object.fromEntries(Object.entries(marks).map(([id, mark]) => [id, { mark, origin }]));
  const answers = (await assess(texts, question)).map((assessment, place) => ({ ...assessment, id: place + 100 }));
  const adviser = new Adviser(question, answers);
  return {
    advise: (marks: Record<number, Mark> = {}, origin?: MarkOrigin) => adviser.advise(byId(marks, origin)),
    similarTo: (marks: Record<number, Mark>, id: number) => adviser.similarTo(id, byId(marks)),
  };
}

describe('suggestions', () => {
  it('follow a mark on like answers, leave unlike ones, and come back when it is taken away', async () => {
    const { advise } = await open();
    const before = advise();
    const after = advise({ 101: 'correct', 103: 'incorrect' });
    expect([102, 104, 106].map((id) => before.suggestions[id].mark)).toEqual(['incorrect', 'incorrect', 'incorrect']);
    expect([102, 104, 106].map((id) => after.suggestions[id].mark)).toEqual(['correct', 'correct', 'incorrect']);
    expect(Object.keys(after.suggestions).map(Number)).toEqual(after.order.toSorted());
    expect(after.order.toSorted()).toEqual([100, 102, 104, 105, 106]);
    expect(after.groups).toEqual(before.groups);
    expect(advise()).toEqual(before);
  });

  it('are incorrect in place of partial on a right-or-wrong question', async () => {
    const texts = [...TEXTS, 'It left the salt', 'It left the salt'];
    const marks = { [texts.length - 1]: { mark: 'partial', origin: 'single' } } as const;
    const adviser = new Adviser(
      salt,
      (await assess(texts)).map((assessment, id) => ({ ...assessment, id })),
    );
    const suggested = (rightOrWrong: boolean) => {
      const { suggestions } = adviser.advise(marks, { points: 1, rubric: [], given: {}, rightOrWrong });
      return Object.values(suggestions).map(({ mark }) => mark);
    };
    expect(suggested(false)).toContain('partial');
    expect(suggested(true)).toEqual(suggested(false).map((mark) => (mark === 'partial' ? 'incorrect' : mark)));
  });

  it('learn nothing from accepted marks, and from a group only once', async () => {
    const { advise } = await open();
    const group = { 101: 'correct', 104: 'correct', 105: 'correct' } as const;
    expect(advise(group, 'accepted').suggestions[102]).toEqual(advise().suggestions[102]);
    expect(advise(group, 'group').suggestions[102]).toEqual(advise({ 101: 'correct' }).suggestions[102]);
  });

  it('come from the marks alone when there is no reference, with the commonest answer first', async () => {
    const { advise } = await open(TEXTS, { ...salt, references: [] });
    expect(advise().suggestions).toEqual({});
    expect([101, 104, 105]).toContain(advise().order[0]);
    expect(advise({ 101: 'correct' }, 'accepted').suggestions).toEqual({});
    expect(advise({ 101: 'correct', 103: 'incorrect' }).suggestions).toMatchObject({
      102: { mark: 'correct' },
      106: { mark: 'incorrect' },
    });
  });

  it('do not take an answer with another sign for a copy', async () => {
    const question = { id: 'sum', text: 'What is 2 - 7?', references: ['-5'] };
    const [, copy, otherSign] = await suggester.suggest([
      { question, text: '-5', mark: 'partial' },
      { question, text: '-5.' },
      { question, text: '5' },
    ]);
    expect(copy.chances[1]).toBeGreaterThan(0.9);
    expect(otherSign.chances[1]).toBeLessThan(0.8);
  });

  it('are empty for a question that nobody answered', async () => {
    expect((await open([])).advise()).toEqual({ groups: [], order: [], suggestions: {}, conflicts: [] });
  });

  it('settle on a rule that 500 marks share, in whatever order the answers lie', async () => {
    const texts = Array.from({ length: 600 }, (_, place) => `${place < 300 ? 'boil' : 'shake'} dish ${place}`);
    const markOf = (place: number): Mark => (place < 300 ? 'correct' : 'incorrect');
    const marked = [...texts.keys()].filter((place) => place % 6 > 0);
    const { suggestions } = (await open(texts)).advise(
      Object.fromEntries(marked.map((place) => [place + 100, markOf(place)])),
    );
    const sure = Object.entries(suggestions).filter(
      ([id, { mark, confidence }]) => mark === markOf(Number(id) - 100) && confidence > 0.9,
    );
    expect(sure).toHaveLength(100);
  });
});

it('puts doubtful answers first, and those that a mark has settled last', async () => {
  const { advise } = await open();
  const { order, suggestions } = advise({ 101: 'correct' });
  expect(suggestions[order[0]].confidence).toBeLessThan(0.7);
  expect(order.indexOf(104)).toBeGreaterThan(order.indexOf(102));
  expect(advise().order.indexOf(104)).toBeLessThan(advise().order.indexOf(102));
});

it('shows the most similar marked answers, a group once for each of its marks, and flags the odd mark', async () => {
  const { advise, similarTo } = await open();
  const marks = { 101: 'correct', 102: 'correct', 103: 'incorrect', 104: 'correct', 105: 'partial' } as const;
  expect(similarTo(marks, 102)).toEqual([
    { answerId: 101, mark: 'correct' },
    { answerId: 105, mark: 'partial' },
  ]);
  expect(similarTo(marks, 101).map(({ answerId }) => answerId)).toEqual([104, 105, 102]);
  expect(advise(marks).conflicts).toEqual([[101, 105]]);
});

it('adds the likeness of two embeddings to that of their answers', async () => {
  const random = new Random(1);
  const plain = await assess(TEXTS);
  const embeddings = TEXTS.map(() => Float32Array.from({ length: 8 }, () => 3 + random.normal()));
  const likeness = (assessments: typeof plain) => {
    const [a, b] = kernelFeaturesOf(salt, assessments).vectors;
    return a.values.reduce((sum, value, index) => sum + value * (b.values[b.axes.indexOf(a.axes[index])] ?? 0), 0);
  };
  const [a, b] = embeddings;
  const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  expect(
    likeness(plain.map((assessment, place) => ({ ...assessment, embedding: embeddings[place] }))) - likeness(plain),
  ).toBeCloseTo(3 * Math.exp(10 * (cosine - 1)), 3);
});

describe('the benchmark of effort', () => {
  it('counts a group as one look only at the price of its mistakes', async () => {
    const texts = ['With a magnet', 'with a magnet', 'with a magnet.'];
    const marks = ['correct', 'correct', 'partial'] as const;
    const answers = texts.map((text, place) => ({ question: salt, text, mark: marks[place], domain: '' }));
    const assessments = await assess(texts);
    expect(replay(answers, assessments, 'groups, first read')).toEqual([0, 2]);
    expect(replay(answers, assessments, 'groups, all read')).toEqual([0, 2, 2, 3]);
    expect(replay(answers, assessments, 'one at a time')).toMatchObject({ 0: 0, 3: 3, length: 4 });
  });

  it('never looks at more than the stated share', () => {
    expect(agreementAt(49, [withoutLearning(2, 4), withoutLearning(0, 6)], [4, 6])).toBe((2.5 + 2) / 10);
  });
});
