import { beforeEach, expect, test, vi } from 'vitest';
import { agree, tick } from '../../../src/renderer/marking/commands';
import { freshOffer } from '../../../src/renderer/marking/offer';
import { OpenQuestion } from '../../../src/renderer/marking/open-question.svelte';
import { shownTicks } from '../../../src/renderer/marking/shown-ticks';
import { callTo } from '../support/connection';
import { openSheet } from './open-sheet';

const CONDUCTS = { id: 'conducts', text: 'Metal conducts heat well.', points: 1, key: 'q' };
const HAND = { id: 'hand', text: 'Warmth leaves the hand quickly.', points: 3, key: 'w' };
const MYTH = { id: 'myth', text: 'Cold flows in.', points: -1, key: 't' };

beforeEach(() => void vi.stubGlobal('localStorage', { getItem: () => null, removeItem: () => {} }));

async function review(question: Parameters<typeof openSheet>[0], rubricNow?: (typeof HAND)[]) {
  const { sheet, server, stored, serveAll } = await openSheet({ points: 4, ...question });
  const questionId = sheet.question.id;
  if (rubricNow) await server.questions.update({ id: questionId, rubric: rubricNow });
  const open = new OpenQuestion(await stored());
  const advice = await server.advice.forQuestion({ questionId });
  // Otherwise each saved mark would ask for fresh advice.
  open.advice.stop();
  open.advice.value = advice;
  function pressOn(place: number, command: () => unknown) {
    open.show([open.sheet.answers[place]]);
    open.atKeyPress = open.screenState;
    command();
    return serveAll();
  }
  const points = async () => (await stored()).answers.map(({ score }) => score.points);
  return { open, advice, pressOn, points };
}

test('a new key point is suggested to an answer that needs another look, and the ticks that it has stay', async () => {
  const answers = [{ text: `${CONDUCTS.text} ${HAND.text}`, keyPoints: [] }];
  const { open, advice, pressOn, points } = await review({ rubric: [CONDUCTS], answers }, [CONDUCTS, HAND]);
  expect(advice.suggestions).toEqual({});
  expect(shownTicks(open, open.list.rows[0])).toEqual({
    ticks: { made: ['hand'], missing: ['conducts'] },
    proposed: ['hand'],
    sentences: { hand: HAND.text },
  });
  await pressOn(0, () => agree(open));
  expect(await points()).toEqual([3]);
});

test('a deduction comes off a correct mark that has no ticks, and waits for the ticks of a partial one', async () => {
  const answers = (['correct', 'partial'] as const).map((mark) => ({ text: `Something ${mark}`, mark }));
  const { open, pressOn, points } = await review({ rubric: [CONDUCTS, HAND, MYTH], answers });
  await pressOn(0, () => tick(open, MYTH));
  expect(() => pressOn(1, () => tick(open, MYTH))).toThrow('Tick those first');
  expect(await points()).toEqual([3, 2]);
});

test('accepting leaves a group whose members are suggested different ticks', async () => {
  const answers = [HAND.text, HAND.text.toLowerCase(), CONDUCTS.text, CONDUCTS.text];
  const { sheet, server, stored } = await openSheet({ points: 4, rubric: [CONDUCTS, HAND], answers });
  const advice = await server.advice.forQuestion({ questionId: sheet.question.id });
  advice.suggestions[sheet.answers[1].id].ticks![0].isMade = true;
  const offer = freshOffer(new OpenQuestion(await stored()));
  await (await callTo('advice.forQuestion')).reply(advice);
  expect([...(await offer).keys()].map(({ text }) => text)).toEqual([CONDUCTS.text, CONDUCTS.text]);
});
