import { expect, test } from 'vitest';
import { Adviser } from '../../src/classroom/review/adviser';
import { coverageByMeaning } from '../../src/classroom/review/coverage';
import type { MarksById } from '../../src/classroom/review/types';
import type { GivenMark, MarkOrigin } from '../../src/classroom/types';
import { KeyPointLearner } from '../../src/grading/grader/key-points';
import { analyseText } from '../../src/grading/grader/overlap';

const QUESTION = { id: 'spoon', text: 'Why does the spoon feel cold?', references: [] };
const SCORING = {
  points: 3,
  rubric: [
    { id: 'conducts', text: 'Metal conducts well.', points: 1, key: 'q' },
    { id: 'hand', text: 'Heat leaves the hand.', points: 2, key: 'w' },
    { id: 'myth', text: 'Cold flows in.', points: -1, key: 't' },
  ],
};

/** A text, with the log odds that it makes each entry in its last sentence. An answer's id is its place. */
type Seed = [text: string, logOdds: number[], tooLong?: boolean];

function open(seeds: Seed[], { knowsKeyPoints = true } = {}) {
  const answers = seeds.map(([text, logOdds, tooLong = false], id) => {
    const whole = { text, analysed: analyseText(text), features: {}, tooLong, logits: [0, 0, 0] };
    const sentence = knowsKeyPoints ? text.split('. ').length - 1 : undefined;
    return { ...whole, id, points: logOdds.map((logit) => ({ ...whole, logits: [logit, -Infinity, 0], sentence })) };
  });
  const adviser = new Adviser(QUESTION, answers);
  return (given: Record<number, GivenMark> = {}) => {
    const marks: MarksById = Object.fromEntries(
      Object.entries(given).map(([id, { origin }]) => [id, { mark: 'partial', origin }]),
    );
    const advice = adviser.advise(marks, { ...SCORING, given });
    return {
      ...advice,
      madeBy: (id: number) => advice.suggestions[id].ticks!.filter(({ isMade }) => isMade).map((tick) => tick.id),
    };
  };
}

const ticked = (made: string[], origin: MarkOrigin = 'single'): GivenMark => ({
  kind: 'ticks',
  ticks: { made, missing: SCORING.rubric.map(({ id }) => id).filter((id) => !made.includes(id)) },
  origin,
  markedAt: 0,
});

test('the verdict is what the ticks earn, and doubt about one key point brings an answer forward', () => {
  const { suggestions, order, madeBy } = open([
    ['It is steel. Steel draws off my warmth', [5, 5, -5]],
    ['Steel carries warmth and chill gets in', [5, -5, 5]],
    ['My fingers lose something', [-5, 0.2, -5]],
  ])();
  expect([0, 1, 2].map(madeBy)).toEqual([['conducts', 'hand'], ['conducts', 'myth'], ['hand']]);
  expect([0, 1, 2].map((id) => suggestions[id].mark)).toEqual(['correct', 'incorrect', 'partial']);
  expect(suggestions[0].ticks!.map(({ sentence }) => sentence)).toEqual([[13, 38], [13, 38], null]);
  expect(order[0]).toBe(2);
});

test('a deduction needs more than the better than even chance that a key point does', () => {
  const { madeBy } = open([
    ['It takes warmth from my skin', [0.4, 0.4, 0.4]],
    ['The chill gets in', [-5, -5, 1.2]],
  ])();
  expect([0, 1].map(madeBy)).toEqual([['conducts', 'hand'], ['myth']]);
});

test('a tick teaches its own key point for like answers, unless it was only accepted', () => {
  const advise = open([
    ['My fingers lose their warmth', [-1, -1, -4]],
    ['The fingers quickly lose warmth', [-1, -1, -4]],
    ['It is shiny', [-4, -4, -4]],
  ]);
  expect([1, 2].map(advise({ 0: ticked(['hand']) }).madeBy)).toEqual([['hand'], []]);
  expect(advise({ 0: ticked(['hand'], 'accepted') }).suggestions[1]).toEqual(advise().suggestions[1]);
  const bare = (verdict: 'correct' | 'partial'): GivenMark => ({
    kind: 'verdict',
    verdict,
    origin: 'single',
    markedAt: 0,
  });
  expect(advise({ 0: bare('correct') }).madeBy(1)).toEqual(['conducts', 'hand']);
  expect(advise({ 0: bare('partial') }).suggestions[1]).toEqual(advise().suggestions[1]);
});

test('an answer that is too long is not suggested full points', () => {
  const { suggestions, madeBy } = open([['On and on', [3, 6, -5], true]])();
  expect(madeBy(0)).toEqual(['hand']);
  expect(suggestions[0]).toMatchObject({ mark: 'partial', tooLong: true });
});

test('word overlap finds the sentence by its words, and no deduction by itself', () => {
  const text = 'Heat leaves your hand. Cold flows in. The metal conducts.';
  const advise = open(
    [
      [text, [9, 9, 9]],
      [text.toLowerCase(), [9, 9, 9]],
    ],
    { knowsKeyPoints: false },
  );
  const sentences = advise().suggestions[0].ticks!.map(({ sentence }) => sentence && text.slice(...sentence));
  expect(sentences).toEqual(['The metal conducts.', 'Heat leaves your hand.', null]);
  expect(advise({ 0: ticked(['myth']) }).madeBy(1)).toEqual(['myth']);
});

test('highlights by meaning follow the grader word by word, and keep the whole reference', () => {
  const reference = ' The water  evaporated,\nleaving salt.';
  const pieces = coverageByMeaning(['Other', reference], { reference: 1, chances: [0.1, 0.9, 0.8, 0.2, 0.3] });
  const inState = (wanted: string) => pieces.filter(({ state }) => state === wanted).map(({ text }) => text);
  expect(pieces.map(({ text }) => text).join('')).toBe(reference);
  expect(['covered', 'missing'].map(inState)).toEqual([
    ['water', 'evaporated'],
    ['leaving', 'salt'],
  ]);
});

test('an encoder that knows nothing of key points needs to be surer of a misconception than of a key point', () => {
  const [text, embedding] = ['Cold flows in.', new Float32Array([1])];
  const assessments = [0.5, 2].map((correct) => ({
    text,
    analysed: analyseText(text),
    features: {},
    embedding,
    tooLong: false,
    logits: [correct, -0.7, -0.7],
  }));
  const madeAs = (isMisconception: boolean) =>
    new KeyPointLearner({ ...QUESTION, references: [text] }, assessments, { isMisconception })
      .suggest([])
      .map(({ isMade }) => isMade);
  expect([false, true].map(madeAs)).toEqual([
    [true, true],
    [false, true],
  ]);
});
