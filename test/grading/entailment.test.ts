import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { buildEntailment, readExamples } from '../../scripts/ready-grader/build-entailment';
import { RECIPES } from '../../scripts/ready-grader/recipes';
import { StoredStates } from '../../scripts/ready-grader/stored-states';
import { writtenExamples } from '../../scripts/ready-grader/written-answers';
import { nest, unnest } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { pairBatch } from '../../src/grading/bert/batches';
import { openCheckpoint } from '../../src/grading/bert/load';
import { encode } from '../../src/grading/bert/network';
import { type Passage, PassageReader, type Reader } from '../../src/grading/entailment/passage-reader';
import { passageMaker } from '../../src/grading/entailment/passages';
import { Suggester } from '../../src/grading/grader/suggester';
import { openModel, shippedFile, trainableBert } from '../../src/grading/models/open-model';
import { readSavedModel, writeSavedModel } from '../../src/grading/models/saved-model';
import { softmax } from '../../src/statistics/softmax';
import { expectClose, runOnce } from '../support/eager';
import { temporaryFolder } from '../support/temporary-folder';
import { loadBert, tinyBertFolder } from '../support/tiny-bert';

const WIDTH = 16;
const noDownloads = { cacheFolder: '' };

async function statesOf(reader: Reader, passages: Passage[]) {
  const states = new Map<Passage, Float32Array>();
  for await (const [passage, { answer, reference }] of reader.read(passages))
    states.set(passage, Float32Array.from([...answer, ...reference]));
  return passages.map((passage) => states.get(passage) as Float32Array);
}

describe('the frozen reader', () => {
  const ids = (count: number, first: number) =>
    Array.from({ length: count }, (_, index) => 5 + ((first + 7 * index) % 60));
  const passage = { question: ids(11, 1), answer: ids(6, 2), reference: ids(9, 3) };
  const open = async (folder: string, sharedLayers: number) =>
    PassageReader.open(await openCheckpoint(folder), { layers: 2, sharedLayers });

  it('gives the states of the float model, to within its rounding', async () => {
    const folder = tinyBertFolder('deberta-v2');
    const { config, tokenizer, weights } = await loadBert(folder);
    const pair = tokenizer.pair([...passage.question, ...passage.answer], passage.reference);
    const wanted = [...pair.ids.keys()].filter(
      (place) => place > passage.question.length && !tokenizer.isSpecial(pair.ids[place]),
    );
    const expected = await runOnce(
      await openDevice('cpu'),
      (inputs, dropout) => ({ states: encode(config, unnest('weights', inputs), inputs, dropout) }),
      { ...nest('weights', weights), ...pairBatch([pair], 1, pair.ids.length, [wanted]) },
    );
    const [data] = await statesOf(await open(folder, 0), [passage]);
    expectClose({ states: { shape: [wanted.length, WIDTH], data } }, expected, 0.02);
  });

  it('attends to a shared question just as to its own copy, in the first layer, where the two must agree', async () => {
    const checkpoint = await openCheckpoint(tinyBertFolder('deberta-v2'));
    const [own, shared] = await Promise.all(
      [0, 1].map(async (sharedLayers) => {
        const [data] = await statesOf(await PassageReader.open(checkpoint, { layers: 1, sharedLayers }), [passage]);
        return { states: { shape: [data.length], data } };
      }),
    );
    expectClose(shared, own, 1e-3);
  });

  it('gives a passage the same digits alone and in a crowd', async () => {
    const reader = await open(tinyBertFolder('deberta-v2'), 1);
    const crowd = Array.from({ length: 60 }, (_, index) => ({
      question: ids(index % 3 ? 11 : 20, 1),
      answer: ids(index, index),
      reference: ids(9, 3),
    }));
    const [alone] = await statesOf(reader, [passage]);
    expect((await statesOf(reader, crowd.toSpliced(37, 0, passage)))[37]).toEqual(alone);
    expect((await statesOf(reader, [{ ...passage, question: ids(11, 2) }]))[0]).not.toEqual(alone);
  });

  it('resumes from stored states without its base', async () => {
    const folder = tinyBertFolder('deberta-v2');
    const stored = new StoredStates(await open(folder, 1), temporaryFolder(), 'tiny');
    const first = await statesOf(stored, [passage]);
    writeFileSync(join(folder, 'model.safetensors'), '');
    expect(await statesOf(stored, [passage])).toEqual(first);
    await expect(statesOf(stored, [{ ...passage, answer: [9] }])).rejects.toThrow('damaged');
  });

  it('refuses a base of another family, and one that is cut short', async () => {
    await expect(open(tinyBertFolder('bert'), 0)).rejects.toThrow('needs a DeBERTa-v3 model');
    const folder = tinyBertFolder('deberta-v2');
    const file = join(folder, 'model.safetensors');
    writeFileSync(file, readFileSync(file).subarray(0, -100));
    await expect(open(folder, 0)).rejects.toThrow('damaged');
  });
});

const folderOfFile = tinyBertFolder('deberta-v2', 1, mkdtempSync(join(tmpdir(), 'tracemark-test-')));
afterAll(() => rmSync(folderOfFile, { recursive: true }));

describe('a passage', async () => {
  const { tokenizer } = await openCheckpoint(folderOfFile);
  const passageOf = passageMaker(tokenizer);

  it('keeps the end of a long question, and both ends of an answer that does not fit', () => {
    const long = passageOf(`${'salt '.repeat(80)}why?`, `Metal. ${'It is wood. '.repeat(200)}Cold.`, 'heat');
    expect(long.question.slice(-3)).toEqual(tokenizer.ids('salt why?'));
    expect([long.answer[0], long.answer.at(-2)]).toEqual(tokenizer.ids('metal cold'));
    expect([long.sentenceOfToken[0], long.sentenceOfToken.at(-1)]).toEqual([0, 201]);
    expect(long.question.length + long.answer.length + long.reference.length + tokenizer.overhead).toBeLessThanOrEqual(
      512,
    );
    expect(long.isWhole).toBe(false);
    expect(passageOf('why?', 'metal', 'heat').isWhole).toBe(true);
  });

  it('takes no separator from a student', () => {
    expect(passageOf('why?', 'metal [SEP] heat', 'heat').answer).toEqual(tokenizer.ids('metal heat'));
  });
});

describe('a grader that is built on a tiny base', async () => {
  const folder = folderOfFile;
  const settings = { layers: 2, sharedLayers: 1, overlap: ['referenceCovered', 'answerLength'] };
  const question = { id: '1', text: 'Why is it cold?', references: ['metal conducts heat'] };
  const examples = Array.from({ length: 720 }, (_, index) => {
    const isRight = index % 2 === 0;
    const isKeyPoint = index % 4 < 2;
    const said = isRight ? 'Metal conducts heat.' : 'Wood is light.';
    return {
      question: { ...question, isKeyPoint },
      text: index % 3 ? `${'Salt water. '.repeat(index % 3)}${said}` : `${said} The bulb.`,
      mark: isRight ? ('correct' as const) : ('incorrect' as const),
      evidence: isRight && isKeyPoint ? said : undefined,
      kind: isKeyPoint ? 'key point' : 'real',
      domain: String(index % 7),
      source: 'written',
      language: 'en',
    };
  });
  const reader = await PassageReader.open(await openCheckpoint(folder), settings);
  const { model } = await buildEntailment(await readExamples(reader, examples, settings.overlap, () => {}), settings);
  const file = join(folder, 'grader.safetensors');
  await writeSavedModel(file, { ...(await openModel(folder, noDownloads)).saved, ...model });
  const suggester = await Suggester.open(await openModel(file, noDownloads));

  it('learns the marks, and goes by the reference that suits an answer', async () => {
    const twoReferences = { ...question, references: ['the path is closed', 'metal conducts heat'] };
    const [right, wrong] = await suggester.judge([
      { question: twoReferences, text: 'Metal conducts heat.' },
      { question, text: 'Wood is light.' },
    ]);
    expect(softmax(right.logits)[0]).toBeGreaterThan(0.8);
    expect(softmax(wrong.logits)[2]).toBeGreaterThan(0.8);
    expect(right.support?.reference).toBe(1);
    expect(right.support?.chances).toHaveLength(3);
  });

  it('finds the sentence that makes a key point, which is never partial', async () => {
    const [made] = await suggester.judge([
      { question: { ...question, isKeyPoint: true }, text: 'Salt water. Metal conducts heat.' },
    ]);
    expect(made.sentence).toBe(1);
    expect(softmax(made.logits)[1]).toBeLessThan(1e-6);
  });

  it('judges an answer alike alone, among right ones and among wrong ones', async () => {
    const answer = { question, text: 'It is metal.' };
    const [alone] = await suggester.judge([answer]);
    for (const text of ['Metal conducts heat.', 'Wood is light.']) {
      const others = Array.from({ length: 40 }, (_, index) => ({ question, text: `${text} ${index}` }));
      expect((await suggester.judge([...others, answer])).at(-1)).toEqual(alone);
    }
  });

  it('gives numbers for texts with no tokens, and for a question with no reference', async () => {
    const judgements = await suggester.judge([
      { question: { id: '2', text: '', references: ['\u200b'] }, text: '\u200b' },
      { question: { id: '3', text: '', references: [] }, text: 'metal' },
    ]);
    expect(judgements.flatMap(({ logits }) => logits).filter(Number.isFinite)).toHaveLength(6);
  });

  it('cannot be trained further', async () => {
    const opened = await openModel(file, noDownloads);
    expect(() => trainableBert(opened)).toThrow('Start from the small ready grader');
  });
});

it.each(Object.entries(RECIPES))(
  'ships %s in under 5 MB, as its recipe says',
  async (name, { base, languages, settings }) => {
    expect(statSync(shippedFile(name)).size).toBeLessThan(5e6);
    expect(await readSavedModel(shippedFile(name))).toMatchObject({ base, languages, entailment: settings });
  },
);

it('labels each word of a written reference, and names the sentence of each point that is made', () => {
  const examples = writtenExamples();
  expect(examples.length).toBeGreaterThan(1000);
  for (const { wordsSaid, question, mark, evidence, text } of examples) {
    if (!question.isKeyPoint) expect(wordsSaid).toHaveLength(question.references[0].split(/\s+/).length);
    else if (mark === 'correct') expect(text).toContain(evidence);
  }
});
