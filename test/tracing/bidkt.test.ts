import * as tf from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { lossAndGradients } from '../../src/engine/adam';
import { mapValues, nest, unnest } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import type { Computation, Device } from '../../src/engine/program';
import { parseSettings } from '../../src/tracing/models';
import { bidkt, bidktLoss, bidktWeights } from '../../src/tracing/models/bidkt';
import { MASK, maskedBatches } from '../../src/tracing/models/bidkt-batches';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';
import { eagerDevice, expectClose, expectCompiledLikeEager, normals, runOnce } from '../support/eager';
import { logOf, simulatedLog } from '../support/logs';

const log = simulatedLog(6, 14);
const vocabulary = buildVocabulary(log, [...log.students.keys()]);
const tokens = tokenise(log, vocabulary);
const histories = log.students.map((_, student) => ({ start: log.starts[student], end: log.starts[student + 1] }));
const small = { batchSize: 4, maxLength: 12, width: 8, hiddenWidth: 12, maskRate: 0.4 };

/** Far from the starting weights, whose zero biases and small embeddings would hide mistakes. */
function roughWeights(settings: Parameters<typeof bidktWeights>[0]) {
  const random = new Random('rough');
  return mapValues(bidktWeights(settings, 5), ({ shape }) => ({
    shape,
    data: normals(random, ...shape).data.map((value) => value / 2),
  }));
}

describe.each([
  { heads: 1, layers: 2 },
  { heads: 4, layers: 3 },
  { heads: 2, layers: 1 },
])('compiled BiDKT with %o', (shape) => {
  const settings = bidkt.settings.parse({ ...small, ...shape });

  it('has the eager loss and gradients', async () => {
    const computation: Computation = (inputs, dropout) => {
      const { value, gradients } = lossAndGradients(unnest('weights', inputs), (weights) =>
        bidktLoss(settings, weights, inputs, dropout),
      );
      // A key's bias moves all of a query's scores alike, so its gradient is rounding error only.
      return {
        loss: value,
        ...Object.fromEntries(Object.entries(gradients).filter(([name]) => !name.endsWith('key.bias'))),
      };
    };
    for (const batch of maskedBatches(tokens, (skill) => skill, histories, settings, new Random(1))) {
      await expectCompiledLikeEager(
        computation,
        { ...nest('weights', roughWeights(settings)), ...batch() },
        1e-3,
        () => new Random(2),
      );
    }
  });

  it('follows the eager losses through training', async () => {
    const losses = async (device: Device) => {
      const { learner, batches } = bidkt.build(settings, vocabulary, device).training(tokens, histories, new Random(1));
      const data = [];
      for (const batch of [1, 2].flatMap((epoch) => batches(new Random(epoch))))
        data.push(await learner.step(batch(), data.length, new Random(data.length)));
      await learner.release();
      return { losses: { shape: [data.length], data: Float32Array.from(data) } };
    };
    expectClose(await losses(await openDevice('cpu')), await losses(eagerDevice), 1e-4);
  });
});

it('predicts what the equations give when written out with no shortcut', async () => {
  const settings = bidkt.settings.parse({ ...small, heads: 2 });
  const weights = roughWeights(settings);
  const steps = 5;
  const plain: Computation = (w) => {
    const linear = (x: tf.Tensor, name: string) => x.matMul(w[`${name}.kernel`]).add(w[`${name}.bias`]);
    const norm = (x: tf.Tensor, name: string) => {
      const { mean, variance } = tf.moments(x, 1, true);
      return x.sub(mean).div(variance.sqrt()).mul(w[`${name}.gain`]).add(w[`${name}.bias`]);
    };
    const responses = [...tokens.correct.subarray(0, steps)].map((correct) => 2 + correct);
    const summed = w.subjects
      .gather([...tokens.skill.subarray(0, steps + 1)])
      .add(w.responses.gather([...responses, 1]));
    let x = norm(summed.add(w.positions.slice(0, steps + 1)), 'embeddingNorm');
    for (const layer of ['layer0', 'layer1']) {
      const [q, k, v] = ['query', 'key', 'value'].map((part) => linear(x, `${layer}.${part}`).split(2, 1));
      const heads = [0, 1].map((head) => q[head].matMul(k[head].transpose()).div(2).softmax().matMul(v[head]));
      x = norm(x.add(linear(tf.concat(heads, 1), `${layer}.mix`)), `${layer}.attentionNorm`);
      x = norm(x.add(linear(linear(x, `${layer}.expand`).relu(), `${layer}.contract`)), `${layer}.outputNorm`);
    }
    const head = linear(x, 'head');
    return {
      chances: linear(norm(head.mul(head.div(Math.SQRT2).erf().add(1)).div(2), 'headNorm'), 'output').softmax(),
    };
  };
  const [, , wrong, right] = (await runOnce(eagerDevice, plain, weights)).chances.data.subarray(steps * 4);

  const predictor = bidkt.build(settings, vocabulary, await openDevice('cpu')).predictor();
  const [chance] = await predictor.predict(weights, tokens, [
    { start: 0, end: steps, skill: tokens.skill[steps], item: 0 },
  ]);
  await predictor.release();
  expect(chance).toBeCloseTo(right / (right + wrong), 5);
});

describe('masking', () => {
  const sequences = (rates: object, length: number) => {
    const many = simulatedLog(400, length);
    const spans = many.students.map((_, student) => ({ start: many.starts[student], end: many.starts[student + 1] }));
    const settings = bidkt.settings.parse({ ...rates, batchSize: 1 });
    return maskedBatches(tokenise(many, vocabulary), (skill) => skill, spans, settings, new Random(1)).map((batch) => {
      const { responses, lossWeights } = batch();
      return {
        tokens: [...responses.data].filter((token) => token !== 0),
        scored: [...lossWeights.data].filter(Boolean).length,
      };
    });
  };

  it('hides the mask rate of the responses, and scores those alone', () => {
    const all = sequences({ maskRate: 0.3, fineTuneRate: 0 }, 50);
    const flat = all.flatMap((sequence) => sequence.tokens);
    expect(Math.abs(flat.filter((token) => token === MASK).length / flat.length - 0.3)).toBeLessThan(0.01);
    expect(all.map(({ scored }) => scored)).toEqual(
      all.map((sequence) => sequence.tokens.filter((token) => token === MASK).length),
    );
  });

  it('hides only the last response of the fine-tune rate of the sequences', () => {
    const lastOnly = sequences({ maskRate: 0.5, fineTuneRate: 0.25 }, 50).filter(
      ({ tokens }) => tokens.indexOf(MASK) === tokens.length - 1,
    );
    expect(Math.abs(lastOnly.length / 400 - 0.25)).toBeLessThan(0.06);
  });

  it('cuts long histories into chunks that lose no response', () => {
    const lengths = sequences({ maxLength: 20 }, 50).map((sequence) => sequence.tokens.length);
    expect([lengths.length, Math.max(...lengths), lengths.reduce((a, b) => a + b)]).toEqual([1200, 20, 400 * 48]);
  });
});

describe('settings', () => {
  const rates = [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
  it.each(
    Object.entries({
      batchSize: [8, 16, 24, 32, 64],
      maxLength: [100, 200, 300],
      dropout: [0.1, 0.25, 0.5],
      learningRate: [1e-6, 5e-6, 1e-5, 5e-5, 1e-4],
      heads: [1, 2, 4, 8, 12, 16],
      layers: [1, 2, 4, 8, 12],
      width: [16, 24, 64, 128, 192, 256],
      hiddenWidth: [64, 96, 256, 512, 768, 1024],
      maskRate: rates,
      fineTuneRate: rates,
    }),
  )("take every value of %s in the paper's Table 4", (key, values) => {
    for (const value of values) expect(parseSettings(bidkt, { width: 192, [key]: value })).toHaveProperty(key, value);
  });

  it.each([
    [{ heads: 3 }, /heads cannot be 3 \(must divide the width\)/],
    [{ dropout: 'much' }, /dropout cannot be "much"/],
    [{ depth: 2 }, /no setting "depth". Its settings are: batchSize/],
  ])('refuse %o', (given, message) => expect(() => parseSettings(bidkt, given)).toThrow(message));

  it('take items as subjects in a fixed course only', async () => {
    const notes = async (responses: string) => {
      const course = logOf(Object.fromEntries(Array.from({ length: 60 }, (_, student) => [`s${student}`, responses])));
      return bidkt.build(bidkt.settings.parse({}), buildVocabulary(course, [...course.students.keys()]), eagerDevice)
        .notes;
    };
    expect(await notes('a:1:0 a:2:1 b:3:1')).toEqual([expect.stringMatching(/subjects are items/)]);
    expect(await notes('a:1:0 a:1:1 b:3:1')).toEqual([]);
    expect(await notes('a::0')).toEqual([]);
  });
});
