import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { adapt } from '../../src/grading/adaptation/adapt';
import { DocumentPool } from '../../src/grading/adaptation/document-pool';
import { type Document, splitDocuments } from '../../src/grading/adaptation/documents';
import { exampleOf } from '../../src/grading/adaptation/examples';
import { adaptationSettings } from '../../src/grading/settings';
import { markedAnswers, paragraphs, tinyModel } from '../support/marked-answers';
import { TINY_TOKENS } from '../support/tiny-bert';

const answers = markedAnswers(60);
const pair = (group: string, gist: string): Document => ({ kind: 'question', group, gist, parts: [[1], [2]] });
const textOf = (ids: number[]) => ids.map((id) => TINY_TOKENS[id]).join(' ');

describe('documents', () => {
  it('pair each question with its references and correct answers, and no others', async () => {
    const { training, heldOut } = splitDocuments(
      { paragraphs: [], answers },
      (await tinyModel()).bert!.tokenizer,
      'questions',
    );
    const right = answers.flatMap(({ question, text, mark }) =>
      [...question.references, ...(mark === 'correct' ? [text] : [])].map(
        (second) => `${question.text.replace('?', ' ?')}|${second}`,
      ),
    );
    expect([...training, ...heldOut].map(({ parts }) => parts.map(textOf).join('|')).sort()).toEqual(
      [...new Set(right)].sort(),
    );
    expect(heldOut.filter(({ group }) => training.some((other) => other.group === group))).toEqual([]);
  });

  it('hold out answers with all their rewordings, and still adapt on every question', async () => {
    const { tokenizer } = (await tinyModel()).bert!;
    const reworded = answers.flatMap((answer) => [answer, { ...answer, text: `Because ${answer.text}.` }]);
    const { training, heldOut } = splitDocuments({ paragraphs: [], answers: reworded }, tokenizer, 'answers');
    const wordings = (documents: Document[]) =>
      documents.map(({ parts }) => textOf(parts[1]).replace(/^because | \.$/g, ''));
    expect(new Set(training.map(({ group }) => group)).size).toBe(6);
    expect(heldOut.length).toBeGreaterThan(1);
    expect(wordings(heldOut).filter((text) => wordings(training).includes(text))).toEqual([]);
  });

  it('hold out whole questions when all have the same answer, and still find a second segment', async () => {
    const same = answers.map((answer) => ({
      ...answer,
      text: 'metal',
      question: { ...answer.question, references: ['metal'] },
    }));
    const { tokenizer } = (await tinyModel()).bert!;
    const { training, heldOut } = splitDocuments({ paragraphs: [], answers: same }, tokenizer, 'answers');
    expect([training.length, heldOut.length]).toEqual([4, 2]);
    expect(new DocumentPool(heldOut).unrelatedTo(heldOut[0], new Random(1))).toBe(heldOut[1]);
  });

  it('are drawn evenly by question, as first and as false segments', () => {
    const many = Array.from({ length: 97 }, (_, index) => pair('many', `answer ${index}`));
    const pool = new DocumentPool([...many, pair('a', 'a'), pair('b', 'b'), pair('c', 'c')]);
    const random = new Random(1);
    const drawn = pool.sample(2000, random);
    for (const documents of [drawn, drawn.map((document) => pool.unrelatedTo(document, random))])
      expect(documents.filter(({ group }) => group === 'many').length / 2000).toBeCloseTo(0.25, 1);
  });

  it('never give as false an answer that is right for the question too', () => {
    const documents = [pair('a', 'own'), pair('b', 'shared'), pair('b', 'other')];
    const pool = new DocumentPool(documents, [...documents, pair('a', 'shared')]);
    const random = new Random(1);
    const gists = Array.from({ length: 100 }, () => pool.unrelatedTo(documents[0], random).gist);
    expect(new Set(gists)).toEqual(new Set(['other']));
  });

  it.each([
    [{ paragraphs: [], answers: [] }, /needs a textbook, marked answers, or both/],
    [{ paragraphs: paragraphs.slice(0, 3), answers }, /at least 4 different paragraphs, and has 3/],
    [
      { paragraphs, answers: answers.map((answer) => ({ ...answer, question: { ...answer.question, text: '' } })) },
      /questions whose text is given, and has 0/,
    ],
  ])('that are too few are refused', async (text, message) => {
    const { tokenizer } = (await tinyModel()).bert!;
    expect(() => splitDocuments(text, tokenizer, 'answers')).toThrow(message);
  });
});

it("examples follow BERT's recipe, and a false answer always belongs to another question", async () => {
  const { tokenizer } = (await tinyModel()).bert!;
  const recipe = { tokenizer, maskId: 4, vocabularySize: 100_000, longest: 64, maskRate: 0.15 };
  const documents = Array.from({ length: 8 }, (_, index) => ({
    kind: 'question' as const,
    group: String(index % 4),
    gist: String(index),
    parts: [Array(20).fill(10 + (index % 4)), Array(20).fill(20 + (index % 4))],
  }));
  const random = new Random(1);
  const examples = Array.from({ length: 2000 }, (_, index) =>
    exampleOf(documents[index % 8], new DocumentPool(documents), recipe, random),
  );
  const shareOf = <T>(values: T[], holds: (value: T) => boolean) => values.filter(holds).length / values.length;

  for (const { pair, masked, follows } of examples) {
    const original = pair.ids.map((id, position) => masked.find((entry) => entry.position === position)?.id ?? id);
    expect(original.at(-2)! - original[1] === 10).toBe(follows);
    expect(masked.filter(({ id }) => id >= 10)).toHaveLength(6);
  }
  const shown = examples.flatMap(({ pair, masked }) =>
    masked.map(({ position, id }) =>
      pair.ids[position] === 4 ? 'mask' : pair.ids[position] === id ? 'kept' : 'random',
    ),
  );
  const shares = ['mask', 'random', 'kept'].map((kind) => shareOf(shown, (other) => other === kind));
  expect([...shares, shareOf(examples, ({ follows }) => follows)]).toEqual(
    [0.8, 0.1, 0.1, 0.5].map((share) => expect.closeTo(share, 1.3)),
  );
});

describe('adaptation', () => {
  const quick = { steps: 60, stepsPerCheck: 20, headSteps: 5, learningRate: 5e-3, maxLength: 24 };

  it.each([
    ['a textbook', { paragraphs, answers: [] }, 'every'],
    ['question-answer pairs', { paragraphs: [], answers }, 'every'],
    ['both, with adapters', { paragraphs, answers }, 'adapters'],
  ] as const)('on %s lowers the held-out loss', async (_, text, method) => {
    const start = await tinyModel();
    const { model, report, notes } = await adapt(
      start,
      text,
      adaptationSettings.parse({ ...quick, method, learningRate: method === 'every' ? 5e-3 : 5e-4 }),
    );
    expect(report.after.wordLoss).toBeLessThan(report.before.wordLoss);
    expect(report.after.wordAccuracy).toBeGreaterThan(report.before.wordAccuracy);
    expect(report.warmedHeads).toBe(true);
    const isNearChance = report.after.sentenceAccuracy < 0.7;
    expect(notes).toEqual(isNearChance ? [expect.stringMatching(/Next sentences were hardly learnt/)] : []);
    expect('layer0.query.kernel' in model.saved.changes).toBe(method === 'every');
    expect(model.saved.base).toEqual(start.saved.base);
  });

  it('neither warms nor doubts the heads that a model has', async () => {
    const settings = adaptationSettings.parse({ ...quick, steps: 2 });
    const { model } = await adapt(await tinyModel(), { paragraphs, answers }, settings);
    const { report, notes } = await adapt(model, { paragraphs, answers }, settings);
    expect([report.warmedHeads, notes]).toEqual([false, []]);
  });

  it("stops early when held-out loss stops falling, or by the paper's rule at full accuracy", async () => {
    const text = { paragraphs: paragraphs.slice(0, 6), answers: [] };
    for (const stop of ['held-out-loss', 'accuracy']) {
      const settings = adaptationSettings.parse({ ...quick, stop, steps: 1500, patience: 1, learningRate: 2e-2 });
      const { steps, bestSteps } = (await adapt(await tinyModel(), text, settings)).report;
      expect(steps).toBeLessThan(1500);
      expect(steps - bestSteps).toBe(stop === 'accuracy' ? 0 : 20);
    }
  });
});
