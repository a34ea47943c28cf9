import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { kernels } from '../../src/engine/compiler/kernels';
import { listDevices, openDevice } from '../../src/engine/devices';
import { adapt } from '../../src/grading/adaptation/adapt';
import { fineTune } from '../../src/grading/fine-tune';
import { Suggester } from '../../src/grading/grader/suggester';
import { adaptationSettings, fineTuningSettings } from '../../src/grading/settings';
import { findModel, tracingModels } from '../../src/tracing/models';
import { runTracing } from '../../src/tracing/run';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';
import { expectClose, runOnce } from '../support/eager';
import { computationOf, inputs } from '../support/kernel-cases';
import { simulatedLog } from '../support/logs';
import { markedAnswers, tinyModel } from '../support/marked-answers';
import { available } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';

const statuses = await listDevices();
const devices = statuses
  .filter(({ name, available: works, detail }) => name !== 'cpu' && available(works, `the ${name} device. ${detail}`))
  .map(({ name }) => name);

const log = simulatedLog(10, 8);
const TINY = { maxLength: 4, width: 4, hiddenWidth: 4, layers: 1, heads: 2, itemWidth: 2, slots: 2, batchSize: 8 };
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

/** Three steps' losses, then some predictions from the weights that they leave. */
async function trained(name: string, device: string) {
  const model = findModel(name);
  const known = model.settings.parse({});
  const settings = { ...known, ...Object.fromEntries(Object.entries(TINY).filter(([key]) => key in known)) };
  const vocabulary = buildVocabulary(log, [...log.students.keys()]);
  const tokens = tokenise(log, vocabulary);
  const built = model.build(settings, vocabulary, await openDevice(device));
  const histories = log.students.map((_, student) => ({ start: log.starts[student], end: log.starts[student + 1] }));
  const { learner, batches } = built.training(tokens, histories, new Random(1));
  const losses: number[] = [];
  for (const batch of batches(new Random(2)).slice(0, 3))
    losses.push(await learner.step(batch(), losses.length, new Random(losses.length)));
  await learner.fetch?.();
  const predictor = built.predictor();
  const queries = [1, 2, 3].map((end) => ({ start: 0, end, skill: tokens.skill[end], item: tokens.item[end] }));
  const chances = await predictor.predict(learner.weights(), tokens, queries);
  await Promise.all([learner.release(), predictor.release()]);
  return [...losses, ...chances];
}

it('never chooses a software driver, or TensorFlow without CUDA', async () => {
  const standIns = statuses.filter(({ detail }) => /software driver|on the CPU/.test(detail));
  const { result } = await runTracing(log, { model: 'bidkt', settings: { epochs: 1 }, folds: [1] });
  expect(standIns.map(({ name }) => name)).not.toContain(result.device);
});

// The gpu device refuses a graph that has any node on the CPU, so these also show that none has.
describe.each(devices)('%s gives what the CPU does', (device) => {
  // A software driver takes seconds to compile each model's shaders.
  const brief = device === 'gpu' && !process.env.TRACEMARK_TEST_EVERY_MODEL;
  const networks = tracingModels.filter(({ classical }) => !classical).map(({ name }) => name);

  it('for every kernel', async () => {
    for (const kernel of Object.keys(kernels)) {
      const [ours, cpus] = [device, 'cpu'].map(async (name) =>
        runOnce(await openDevice(name), computationOf(kernel), inputs),
      );
      const named = (arrays: Awaited<typeof ours>) =>
        Object.fromEntries(Object.entries(arrays).map(([key, array]) => [`${kernel} ${key}`, array]));
      expectClose(
        named(await ours.catch((error) => expect.unreachable(`${kernel}: ${error.message}`))),
        named(await cpus),
        1e-3,
      );
    }
  });

  it.each(brief ? ['bidkt'] : networks)('for %s', async (model) => {
    expect(await trained(model, device)).toEqual(near(await trained(model, 'cpu')));
  });

  it.each(
    (
      [
        ['bert', 'every'],
        ['deberta-v2', 'adapters'],
      ] as const
    ).slice(0, brief ? 1 : 2),
  )('for a tiny %s, training %s, and its suggestions', async (family, method) => {
    const settings = fineTuningSettings.parse({
      method,
      epochs: 3,
      batchSize: 4,
      calibrationShare: 0,
      learningRate: 1e-3,
    });
    const figuresOn = async (name: string) => {
      const { model, losses } = await fineTune(await tinyModel(family), markedAnswers(4), settings, { device: name });
      const grader = await Suggester.open(model, name);
      const [{ logits }] = await grader.assess(markedAnswers(1, 2));
      await grader.release();
      return [...losses, ...logits];
    };
    expect(await figuresOn(device)).toEqual(near(await figuresOn('cpu')));
  });

  it.skipIf(brief)('for adaptation', async () => {
    const settings = adaptationSettings.parse({ steps: 2, headSteps: 0, batchSize: 2, maxLength: 16, stop: 'budget' });
    const scoresOn = async (name: string) => {
      const { report } = await adapt(await tinyModel(), { paragraphs: [], answers: markedAnswers(60) }, settings, {
        device: name,
      });
      return Object.values(report.after);
    };
    expect(await scoresOn(device)).toEqual(near(await scoresOn('cpu')));
  });

  it.each(
    [
      [device, 'cpu'],
      ['cpu', device],
    ].slice(0, brief ? 1 : 2),
  )('from a checkpoint of %s, resumed on %s', async (first, second) => {
    const request = {
      model: 'bidkt',
      settings: { maxLength: 4, width: 4, layers: 1, epochs: 2, validationSample: 4 },
      folds: [1],
    };
    const checkpointFolder = temporaryFolder();
    const controller = new AbortController();
    const hooks = { checkpointFolder, signal: controller.signal };
    await expect(
      runTracing(
        log,
        { ...request, device: first },
        { ...hooks, onProgress: ({ point }) => point && controller.abort() },
      ),
    ).rejects.toThrow(/abort/);
    const epochs: number[] = [];
    const onProgress = ({ epoch }: { epoch: number }) => void epochs.push(epoch);
    const { result } = await runTracing(log, { ...request, device: second }, { checkpointFolder, onProgress });
    const whole = await runTracing(log, { ...request, device: 'cpu' });
    expect(result.device).toBe(second);
    expect(epochs).not.toContain(1);
    expect(result.curves.map((point) => point.trainingLoss)).toEqual(
      near(whole.result.curves.map((point) => point.trainingLoss)),
    );
  });
});
