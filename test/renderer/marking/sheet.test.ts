import { expect, it } from 'vitest';
import type { MarkingSheet } from '../../../src/api/types';
import { scoreOf } from '../../../src/classroom/points';
import { api } from '../../../src/renderer/connection';
import { Sheet } from '../../../src/renderer/marking/sheet.svelte';
import { callTo } from '../support/connection';
import { watch } from '../support/watch.svelte';

it('a mark shows at once, and is taken back if it is not saved', async () => {
  const question = {
    id: 1,
    assignmentId: 'a',
    label: 'Q1',
    text: '',
    points: 2,
    references: [],
    skills: [],
    rubric: [],
  };
  const stored = { id: 1, status: 'answered', text: 'Light', given: null, commentIds: [], pulledOut: false } as const;
  const answers = [{ ...stored, score: scoreOf(question, stored) }];
  const sheet = new Sheet({ question, answers, comments: [] } as unknown as MarkingSheet, {
    regrouped() {},
    saved() {},
  });
  const points = watch(() => sheet.answers[0].marking.score.points);
  sheet.change({
    kind: 'mark',
    answers: sheet.answers,
    foresee: () => ({ given: { kind: 'verdict', verdict: 'correct', origin: 'single', markedAt: 0 } }),
    save: (tab) => api.marks.give({ tab, answerIds: [1], origin: 'single', mark: 'correct' }),
  });
  await (await callTo('marks.give')).fail(new Error('The disk is full.'));
  expect(points).toEqual([null, 2, null]);
});
