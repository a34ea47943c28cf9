import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeSafetensors, encodeSafetensors } from '../../src/engine/safetensors';
import { pairInOrder, questionIds } from '../../src/grading/classifier';
import { fineTune } from '../../src/grading/fine-tune';
import { openModel } from '../../src/grading/models/open-model';
import { readSavedModel, writeSavedModel } from '../../src/grading/models/saved-model';
import { fineTuningSettings } from '../../src/grading/settings';
import { evaluateModel, planGrader, splitForComparison, trainGrader } from '../../src/grading/train-grader';
import { MARKS } from '../../src/grading/types';
import { markedAnswers, noDownloads, paragraphs, tinyModel } from '../support/marked-answers';
import { temporaryFolder } from '../support/temporary-folder';
import { TINY_TOKENS, tinyBertFiles, tinyBertFolder } from '../support/tiny-bert';

const answers = markedAnswers(240);
const tests = markedAnswers(60, 2);
const settings = (method = 'every', epochs = 8) =>
  fineTuningSettings.parse({ method, epochs, learningRate: method === 'every' ? 1e-2 : 1e-3 });

async function savedAndOpened(saved: Parameters<typeof writeSavedModel>[1]) {
  const path = join(temporaryFolder(), 'grader.safetensors');
  await writeSavedModel(path, saved);
  return openModel(path, noDownloads);
}

it("defaults to the paper's method", async () => {
  expect(fineTuningSettings.parse({})).toMatchObject({ epochs: 3, learningRate: 3e-5, method: 'every' });
  const { model } = await fineTune(await tinyModel(), answers, settings('every', 1));
  expect(model.saved.grading?.order).toBe('reference-first');
});

describe.each([
  ['bert', 'every'],
  ['deberta-v2', 'adapters'],
] as const)('a tiny %s, training %s', (family, method) => {
  it('learns the marks, and scores the same once saved and opened', async () => {
    const { model, losses } = await fineTune(await tinyModel(family), answers, settings(method));
    const evaluation = await evaluateModel(model, tests);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
    expect(evaluation.macroF1).toBeGreaterThan(0.9);
    expect(evaluation.domains.map(({ domain, count }) => [domain, count])).toEqual([
      ['heat', 30],
      ['circuits', 30],
    ]);
    expect(await evaluateModel(await savedAndOpened(model.saved), tests)).toEqual(evaluation);
  });
});

it('goes on from adapters to every weight and back, and each file opens as it was trained', async () => {
  let model = await tinyModel();
  for (const method of ['adapters', 'every', 'adapters']) {
    const trained = (await fineTune(model, answers, settings(method, 1))).model;
    model = await savedAndOpened(trained.saved);
    expect(model.bert!.weights).toEqual(trained.bert!.weights);
    expect('layer0.query.down' in model.bert!.weights).toBe(method === 'adapters');
  }
});

it('changes the embeddings of the words that it met, and of no others', async () => {
  const start = await tinyModel();
  const { model } = await fineTune(start, answers, settings('every', 1));
  const row = ({ bert }: typeof start, word: string) =>
    bert!.weights.words.data.slice(16 * TINY_TOKENS.indexOf(word)).slice(0, 16);
  expect(row(model, 'wood')).not.toEqual(row(start, 'wood'));
  expect(row(model, 'secret')).toEqual(row(start, 'secret'));
});

it('refuses a saved model whose base has changed, or that is newer', async () => {
  const folder = tinyBertFolder();
  const { model } = await fineTune(await openModel(folder, noDownloads), answers, settings('adapters', 1));
  writeFileSync(join(folder, 'model.safetensors'), tinyBertFiles('bert', 2)['model.safetensors']);
  await expect(savedAndOpened(model.saved)).rejects.toThrow(/trained on other weights/);
  await expect(readSavedModel(join(folder, 'model.safetensors'))).rejects.toThrow(/not a grading model/);
  writeFileSync(join(folder, 'newer'), encodeSafetensors({ arrays: {}, metadata: { tracemarkFormat: '3' } }));
  await expect(readSavedModel(join(folder, 'newer'))).rejects.toThrow(/newer version/);
});

describe('the question', () => {
  // Only the question tells these answers' marks apart.
  const asked = answers.map(({ mark }) => ({
    question: { id: mark, text: `why ${['salt', 'water', 'light'][MARKS.indexOf(mark)]}?`, references: ['metal'] },
    text: 'it is cold',
    domain: '',
    mark,
  }));
  const formatOf = async (saved: Parameters<typeof writeSavedModel>[1]) => {
    const path = join(temporaryFolder(), 'grader.safetensors');
    await writeSavedModel(path, saved);
    return decodeSafetensors(readFileSync(path)).metadata.tracemarkFormat;
  };

  it('is read once it is switched on, by the saved grader and by those trained from it', async () => {
    const { model } = await fineTune(await tinyModel(), asked, { ...settings(), question: 'on' });
    const opened = await savedAndOpened(model.saved);
    expect((await evaluateModel(opened, asked)).accuracy).toBe(1);
    expect(await formatOf(model.saved)).toBe('2');
    expect((await fineTune(opened, asked, settings('every', 1))).model.saved.grading?.readsQuestion).toBe(true);

    const off = await fineTune(opened, asked, { ...settings('every', 1), question: 'off' });
    expect((await evaluateModel(off.model, asked)).accuracy).toBeLessThan(0.5);
  });

  it('is left out by default, in a file that earlier versions open', async () => {
    const { model } = await fineTune(await tinyModel(), asked, settings('every', 2));
    expect((await evaluateModel(model, asked)).accuracy).toBeLessThan(0.5);
    expect(await formatOf(model.saved)).toBe('1');
  });

  it('opens the first segment, gives way first, and keeps its end', async () => {
    const { tokenizer } = (await tinyModel()).bert!;
    const texts = { question: [10, 11, 12], reference: [20, 21], answer: [30, 31] };
    const idsAt = (longest: number) => pairInOrder(tokenizer, 'reference-first', texts, longest).ids;
    expect(idsAt(10)).toEqual([2, 10, 11, 12, 20, 21, 3, 30, 31, 3]);
    expect(idsAt(8)).toEqual([2, 12, 20, 21, 3, 30, 31, 3]);
    expect(idsAt(7)).toEqual([2, 20, 21, 3, 30, 31, 3]);
    expect(idsAt(6)).toEqual([2, 20, 21, 3, 30, 3]);
    expect(pairInOrder(tokenizer, 'answer-first', texts, 8).ids).toEqual([2, 12, 30, 31, 3, 20, 21, 3]);
    expect(questionIds(tokenizer, `${'metal '.repeat(100)}why`)).toEqual(tokenizer.ids(`${'metal '.repeat(63)}why`));
  });

  it('is refused if no answer has its text', async () => {
    const bare = answers.map((answer) => ({ ...answer, question: { ...answer.question, text: '' } }));
    await expect(fineTune(await tinyModel(), bare, { ...settings(), question: 'on' })).rejects.toThrow(
      /none of the marked answers has the text of its question/,
    );
  });
});

it('counts the examples that it shortens', async () => {
  const long = { ...answers[0], text: 'metal '.repeat(100) };
  const { notes } = await fineTune(await tinyModel(), [...answers, long], {
    ...settings('every', 1),
    calibrationShare: 0,
  });
  expect(notes).toEqual([
    expect.stringMatching(/Shortened 1 training example to 64 tokens/),
    expect.stringMatching(/calibration/),
  ]);
});

describe('training a grader', () => {
  const request = () => ({
    start: tinyBertFolder(),
    current: 'word-overlap',
    paragraphs,
    answers,
    adaptOnAnswers: true,
    adaptation: { steps: 4, headSteps: 2, maxLength: 24 },
    fineTuning: { epochs: 2, learningRate: 1e-2 },
  });

  it('lets no test answer reach adaptation, fine-tuning or calibration', async () => {
    const given = request();
    const { training, heldOut } = splitForComparison(answers);
    const secret = { ...answers[0], text: 'secret secret a', mark: 'correct' as const };
    const secrets = Array.from({ length: 200 }, (_, index) => ({ ...secret, text: `secret ${index}` }));
    const otherTests = splitForComparison(secrets).heldOut;

    const original = await trainGrader(given, noDownloads);
    const withOtherTests = await trainGrader({ ...given, answers: [...training, ...otherTests] }, noDownloads);
    expect(withOtherTests.saved).toEqual(original.saved);
    expect([original.report.trained.count, original.report.current.count, withOtherTests.report.trained.count]).toEqual(
      [heldOut.length, heldOut.length, otherTests.length],
    );

    const withOneMore = await trainGrader(
      { ...given, answers: [...answers, splitForComparison(secrets).training[0]] },
      noDownloads,
    );
    expect(withOneMore.saved).not.toEqual(original.saved);
  });

  it('resumes after a cancel to the same grader', async () => {
    const given = request();
    const checkpointFolder = temporaryFolder();
    const controller = new AbortController();
    const onProgress = ({ stage, fraction }: { stage: string; fraction: number }) =>
      stage === 'fine-tuning' && fraction > 0.3 && controller.abort();
    await expect(
      trainGrader(given, noDownloads, { checkpointFolder, signal: controller.signal, onProgress }),
    ).rejects.toThrow(/abort/);
    const reports: { stage: string; fraction: number }[] = [];
    const resumed = await trainGrader(given, noDownloads, {
      checkpointFolder,
      onProgress: (progress) => reports.push(progress),
    });
    expect([...new Set(reports.map(({ stage }) => stage))]).toEqual(['fine-tuning', 'scoring']);
    const compared = reports.filter(({ stage }) => stage === 'scoring').map(({ fraction }) => fraction);
    expect(compared).toEqual(compared.toSorted((a, b) => a - b));
    expect(resumed).toEqual(await trainGrader(given, noDownloads));
  });

  it.each([
    [{ answers: answers.slice(0, 6) }, /too few can be held out/],
    [
      { answers: answers.map((answer) => ({ ...answer, mark: 'partial' as const })) },
      /Every answer to train on is marked partial/,
    ],
    [{ fineTuning: { epochs: 0 } }, /epochs cannot be 0/],
  ])('is refused before it starts', (changes, message) =>
    expect(() => planGrader({ ...request(), ...changes })).toThrow(message),
  );
});
