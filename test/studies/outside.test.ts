import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openDevice } from '../../src/engine/devices';
import { MARKS } from '../../src/grading/types';
import { finishedAsStored } from '../../src/studies/as-stored';
import { foldFilesOf } from '../../src/studies/outside/fold-files';
import { splitsOf } from '../../src/studies/outside/splits';
import { runLabel, runsOf } from '../../src/studies/runs';
import { planOfSet } from '../../src/studies/set-plan';
import type { TracingStudy } from '../../src/studies/study';
import { draftOf } from '../../src/studies/study-file';
import type { Log } from '../../src/tracing/log';
import { testPredictionsCsv } from '../../src/tracing/predictions-csv';
import { protocols } from '../../src/tracing/protocols';
import { runFold } from '../../src/tracing/run-fold';
import { logOf, simulatedLog } from '../support/logs';
import { markedAnswers } from '../support/marked-answers';
import { guess, type Line, parseCsv, saved, scoredIn } from './outside-support';
import { arm, prepared } from './support';

const LOG = simulatedLog(10, 12);

async function foldsOf(changes: object = {}, log: Log = LOG) {
  const study = (await prepared({ folds: [1, 2], arms: [arm('bkt')], ...changes }, log)) as TracingStudy;
  const files = foldFilesOf(await splitsOf(study, { readData: async () => log as never }));
  return { study, files, folds: files.slice(0, -1).map(({ content }) => parseCsv(content())) };
}

const withOutside = (predictions: object[], changes: object = {}, log: Log = LOG) =>
  prepared({ folds: [1, 2], arms: [{ label: 'Mine', predictions }, arm('bkt')], ...changes }, log);
const hashesOf = async (...paths: string[]) =>
  (await withOutside([{ paths }])).arms[0].predictions?.map(({ hash }) => hash);

const { folds } = await foldsOf();
const [FIRST, SECOND] = folds.map((fold) => scoredIn(fold).map(guess));
const BOTH = [...FIRST, ...SECOND];

describe('fold files', () => {
  const long = simulatedLog(10, 230);
  const timed = { ...long, clockTimes: true, time: long.time.map((_, row) => 1e12 + 6e4 * (row % 230)) };
  for (const student of timed.students.keys())
    timed.time.subarray(timed.starts[student], timed.starts[student + 1]).sort();

  test.each(protocols.map(({ name }) => name))('under %s, they score what a run scores', async (protocol) => {
    const design = { sets: [{ name: 'Class', log: {}, protocol }], folds: [1] };
    const { study, folds } = await foldsOf(design, timed);
    const plan = planOfSet(study, 0, timed, { model: 'bkt', settings: { epochs: 1 } });
    const { predictions } = await runFold(plan, plan.folds[0], await openDevice('cpu'));
    const own = [...testPredictionsCsv(plan.log, [{ fold: 1, predictions }])].join('');
    const responses = (lines: Line[]) => lines.map(({ student, step, correct }) => `${student} ${step} ${correct}`);
    const tested = scoredIn(folds[0]);
    expect(responses(tested)).toEqual(responses(parseCsv([own])));
    expect(scoredIn(folds[0], 'train')).toEqual([]);

    const last = tested.findLast(({ student }) => student === tested[0].student) as Line;
    const step = Number(last.step);
    const histories: Record<string, number[]> = {
      ghosh: [200, step],
      pykt: [step - 199, step],
      forecast: [0, Number(tested[0].step)],
    };
    expect([last.history_start, last.history_end].map(Number)).toEqual(histories[protocol] ?? [0, step]);

    const byId = parseCsv([own]).map(({ predicted }, index) => ({ id: tested[index].id, predicted }));
    const [a, b] = await Promise.all([own, byId].map((file) => withOutside([{ paths: [saved(file)] }], design, timed)));
    expect(a.arms[0].predictions?.[0].hash).toBe(b.arms[0].predictions?.[0].hash);
  });

  test('names stay text and have numbers, and copies are merged only where the protocol merges them', async () => {
    const names = ['7', '007', 'NA', '1e3', '=x'];
    const log = logOf(Object.fromEntries(names.map((name) => [name, '=a:q:1 b:q:1 b:r:0'])));
    const under = async (protocol: string) =>
      await foldsOf({ sets: [{ name: '../A/b', log: {}, protocol }], folds: [1] }, log);
    const { files, folds } = await under('strict');
    expect(files.map(({ name }) => name)).toEqual(['a-b-fold-1.csv', 'index.csv']);
    expect(folds[0].filter(({ step }) => step === '0').map((line) => `${line.student} ${line.student_number}`)).toEqual(
      ['7 1', '007 2', 'NA 3', '1e3 4', "'=x 5"],
    );
    expect(folds[0][0]).toMatchObject({ skills: "'=a~~b", skill_numbers: '1~~2', item: 'q', time: '', copy: '0' });
    expect((await under('ghosh')).folds[0].slice(0, 3).map(({ copy }) => copy)).toEqual(['0', '1', '0']);
  });
});

describe('outside predictions', () => {
  const edited = (change: Line) => BOTH.with(2, { ...BOTH[2], ...change });
  const labelled = scoredIn(folds[0]).map((line) => ({ ...guess(line), correct: String(1 - Number(line.correct)) }));

  test.each<[string, Line[] | string, RegExp, object?]>([
    [
      'a missing row',
      BOTH.slice(1),
      new RegExp(`"mine.csv" are missing 1 of the .* fold 1 of "Class".* id ${BOTH[0].id}`),
    ],
    ['a missing fold', FIRST, /missing fold 2 of "Class"/],
    ['a repeat', [...BOTH, BOTH[0]], /of mine.csv predicts id .* again, after line 2 of mine.csv/],
    [
      'another fold',
      SECOND,
      /Line 2 of mine.csv is from fold 2 of "Class", but the file is given for fold 1/,
      { fold: 1 },
    ],
    ['an unknown id', edited({ id: '5' }), /Line 4 of mine.csv has the id 5, which is in none/],
    ['a wrong label', labelled, /Line 2 of mine.csv has "[01]" under correct, which is not the label/],
    ['a logit', edited({ predicted: '-1.3' }), /Line 4 of mine.csv predicts -1.3.*sigmoid/],
    [
      'text',
      edited({ predicted: 'tensor(0.5)' }),
      /Line 4 of mine.csv predicts "tensor\(0.5\)", which is not a number/,
    ],
    ['NaN', edited({ predicted: 'nan' }), /Line 4 of mine.csv has no prediction/],
    ['part of the validation', [...BOTH, guess(scoredIn(folds[0], 'valid')[0])], /validation rows, or none/],
    ['two candidates', BOTH.map((line) => ({ ...line, probability: '1' })), /"predicted", "probability"/],
    ['no header', BOTH.map(({ id, predicted }) => `${id},${predicted}`).join('\n'), /no column "id"/],
    ['no lines', 'id,predicted\n', /a header, but no predictions/],
    [
      'another seed',
      BOTH.map((line) => ({ ...line, seed: '2' })),
      /seed 2, but the file is given for seed 1/,
      { seed: 1 },
    ],
    ['an unknown data set', BOTH, /no data set "Other"/, { set: 'Other' }],
  ])('%s is refused', async (_, content, message, claim = {}) => {
    await expect(withOutside([{ paths: [saved(content)], ...claim }])).rejects.toThrow(message);
  });

  test('those of other data, or of another split of the same data, are refused', async () => {
    const predictions = [{ paths: [saved(BOTH)] }];
    await expect(withOutside(predictions, {}, simulatedLog(10, 13))).rejects.toThrow(/^Mine: Line 2 .* other data/);
    await expect(withOutside(predictions, { foldCount: 4 })).rejects.toThrow(/another number of folds/);
  });

  test('order, files, compression and the habits of pandas, NumPy and R change nothing', async () => {
    const clean = await hashesOf(saved(BOTH));
    const lines = (header: string, lineOf: (line: Line, index: number) => string) =>
      [header, ...BOTH.map(lineOf)].join('\n');
    const forms = [
      BOTH.toReversed(),
      lines(',id,predicted', ({ id, predicted }, index) => `${index},${id}.0,${predicted}`),
      lines('"";"id";"p"', ({ id, predicted }, index) => `"${index + 1}";${id};${predicted.replace('.', ',')}`),
      lines(
        '# id,y_pred',
        ({ id, predicted }) => `${Number(id).toExponential(18)},${Number(predicted).toExponential()}`,
      ),
      gzipSync(lines('id,predicted', ({ id, predicted }) => `${id},${predicted}`)),
    ];
    for (const form of forms) expect(await hashesOf(saved(form))).toEqual(clean);
    expect(await hashesOf(saved(SECOND), saved(FIRST))).toEqual(clean);
    expect(await hashesOf(saved(edited({ predicted: '0.01' })))).toEqual([
      expect.not.stringContaining(`${clean?.[0]}`),
      clean?.[1],
    ]);
  });

  test('whole fold files can come back, and their unscored lines are noted', async () => {
    const whole = folds
      .flat()
      .map((line) => ({ ...line, predicted: line.part === 'test' ? guess(line).predicted : '' }));
    const study = await withOutside([{ paths: [saved(whole)] }]);
    const unscored = whole.filter((_, index) => folds.flat()[index].scored === '0').length;
    expect(study.configurations[0].notes).toEqual([`Mine: Ignored ${unscored} lines for rows that are not scored.`]);
    expect(study.arms[0].predictions?.map(({ hash }) => hash)).toEqual(await hashesOf(saved(BOTH)));
  });

  test("a row has its own seeds, each with every fold, and leaves the other rows' runs as they were", async () => {
    const paths = [saved(BOTH)];
    const labels = async (predictions: object[]) => {
      const study = await withOutside(predictions, { seeds: [1, 2] });
      return runsOf(study).flatMap((run) => (run.predictions ? [runLabel(study, run)] : []));
    };
    expect(await labels([{ paths }])).toEqual(['Mine (outside), Class, fold 1', 'Mine (outside), Class, fold 2']);
    expect((await labels([8, 7].map((seed) => ({ paths, seed })))).map((label) => label.slice(-14))).toEqual([
      'fold 1, seed 7',
      'fold 2, seed 7',
      'fold 1, seed 8',
      'fold 2, seed 8',
    ]);
    await expect(labels([{ paths }, { paths, seed: 1 }])).rejects.toThrow(/seed to all, or to none/);
    await expect(
      labels([
        { paths, seed: 1 },
        { paths: [saved(FIRST)], seed: 2 },
      ]),
    ).rejects.toThrow(/missing fold 2 of "Class", seed 2/);
    const keys = runsOf(await withOutside([{ paths }])).map(({ key }) => key);
    expect(keys.slice(2)).toEqual(runsOf((await foldsOf()).study).map(({ key }) => key));
  });
});

test("a grading run's own predictions are read by their questions and answers, as if they had ids", async () => {
  const design = { kind: 'grading', sets: [{ name: 'Science', answers: {} }] };
  const study = await prepared({ ...design, arms: [arm('word-overlap')] });
  const [{ splits }] = await splitsOf(study, { readData: async () => markedAnswers(120) as never });
  const tested = scoredIn(parseCsv(splits[0].csv(false)));
  const predictedAt = (index: number) => MARKS[index % 3];
  const own = tested.map(({ question, answer, label }, index) => ({
    question,
    answer,
    mark: label,
    suggestion: predictedAt(index),
  }));
  const byId = tested.map(({ id }, index) => ({ id, predicted: predictedAt(index) }));
  const hashOf = async (lines: Line[]) =>
    (await prepared({ ...design, arms: [{ label: 'Mine', predictions: [{ paths: [saved(lines)] }] }] })).arms[0]
      .predictions?.[0].hash;
  expect(await hashOf(own)).toBe(await hashOf(byId));
  await expect(hashOf([...own, own[0]])).rejects.toThrow('again, after line');
});

test('adding an outside row to a study that an earlier version finished repeats none of its runs', async () => {
  const stored = { ...(await foldsOf()).study, versions: { tracemark: '0.1.0' } };
  const finished = new Set(runsOf(stored).map(({ key }) => key));
  const today = await withOutside([{ paths: [saved(BOTH)] }]);
  const kept = finishedAsStored(today, draftOf(today), stored, finished) as TracingStudy;
  expect(runsOf(kept).map(({ key }) => finished.has(key))).toEqual([false, false, true, true]);
});
