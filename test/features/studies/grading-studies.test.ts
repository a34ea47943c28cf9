import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { labelKey } from '../../../src/answers/marked/labels';
import { readLabelledAnswers, readMarkedAnswers } from '../../../src/answers/marked/read-marked-answers';
import { readAnswerSet, readStoredAnswers } from '../../../src/features/answer-sets/answer-files';
import { storeAnswers } from '../../../src/features/answer-sets/tasks';
import { casesOfStudy } from '../../../src/features/breakdown/study-cases';
import { differences } from '../../../src/features/studies/export-tasks';
import { performRun } from '../../../src/features/studies/run-tasks';
import { StudyFolder } from '../../../src/features/studies/study-folder';
import { type DataPlaces, NOWHERE, studyInputs } from '../../../src/features/studies/study-inputs';
import { csvFile } from '../../../src/features/training/scored-files';
import { drawMarks, firstMarks } from '../../../src/grading/given-marks';
import { StoredGrader } from '../../../src/grading/grader/stored-grader';
import { type Answer, type MarkedAnswer, MARKS } from '../../../src/grading/types';
import { hashOfData } from '../../../src/studies/data-hash';
import { documentsOf } from '../../../src/studies/export/documents';
import { configurationsTable } from '../../../src/studies/export/paper-table';
import { prepareStudy } from '../../../src/studies/prepare';
import { resultsOf } from '../../../src/studies/results';
import { distinctRuns } from '../../../src/studies/runs';
import { draftSchema, type GradingStudy, parsedAs } from '../../../src/studies/study';
import { decodeStudyFile, encodeStudyFile } from '../../../src/studies/study-file';
import { csvLines } from '../../../src/tables/write-csv';
import { arm, recordsOf } from '../../studies/support';
import { markedAnswers, noDownloads } from '../../support/marked-answers';
import { dataPath, hasData } from '../../support/requirements';
import { temporaryFolder } from '../../support/temporary-folder';
import { tinyBertFolder } from '../../support/tiny-bert';

const OVERLAP = arm('word-overlap');
const SEMEVAL = ['correct', 'partially_correct_incomplete', 'contradictory'];
const SCORES = ['5', '3.5', '1'];
const OWN = ['Sound', 'Vague', 'Off topic'];

/** A file in which each of the three marks goes by one of these labels. */
function fileOf(labels: readonly string[], answers = markedAnswers(120)) {
  const path = join(temporaryFolder(), 'answers.csv');
  const rowOf = ({ question, text, mark }: MarkedAnswer) => {
    return [question.id, question.text, question.references[0], text, labels[MARKS.indexOf(mark)]];
  };
  writeFileSync(path, csvLines([['question_id', 'question', 'reference', 'answer', 'label'], ...answers.map(rowOf)]));
  return { paths: [path] };
}

async function prepare(design: object, folder?: StudyFolder, places: DataPlaces = NOWHERE) {
  const draft = parsedAs('The study', draftSchema, { name: 'Test', kind: 'grading', arms: [OVERLAP], ...design });
  return (await prepareStudy(draft, studyInputs(places, noDownloads, folder))) as GradingStudy;
}

async function finished(design: object) {
  const folder = new StudyFolder(temporaryFolder());
  const study = await prepare(design, folder);
  await folder.write(study);
  const runs = distinctRuns(study);
  for (const { key } of runs) await performRun({ folder: folder.path, key, modelsFolder: 'none' }, () => {});
  const predictions = (run: number, set: number) => {
    const csv = gunzipSync(readFileSync(csvFile(folder.runFolder(runs[run].key), set))).toString();
    return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
  };
  return { folder, study, results: resultsOf(study, folder.records()), predictions };
}

test('one study fine-tunes for labels and for a score, on the answers that a row with marks is scored on', async () => {
  const unseen = markedAnswers(60, 2).map((answer) => ({ ...answer, question: { ...answer.question, text: 'why?' } }));
  const { folder, study, results, predictions } = await finished({
    sets: [
      { name: 'Labels', answers: fileOf(SEMEVAL), predict: 'semeval-2way' },
      { name: 'Score', answers: fileOf(SCORES), test: fileOf(SCORES, unseen), predict: 'score' },
    ],
    arms: [
      arm('word-overlap', { marks: 2 }),
      arm(tinyBertFolder(), { 'fineTune.epochs': 30, 'fineTune.learningRate': 0.01 }, 'Tiny'),
    ],
  });
  const [overlap, tiny] = results.arms.map(({ cells }) => cells);
  expect(tiny[0].test?.mean).toBeGreaterThan(0.9);
  expect(tiny[1].test?.mean).toBeLessThan(0.6);
  expect([overlap[1].best, tiny[1].best]).toEqual([false, true]);
  expect(Object.keys(predictions(1, 0)[0]).join()).toBe(
    'question,answer,label,prediction,chance_correct,chance_incorrect',
  );
  expect(predictions(1, 1).map(({ answer }) => answer)).toEqual(predictions(0, 1).map(({ answer }) => answer));
  expect([predictions(0, 0).length, predictions(0, 1).length]).toEqual([42, 48]);

  const comparison = await differences({ folder: folder.path, among: 'arms', baseline: 0 }, () => {});
  comparison.rows.forEach(({ difference }, set) =>
    expect(difference).toBeCloseTo(tiny[set].test!.mean - overlap[set].test!.mean, 10),
  );
  const documents = documentsOf(study, results, comparison, folder.records());
  expect(documents['results.md']).toMatch(/Score \(seen domain, score, RMSE\).*scored on the other 48 of 60/s);
  expect(documents['differences.md']).toContain('For RMSE, a negative difference is an improvement.');
  expect(documents['further-scores.md']).toMatch(/Weighted F1.*Pearson's r/);
  expect(documents['results.svg']).toMatch(/>Test macro-F1<.*>Test RMSE</s);

  const { draft } = decodeStudyFile('a.json', encodeStudyFile(study, folder.records()));
  const again = await prepare(draft, undefined, { ...NOWHERE, studies: [folder.path] });
  expect(distinctRuns(again).map(({ key }) => key)).toEqual(distinctRuns(study).map(({ key }) => key));
});

test('marks help a grader that needs no training set, and each seed draws its own', async () => {
  const { results, predictions } = await finished({
    sets: [{ name: 'Class', test: fileOf(MARKS) }],
    vary: { mode: 'grid', settings: { marks: [0, 10] } },
    seeds: [1, 2],
  });
  const [none, ten] = results.configurations.map(({ cells }) => cells[0].test!.mean);
  expect(ten).toBeGreaterThan(none + 0.2);
  const [first, second, otherSeed] = [0, 1, 2].map((run) => predictions(run, 0).map(({ answer }) => answer));
  expect(first).toEqual(second);
  expect(first).not.toEqual(otherSeed);
  expect(results.arms[0].cells[0]).toMatchObject({ validation: null, chosen: 'marks=0' });
  expect(configurationsTable(results).header.map(({ text }) => text)).toEqual(['Model', 'Class, test']);
});

test.each([
  ['semeval-5way', SEMEVAL],
  ['score', SCORES],
])('under %s, no prediction of a row without training depends on the test labels', async (predict, labels) => {
  const predicted = async (testLabels: string[]) => {
    const sets = [{ name: 'Class', answers: fileOf(labels), test: fileOf(testLabels, markedAnswers(30, 2)), predict }];
    const { predictions } = await finished({ sets, arms: [arm('word-overlap', { marks: 3 })] });
    return predictions(0, 0).map(({ prediction }) => prediction);
  };
  const asLabelled = await predicted(labels);
  expect(new Set(asLabelled).size).toBeGreaterThan(1);
  expect(await predicted(labels.toReversed())).toEqual(asLabelled);
});

test('marks come from training answers where a question has any, and are never scored', () => {
  const answers = markedAnswers(26);
  const training = markedAnswers(12, 2).filter(({ question }) => question.id === 'q0');
  const draw = drawMarks(answers, training, 4, 1);
  // Only q0 and q1 have more than four answers.
  expect(draw.scored.map(({ question }) => question.id).sort()).toEqual(['q0', 'q0', 'q0', 'q0', 'q0', 'q1']);
  expect(draw.pools[0].map(({ text }) => text).sort()).toEqual(training.map(({ text }) => text).sort());
  expect(firstMarks(draw, 4).filter((answer) => draw.scored.includes(answer))).toEqual([]);
  expect(firstMarks(draw, 4)).toEqual(expect.arrayContaining(firstMarks(draw, 2)));
});

test('runs share their judgements, and open no model if they have them all', async () => {
  const folder = temporaryFolder();
  const judge = vi.fn(async (answers: readonly Answer[]) =>
    answers.map(({ text }) => ({ logits: [text.length], tooLong: false, features: {}, embedding: Float32Array.of(1) })),
  );
  const answers = markedAnswers(30);
  await new StoredGrader(folder, async () => ({ judge })).judge(answers.slice(0, 20));
  const judgements = await new StoredGrader(folder, async () => ({ judge })).judge(answers);
  expect(judge.mock.calls.flat(2)).toHaveLength(30);
  expect(await new StoredGrader(folder, () => Promise.reject(new Error('Opened'))).judge(answers)).toEqual(judgements);
});

test('validation chooses the lower RMSE', async () => {
  const study = await prepare({
    sets: [{ name: 'Class', answers: fileOf(SCORES), predict: 'score' }],
    vary: { mode: 'grid', settings: { marks: [0, 1, 2] } },
  });
  const records = recordsOf(study, ({ settings }) => [[9, 4, 7][Number(settings.marks)], 1]);
  expect(resultsOf(study, records).arms[0].cells[0].chosen).toBe('marks=1');
});

test('labels that have no mark are stored on request, and merged or left out by a study', async () => {
  const folder = temporaryFolder();
  await expect(storeAnswers({ ...fileOf(OWN), options: {}, folder })).rejects.toThrow(/are not known/);
  await storeAnswers({ ...fileOf(OWN), options: { keepLabels: true }, folder });
  expect(new Set((await readStoredAnswers(folder)).map(({ label }) => label))).toEqual(new Set(OWN));
  await expect(readAnswerSet(folder)).rejects.toThrow(/Only a study that predicts their own labels/);

  const labelsWith = async (merge?: object) => {
    const sets = [{ name: 'Class', answers: fileOf(OWN), predict: 'labels', merge }];
    return (await prepare({ sets, arms: [arm(tinyBertFolder())] })).sets[0].target;
  };
  expect(await labelsWith()).toMatchObject({ labels: ['off_topic', 'sound', 'vague'] });
  expect(await labelsWith({ 'off-topic': 'VAGUE' })).toMatchObject({ labels: ['sound', 'vague'] });
  expect(await labelsWith({ Sound: null })).toMatchObject({ labels: ['off_topic', 'vague'] });
});

test('"None" is a label among words and a gap among scores, and a full stop makes no new label', async () => {
  const labelsIn = async (labels: string[]) => {
    const { answers } = await readLabelledAnswers(fileOf(labels).paths, { keepLabels: true });
    return [...new Set(answers.map(({ label }) => labelKey(label!)))].sort();
  };
  expect(await labelsIn(['Full', 'full.', 'None'])).toEqual(['full', 'none']);
  expect(await labelsIn(['5', '4,50', 'None'])).toEqual(['4.5', '5']);
});

test('a set that version 0.1.0 stored has the hash of its file, and says why it has no labels', async () => {
  const file = fileOf(SCORES);
  const { answers } = await readMarkedAnswers(file.paths);
  const folder = temporaryFolder();
  const content = {
    format: 1,
    questions: answers.slice(0, 6).map(({ question }) => question),
    answers: answers.map(({ question, text, mark, domain }) => ({ question: question.id, text, mark, domain })),
  };
  writeFileSync(join(folder, 'answers.json'), JSON.stringify(content));
  const id = crypto.randomUUID();
  const stored = (predict?: string) =>
    prepare({ sets: [{ name: 'Old', answers: { id }, predict }] }, undefined, {
      ...NOWHERE,
      answers: { [id]: folder },
    });
  expect((await stored()).sets[0].answers?.hash).toBe(hashOfData('answers', answers));
  await expect(stored('score')).rejects.toThrow(/Old: .*version 0.1.0.*import their file again/);
});

test.each([
  [OWN, { predict: 'labels' }, {}, /does not say which of them .* is. Map each label/],
  [OWN, { predict: 'score' }, {}, /which is no number/],
  [OWN, { predict: 'semeval-3way' }, {}, /none of SemEval 3-way's/],
  [['correct', 'incorrect', 'incorrect'], { predict: 'semeval-3way' }, {}, /only the labels of the 2-way task/],
  [OWN, { predict: 'labels', merge: { vgue: 'sound' } }, {}, /no label "vgue" to merge/],
  [SCORES, { predict: 'score' }, {}, /Give its lowest and highest score/],
  [SCORES, { predict: 'score', scale: [0, 4] }, {}, /score "5", outside its scale/],
  [SCORES, { measure: 'rmse' }, {}, /cannot be measured by RMSE/],
  [['correct', 'irrelevant', 'contradictory'], { predict: 'labels' }, {}, /"incorrect" could mean any of/],
  [MARKS, {}, { arms: [arm('word-overlap', { marks: 20 })] }, /no answer left to score/],
  [MARKS, {}, { arms: [OVERLAP, arm('ready')] }, /Name it "shipped:ready"/],
  [MARKS, {}, { arms: [arm('shipped:ready')] }, /deberta.* has not been downloaded/],
])('a test set of %j with %j and %j is refused', async (labels, choices, design, message) => {
  const sets = [{ name: 'Class', test: fileOf(labels), ...choices }];
  await expect(prepare({ sets, ...design })).rejects.toThrow(message);
});

test('a study notices that its answers were given groups, and the hash from before still finds them', async () => {
  const file = fileOf(MARKS);
  const hashOf = async (source: object) =>
    (await prepare({ sets: [{ name: 'Class', test: source }] })).sets[0].test?.hash;
  const hash = await hashOf(file);
  const [header, ...rows] = readFileSync(file.paths[0], 'utf8').trim().split(/\r?\n/);
  writeFileSync(file.paths[0], [`${header},group`, ...rows.map((row) => `${row},North`)].join('\n'));
  expect(await hashOf(file)).not.toBe(hash);
  expect(await hashOf({ ...file, hash })).toBe(hash);
});

test("a breakdown of a file's own labels ranks by the one that means correct", async () => {
  const labels = { Sound: 'correct', Vague: 'partial', 'Off topic': 'incorrect' };
  const { folder } = await finished({
    sets: [{ name: 'Class', test: { ...fileOf(OWN), import: { labels } }, predict: 'labels' }],
  });
  expect((await casesOfStudy(folder, {})).ranking?.of).toBe('"sound"');
});

test('a row that is fine-tuned needs answers to train on', async () => {
  const design = { sets: [{ name: 'Class', test: fileOf(MARKS) }], arms: [arm(tinyBertFolder(), {}, 'Tiny')] };
  await expect(prepare(design)).rejects.toThrow('Tiny: It is fine-tuned, but Class has no answers to train on.');
});

test.runIf(hasData())('SciEntsBank and Beetle are recognised, for the macro average and for flattery', async () => {
  const sets = ['scientsbank/test-unseen-questions', 'beetle/test-unseen-answers'].map((name) => ({
    name,
    test: { paths: [dataPath('grading', `${name}.csv.gz`)] },
    predict: 'semeval-5way',
  }));
  const study = await prepare({ sets });
  expect(study.sets.map(({ target }) => target)).toMatchObject([{ unaveraged: ['non_domain'] }, { unaveraged: [] }]);
  expect(study.caveats?.[0]).toMatch(/flatters word-overlap: in beetle\S+, 439 of the 439 test answers[^;]*$/);
});
