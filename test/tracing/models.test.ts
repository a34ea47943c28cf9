import fc from 'fast-check';
import onnxProto from 'onnx-proto';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { mapValues, typeOf } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { modelAsOnnx } from '../../src/tracing/export-onnx';
import { buildTrained, defaultModel, tracingModels } from '../../src/tracing/models';
import { measureEase } from '../../src/tracing/models/next-step/difficulty';
import { measureRelations, RELATION_FEATURES, Relations } from '../../src/tracing/models/next-step/relations';
import { packWindows, queryWindows, trainingWindows } from '../../src/tracing/models/next-step/windows';
import { runTracing } from '../../src/tracing/run';
import { Tracer } from '../../src/tracing/tracer';
import { decodeModel, encodeModel } from '../../src/tracing/trained-model';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';
import { logOf, readCase, simulatedLog } from '../support/logs';
import { temporaryFolder } from '../support/temporary-folder';
import { runningAverageAgainstTruth, timelinesAgainstTruth } from '../support/timelines-against-truth';

const log = simulatedLog(60, 24);
const history = { start: 0, end: 24 };

describe.each(tracingModels.filter(({ name }) => name !== 'bidkt'))('$name', ({ name: model, classical }) => {
  const request = { model, folds: [1], settings: { epochs: 4, patience: 4, ...(!classical && { maxLength: 24 }) } };
  let outcome: ReturnType<typeof runTracing>;
  const trained = () => (outcome ??= runTracing(log, request));

  it('learns who is able and what is hard', async () => {
    expect((await trained()).result.auc).toBeGreaterThan(0.8);
  });

  it('answers a question alone as it does among others, once saved and opened', async () => {
    const saved = decodeModel(encodeModel((await trained()).models[0]));
    const tokens = tokenise(log, saved.vocabulary);
    const predictor = buildTrained(saved, await openDevice()).predictor();
    const queries = [0, 1, 2, 3].flatMap((end) => [
      { start: 0, end, skill: tokens.skill[end], item: tokens.item[end] },
      { start: 0, end, skill: 1 + (tokens.skill[end] % 4), item: 0 },
    ]);
    const together = await predictor.predict(saved.weights, tokens, queries);
    for (const [index, query] of queries.entries())
      expect((await predictor.predict(saved.weights, tokens, [query]))[0]).toBeCloseTo(together[index], 5);
    await predictor.release();
  });

  it('copes with unseen skills, students who answered once, and a log of two students', async () => {
    const awkward = [
      await readCase('unseen-skill'),
      await readCase('one-interaction-students'),
      logOf({ a: 'k::1', b: 'k::0' }),
    ];
    for (const small of awkward) {
      const { result } = await runTracing(small, {
        model,
        foldCount: 2,
        folds: [1],
        protocol: 'gervet',
        settings: { epochs: 1 },
      });
      expect(result.predictions).toBeGreaterThan(0);
      expect(result.logLoss).toBeLessThan(3);
    }
  });

  // The networks share one loop and one optimiser, and only these two have inputs of their own.
  if (classical || model === 'bidkt-plus' || model === 'lpkt')
    it('resumes to the same result', async () => {
      const checkpointFolder = temporaryFolder();
      const controller = new AbortController();
      const onProgress = ({ point }: { point?: { epoch: number } }) =>
        point?.epoch === 1 && controller.abort(new Error('Stopped'));
      await expect(
        runTracing(log, request, { checkpointFolder, signal: controller.signal, onProgress }),
      ).rejects.toThrow('Stopped');
      const resumed = await runTracing(log, request, { checkpointFolder });
      expect([...resumed.predictionsCsv()]).toEqual([...(await trained()).predictionsCsv()]);
    });

  it(classical ? 'has no ONNX form' : 'gives the same chances as ONNX', async () => {
    const [saved] = (await trained()).models;
    if (classical) await expect(modelAsOnnx(saved)).rejects.toThrow(/not a network/);
    else await expectSameAsOnnx(saved);
  });
});

async function expectSameAsOnnx(saved: Parameters<typeof modelAsOnnx>[0]) {
  const bytes = await modelAsOnnx(saved);
  const { opsetImport, metadataProps } = onnxProto.onnx.ModelProto.decode(bytes);
  expect(opsetImport.map(({ domain }) => domain)).toEqual(['']);
  expect(JSON.parse(metadataProps[0].value!)).toMatchObject({ model: saved.model, items: saved.vocabulary.items });
  expect(metadataProps[0].value).not.toContain('"s1"');

  const tokens = tokenise(log, saved.vocabulary);
  const built = buildTrained(saved, await openDevice());
  const { examples } = built.exportable!(saved.weights, tokens, history);
  const session = await InferenceSession.create(bytes);
  const { chance } = await session.run(
    mapValues(examples, (array) => new Tensor(typeOf(array), array.data, array.shape)),
  );
  const predictor = built.predictor();
  const last = { start: 0, end: 23, skill: tokens.skill[23], item: tokens.item[23] };
  expect(chance.data.at(-1)).toBeCloseTo((await predictor.predict(saved.weights, tokens, [last]))[0], 5);
  await Promise.all([session.release(), predictor.release()]);
}

it('bidkt-plus with every change off is BiDKT, which gives the same chance as ONNX', async () => {
  const shared = {
    epochs: 2,
    patience: 2,
    batchSize: 16,
    maxLength: 24,
    dropout: 0.1,
    learningRate: 1e-3,
    heads: 1,
    layers: 2,
    width: 16,
    hiddenWidth: 64,
  };
  const changes = [
    'causal',
    'itemDifficulty',
    'sideInformation',
    'distanceBias',
    'measuredDifficulty',
    'relatedSubjects',
    'recurrentLayer',
  ];
  const off = { ...Object.fromEntries(changes.map((change) => [change, false])), averagedSteps: 1 };
  const plain = await runTracing(log, { model: 'bidkt', folds: [1], settings: shared });
  const plus = await runTracing(log, { model: 'bidkt-plus', folds: [1], settings: { ...shared, ...off } });
  expect([...plus.predictionsCsv()]).toEqual([...plain.predictionsCsv()]);
  await expectSameAsOnnx(plain.models[0]);
  await expect(runTracing(log, { model: 'bidkt-plus', settings: { causal: false } })).rejects.toThrow(
    /causal cannot be false.*sideInformation/,
  );
});

it('bidkt-plus is the default for a large log, unless the settings are for BiDKT', () => {
  expect(defaultModel(2000).name).toBe('bidkt');
  expect(defaultModel(300_000, { epochs: 3 }).name).toBe('bidkt-plus');
  expect(defaultModel(300_000, { maskRate: 0.3 }).name).toBe('bidkt');
  expect(defaultModel(300_000, { width: 15 }).name).toBe('bidkt');
});

it("a training student's measure of an item never includes their own responses", () => {
  const students = Array.from({ length: 30 }, (_, student) => [
    `s${student}`,
    `a:own${student}:1 a:shared:${student % 2}`,
  ]);
  const small = logOf(Object.fromEntries(students));
  const tokens = tokenise(small, buildVocabulary(small, [...students.keys()]));
  const spans = students.map((_, student) => ({ start: 2 * student, end: 2 * student + 2 }));
  const easeOf = measureEase(tokens, spans, { skills: 2, items: 32 }).heldOut(new Random(1));
  for (const student of students.keys()) {
    expect(easeOf(student).ofItem(tokens.item[2 * student])).toBeCloseTo(0, 6);
    expect(easeOf(student).ofItem(tokens.item[1])).toBeLessThan(-0.2);
  }
});

it("a subject's relations point the way that other students' results did, whatever the student's own", () => {
  // Subjects 1 and 2 go together, 1 and 3 go against each other, and 4 has to do with none.
  const others = Array.from({ length: 60 }, (_, student) => {
    const luck = student % 2 ? 0.5 : -0.5;
    const otherLuck = student % 4 < 2 ? 0.5 : -0.5;
    return new Map([
      [1, luck],
      [2, luck],
      [3, -luck],
      [4, otherLuck],
    ]);
  });
  const featureOf = (subject: number, ownResidual: number) => {
    const own = new Map([
      [1, 0.5],
      [subject, ownResidual],
    ]);
    const relations = new Relations(measureRelations([...others, own], 5).training);
    const features = new Float32Array(RELATION_FEATURES);
    relations.begin(own);
    relations.observe(1, 0.5, 1);
    relations.describe(subject, 1, features, 0);
    return features[0];
  };
  expect([2, 3, 4].map((subject) => Math.sign(featureOf(subject, 0.5)))).toEqual([1, -1, 0]);
  expect(featureOf(2, -0.5)).toBe(featureOf(2, 0.5));
});

describe('windows', () => {
  const options = { seed: 1, numRuns: 50 };

  it('train on every response once, within its chunk, and fit their rows', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 70 })), fc.integer({ min: 2, max: 30 }), (lengths, longest) => {
        let total = 0;
        const students = lengths.map((length) => ({ start: total, end: (total += length) }));
        const rows = packWindows(trainingWindows(students, 25, longest, new Random(1)), longest);
        const covered = rows.map((row) =>
          row.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, step) => start + step)),
        );
        expect(covered.flat().sort((a, b) => a - b)).toEqual([...Array(total).keys()]);
        expect(covered.every(({ length }) => length <= longest)).toBe(true);
        expect(rows.flat().every(({ end, historyStart }) => end - historyStart <= 25)).toBe(true);
      }),
      options,
    );
  });

  it('show a query all of its history, or at least half a window of it', () => {
    const tokens = { skill: new Int32Array(100), item: new Int32Array(100), correct: new Uint8Array(100) };
    const queries = Array.from({ length: 90 }, (_, step) => ({ start: 10, end: 10 + step, skill: 0, item: 0 }));
    for (const longest of [2, 7, 16]) {
      const windows = queryWindows(tokens, queries, longest, false);
      expect(windows.flatMap(({ queriesByRow }) => [...queriesByRow!.keys()])).toEqual(queries.map(({ end }) => end));
      for (const { start, end, queriesByRow } of windows) {
        expect(end - start).toBeLessThanOrEqual(longest);
        if (start > 10) expect(Math.min(...queriesByRow!.keys()) - start + 1).toBeGreaterThanOrEqual(longest / 2);
      }
    }
  });
});

describe('on students who follow BKT', () => {
  const truth = { known: 0.3, learn: 0.2, guess: 0.15, slip: 0.08 };
  const random = new Random('bkt students');
  const student = () => {
    let knows = random.chance(truth.known);
    return Array.from({ length: 12 }, () => {
      const right = random.chance(knows ? 1 - truth.slip : truth.guess);
      knows ||= random.chance(truth.learn);
      return `adding::${Number(right)}`;
    }).join(' ');
  };
  const learners = logOf(Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`s${index}`, student()])));

  it.each([
    ['bkt', {}],
    ['bkt-plus', { levels: 1, forgetting: false, epochs: 25, patience: 25 }],
  ])('%s shows their parameters, their learning curve and the chance of knowing', async (model, settings) => {
    const [saved] = (await runTracing(learners, { model, settings, folds: [1] })).models;
    const { columns, rows } = buildTrained(saved, await openDevice()).parameters!(saved.weights);
    const fitted = Object.fromEntries(columns.map(({ name }, column) => [name, rows[0].values[column]]));
    expect(rows.map(({ skill }) => skill)).toEqual(['adding']);
    const found = [fitted['Known at first'], fitted.Learn, fitted.Guess, fitted.Slip];
    expect(found).toEqual(Object.values(truth).map((value) => expect.closeTo(value, 1)));

    const tracer = new Tracer(saved, learners);
    for (const { attempt, students, observed, predicted } of (await tracer.learningCurve('adding')).points) {
      const unknown = (1 - truth.known) * (1 - truth.learn) ** (attempt - 1);
      const expected = unknown * truth.guess + (1 - unknown) * (1 - truth.slip);
      expect(students).toBe(300);
      for (const value of [observed, predicted!]) expect(Math.abs(value - expected)).toBeLessThan(0.08);
    }
    for (const { chance, knowing } of (await tracer.timeline(0)).skills[0].chances)
      expect(chance).toBeCloseTo(knowing! * (1 - fitted.Slip) + (1 - knowing!) * fitted.Guess, 4);
  });
});

it('the logistic model shows that a hard skill is hard, and that right answers count for a student', async () => {
  const [saved] = (await runTracing(log, { model: 'logistic', folds: [1] })).models;
  const { rows } = buildTrained(saved, await openDevice()).parameters!(saved.weights);
  expect(rows.toSorted((a, b) => a.values[0] - b.values[0]).map(({ skill }) => skill)).toEqual([
    'k0',
    'k1',
    'k2',
    'k3',
  ]);
  expect(rows.every(({ values }) => values[1] > 0 && values[2] < 0)).toBe(true);
});

it.each(['logistic', 'bidkt-plus'])(
  "%s follows the simulated class's true mastery more closely than a running average",
  async (model) => {
    const ours = await timelinesAgainstTruth(model);
    const average = runningAverageAgainstTruth();
    expect(ours.error).toBeLessThan(average.error);
    expect(ours.correlation).toBeGreaterThan(average.correlation);
  },
);
