import { expect, test, vi } from 'vitest';
import type { Api } from '../../src/api/types';
import { startApi } from '../support/api';
import { type SeedClass, seedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

type SeedQuestion = SeedClass['assignments'][number]['questions'][number];

const salt = {
  text: 'How did you get the salt out of the water?',
  references: ['The water evaporated and left the salt behind.'],
};

function startWith(...questions: SeedQuestion[]) {
  vi.stubEnv('TRACEMARK_MODELS', '');
  const started = startApi({ workspaceFolder: temporaryFolder() });
  const seed = (textbookIds: string[] = []) => {
    const students = Array.from({ length: Math.max(...questions.map(({ answers }) => answers.length)) }, () => ({}));
    return seedClass(started.workspaceFolder, { students, textbookIds, assignments: [{ questions }] }).assignments[0];
  };
  return { ...started, seed };
}

async function fractionsOf(api: Api, questionId: number) {
  const fractions = [];
  for await (const { fraction } of await api.advice.read({ questionId })) fractions.push(fraction);
  return fractions;
}

test('advises on the written answers of a question', async () => {
  const { api, seed } = startWith({
    ...salt,
    answers: [
      'The water evaporated',
      'the water evaporated.',
      null,
      '',
      { text: 'Water evaporated fast', mark: 'correct' },
      'A magnet',
    ],
  });
  const { questions, answers } = seed();
  const [first, second, , blank, marked, magnet] = answers.map(({ id }) => id);
  const questionId = questions[0].id;
  expect((await fractionsOf(api, questionId)).at(-1)).toBe(1);

  const advice = await api.advice.forQuestion({ questionId });
  expect(advice).toMatchObject({ grader: { id: 'word-overlap' }, languageWarning: null, conflicts: [] });
  expect(advice.groups).toEqual([[first, second], [marked], [magnet]]);
  expect(new Set(advice.order)).toEqual(new Set([first, second, magnet]));
  expect([advice.suggestions[first].mark, advice.suggestions[magnet].mark]).toEqual(['correct', 'incorrect']);

  const { reference, similar } = await api.advice.forAnswer({ answerId: first });
  expect(reference.filter(({ state }) => state === 'missing').map(({ text }) => text)).toEqual([
    'left',
    'salt',
    'behind',
  ]);
  expect(similar).toEqual([{ answerId: marked, mark: 'correct' }]);
  expect((await api.advice.forAnswer({ answerId: blank })).similar).toEqual([]);

  const sample = await api.advice.drawSample({ questionId });
  expect(sample).toHaveLength(3);
  expect(sample).toContainEqual({ answerId: magnet, suggestion: 'incorrect' });
});
