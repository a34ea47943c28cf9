import { expect, test } from 'vitest';
import { readAnswers } from '../../../src/features/answer-sets/answer-files';
import { answerSetsIn } from '../../../src/features/answer-sets/store';
import { markedTable } from '../../e2e/support/course';
import { startApi } from '../../support/api';
import { fileWith } from '../../support/grading-steps';

test('unknown labels are offered for mapping, and stored only once they are mapped', async () => {
  const { api } = startApi();
  const paths = [fileWith('quiz.csv', markedTable(['correct', 'nearly', 'absent']))];
  expect(await api.answerSets.preview({ paths })).toMatchObject({
    report: null,
    refusal: expect.stringContaining('"nearly", "absent"'),
    table: { columns: { answer: 3, mark: 4 } },
    labels: [{ value: 'correct' }, { value: 'nearly' }, { value: 'absent' }],
  });
  await expect(api.answerSets.add({ paths, name: 'Quiz' })).rejects.toThrow('not known');
  expect(await api.answerSets.list()).toEqual([]);

  const { id } = await api.answerSets.add({
    paths,
    options: { labels: { nearly: 'partial', absent: null } },
    name: 'Quiz',
  });
  await api.answerSets.rename({ id, name: 'Test' });
  expect(await api.answerSets.list()).toMatchObject([
    { name: 'Test', counts: { answers: 72, questions: 6, domains: 2, partial: 36, incorrect: 0 } },
  ]);
  await api.answerSets.delete({ id });
  expect(await api.answerSets.list()).toEqual([]);
});

test('scores follow the thresholds, references come from a questions file, and sets keep their questions apart', async () => {
  const { api, services } = startApi();
  const paths = [fileWith('quiz.csv', 'student,question id,answer,score\ns1,Q1,it conducts,4\ns2,Q1,no idea,1')];
  const questions = fileWith('questions.csv', 'id,question,reference\nQ1,Why is it cold?,Metal conducts heat.');
  const { id } = await api.answerSets.add({
    paths,
    options: { questions, correctFrom: 5, incorrectUpTo: 1 },
    name: 'Quiz',
  });

  const folder = answerSetsIn(services.workspace).folderOf(id);
  const answers = await readAnswers([folder, folder]);
  const question = { id: expect.any(String), text: 'Why is it cold?', references: ['Metal conducts heat.'] };
  expect(answers.slice(0, 2)).toEqual([
    { question, text: 'it conducts', mark: 'partial', label: '4', domain: '' },
    { question, text: 'no idea', mark: 'incorrect', label: '1', domain: '' },
  ]);
  expect(answers[2].question.id).not.toBe(answers[0].question.id);
});
