import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { openDevice } from '../../src/engine/devices';
import { score } from '../../src/statistics/scores';
import { importLog } from '../../src/tracing/import/import-log';
import type { Log, Part } from '../../src/tracing/log';
import { findModel, parseSettings, tracingModels } from '../../src/tracing/models';
import { measureRelations } from '../../src/tracing/models/next-step/relations';
import { grownVocabulary } from '../../src/tracing/origin';
import { planRun } from '../../src/tracing/plan';
import { type RunOutcome, runTracing } from '../../src/tracing/run';
import { rolesIn } from '../../src/tracing/student-roles';
import { logBefore } from '../../src/tracing/time-split';
import { decodeModel, encodeModel, type TrainedModel } from '../../src/tracing/trained-model';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';
import { logOf, parsePredictions } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

const from = (model: TrainedModel) => ({
  model: model.model,
  origin: { name: 'the old run', model: decodeModel(encodeModel(model)) },
});

/** Students who practise the given skills. A skill or item is as easy in every such log. */
function studentsOn(prefix: string, count: number, skills: number[]): Record<string, string> {
  const random = new Random('students', prefix);
  const history = (ability: number) =>
    Array.from({ length: 24 }, () => {
      const skill = skills[random.below(skills.length)];
      const item = random.below(3);
      const ease = 1.2 * Math.sin(2 * skill + 1) + 0.6 * Math.cos(5 * skill + 2 * item);
      return `k${skill}:i${skill}-${item}:${Number(ability + ease + random.normal() > 0)}`;
    }).join(' ');
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`${prefix}${at}`, history(0.7 * random.normal())]),
  );
}

const partOf = (name: string): Part => (name[0] === 't' ? 'test' : name[0] === 'v' ? 'valid' : 'train');
const OLD_SKILLS = [0, 1, 2, 3, 4, 5];
/** In another order, so that a token of the new log alone would stand for another skill. */
const NEW_SKILLS = [8, 5, 9, 4];
const tested = { ...studentsOn('tOld', 30, [0, 1, 2, 3]), ...studentsOn('tNew', 30, NEW_SKILLS) };
const oldLog = logOf({ ...studentsOn('a', 80, OLD_SKILLS), ...studentsOn('va', 15, OLD_SKILLS), ...tested }, partOf);
const newLog = logOf({ ...studentsOn('b', 10, NEW_SKILLS), ...studentsOn('vb', 20, NEW_SKILLS), ...tested }, partOf);

function aucOf({ predictionsCsv }: RunOutcome, prefix: string): number {
  const rows = parsePredictions(predictionsCsv()).filter(({ student }) => student.startsWith(prefix));
  const chances = Float32Array.from(rows, ({ predicted }) => predicted);
  return score(
    Uint8Array.from(rows, ({ correct }) => correct),
    chances,
  ).auc as number;
}

const SMALL_NETWORK = { epochs: 6, width: 16, maxLength: 24, recurrentLayer: false };

const TRAINED = tracingModels.filter(({ name, classical }) => classical || name === 'bidkt-plus');
it.each(TRAINED.map(({ name }) => name))(
  '%s learns the new skills, beats a new model, and keeps what it knew of the others',
  async (model) => {
    const request = { model, protocol: 'gervet', settings: findModel(model).classical ? {} : SMALL_NETWORK } as const;
    const old = await runTracing(oldLog, request);
    const scratch = await runTracing(newLog, request);
    const continued = await runTracing(newLog, { protocol: 'gervet', ...from(old.models[0]) });

    expect(aucOf(continued, 't')).toBeGreaterThan(aucOf(scratch, 't') + 0.02);
    expect(aucOf(continued, 'tNew')).toBeGreaterThan(aucOf(old, 'tNew'));
    expect(aucOf(continued, 'tOld')).toBeGreaterThan(aucOf(old, 'tOld') - 0.03);
    expect(continued.result).toMatchObject({ origin: 'the old run', settings: old.result.settings });
  },
);

describe("a network's weights", () => {
  const known = buildVocabulary(oldLog, [0, 1, 2]);
  const grown = grownVocabulary(known, buildVocabulary(newLog, [0, 1]));

  it.each(tracingModels.filter(({ classical }) => !classical).map(({ name }) => name))(
    'start as the saved ones in %s, which then predicts old skills as before',
    async (name) => {
      const model = findModel(name);
      const settings = parseSettings(model, { width: 8, maxLength: 4 });
      const device = await openDevice('cpu');
      const span = { start: 0, end: 24 };
      const results: { weights: TrainedModel['weights']; chances: Float32Array }[] = [];
      for (const vocabulary of [known, grown]) {
        const built = model.build(settings, vocabulary, device);
        const tokens = tokenise(oldLog, vocabulary);
        const start = results[0] && { ...results[0], vocabulary: known, repeated: [span], otherResponses: 0 };
        const { learner } = built.training(tokens, [span], new Random('weights', results.length), Infinity, start);
        const weights = learner.weights();
        const predictor = built.predictor();
        const chances = await predictor.predict(weights, tokens, [{ start: 0, end: 3, skill: 2, item: 3 }]);
        results.push({ weights, chances });
        await predictor.release();
      }
      expect(results[1].chances[0]).toBeCloseTo(results[0].chances[0], 3);
    },
  );
});

it("bidkt-plus's statistics add the new students to the old, and count nobody twice", async () => {
  const model = findModel('bidkt-plus');
  const vocabulary = buildVocabulary(oldLog, [...oldLog.students.keys()]);
  const built = model.build(parseSettings(model), vocabulary, await openDevice('cpu'));
  const spans = (first: number, end: number) =>
    Array.from({ length: end - first }, (_, at) => ({ start: 24 * (first + at), end: 24 * (first + at + 1) }));
  const weightsOf = (...args: [ReturnType<typeof spans>, Parameters<typeof built.training>[4]?]) =>
    built.training(tokenise(oldLog, vocabulary), args[0], new Random('weights'), Infinity, args[1]).learner.weights();

  const old = weightsOf(spans(0, 80));
  const added = weightsOf(spans(70, 90), { weights: old, vocabulary, repeated: spans(70, 80), otherResponses: 0 });
  const together = weightsOf(spans(0, 90));
  expect(added['statistics/skills']).toEqual(together['statistics/skills']);
  const studentsOnPaths = (weights: typeof old) => weights['statistics/paths'].data.filter((_, at) => at % 6 === 2);
  expect(Math.max(...studentsOnPaths(added))).toBe(Math.max(...studentsOnPaths(together)));
  // An item's sums allow for who answered, which is judged from the data at hand.
  const variances = (weights: typeof old) => weights['statistics/items'].data.filter((_, at) => at > 1 && at % 2 === 1);
  const shares = variances(added).map((variance, item) => variance / variances(together)[item] || 1);
  expect([Math.min(...shares), Math.max(...shares)]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
});

it('so do its related subjects, also where the new students never meet them', () => {
  const students = (count: number, first: number) =>
    Array.from(
      { length: count },
      (_, at) => new Map([first, first + 1].map((subject) => [subject, at % 2 ? 0.5 : -0.5])),
    );
  const { stored } = measureRelations(students(40, 1), 3);
  const added = measureRelations([...students(10, 1), ...students(30, 3)], 5, {
    table: stored,
    repeated: students(4, 1),
  });
  const together = measureRelations([...students(46, 1), ...students(30, 3)], 5);
  expect(added.stored.pairs).toEqual(together.stored.pairs);
  expect([...added.stored.variances.data]).toEqual(
    Array.from(together.stored.variances.data, (value) => expect.closeTo(value, 5)),
  );
  expect(measureRelations([], 3, { table: stored, repeated: [] }).stored.pairs).toEqual(stored.pairs);
});

describe('going on from a saved model', () => {
  const first = studentsOn('a', 30, OLD_SKILLS);
  let old: TrainedModel;
  beforeAll(async () => {
    [old] = (await runTracing(logOf(first), { model: 'logistic', folds: [1] })).models;
  });
  const namesIn = (log: Log, students: number[]) => students.map((student) => log.students[student]);

  it('keeps it as it was, if new data makes it worse on validation', async () => {
    const contrary = Object.entries(studentsOn('b', 300, OLD_SKILLS)).map(([name, history]) => [
      name,
      history.replace(/:([01])(?= |$)/g, (_, correct) => `:${1 - correct}`),
    ]);
    const log = logOf({ ...Object.fromEntries(contrary), ...studentsOn('v', 9, OLD_SKILLS), ...tested }, partOf);
    const { result, models } = await runTracing(log, from(old));
    expect(result.folds[0]).toMatchObject({ bestEpoch: 0, validationAuc: result.folds[0].originValidationAuc });
    expect(models[0]).toMatchObject({ weights: old.weights, trainedOn: old.trainedOn });
  });

  it('tests none of its students, and the new model knows both its own and those', async () => {
    const log = logOf({ ...first, ...studentsOn('b', 20, NEW_SKILLS) });
    const { folds } = planRun(log, from(old));
    const known = [...old.trainedOn, ...old.validatedOn];
    expect(folds.flatMap(({ test }) => namesIn(log, test)).sort()).toEqual(
      log.students.filter((name) => !known.includes(name)).sort(),
    );
    const [model] = (await runTracing(log, { ...from(old), folds: [1] })).models;
    expect(model.trainedOn.toSorted()).toEqual(namesIn(log, folds[0].train).sort());
    expect(folds[0].test.map((student) => rolesIn(log, model)[student])).toEqual(folds[0].test.map(() => 'unseen'));
  });

  it('tells other students with the same ids from its own, and says that it has', async () => {
    const others = Object.values(studentsOn('b', 30, NEW_SKILLS));
    const log = logOf(Object.fromEntries(Object.keys(first).map((name, at) => [name, others[at]])));
    const { result, models } = await runTracing(log, { ...from(old), folds: [2] });
    expect(result.notes.join()).toMatch(/with the ids of \d+ test students/);
    expect(rolesIn(logOf(first), models[0])).toEqual(rolesIn(logOf(first), old));
  });

  it('by time scores only the responses that it was not made from', async () => {
    const log = spacedPractice({ students: 12, responses: 60, skills: 3, gap: 0.5 });
    const earlier = logBefore(log, Date.parse('2026-01-14'));
    const [model] = (await runTracing(earlier, { model: 'pfa', folds: [1] })).models;
    const { predictionsCsv } = await runTracing(log, { ...from(model), protocol: 'time', testFrom: '2026-01-12' });
    const lengths = new Map(
      [...model.trainedOn, ...model.validatedOn].map((name, at) => [name, model.fingerprints?.[at]?.[0]]),
    );
    const scored = parsePredictions(predictionsCsv());
    expect(scored.filter(({ student, step }) => step < (lengths.get(student) ?? 0))).toEqual([]);
    expect(scored.some(({ student }) => lengths.has(student))).toBe(true);
  });

  it('refuses another model, a setting that the weights depend on, and a log of its own students', () => {
    const log = logOf(studentsOn('b', 20, NEW_SKILLS));
    expect(() => planRun(log, { ...from(old), model: 'dkt' })).toThrow(/is logistic, so the model cannot be dkt/);
    const network = { ...old, model: 'dkt', settings: parseSettings(findModel('dkt')) };
    expect(() => planRun(log, { ...from(network), settings: { width: 8 } })).toThrow(/width cannot change/);
    expect(planRun(log, { ...from(network), settings: { epochs: 3 } }).settings.epochs).toBe(3);
    const own = logOf(Object.fromEntries(old.trainedOn.map((name) => [name, first[name]])));
    expect(() => planRun(own, from(old))).toThrow(/too few to validate and test on.*time protocol/);
  });

  it('works from a model of version 0.1.0, whose students it knows by id alone', async () => {
    const released = decodeModel(readFileSync('test/fixtures/format-1/model.safetensors'));
    const { log } = await importLog(['test/fixtures/format-1/log.csv']);
    const { result, models, predictionsCsv } = await runTracing(log, {
      ...from(released),
      foldCount: 4,
      folds: [1],
      settings: { epochs: 1 },
    });
    const known = new Set([...released.trainedOn, ...released.validatedOn]);
    expect(parsePredictions(predictionsCsv()).filter(({ student }) => known.has(student))).toEqual([]);
    expect(result.folds[0].validationAuc).toBeGreaterThanOrEqual(result.folds[0].originValidationAuc as number);
    expect(models[0].trainedOn).toEqual(expect.arrayContaining(released.trainedOn));
  });
});
