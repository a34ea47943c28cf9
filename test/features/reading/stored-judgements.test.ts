import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readingGraders } from '../../../src/features/reading/graders';
import { keyOf, queryTexts } from '../../../src/features/reading/question-texts';
import { judgementsIn } from '../../../src/features/reading/store';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { addGrader, REFERENCE, startReading, until } from './start-reading';

const HERS = 'We dried it in the sun';
const NAMING_HER = 'Zelda Fitzwilliam told me to boil it';
const OTHER = 'With a magnet';

function start() {
  const folder = temporaryFolder();
  const question = { references: [REFERENCE], answers: [HERS, NAMING_HER, OTHER] };
  const record = seedClass(folder, {
    students: ['Zelda Fitzwilliam', 'Ben Okri', 'Cy Twombly'].map((name) => ({ name })),
    assignments: [{ questions: [question, question] }, { questions: [question] }],
  });
  const asked = record.assignments.flatMap(({ questions }) => questions).map(({ id }) => ({ questionId: id }));
  const reading = startReading(folder, { readsAhead: false });
  return {
    ...reading,
    folder,
    record,
    asked,
    zelda: { classId: record.id, studentId: record.students[0].id },
    readAll: () => Promise.all(asked.map((each) => reading.api.advice.forQuestion(each))),
    /** A judgement is stored beside the key of its text, so where that is, it is. */
    filesJudging: (text: string) => filesHolding([join(folder, 'judgements')], [keyOf(text)]),
    files: () => readdirSync(join(folder, 'judgements')),
  };
}

test('no byte stays of a deleted student, of an answer that was masked, or of a deleted class', async () => {
  const { api, folder, record, zelda, readAll, filesJudging, files } = start();
  await readAll();
  expect([HERS, NAMING_HER].map((text) => filesJudging(text).length)).toEqual([3, 3]);
  expect(filesHolding([join(folder, 'judgements')], [HERS, OTHER, REFERENCE])).toEqual([]);
  await erase(api, zelda);
  expect([HERS, NAMING_HER, OTHER].map((text) => filesJudging(text).length)).toEqual([0, 0, 3]);
  await erase(api, { classId: record.id });
  expect(files()).toEqual([]);
});

test('a student who is deleted during a slice is not stored, nor sent to the next worker', async () => {
  const { api, asked, zelda, sent, hold, reach, filesJudging } = start();
  const release = hold();
  const waiting = api.advice.forQuestion(asked[0]);
  await reach(1, 'reading');
  const erasing = erase(api, zelda);
  await until(async () => expect((await api.marks.sheet(asked[0])).answers).toHaveLength(2));
  const before = sent.length;
  release();
  await erasing;
  expect((await waiting).order).toHaveLength(2);
  expect(filesJudging(HERS)).toEqual([]);
  expect(sent.slice(before).join()).not.toMatch(/dried it|Zelda/);
});

test('judgements go with their question, assignment or reference, and a restore reads only what came back', async () => {
  const { api, services, record, asked, slices, readAll, files, folder } = start();
  const before = await readAll();
  const { name } = await api.backups.save();
  await api.questions.delete({ id: asked[1].questionId });
  expect(files()).toHaveLength(2);
  await api.assignments.delete({ id: record.assignments[1].id });
  expect(files()).toHaveLength(1);

  await api.backups.restore({ name });
  expect(await readAll()).toEqual(before);
  expect(slices).toHaveLength(5);
  const { whole } = queryTexts(services.workspace, asked[0].questionId);
  expect(filesHolding([folder], [whole.key])).toHaveLength(3);
  await api.questions.update({ id: asked[0].questionId, references: ['It is boiled'] });
  expect(filesHolding([folder], [whole.key])).toHaveLength(2);
});

test('what a crash left behind goes at the next start', async () => {
  const { services, folder, readAll, files } = start();
  await readAll();
  services.workspace.database.run('DELETE FROM classes');
  await services.close();
  expect(files()).toHaveLength(3);
  startReading(folder);
  await until(() => expect(files()).toEqual([]));
});

test('a damaged file is read again', async () => {
  const { services, folder, asked, readAll, files } = start();
  const [before] = await readAll();
  await services.close();
  for (const name of files()) writeFileSync(join(folder, 'judgements', name), 'x'.repeat(5000));
  const { api, slices } = startReading(folder, { readsAhead: false });
  expect(await api.advice.forQuestion(asked[0])).toEqual(before);
  expect(slices).toHaveLength(1);
});

test('the two graders before the current one are kept, and no more', async () => {
  const { api, services, asked } = start();
  const keys = [];
  for (const factor of [1, 2, 3, 4]) {
    await api.graders.choose({ id: await addGrader(services.workspace, factor) });
    await api.advice.forQuestion(asked[0]);
    keys.push((await readingGraders(services.workspace)).current.key);
  }
  const store = judgementsIn(services.workspace);
  expect(keys.map((key) => store.keys(asked[0].questionId, [key]).length)).toEqual([0, 3, 3, 3]);
});

test('a judgement comes back whole', () => {
  const store = judgementsIn(start().services.workspace);
  const judgement = {
    logits: [0.1, -Infinity, 2],
    tooLong: false,
    features: { covered: 1 / 3 },
    embedding: Float32Array.from({ length: 2048 }, (_, index) => index / 7).subarray(1024),
    support: { reference: 1, chances: [0.25, 1] },
    sentence: 2,
  };
  const row = { grader: 'g', criterion: 'c', answer: 'a', judgement };
  store.add(1, [row], ['g']);
  expect(store.judgements(1, ['g'])).toEqual([row]);
});
