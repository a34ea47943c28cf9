import { expect, test } from 'vitest';
import { availableGradersIn } from '../../../src/features/graders/available-graders';
import { readingGraders } from '../../../src/features/reading/graders';
import { queryTexts } from '../../../src/features/reading/question-texts';
import { judgementsIn } from '../../../src/features/reading/store';
import { shippedFile } from '../../../src/grading/models/open-model';
import { readSavedModel } from '../../../src/grading/models/saved-model';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { addGrader, startReading } from '../reading/start-reading';

test('highlights go by words until the answer has been read against the reference as it is, and then by meaning', async () => {
  const folder = temporaryFolder();
  const [{ questions, answers }] = seedClass(folder, {
    students: [{}],
    assignments: [{ questions: [{ references: ['The water evaporated.'], answers: ['The liquid dried up'] }] }],
  }).assignments;
  const { id } = questions[0];
  const { api, services, slices } = startReading(folder, { readsAhead: false });
  const missing = async () =>
    (await api.advice.coverage({ answerId: answers[0].id })).flatMap(({ text, state }) =>
      state === 'missing' ? text : [],
    );
  expect(await missing()).toEqual(['water', 'evaporated']);
  expect(slices).toEqual([]);

  const { workspace } = services;
  const { whole, distinct } = queryTexts(workspace, id);
  const grader = (await readingGraders(workspace)).current.key;
  const judgement = { logits: [1, 0, 0], features: {}, tooLong: false, support: { reference: 0, chances: [1, 1, 1] } };
  judgementsIn(workspace).add(id, [{ grader, criterion: whole.key, answer: distinct[0].key, judgement }], [grader]);
  expect(await missing()).toEqual([]);

  await api.questions.update({ id, references: ['Salt is left.'] });
  expect(await missing()).toEqual(['Salt', 'left']);
});

test('nothing shows as missing before a grader that goes by meaning has read the answer', async () => {
  const folder = temporaryFolder();
  const [{ answers }] = seedClass(folder, {
    students: [{}],
    assignments: [{ questions: [{ references: ['The water evaporated.'], answers: ['The water dried up'] }] }],
  }).assignments;
  const { api, services } = startReading(folder, { readsAhead: false });
  const { entailment } = await readSavedModel(shippedFile('ready'));
  await availableGradersIn(services.workspace).choose(await addGrader(services.workspace, 1, { entailment }));

  const pieces = await api.advice.coverage({ answerId: answers[0].id });
  expect(pieces.filter(({ state }) => state !== 'neutral')).toEqual([{ text: 'water', state: 'covered' }]);
});
