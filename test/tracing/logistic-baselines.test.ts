import { expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { openDevice } from '../../src/engine/devices';
import { train } from '../../src/engine/train';
import { DAY } from '../../src/tracing/clock';
import type { Log } from '../../src/tracing/log';
import { LogBuilder } from '../../src/tracing/log-builder';
import { findModel, parseSettings } from '../../src/tracing/models';
import { type Query, queryOfRow } from '../../src/tracing/models/model';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';
// From test/oracles/logistic_baselines.py.
import oracle from '../fixtures/logistic-baselines.json';
import { logOf } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';

function oracleLog(withTimes: boolean): Log {
  const students = [...oracle.train, ...oracle.test] as [string, number, number, number][][];
  const builder = new LogBuilder(students.flat().length);
  students.forEach((responses, student) => {
    builder.startStudent(`s${student}`);
    for (const [skills, item, seconds, correct] of responses)
      builder.add({ skills: [...skills], item: `i${item}`, time: withTimes ? 1000 * seconds : NaN, correct });
  });
  return builder.finish(withTimes);
}

/** Fits a model to the first `count` students. */
async function fitted(name: string, log: Log, count: number, settings = {}) {
  const vocabulary = buildVocabulary(log, [...Array(count).keys()]);
  const tokens = tokenise(log, vocabulary);
  const model = findModel(name);
  const built = model.build(parseSettings(model, settings), vocabulary, await openDevice('cpu'));
  const spans = log.students.map((_, student) => ({ start: log.starts[student], end: log.starts[student + 1] }));
  const task = built.training(tokens, spans.slice(0, count), new Random(1));
  const { weights } = await train({ ...task, epochs: 1, patience: 1, seed: '' });
  const predict = async (queries: Query[]) => [...(await built.predictor().predict(weights, tokens, queries))];
  const others = spans
    .slice(count)
    .flatMap(({ start, end }) => Array.from({ length: end - start }, (_, step) => ({ start, end: start + step })));
  return { built, weights, tokens, predict, queries: others.map((span) => queryOfRow(tokens, span)) };
}

it.each([
  ['irt', true, oracle.chances.irt],
  ['pfa', true, oracle.chances.pfa],
  ['das3h', true, oracle.chances.das3h],
  ['das3h', false, oracle.chances.das3hWithoutTimes],
])('%s (times: %s) predicts as scikit-learn does from the same features', async (name, withTimes, expected) => {
  const { built, predict, queries } = await fitted(name, oracleLog(withTimes), oracle.train.length, {
    penalty: oracle.penalty,
  });
  expect(await predict(queries)).toEqual(expected.map((chance) => expect.closeTo(chance, 2)));
  expect(built.readsTimes ?? false).toBe(name === 'das3h' && withTimes);
  expect(built.notes).toEqual(withTimes ? [] : [expect.stringContaining('no times')]);
});

it('DAS3H forgets as time passes, and takes a question with no time as asked at once', async () => {
  const log = spacedPractice({ forgetting: 'windows', students: 101, responses: 40, skills: 2 });
  const { built, weights, tokens, predict, queries } = await fitted('das3h', log, 100);
  const last = queries.at(-1)!;
  const now = tokens.clock!.answered[last.end - 1];
  const times = [now + 60 * DAY, now, undefined];
  const [later, atOnce, untimed] = await predict(times.map((time) => ({ ...last, time })));
  expect(later).toBeLessThan(atOnce - 0.1);
  expect(untimed).toBe(atOnce);
  expect(built.parameters!(weights).columns).toHaveLength(11);
});

it.each(['irt', 'pfa', 'das3h'])('%s shows which skill is hard in a log with no items', async (name) => {
  const students = Array.from({ length: 20 }, (_, at) => [`s${at}`, `easy::${+(at > 2)} hard::${+(at % 5 === 0)}`]);
  const { built, weights } = await fitted(name, logOf(Object.fromEntries(students)), 20);
  const signs = built.parameters!(weights).rows.map(({ skill, values }) => [skill, Math.sign(values[0])]);
  expect(Object.fromEntries(signs)).toEqual({ easy: 1, hard: -1 });
});
