import { describe, expect, it } from 'vitest';
import { findModel, parseSettings, tracingModels } from '../../src/tracing/models';
import { planRun } from '../../src/tracing/plan';
import { runTracing } from '../../src/tracing/run';
import { simulatedLog } from '../support/logs';

const log = simulatedLog(60, 12);
const preset = 'as-published';

/** The published sizes are slow, and change nothing in what is computed. */
const SMALL = { width: 10, heads: 2, hiddenWidth: 8, headWidth: 8, maxLength: 8, learningRate: 0.02, epochs: 3 };

async function trained(model: string, changes: object = {}) {
  const small = Object.entries(SMALL).filter(
    ([key]) => key in findModel(model).settings.shape && !findModel(model).classical,
  );
  const settings = { ...Object.fromEntries(small), ...changes };
  const { result, models } = await runTracing(log, { model, preset, settings, folds: [1], device: 'cpu' });
  return { result, weights: models[0].weights };
}

it('every model but our own has the preset, and it names only settings that the model has', () => {
  expect(tracingModels.filter(({ asPublished }) => !asPublished).map(({ name }) => name)).toEqual(['bidkt-plus']);
  for (const model of tracingModels)
    expect(parseSettings(model, model.asPublished)).toMatchObject(model.asPublished ?? {});
  expect(() => planRun(log, { model: 'bidkt-plus', preset })).toThrow(/BiDKT\+ has no paper.*dkt, dkt-plus/);
});

it('given settings go on top of the preset', () => {
  const { settings } = planRun(log, { model: 'dkt', preset, settings: { width: 32 } });
  expect(settings).toMatchObject({ width: 32, oneHot: true, averagedSteps: 1, maxLength: 200 });
});

describe('as published', () => {
  it.each([
    ['dkt-plus', {}, /^(responses|sharedOutput|lstm\.input)/, { interactions: [15, 40] }],
    ['dkvmn', {}, /^responses/, { valueMemory: [20, 40], keyMemory: [10, 20] }],
    ['sakt', {}, /^responses/, { positions: [8, 10] }],
    ['akt', { blocks: 2 }, /^questionEncoder2?\.expand/, { 'hidden2.kernel': [512, 256], 'retriever2.decay': [2] }],
    ['qikt', {}, /\.shared\./, { 'solving.hidden2.kernel': [30, 30] }],
    ['lpkt', {}, /^concepts/, {}],
  ])("%s learns, with its paper's weights and none of ours", async (model, changes, ours, shapes) => {
    const { result, weights } = await trained(model, changes);
    expect(result.auc).toBeGreaterThan(0.65);
    expect(Object.keys(weights).filter((name) => ours.test(name))).toEqual([]);
    for (const [name, shape] of Object.entries(shapes)) expect(weights[name].shape).toEqual(shape);
  });

  it('BKT may guess more often than not, and copes with a skill that is always answered right', async () => {
    const easy = { ...log, correct: log.correct.map((correct, row) => (log.skillSet[row] === 0 ? 1 : correct)) };
    const { result, models } = await runTracing(easy, { model: 'bkt', preset, folds: [1] });
    expect(Math.max(...models[0].weights.guess.data)).toBeGreaterThan(0.5);
    expect(result.logLoss).toBeLessThan(0.7);
  });

  it("BKT+'s students differ only in what they know at first and how fast they learn", async () => {
    const { weights } = await trained('bkt-plus');
    expect(new Set([...weights.ability.data, ...weights.item.data].map(Math.abs))).toEqual(new Set([0]));
    expect(weights.levelKnown.data.at(-1)! - weights.levelKnown.data[0]).toBeGreaterThan(1);
  });

  it('PFA has no intercept', async () => {
    expect((await trained('pfa')).weights.weights.data[0]).toBe(0);
  });

  it('the logistic model lets a right answer count against the next, where that is so', async () => {
    const alternating = { ...log, correct: log.correct.map((_, row) => (row + Math.floor(row / 12)) % 2) };
    const aucOf = async (request: object) =>
      (await runTracing(alternating, { model: 'logistic', folds: [1], ...request })).result.auc!;
    expect(await aucOf({ preset })).toBeGreaterThan((await aucOf({})) + 0.1);
  });
});
