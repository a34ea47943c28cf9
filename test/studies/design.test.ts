import { describe, expect, it } from 'vitest';
import { splitDomain } from '../../src/grading/domain';
import { presets } from '../../src/studies/presets';
import { distinctRuns, runsOf } from '../../src/studies/runs';
import { decodeStudyFile, encodeStudyFile } from '../../src/studies/study-file';
import { importLog } from '../../src/tracing/import/import-log';
import { logOf, simulatedLog } from '../support/logs';
import { markedAnswers } from '../support/marked-answers';
import { dataPath, hasData } from '../support/requirements';
import { arm, prepared } from './support';

const varying = (mode: string, settings: object, samples?: number) => ({ vary: { mode, settings, samples } });
const variedIn = async (changes: object) => (await prepared(changes)).configurations.map(({ varied }) => varied);
const domains = { kind: 'grading', sets: [{ name: 'Heat', answers: {}, textbook: {} }] };

describe('a study expands', () => {
  const settings = { maskRate: [0.15, 0.5], layers: [1, 3] };

  it('to a grid, for each fold and seed', async () => {
    const study = await prepared({ ...varying('grid', settings), seeds: [1, 2], folds: [1, 3, 4] });
    expect(study.configurations.map(({ varied }) => Object.values(varied))).toEqual([
      [0.15, 1],
      [0.15, 3],
      [0.5, 1],
      [0.5, 3],
    ]);
    expect(distinctRuns(study)).toHaveLength(4 * 2 * 3);
  });

  it("to one change at a time, from the model's own settings", async () => {
    expect((await variedIn(varying('one-at-a-time', settings))).map(Object.values)).toEqual([
      [0.15, 2],
      [0.5, 2],
      [0.15, 1],
      [0.15, 3],
    ]);
  });

  it('to distinct random combinations that can all run, and the same ones each time', async () => {
    const search = varying('random', { heads: [1, 3, 4], width: [8, 12], maskRate: [0.1, 0.2, 0.3] }, 9);
    const drawn = await variedIn(search);
    expect(new Set(drawn.map((varied) => JSON.stringify(varied))).size).toBe(9);
    expect(drawn.every(({ heads, width }) => Number(width) % Number(heads) === 0)).toBe(true);
    expect(await variedIn(search)).toEqual(drawn);
  });

  it('only for the models that have the setting', async () => {
    expect(await variedIn({ arms: [arm('bkt'), arm('dkt')], ...varying('grid', { width: [8, 16] }) })).toEqual([
      {},
      { width: 8 },
      { width: 16 },
    ]);
  });

  it.each(presets)('from the preset $name', async ({ kind, arms, vary, seeds }) => {
    const study = await prepared({ ...(kind === 'grading' && domains), arms, vary, seeds });
    expect(distinctRuns(study)).toHaveLength(runsOf(study).length);
    expect(study.configurations.length).toBeGreaterThan(1);
    expect(runsOf(study).every(({ seconds }) => seconds > 0)).toBe(true);
  });

  it("from the walk's first arm to bidkt-plus itself, one change at a time", async () => {
    const { arms } = await prepared({ arms: presets.find(({ id }) => id === 'walk')!.arms });
    expect(arms.at(-1)!.settings).toEqual((await prepared({ arms: [arm('bidkt-plus')] })).arms[0].settings);
    const changesAt = (step: number) =>
      Object.keys(arms[step].settings).filter((key) => arms[step].settings[key] !== arms[step - 1].settings[key]);
    for (let step = 3; step < arms.length - 1; step++) expect(changesAt(step)).toHaveLength(1);
    expect(changesAt(arms.length - 1)).toEqual(['timeGaps', 'skillGaps', 'durations', 'hints', 'attempts']);
  });
});

it.each([
  [
    'heads that do not divide the width',
    varying('grid', { heads: [1, 3] }),
    /bidkt: The setting heads cannot be 3 \(must divide/,
  ],
  ['the same in a random search', varying('random', { heads: [1, 3] }, 1), /heads cannot be 3/],
  ['more folds than students', { foldCount: 11 }, /Class: The log has 10 students, too few for 11 folds/],
  ['a fold that is not there', { folds: [1, 9] }, /No data set in this study has a fold 9/],
  ['a setting that no model has', varying('grid', { slots: [1] }), /No model in this study has the setting "slots"/],
  ['an unknown model', { arms: [arm('dtk')] }, /no model called "dtk"/],
  ['two arms of one name', { arms: [arm('bkt', {}, 'A'), arm('dkt', {}, 'A')] }, /Two models are called "A"/],
  ['a repeated seed', { seeds: [1, 1] }, /seeds: repeats a seed/],
  ['a misspelt field', { seed: [1] }, /cannot have "seed"/],
  ['too many runs', { seeds: [...Array(2001).keys()] }, /10,005 runs or more/],
  [
    'textbooks where there are none',
    { ...domains, sets: [{ name: 'Heat', answers: {} }], arms: [arm('base', { textbooks: true })] },
    /no seen domain has one/,
  ],
  [
    'a test on the training answers',
    { ...domains, sets: [{ name: 'Heat', answers: {}, test: {} }] },
    /tested on the answers that it trains on/,
  ],
  [
    'a part to leave out that is not there',
    { ...domains, sets: [{ name: 'Heat', answers: {}, leaveOut: ['ME'] }] },
    /no part called "ME"/,
  ],
])('a study is refused before any run for %s', (_, changes, message) =>
  expect(prepared(changes)).rejects.toThrow(message),
);

it('a setting that does not suit one of the logs is refused', async () => {
  const noItems = logOf({ a: 'k::1', b: 'k::0' });
  await expect(prepared({ foldCount: 2, arms: [arm('dkt', { subject: 'item' })] }, noItems)).rejects.toThrow(
    /Class: .*no items/,
  );
});

it('a run has one key whatever its names, and another if anything that decides it changes', async () => {
  const keyOf = async (changes: object, log?: ReturnType<typeof simulatedLog>) =>
    runsOf(await prepared(changes, log))[0].key;
  const key = await keyOf({});
  expect(
    await keyOf({ name: 'Other', sets: [{ name: 'Other', log: {} }], arms: [arm('bidkt', { width: 16 }, 'Other')] }),
  ).toBe(key);
  expect(await keyOf(varying('grid', { maskRate: [0.15] }))).toBe(key);
  const others = [
    ...[{ seeds: [2] }, { folds: [2] }, { foldCount: 4 }, { arms: [arm('bidkt', { width: 8 })] }].map((changes) =>
      keyOf(changes),
    ),
    keyOf({ sets: [{ name: 'Class', log: {}, protocol: 'ghosh' }] }),
    keyOf({}, simulatedLog(10, 13)),
  ];
  expect(new Set([key, ...(await Promise.all(others))]).size).toBe(7);
});

it('a study file makes the same study again, and one from a newer version is refused', async () => {
  const study = await prepared({ ...varying('random', { width: [8, 16, 32] }, 2), seeds: [3, 4], folds: [2] });
  const text = encodeStudyFile(study, new Map());
  expect(await prepared(decodeStudyFile('a.json', text).draft)).toEqual(study);
  expect(() => decodeStudyFile('a.json', text.replace('"format": 1', '"format": 2'))).toThrow(
    /a.json was saved by a newer version/,
  );
  expect(() => decodeStudyFile('a.json', text.slice(0, 50))).toThrow(/not valid JSON/);
  expect(() => decodeStudyFile('a.json', 'null')).toThrow(/a.json cannot be used/);
});

it("a domain holds out a third of each question's answers, and no answer is in two parts", () => {
  const answers = markedAnswers(180);
  const { training, validation, test } = splitDomain({ name: 'Heat', answers, leaveOut: ['circuits'] });
  expect(['q0', 'q1', 'q2'].map((id) => test.filter(({ question }) => question.id === id).length)).toEqual([
    10, 10, 10,
  ]);
  expect([training.length, validation.length, new Set([...training, ...validation, ...test]).size]).toEqual([
    54, 6, 90,
  ]);
});

it.runIf(hasData())('a benchmark is known by its data, and only under its own protocol', async () => {
  for (const [folder, id] of [
    ['ghosh/statics', 'ghosh-statics'],
    ['gervet/statics', 'gervet-statics'],
  ]) {
    const { log } = await importLog([dataPath('tracing', folder)]);
    const { sets } = await prepared(
      {
        sets: [
          { name: 'Own', log: {} },
          { name: 'Strict', log: {}, protocol: 'strict' },
        ],
      },
      log,
    );
    expect(sets.map((set) => 'log' in set && set.benchmark)).toEqual([id, undefined]);
  }
});
