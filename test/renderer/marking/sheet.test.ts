import { describe, expect, it, vi } from 'vitest';
import type { MarkingSheet } from '../../../src/api/types';
import { api } from '../../../src/renderer/connection';
import type { Direction } from '../../../src/renderer/marking/sheet.svelte';
import { toasts } from '../../../src/renderer/shared/toasts.svelte';
import { callTo, loseConnection, pendingRoutes } from '../support/connection';
import { watch } from '../support/watch.svelte';
import { openSheet } from './open-sheet';

const RUBRIC = [
  { id: 'light', text: 'Names light', points: 1, key: 'q' },
  { id: 'sugar', text: 'Names sugar', points: 1, key: 'w' },
];

async function openThree(question: Partial<Parameters<typeof openSheet>[0]> = {}) {
  const opened = await openSheet({ points: 2, answers: ['Light', 'Heat', 'Water'], ...question });
  const { sheet, stored, serveAll } = opened;
  const [a, b, c] = sheet.answers;
  async function reload() {
    const [isSameAnswers] = await Promise.all([sheet.reload(), serveAll()]);
    return isSameAnswers;
  }
  return {
    ...opened,
    a,
    b,
    c,
    reload,
    shown: () => sheet.answers.map(({ marking }) => marking.score.verdict),
    saved: async () => (await stored()).answers.map(({ score }) => score.verdict),
  };
}

const failNext = async (route: string) => (await callTo(route)).fail(new Error('The disk is full.'));
const messages = () => [...toasts].map(({ message }) => message);

describe('saving', () => {
  it('shows marks at once, and saves them one at a time in the order given', async () => {
    const { sheet, a, b, give, serveNext, serveAll, shown, saved } = await openThree();
    give('correct', a);
    give('partial', b);
    give('incorrect', a);
    expect(shown()).toEqual(['incorrect', 'partial', null]);
    expect(sheet.saving).toBe(3);
    expect(await pendingRoutes()).toEqual(['marks.give']);
    await serveNext();
    expect(await saved()).toEqual(['correct', null, null]);
    await serveAll();
    expect(await saved()).toEqual(['incorrect', 'partial', null]);
    expect(sheet.saving).toBe(0);
  });

  it('never flashes back to an earlier mark whose reply comes late', async () => {
    const { a, give, serveAll } = await openThree();
    give('correct', a);
    give('incorrect', a);
    const points = watch(() => a.marking.score.points);
    await serveAll();
    expect(new Set(points)).toEqual(new Set([0]));
  });

  it('ends by showing what the workspace stored, where that is not what was predicted', async () => {
    const { server, a, b, give, serveAll, shown } = await openThree();
    await server.marks.give({ tab: 'other', answerIds: [b.id], origin: 'single', mark: 'partial' });
    give('correct', a, b);
    await serveAll();
    expect(shown()).toEqual(['correct', 'partial', null]);
  });

  it('is settled, and tells the grader, only once the marks are stored', async () => {
    const { sheet, listener, a, b, give, serveNext } = await openThree();
    give('correct', a);
    give('correct', b);
    const settled = vi.fn();
    void sheet.settled().then(settled);
    expect(listener.saved).not.toHaveBeenCalled();
    await serveNext();
    expect(settled).not.toHaveBeenCalled();
    await serveNext();
    expect(settled).toHaveBeenCalled();
    expect(listener.saved).toHaveBeenCalledTimes(2);
  });

  it('counts written answers and attachments as work to mark, and no others', async () => {
    const { sheet, a, b, c, give } = await openThree({
      answers: ['Light', { text: '', status: 'attachment' }, '', null, { text: '', status: 'not-asked' }],
    });
    const progress = () => [sheet.marked, sheet.unmarked];
    expect(progress()).toEqual([0, 2]);
    give('correct', c);
    expect(progress()).toEqual([0, 2]);
    give('correct', a);
    give('partial', a);
    expect(progress()).toEqual([1, 1]);
    give('correct', b);
    expect(progress()).toEqual([2, 0]);
  });

  it('sends a comment after the marks before it, and then lists it', async () => {
    const { sheet, a, give, serveAll } = await openThree();
    give('partial', a);
    void sheet.changeAndWait((tab) => api.comments.add({ tab, answerIds: [a.id], text: 'Why?' }));
    expect(await pendingRoutes()).toEqual(['marks.give']);
    await serveAll();
    expect(sheet.comments).toMatchObject([{ text: 'Why?' }]);
    expect(a.marking).toMatchObject({ commentIds: [sheet.comments[0].id], score: { verdict: 'partial' } });
  });
});

describe('a failed save', () => {
  it('takes the mark back and says why, and later marks are still saved', async () => {
    const { sheet, a, b, give, serveAll, shown, saved } = await openThree();
    const unmarked = watch(() => sheet.unmarked);
    give('correct', a);
    give('partial', b);
    await failNext('marks.give');
    await serveAll();
    expect(shown()).toEqual([null, 'partial', null]);
    expect(await saved()).toEqual(shown());
    expect(unmarked).toEqual([3, 1, 2]);
    expect(messages()).toEqual(['A change was not saved, and has been taken back. The disk is full.']);
  });

  it('goes back to the last mark that was stored', async () => {
    const { a, give, serveNext, shown } = await openThree();
    give('correct', a);
    give('incorrect', a);
    await serveNext();
    await failNext('marks.give');
    expect(shown()).toEqual(['correct', null, null]);
  });

  it('leaves on screen a later mark of the same answer', async () => {
    const { a, give, serveAll, shown, saved } = await openThree();
    give('correct', a);
    give('incorrect', a);
    await failNext('marks.give');
    expect(shown()).toEqual(['incorrect', null, null]);
    await serveAll();
    expect(await saved()).toEqual(shown());
  });

  it('puts an answer back in the group that it was pulled out of', async () => {
    const { listener, a, pullOut } = await openThree();
    pullOut(a);
    await failNext('marks.pullOut');
    expect(a.marking.pulledOut).toBe(false);
    expect(listener.regrouped.mock.calls).toEqual([[a], [a]]);
  });
});

describe('undo and redo', () => {
  it('show at once, even before the marks are saved, and the workspace follows', async () => {
    const { sheet, a, b, c, give, serveAll, shown, saved } = await openThree();
    give('correct', a);
    give('partial', b, c);
    give('incorrect', a);
    expect(sheet.retrace('undo')).toMatchObject({ kind: 'mark', answers: [a] });
    expect(shown()).toEqual(['correct', 'partial', 'partial']);
    sheet.retrace('undo');
    sheet.retrace('undo');
    expect(shown()).toEqual([null, null, null]);
    sheet.retrace('redo');
    sheet.retrace('redo');
    expect(shown()).toEqual(['correct', 'partial', 'partial']);
    await serveAll();
    expect(shown()).toEqual(['correct', 'partial', 'partial']);
    expect(await saved()).toEqual(shown());
  });

  it('have nothing to redo after a new mark', async () => {
    const { sheet, a, b, give } = await openThree();
    give('correct', a);
    sheet.retrace('undo');
    give('partial', b);
    expect(sheet.retrace('redo')).toBeUndefined();
  });

  it('do not undo an earlier mark in place of one that then fails to save', async () => {
    const { sheet, a, b, give, serveNext, serveAll, shown, saved } = await openThree();
    give('correct', a);
    give('partial', b);
    sheet.retrace('undo');
    await serveNext();
    await failNext('marks.give');
    await serveAll();
    expect(await saved()).toEqual(['correct', null, null]);
    expect(shown()).toEqual(['correct', null, null]);
    expect(sheet.retrace('redo')).toBeUndefined();
  });

  it('do not undo an earlier mark in place of one that changed nothing', async () => {
    const { sheet, server, a, b, c, give, serveAll, saved } = await openThree();
    await server.marks.give({ tab: 'other', answerIds: [b.id, c.id], origin: 'single', mark: 'partial' });
    give('correct', a);
    give('incorrect', b, c);
    sheet.retrace('undo');
    await serveAll();
    expect(await saved()).toEqual(['correct', 'partial', 'partial']);
  });

  it('show the mark again if undo fails', async () => {
    const { sheet, a, give, serveAll, shown } = await openThree();
    give('correct', a);
    await serveAll();
    sheet.retrace('undo');
    await failNext('marks.undo');
    expect(shown()).toEqual(['correct', null, null]);
  });

  it('keep a mark that another tab has given since, and say so', async () => {
    const { sheet, server, a, give, serveAll, shown } = await openThree();
    give('correct', a);
    await serveAll();
    await server.marks.give({ tab: 'other', answerIds: [a.id], origin: 'single', mark: 'partial' });
    sheet.retrace('undo');
    await serveAll();
    expect(shown()).toEqual(['partial', null, null]);
    expect(messages()).toEqual([expect.stringContaining('another tab or window')]);
  });

  it('are left to the workspace after a comment, which is what it would undo', async () => {
    const { sheet, a, give, serveAll } = await openThree();
    give('correct', a);
    void sheet.changeAndWait((tab) => api.comments.add({ tab, answerIds: [a.id], text: 'Good' }));
    await serveAll();
    expect(sheet.retrace('undo')).toBeUndefined();
  });

  it('also retrace the part of a change that the history does not hold', async () => {
    const { sheet, a, serveAll } = await openThree();
    const retraceExtra = vi.fn<(direction: Direction) => Promise<void>>();
    sheet.change({
      kind: 'pull-out',
      answers: [a],
      predict: () => ({ pulledOut: true }),
      save: (tab) => api.marks.pullOut({ tab, answerIds: [a.id], pulledOut: true }),
      retraceExtra,
    });
    sheet.retrace('undo');
    sheet.retrace('redo');
    await serveAll();
    expect(retraceExtra.mock.calls).toEqual([['undo'], ['redo']]);
  });
});

describe('reloading', () => {
  it('scores the marks by the edited question', async () => {
    const { sheet, server, a, give, serveAll, reload } = await openThree();
    give('partial', a);
    await serveAll();
    await server.questions.update({ id: sheet.question.id, points: 6 });
    expect(await reload()).toBe(true);
    expect(a.marking.score.points).toBe(3);
    give('correct', a);
    expect(a.marking.score.points).toBe(6);
  });

  it('counts an answer as unmarked while a new key point needs another look', async () => {
    const { sheet, server, a, give, reload } = await openThree({
      rubric: RUBRIC.slice(0, 1),
      answers: [{ text: 'Light', keyPoints: ['light'] }, { text: 'Heat', mark: 'incorrect' }, 'Water'],
    });
    await server.questions.update({ id: sheet.question.id, rubric: RUBRIC });
    await reload();
    expect(sheet).toMatchObject({ marked: 1, unmarked: 2, lookAgain: 1 });
    give('correct', a);
    expect(sheet).toMatchObject({ marked: 2, unmarked: 1, lookAgain: 0 });
  });

  it('waits for the marks under way, and keeps their undo if nothing else changed', async () => {
    const { sheet, a, give, serveAll, shown } = await openThree();
    const questions = watch(() => sheet.question);
    give('correct', a);
    void sheet.reload();
    expect(await pendingRoutes()).toEqual(['marks.give']);
    await serveAll();
    expect(shown()).toEqual(['correct', null, null]);
    expect(questions).toHaveLength(1);
    expect(sheet.retrace('undo')).toBeDefined();
  });

  it('shows what another tab did, and leaves undo to the workspace', async () => {
    const { sheet, server, a, b, give, serveAll, reload, shown } = await openThree();
    give('correct', a);
    await serveAll();
    await server.marks.give({ tab: 'other', answerIds: [a.id, b.id], origin: 'single', mark: 'partial' });
    await server.comments.add({ tab: 'other', answerIds: [b.id], text: 'Why?' });
    await reload();
    expect(shown()).toEqual(['partial', 'partial', null]);
    expect(sheet.comments).toMatchObject([{ text: 'Why?' }]);
    expect(sheet.retrace('undo')).toBeUndefined();
  });

  it.each<[string, (answers: MarkingSheet['answers']) => MarkingSheet['answers']]>([
    ['rewritten', ([first, ...others]) => [{ ...first, text: 'Sunlight' }, ...others]],
    ['added', (answers) => [...answers, { ...answers[0], id: 99 }]],
    ['removed', (answers) => answers.slice(1)],
    ['turned from blank to absent', (answers) => answers.with(2, { ...answers[2], status: 'absent' })],
  ])('asks for a new sheet when an import has %s an answer', async (_, edit) => {
    const { sheet, stored } = await openThree({ answers: ['Light', 'Heat', ''] });
    const now = await stored();
    const reloaded = sheet.reload();
    await (await callTo('marks.sheet')).reply({ ...now, answers: edit(now.answers) });
    expect(await reloaded).toBe(false);
  });
});

// Last, since a lost connection does not come back.
it('takes a mark back without sending it once Tracemark has stopped', async () => {
  const { a, give, shown } = await openThree();
  loseConnection();
  give('correct', a);
  expect(await pendingRoutes()).toEqual([]);
  expect(shown()).toEqual([null, null, null]);
  expect(messages()).toEqual([expect.stringContaining('no longer running')]);
});
