import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { type Loss, lossAndGradients } from '../../src/engine/adam';
import { type Arrays, filterKeys, type FloatArrays, mapValues, nest, unnest } from '../../src/engine/arrays';
import { denseWeights } from '../../src/engine/layers/dense';
import type { Computation } from '../../src/engine/program';
import { DocumentPool } from '../../src/grading/adaptation/document-pool';
import { splitDocuments } from '../../src/grading/adaptation/documents';
import { exampleBatch, exampleOf } from '../../src/grading/adaptation/examples';
import { pretrainingHeads, pretrainingLoss } from '../../src/grading/adaptation/objectives';
import { checkFits, trainingBytes } from '../../src/grading/bert/memory';
import { chooseTrainable, mergeAdapters } from '../../src/grading/bert/trainable';
import { markBatch, markLoss } from '../../src/grading/train-classifier';
import { eagerDevice, expectCompiledLikeEager, normals, runOnce } from '../support/eager';
import { paragraphs } from '../support/marked-answers';
import { loadBert, TINY_TOKENS, tinyBertFiles, tinyBertFolder } from '../support/tiny-bert';

function expectGradientsLikeEager(loss: Loss, { trainable, frozen }: Record<string, FloatArrays>, batch: Arrays) {
  const computation: Computation = (inputs, dropout) => {
    const { value, gradients } = lossAndGradients(unnest('weights', inputs), (weights) =>
      loss({ ...unnest('frozen', inputs), ...weights }, unnest('batch', inputs), dropout),
    );
    return { loss: value, ...gradients };
  };
  return expectCompiledLikeEager(
    computation,
    { ...nest('weights', trainable), ...nest('frozen', frozen), ...nest('batch', batch) },
    1e-3,
    () => new Random(1),
  );
}

describe.each(['bert', 'deberta-v2'] as const)('a tiny %s', (family) => {
  async function setUp(method: 'every' | 'adapters') {
    const bert = await loadBert(tinyBertFolder(family));
    const random = new Random(2);
    const parts = chooseTrainable(bert.weights, { method, rank: 2 }, denseWeights('marks', 16, 3), random);
    // Adapters start at zero, which would hide half of their gradients.
    Object.assign(
      parts.trainable,
      mapValues(
        filterKeys(parts.trainable, (name) => name.endsWith('.up')),
        ({ shape }) => normals(random, ...shape),
      ),
    );
    const examples = ['metal conducts heat', 'it is not cold because the wood is'].map((text, target) => ({
      pair: bert.tokenizer.pair(bert.tokenizer.ids('why is it cold?'), bert.tokenizer.ids(text)),
      target,
    }));
    const lossOf = async (weights: FloatArrays, length: number) => {
      const computation: Computation = (inputs, dropout) => ({
        loss: markLoss(bert.config)(unnest('weights', inputs), inputs, dropout),
      });
      return (
        await runOnce(eagerDevice, computation, { ...nest('weights', weights), ...markBatch(examples, 3, length) })
      ).loss.data[0];
    };
    return { bert, parts, examples, lossOf };
  }

  it.each(['every', 'adapters'] as const)(
    'has the eager fine-tuning loss and gradients, training %s',
    async (method) => {
      const { bert, parts, examples } = await setUp(method);
      await expectGradientsLikeEager(markLoss(bert.config), parts, markBatch(examples, 3, 16));
    },
  );

  it('has the eager pre-training loss and gradients', async () => {
    const { config, tokenizer, weights } = await loadBert(tinyBertFolder(family));
    const recipe = { tokenizer, maskId: 4, vocabularySize: TINY_TOKENS.length, longest: 24, maskRate: 0.15 };
    const { training } = splitDocuments({ paragraphs, answers: [] }, tokenizer, 'answers');
    const random = new Random(3);
    const batch = exampleBatch(
      training.slice(0, 3).map((document) => exampleOf(document, new DocumentPool(training), recipe, random)),
      4,
      recipe,
      0.1,
    );
    const parts = chooseTrainable(
      weights,
      { method: 'every', rank: 1 },
      pretrainingHeads(config, TINY_TOKENS.length),
      random,
    );
    await expectGradientsLikeEager(pretrainingLoss(config), parts, batch);
  });

  it('gives the same loss with more padding, and with its adapters merged', async () => {
    const { parts, lossOf } = await setUp('adapters');
    const weights = { ...parts.frozen, ...parts.trainable };
    const loss = await lossOf(weights, 16);
    expect(await lossOf(weights, 32)).toBeCloseTo(loss, 5);
    expect(await lossOf(mergeAdapters(weights), 16)).toBeCloseTo(loss, 4);
    expect(
      await lossOf(
        filterKeys(weights, (name) => !/down|up/.test(name)),
        16,
      ),
    ).not.toBeCloseTo(loss, 3);
  });
});

it('joins a pair as [CLS] first [SEP] second [SEP], and shortens the longer text to fit', async () => {
  const { tokenizer } = await loadBert(tinyBertFolder());
  expect(tokenizer.pair([7, 8], [9])).toEqual({ ids: [2, 7, 8, 3, 9, 3], secondStart: 4 });
  expect(tokenizer.fittedPair([7, 8], [9, 10, 11, 12, 13], 8).ids).toEqual([2, 7, 8, 3, 9, 10, 11, 3]);
  expect(tokenizer.fittedPair([7, 8, 9, 10, 11], [12], 7).ids).toEqual([2, 7, 8, 9, 3, 12, 3]);
});

describe('a model that cannot be run is refused for its cause', () => {
  const withConfig = (changes: object) => {
    const folder = tinyBertFolder();
    writeFileSync(
      join(folder, 'config.json'),
      JSON.stringify({ ...JSON.parse(String(tinyBertFiles()['config.json'])), ...changes }),
    );
    return loadBert(folder);
  };

  it.each([
    [{ model_type: 'gpt2' }, /another model_type/],
    [{ hidden_act: 'relu' }, /another hidden_act/],
    [{ position_embedding_type: 'relative_key' }, /another position_embedding_type/],
    [{ num_hidden_layers: 3 }, /do not match its config.json: "layer2/],
  ])('%o', (changes, message) => expect(withConfig(changes)).rejects.toThrow(message));

  it('no weights', async () => {
    const folder = tinyBertFolder();
    rmSync(join(folder, 'model.safetensors'));
    await expect(loadBert(folder)).rejects.toThrow(/has no model.safetensors/);
  });
});

it('refuses training that cannot fit, with both figures, and needs less with adapters', async () => {
  const { config, weights } = await loadBert(tinyBertFolder());
  const workload = { config, trainable: weights, frozen: {}, batchSize: 16, length: 64 };
  expect(() => checkFits(workload, 1e8)).toThrow(/needs about \d\.\d GB of memory, and 0.1 GB is free/);
  expect(() => checkFits(workload, 4e9)).not.toThrow();
  expect(trainingBytes({ ...workload, trainable: {}, frozen: weights })).toBeLessThan(trainingBytes(workload));
});
