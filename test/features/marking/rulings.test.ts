import { expect, test } from 'vitest';
import type { Api, Mark } from '../../../src/api/types';
import { ownMarksOf } from '../../../src/classroom/export/own-marks';
import { scoreOfDecision } from '../../../src/classroom/points';
import { assessAnswers, canBeConfirmed } from '../../../src/classroom/rulings';
import { Backlogs } from '../../../src/features/reading/backlogs';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { SPEED, UNCLEAR, withTolerance } from '../../support/speed-question';
import { temporaryFolder } from '../../support/temporary-folder';
import { startReading } from '../reading/start-reading';

type Question = SeedClass['assignments'][number]['questions'][number];

/** What the screen would work out and send. */
function screenOf(api: Api, questionId: number) {
  async function look() {
    const { question, answers } = await api.marks.sheet({ questionId });
    const assessments = assessAnswers(question, (await api.rulings.forQuestion({ questionId })).rulings, answers);
    const shown = [...assessments]
      .filter(([, assessment]) => canBeConfirmed(assessment))
      .map(([answerId, { proposal }]) => {
        const { points, verdict } = scoreOfDecision(question, proposal!.decision);
        return { answerId, points: points!, verdict: verdict! };
      });
    return {
      shown,
      standings: answers.map(({ id }) => assessments.get(id)?.standing),
      marks: answers.map(({ given, score }) => given && `${score.points} ${given.origin}`),
    };
  }
  return { look, confirm: async () => api.rulings.confirm({ questionId, shown: (await look()).shown }) };
}

/** Each question is an assignment of its own. The first two students are in 9A, and the rest in 9B. */
function start(...questions: Question[]) {
  const folder = temporaryFolder();
  const record = seedClass(folder, {
    students: questions[0].answers.map((_, place) => ({ name: `Student ${place}`, section: place < 2 ? '9A' : '9B' })),
    assignments: questions.map((question) => ({ questions: [{ ...SPEED, ...question }] })),
  });
  const { api, services } = startReading(folder, { readsAhead: false });
  const { workspace } = services;
  const { id: assignmentId, answers } = record.assignments.at(-1)!;
  const { questionId } = answers[0];
  const give = (mark: Mark, origin: 'single' | 'group', ...places: number[]) =>
    api.marks.give({ answerIds: places.map((place) => answers[place].id), mark, origin });
  const progress = async (section?: string) => (await api.rulings.progress({ assignmentId, section }))[questionId];
  return { api, workspace, record, assignmentId, questionId, answers, give, progress, ...screenOf(api, questionId) };
}

test('confirming stores the rulings as one action, and leaves her marks and what the rule cannot tell', async () => {
  const { api, assignmentId, questionId, give, look, confirm, progress } = start({
    answers: ['12 m/s', '43.2 km/h', '12', '13 m/s', '13  m/s ', UNCLEAR, '', null],
  });
  expect((await api.rulings.forQuestion({ questionId })).rulings).toHaveLength(5);
  await give('partial', 'single', 3);
  await confirm();
  const confirmed = ['2 rule', '2 rule', '0.5 rule', '1 single', '0 rule', null, null, null];
  expect((await look()).marks).toEqual(confirmed);
  expect(await progress()).toMatchObject({ unmarked: 1, toCheck: 0 });
  expect(await progress('9A')).toMatchObject({ unmarked: 0, toCheck: 0 });
  expect((await api.marks.history({ questionId }))[0]).toMatchObject({ kind: 'confirm', answerCount: 4 });

  await api.marks.undo({ assignmentId });
  expect((await look()).marks.filter(Boolean)).toEqual(['1 single']);
  await api.marks.redo({ assignmentId });
  expect((await look()).marks).toEqual(confirmed);
});

test('nothing is stored if a ruling, the points or a mark has changed since it was shown', async () => {
  const { api, questionId, answers, give, look } = start({ answers: ['12 m/s', '13 m/s', UNCLEAR] });
  const { shown } = await look();
  const isRefused = (sent = shown) =>
    expect(api.rulings.confirm({ questionId, shown: sent })).rejects.toThrow('nothing was confirmed');
  for (const change of [{ kind: withTolerance(10) }, { points: 3 }, { kind: { name: 'written' as const } }]) {
    await api.questions.update({ id: questionId, ...change });
    await isRefused();
    await api.questions.update({ id: questionId, ...SPEED });
  }
  await isRefused([...shown, { answerId: answers[2].id, points: 0, verdict: 'incorrect' }]);
  await give('incorrect', 'single', 1);
  await isRefused();
  expect((await look()).marks).toEqual([null, '0 single', null]);
});

test('an edit asks for a check of the confirmed marks that it outdates, and confirming again leaves her own', async () => {
  const { api, questionId, give, look, confirm, progress } = start({ answers: ['12 m/s', '13 m/s', '11 m/s'] });
  await confirm();
  await give('partial', 'group', 2);
  await api.questions.update({ id: questionId, kind: withTolerance(10) });
  expect(await look()).toMatchObject({
    standings: ['settled', 'outdated', 'settled'],
    marks: ['2 rule', '0 rule', '1 group'],
  });
  expect(await progress()).toMatchObject({ unmarked: 0, toCheck: 1 });
  await confirm();
  expect((await look()).marks).toEqual(['2 rule', '2 rule', '1 group']);

  await api.questions.update({ id: questionId, references: [] });
  expect(await look()).toMatchObject({ shown: [], standings: ['undecided', 'undecided', 'settled'] });
});

test('a score from the LMS or an accepted suggestion that the rule disputes is to check, and stays', async () => {
  const { give, look, confirm, progress } = start({
    answers: [
      { text: '12.0 m/s', points: 0, origin: 'lms' },
      { text: '12 m/s', points: 2, origin: 'lms' },
      { text: '13 m/s', mark: 'correct', origin: 'accepted' },
      { text: UNCLEAR, points: 0, origin: 'lms' },
      '12.0 m/s',
    ],
  });
  await confirm();
  expect(await look()).toMatchObject({
    standings: ['disputed', 'settled', 'disputed', 'settled', 'settled'],
    marks: ['0 lms', '2 lms', '2 accepted', '0 lms', '2 rule'],
  });
  expect(await progress('9A')).toMatchObject({ unmarked: 0, toCheck: 1 });
  await give('correct', 'group', 0, 4);
  expect((await look()).marks[0]).toBe('2 group');
  expect(await progress('9A')).toMatchObject({ unmarked: 0, toCheck: 0 });
});

test('her mark of a distinct answer is proposed for its other copies, unless she has marked it in two ways', async () => {
  const { give, look, confirm } = start({ answers: [UNCLEAR, UNCLEAR, '13 m/s', '13 m/s', '13 m/s', '12 m/s'] });
  await give('partial', 'group', 0);
  await give('partial', 'group', 2);
  await give('correct', 'group', 3);
  await confirm();
  expect((await look()).marks).toEqual(['1 group', '1 group', '1 group', '2 group', null, '2 rule']);
});

test('her marks in another assignment are proposed, but not one that was for a single student', async () => {
  const { look, confirm } = start(
    {
      answers: [
        { text: '13 m/s', mark: 'partial', origin: 'group', markedAt: 1 },
        { text: '13 m/s', mark: 'correct', origin: 'single', markedAt: 2 },
        { text: '12 m/s', mark: 'incorrect', origin: 'single' },
      ],
    },
    { answers: ['13 m/s', '12 m/s', '13 M/S'] },
  );
  await confirm();
  const { marks } = await look();
  expect(marks.slice(0, 2)).toEqual(['1 group', '2 rule']);
  expect(marks[2]).not.toBe('1 group');
});

test('a voided question needs nothing, and a right-or-wrong one confirms part credit as 0 until that is lifted', async () => {
  const { api, questionId, look, confirm, progress } = start({ answers: ['12', UNCLEAR], rightOrWrong: true });
  await confirm();
  expect((await look()).marks[0]).toBe('0 rule');
  await api.questions.update({ id: questionId, rightOrWrong: false, voided: 'dropped' });
  expect((await look()).marks[0]).toBe('0.5 rule');
  expect(await progress()).toMatchObject({ unmarked: 0, toCheck: 0 });
});

test('no grader reads a closed question or trains on it, or on rulings once it is written again', async () => {
  const { api, workspace, record, questionId } = start({
    answers: [{ text: '12 m/s', mark: 'correct', origin: 'rule' }, { text: '9', mark: 'incorrect' }, '13 m/s'],
  });
  expect(new Backlogs(workspace).worthReading(null)).toEqual([]);
  expect(ownMarksOf(record)).toEqual([]);

  record.assignments[0].questions[0] = await api.questions.update({ id: questionId, kind: { name: 'written' } });
  expect(new Backlogs(workspace).worthReading(null)).toEqual([questionId]);
  expect(ownMarksOf(record).map(({ text }) => text)).toEqual(['9']);
});

test('a question with no kind is offered the one that it looks like, until she keeps it written', async () => {
  const { api, questionId } = start({ kind: undefined, answers: ['12 m/s', '13 m/s'] });
  expect(await api.rulings.likelyKind({ questionId })).toMatchObject({ title: 'Number', kind: { name: 'number' } });
  await api.questions.update({ id: questionId, references: ['It covers the same distance in each second.'] });
  expect(await api.rulings.likelyKind({ questionId })).toBeNull();
  await api.questions.update({ id: questionId, references: SPEED.references, kind: { name: 'written' } });
  expect(await api.rulings.likelyKind({ questionId })).toBeNull();
});
