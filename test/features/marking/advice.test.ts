import { expect, test } from 'vitest';
import { textbooksIn } from '../../../src/features/textbooks/store';
import { startApi } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

const REFERENCE = 'The water evaporated and left the salt behind.';
const ANSWERS = [REFERENCE, 'Dry it in the sun', 'dry it in the sun.', 'With a magnet', '', null];

test('advice follows the marks, the references and the textbooks', async () => {
  const workspaceFolder = temporaryFolder();
  const record = seedClass(workspaceFolder, {
    students: ANSWERS.map((_, place) => ({ name: `Student ${place}` })),
    assignments: [
      {
        questions: [
          { text: 'How do you get salt out of water?', answers: ANSWERS },
          { answers: ANSWERS.map(() => null) },
        ],
      },
    ],
  });
  const [{ questions, answers }] = record.assignments;
  const [asked, unanswered] = questions.map(({ id }) => ({ questionId: id }));
  const [match, sun, sunAgain, magnet, blank] = answers.map(({ id }) => id);
  const { api, services } = startApi({ workspaceFolder });

  expect(await api.advice.forQuestion(asked)).toMatchObject({
    groups: [[match], [sun, sunAgain], [magnet]],
    unreadable: [],
  });
  expect(await api.advice.drawSample(asked)).toEqual([]);
  expect(await api.advice.forQuestion(unanswered)).toMatchObject({ groups: [], order: [] });

  await api.questions.update({ id: asked.questionId, references: [REFERENCE] });
  const fractions = [];
  for await (const { fraction } of await api.advice.read(asked)) fractions.push(fraction);
  expect(fractions.at(-1)).toBe(1);
  const { suggestions } = await api.advice.forQuestion(asked);
  expect(suggestions).toMatchObject({ [match]: { mark: 'correct' }, [sunAgain]: { mark: 'incorrect' } });

  await api.marks.give({ answerIds: [sun], mark: 'correct', origin: 'single' });
  const sample = await api.advice.drawSample(asked);
  expect(sample.map(({ answerId }) => answerId).sort()).toEqual([match, sunAgain, magnet]);
  expect(sample).toContainEqual({ answerId: sunAgain, suggestion: 'correct' });
  expect(await api.advice.similar({ answerId: sunAgain })).toEqual([{ answerId: sun, mark: 'correct' }]);
  expect(await api.advice.coverage({ answerId: match })).toContainEqual({
    text: 'salt',
    state: 'covered',
  });
  expect(await api.advice.coverage({ answerId: blank })).toContainEqual({
    text: 'salt',
    state: 'missing',
  });

  const paragraph = (text: string, page: number) => ({ heading: 'Mixtures', headings: ['Mixtures'], page, text });
  const textbooks = textbooksIn(services.workspace);
  const id = textbooks.add(
    'Science',
    [paragraph('Magnets attract iron.', 3), paragraph('Salt is left behind when sea water evaporates.', 4)],
    [],
  );
  expect(await api.advice.passages(asked)).toEqual([]);
  await api.classes.update({ id: record.id, textbookIds: [id] });
  expect(await api.advice.passages(asked)).toMatchObject([{ textbook: 'Science', page: 4 }]);
  await api.textbooks.exclude({ id, paragraphIds: [textbooks.get(id).paragraphs[1].id], excluded: true });
  expect(await api.advice.passages(asked)).toEqual([]);
});

test('what is not there, and counts that cannot be, are refused', async () => {
  const { api } = startApi();
  await expect(api.advice.read({ questionId: 9 })).rejects.toThrow('no longer in the workspace');
  await expect(api.advice.forQuestion({ questionId: 9 })).rejects.toThrow('no longer in the workspace');
  await expect(api.advice.similar({ answerId: 9 })).rejects.toThrow('no longer in the workspace');
  await expect(api.advice.agreement({ agreed: 3, size: 2, population: 9 })).rejects.toThrow('cannot agree');
  await expect(api.advice.agreement({ agreed: 1, size: 2, population: 1 })).rejects.toThrow('cannot be larger');
  await expect(api.advice.agreement({ agreed: 0, size: 0, population: 1 })).rejects.toThrow('at least one');
});
