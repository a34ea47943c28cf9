import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Backlogs } from '../../../src/features/reading/backlogs';
import { keyOf } from '../../../src/features/reading/question-texts';
import { readerOf } from '../../../src/features/reading/reader';
import { textbooksIn } from '../../../src/features/textbooks/store';
import { lastOf, openImportHere } from '../../support/api';
import { filesHolding } from '../../support/files-holding';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { addGrader, REFERENCE, startReading, until } from './start-reading';

const ANSWERS = ['We dried it in the sun', 'With a magnet', 'With a magnet'];
const MARKED = ANSWERS.map((text) => ({ text, mark: 'correct' as const }));
const asking = (text: string, more = {}) => ({ text, references: [REFERENCE], answers: ANSWERS, ...more });
const keyPoint = (id: string, text: string) => ({ id, text, points: 1, key: id });

function seed(...assignments: SeedClass['assignments'][number]['questions'][]) {
  const folder = temporaryFolder();
  const students = ANSWERS.map((_, index) => ({ name: `Student ${index}` }));
  const record = seedClass(folder, { students, assignments: assignments.map((questions) => ({ questions })) });
  const questions = record.assignments.flatMap((assignment) => assignment.questions);
  const ids = Object.fromEntries(questions.map(({ text, id }) => [text, { questionId: id }]));
  return { folder, record, ids };
}

/** Until the background has looked at the workspace so many more times. */
async function looks(count: number) {
  const spy = vi.spyOn(Backlogs.prototype, 'worthReading');
  await until(() => expect(spy.mock.calls.length).toBeGreaterThanOrEqual(count));
  spy.mockRestore();
}

test('the open question is read first, then its assignment, then other unmarked work, and none of it again', async () => {
  const { folder, ids } = seed(
    [asking('A1'), asking('A2'), asking('A3'), asking('marked', { answers: MARKED })],
    [asking('B1'), asking('B2'), asking('no reference', { references: [] })],
  );
  const first = startReading(folder);
  const release = first.hold();
  await first.reach(1, 'reading');
  expect(Object.keys(first.status().questions)).toHaveLength(5);
  const reading = await first.api.advice.read(ids.A2);
  expect((await reading.next()).value).toEqual({ fraction: 0 });
  release();
  expect(await lastOf(reading)).toEqual({ fraction: 1 });
  await first.reach(5);
  expect(first.slices.map(({ question }) => question.text)).toEqual(['B1', 'A2', 'A3', 'A1', 'B2']);
  expect(first.slices[0].texts).toEqual([ANSWERS[1], ANSWERS[0]]);
  const advice = await first.api.advice.forQuestion(ids.A1);
  await first.services.close();

  const second = startReading(folder);
  await looks(2);
  expect(second.workers.started).toBe(0);
  expect(await second.api.advice.forQuestion(ids.A1)).toEqual(advice);
  expect(second.slices).toEqual([]);
  await second.api.advice.forQuestion(ids.marked);
  expect(second.slices).toMatchObject([{ question: { text: 'marked' } }]);
});

test('a reference starts the reading, and an edit or another grader reads only what it changes', async () => {
  const { folder, ids } = seed([asking('Q', { references: [] })]);
  const { api, services, slices, reach } = startReading(folder);
  const id = ids.Q.questionId;
  const readSince = (count: number) =>
    slices.slice(count).map(({ question }) => [question.references, question.isKeyPoint]);
  await api.questions.update({ id, references: [REFERENCE] });
  await reach(1);
  // A key point in the reference's own words is still judged as a key point.
  await api.questions.update({ id, rubric: [keyPoint('q', REFERENCE), keyPoint('w', 'Heat is needed')] });
  await reach(3);
  await api.questions.update({ id, rubric: [keyPoint('w', 'The sun dries it'), keyPoint('q', REFERENCE)] });
  await reach(4);
  expect(readSince(0)).toEqual([
    [[REFERENCE], undefined],
    [[REFERENCE], true],
    [['Heat is needed'], true],
    [['The sun dries it'], true],
  ]);

  const before = await api.advice.forQuestion(ids.Q);
  await api.graders.choose({ id: await addGrader(services.workspace, 0) });
  await reach(7);
  expect((await api.advice.forQuestion(ids.Q)).suggestions).not.toEqual(before.suggestions);
  await api.graders.choose({ id: 'word-overlap' });
  expect(await api.advice.forQuestion(ids.Q)).toEqual(before);
  expect(slices).toHaveLength(7);
});

test('marks, advice, similar answers and the passage do not wait for a slice', async () => {
  const { folder, record, ids } = seed([asking('read'), asking('unread')]);
  const { api, services, sent, hold, reach } = startReading(folder, { readsAhead: false });
  const paragraphs = [{ heading: '', headings: [], page: 4, text: 'Salt is left behind when water evaporates.' }];
  const textbookIds = [textbooksIn(services.workspace).add('Science', paragraphs, [])];
  await api.classes.update({ id: record.id, textbookIds });
  await api.advice.forQuestion(ids.read);
  const release = hold();
  const waiting = api.advice.forQuestion(ids.unread);
  await reach(2, 'reading');

  const [, magnet, magnetAgain] = (await api.marks.sheet(ids.read)).answers.map(({ id }) => id);
  const before = sent.length;
  await api.marks.give({ answerIds: [magnet], mark: 'correct', origin: 'single' });
  expect(await lastOf(await api.advice.read(ids.read))).toEqual({ fraction: 1 });
  expect((await api.advice.forQuestion(ids.read)).suggestions[magnetAgain].mark).toBe('correct');
  expect(await api.advice.similar({ answerId: magnetAgain })).toEqual([{ answerId: magnet, mark: 'correct' }]);
  expect(await api.advice.passages(ids.unread)).toMatchObject([{ page: 4 }]);
  expect(sent.slice(before).join()).not.toContain('magnet');
  release();
  expect((await waiting).order).toHaveLength(3);
});

test('a pause keeps the slice and ends the worker, and a question that is opened is still read', async () => {
  const { folder, ids } = seed([asking('A'), asking('B'), asking('C')]);
  const { api, workers, hold, reach, status } = startReading(folder);
  const release = hold();
  await reach(1, 'reading');
  await api.reading.pause();
  release();
  await until(() => expect(workers.running).toBe(0));
  await reach(1, 'paused');
  expect(status()).toMatchObject({ fraction: 1 / 3, questions: { [ids.B.questionId]: 0, [ids.C.questionId]: 0 } });
  await api.advice.forQuestion(ids.C);
  await reach(2, 'paused');
  await api.reading.resume();
  await reach(3);
});

test('a grader that fails is tried on two questions, and again only when asked', async () => {
  const { folder, ids } = seed([asking('A'), asking('B'), asking('C')]);
  const { api, services, slices, reach, status } = startReading(folder);
  await api.reading.pause();
  await api.graders.choose({ id: await addGrader(services.workspace, 1, { grading: undefined }) });
  await api.reading.resume();
  await reach(2, 'failed');
  expect(status().problem).toContain('has not been fine-tuned');
  await api.questions.update({ id: ids.C.questionId, points: 2 });
  await looks(2);
  expect(slices).toHaveLength(2);

  await expect(api.advice.forQuestion(ids.C)).rejects.toThrow('has not been fine-tuned');
  await api.reading.resume();
  await reach(5, 'failed');
  await api.graders.choose({ id: 'word-overlap' });
  await reach(8);
});

test('of two processes one reads ahead, and the other goes on when that one ends', async () => {
  const { folder, ids } = seed([asking('A'), asking('B'), asking('C')]);
  const first = startReading(folder);
  first.hold();
  await first.reach(1, 'reading');
  const second = startReading(folder);
  await second.reach(0, 'reading');
  expect(second.workers.started).toBe(0);
  expect((await second.api.advice.forQuestion(ids.C)).order).toHaveLength(3);
  await first.services.close();
  await second.reach(3);
  expect(second.slices.map(({ question }) => question.text)).toEqual(['C', 'A', 'B']);
});

test('a question that is deleted while it is waited for is refused', async () => {
  const { folder, ids } = seed([asking('A'), asking('B')]);
  const { api, hold, reach } = startReading(folder, { readsAhead: false });
  const release = hold();
  const waiting = api.advice.forQuestion(ids.A);
  await reach(1, 'reading');
  await api.questions.delete({ id: ids.A.questionId });
  release();
  await expect(waiting).rejects.toThrow('no longer in the workspace');
});

test('an import is read at once, and importing again reads and removes only the answer that changed', async () => {
  const folder = temporaryFolder();
  const { api, services, slices, reach } = startReading(folder);
  async function importWith(bensAnswer: string, target = {}) {
    const path = join(temporaryFolder(), 'Salt.csv');
    const rows = [`Ada Okafor,${ANSWERS[0]}`, `Ben Okri,${bensAnswer}`].map((row) => `${row},Why?,${REFERENCE}\n`);
    writeFileSync(path, `student,answer,question,reference\n${rows.join('')}`);
    return api.classImports.store({ importId: await openImportHere(services.workspace, [path]), ...target });
  }
  const { classId, assignmentId } = await importWith('With a magnet');
  await reach(1);
  expect(filesHolding([folder], [keyOf('With a magnet')])).toHaveLength(1);
  await importWith('By boiling it', { classId, assignmentId });
  expect(filesHolding([folder], [keyOf('With a magnet')])).toEqual([]);
  await reach(2);
  expect(slices[1].texts).toEqual(['By boiling it']);
});

test.each([1, 4])('a long reading against %d references goes in slices, and reports each', async (count) => {
  const folder = temporaryFolder();
  const answers = Array.from({ length: 32 / count }, (_, index) => `We dried dish ${100 + index} in the sun`);
  const references = Array.from({ length: count }, (_, index) => `${REFERENCE} (${index})`);
  const { assignments } = seedClass(folder, {
    students: answers.map(() => ({})),
    assignments: [{ questions: [asking('Q', { answers, references })] }],
  });
  const { services, slices } = startReading(folder, { readsAhead: false });
  // The clock jumps whenever it is read, so that every slice is as short as it can be.
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const fractions = new Set<number>();
  await readerOf(services).read(assignments[0].questions[0].id, services.closing, (read) => fractions.add(read));
  expect([...fractions]).toEqual([0, 0.25, 0.5, 0.75]);
  expect(slices.map(({ texts }) => texts.length * count)).toEqual([32, 24, 16, 8]);
});

test('a question without a reference is grouped without opening the grader', async () => {
  const { folder, ids } = seed([asking('Q', { references: [] })]);
  const { api, services } = startReading(folder);
  const advice = await api.advice.forQuestion(ids.Q);
  await api.graders.choose({ id: await addGrader(services.workspace, 1, { grading: undefined }) });
  expect(advice.groups).toHaveLength(2);
  expect((await api.advice.forQuestion(ids.Q)).groups).toEqual(advice.groups);
});
