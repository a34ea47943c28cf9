import { expect, it, onTestFinished, vi } from 'vitest';
import { OpenQuestion } from '../../../src/renderer/marking/open-question.svelte';
import { SampleCheck } from '../../../src/renderer/marking/sample-check.svelte';
import { callTo } from '../support/connection';
import { openSheet } from './open-sheet';

const REFERENCE = 'Plants need light.';

async function openWithStorage(question: Partial<Parameters<typeof openSheet>[0]>) {
  const kept = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => kept.get(key),
    setItem: (key: string, value: string) => kept.set(key, value),
    removeItem: (key: string) => kept.delete(key),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { stored } = await openSheet({ answers: ['Light'], ...question });
  const open = new OpenQuestion(await stored());
  onTestFinished(() => open.advice.stop());
  return { open, kept };
}

it.each([
  [[REFERENCE, 'The sun.'], 1],
  [['Plants need no light.'], 0],
])('while it reads again by %j, %d suggestions stay', async (references, count) => {
  const { open } = await openWithStorage({ references: [REFERENCE] });
  const [{ id }] = open.sheet.answers;
  void open.advice.ask();
  const suggestions = { [id]: { mark: 'correct', confidence: 0.9, tooLong: false } };
  const advice = { groups: [[id]], order: [id], suggestions, conflicts: [], unreadable: [] };
  await (await callTo('advice.forQuestion')).reply(advice);
  expect(open.suggestions).toEqual(suggestions);

  open.sheet.question = { ...open.sheet.question, references };
  open.readAgain();
  expect(Object.keys(open.suggestions)).toHaveLength(count);
});

it('keeps no word of a key point in the browser, and drops the sample when one is reworded', async () => {
  const point = { id: 'a', text: 'As Zelda says', points: 1, key: 'q' };
  const { open, kept } = await openWithStorage({ rubric: [point] });
  const { sheet } = open;
  SampleCheck.start(sheet, { sample: [{ answerId: sheet.answers[0].id, suggestion: 'correct' }], population: 9 });
  expect(SampleCheck.resume(sheet)).toBeDefined();
  expect([...kept.values()].join()).not.toContain('Zelda');
  sheet.question = { ...sheet.question, rubric: [{ ...point, text: 'As Zelma says' }] };
  expect(SampleCheck.resume(sheet)).toBeUndefined();
});
