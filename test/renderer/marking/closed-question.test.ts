import { expect, it, vi } from 'vitest';
import { clear, give, takeAsReference } from '../../../src/renderer/marking/commands';
import { freshOffer } from '../../../src/renderer/marking/offer';
import { warningOf } from '../../../src/renderer/marking/ruling-words';
import { sectionMeans } from '../../../src/renderer/marking/section-means';
import { UNCLEAR, withTolerance } from '../../support/speed-question';
import { until } from '../../features/reading/start-reading';
import { startReview } from './start-review';

vi.mock('../../../src/renderer/shared/navigation.svelte', () => ({ navigate: vi.fn(), redirect: vi.fn() }));

it('lists each distinct answer once, those that need her first, and asks no grader', async () => {
  const { review, routes, run, pressA, pressEnter, at, list, stored } = await startReview({
    answers: ['13 m/s', '12 m/s', '13 m/s', UNCLEAR, '13 m/s', ''],
  });
  expect(list()).toEqual([`${UNCLEAR} ×1`, '12 m/s ×1', '13 m/s ×3', ' ×1']);
  expect(await pressEnter()).toContain('no ruling to agree with');

  await run(({ queue }) => queue.jump(2));
  await run(({ queue }) => queue.enter());
  expect(list()).toHaveLength(7);
  await run((open) => give(open, 'partial'));
  expect(await pressA()).toBe('Confirmed the rulings on 3 answers. That leaves 1 answer for you.');
  expect(at()).toBe(UNCLEAR);
  expect(list()).toHaveLength(4);
  await run((open) => give(open, 'incorrect'));
  expect(review.open.list.finished).toBe(true);
  expect(await stored()).toEqual(['1 single', '2 rule', '0 rule', '0 group', '0 rule', null]);
  expect(routes.filter((route) => route.startsWith('advice'))).toEqual([]);
});

it('shows the rulings again if they were changed elsewhere, whichever key would have stored them', async () => {
  const { server, questionId, pressA, pressEnter, stored } = await startReview({ answers: ['13 m/s'] });
  await server.questions.update({ id: questionId, kind: withTolerance(10) });
  expect(await pressA()).toContain('nothing was confirmed');
  await server.questions.update({ id: questionId, kind: withTolerance(0) });
  await pressEnter();
  expect(await stored()).toEqual([null]);
  await pressA();
  expect(await stored()).toEqual(['0 rule']);
});

it('takes the right answer from the list, and undoes the confirmation and then the reference', async () => {
  const { review, run, pressA, stored } = await startReview({
    references: [],
    answers: ['12 m/s', '12 m/s', '13 m/s'],
  });
  expect(await pressA()).toContain('press R');
  await run(takeAsReference);
  await pressA();
  expect(await stored()).toEqual(['2 rule', '2 rule', '0 rule']);
  await run(() => review.retrace('undo'));
  await run(() => review.retrace('undo'));
  expect(await stored()).toEqual([null, null, null]);
  expect(review.open.sheet.question.references).toEqual([]);
  expect(review.open.rulings!.proposals.size).toBe(0);
});

it('takes the points back from an answer that was made the reference by mistake', async () => {
  const { review, server, questionId, run, pressA, stored } = await startReview({
    references: [],
    answers: ['13 m/s', '13 m/s', '12 m/s'],
  });
  await run(takeAsReference);
  await pressA();
  await server.questions.update({ id: questionId, references: ['12 m/s'] });
  await run(() => review.catchUp());
  expect(review.open.rulings!.toCheck).toBe(3);
  await pressA();
  expect(await stored()).toEqual(['0 rule', '0 rule', '2 rule']);
});

it('replaces her own mark on an answer that she then takes as a reference', async () => {
  const { run, stored } = await startReview({ answers: ['13 m/s', '13 m/s'] });
  await run((open) => give(open, 'incorrect'));
  await run(({ queue }) => queue.jump(0));
  await run(takeAsReference);
  expect(await stored()).toEqual(['2 group', '2 group']);
});

it('does not ask for a reference from a list that has only pictures', async () => {
  const { pressA } = await startReview({ references: [], answers: [{ text: '', status: 'attachment' }] });
  expect(await pressA()).toBe('There is nothing to confirm. That leaves 1 answer for you.');
});

it('says how to take part credit that no digit gives, in place of the score of the LMS', async () => {
  const { review, run, pressEnter, stored } = await startReview({
    kind: { name: 'number', tolerance: 0, unitCredit: 0.25 },
    answers: [{ text: '12', points: 0, origin: 'lms' }],
  });
  const { sheet, rulings, queue } = review.open;
  expect(warningOf(sheet.question, rulings!.ofRow(queue.current!)!)?.explanation).toContain(
    'X and then Enter for partial',
  );
  await run(clear);
  await pressEnter();
  expect(await stored()).toEqual(['0.5 rule']);
});

it('starts at a disputed score, which Enter leaves and does not come back to', async () => {
  const scored = (text: string, points: number) => ({ text, points, origin: 'lms' as const });
  const { review, run, pressEnter, at, stored } = await startReview(
    { answers: [scored('12 m/s', 2), scored('13 m/s', 0)] },
    { answers: [scored('12 m/s', 2), scored('12.0 m/s', 0)] },
    { answers: [scored('13 m/s', 2), scored('12 m/s', 2)] },
  );
  expect([review.questionIndex, at()]).toEqual([1, '12.0 m/s']);
  await pressEnter();
  expect(at()).toBeUndefined();
  expect(await stored()).toEqual(['2 lms', '0 lms']);

  await run(() => review.goOn());
  expect(review.nextToMark).toBeUndefined();
  await run((open) => give(open, 'correct'));
  expect(review.assignment.questions.map(({ id }) => review.progressOf(id).toCheck)).toEqual([0, 1, 0]);
});

it('marks only the chosen section, proposes her mark to the next, and undoes across them', async () => {
  const { review, run, pressA, list, stored } = await startReview({ answers: ['13 m/s', '13 m/s', '12 m/s', ''] });
  const means = () => sectionMeans(review.students, review.open.sheet.everyAnswer).map(({ mean }) => mean);
  await run(() => review.filterByNext());
  expect(list()).toEqual(['12 m/s ×1', '13 m/s ×1']);
  await run(({ queue }) => queue.step(1));
  expect(await run((open) => give(open, 'partial'))).toBe('Marked 1 answer partial in 9A.');
  await pressA();
  expect(await stored()).toEqual(['1 group', null, '2 rule', null]);
  expect(means()).toEqual([1.5, null]);

  await run(() => review.filterByNext());
  await pressA();
  expect(await stored()).toEqual(['1 group', '1 group', '2 rule', null]);
  expect(means()).toEqual([1.5, 0.5]);
  await run(() => review.retrace('undo'));
  expect(review.section).toBe('9B');
  await run(() => review.retrace('undo'));
  expect(review.section).toBeUndefined();
  expect(await stored()).toEqual(['1 group', null, null, null]);
});

it('follows a change of kind, and on a written question samples and accepts only in the chosen section', async () => {
  const answers = Array.from({ length: 26 }, (_, place) => `The cart moves along at speed number ${place}`);
  const { review, server, questionId, run, serveAll, pressA, stored } = await startReview({ answers });
  await server.questions.update({ id: questionId, kind: { name: 'written' } });
  await run(() => review.catchUp());
  expect(review.open.rulings).toBeUndefined();

  await run(() => review.filterBy('9B'));
  await until(async () => {
    await serveAll();
    expect([review.opening, review.open.advice.fraction]).toEqual([undefined, undefined]);
  });
  await pressA();
  expect(review.open.check).toMatchObject({ population: 13, answers: { length: 10 } });
  while (review.open.queue.current) await run((open) => give(open, 'incorrect'));
  await run(async (open) => (open.check!.offer = await freshOffer(open)));
  await pressA();
  expect((await stored()).map(Boolean)).toEqual(answers.map((_, place) => place % 2 === 1));
});
