import { expect, test } from 'vitest';
import { newQuestion } from '../../src/answers/format';
import { linkToQuestionList } from '../../src/answers/questions/link-listed';

test('a question that the table of questions lacks is named by its wording, if it has one', () => {
  const asked = [{ ...newQuestion('4711'), text: 'Which is a metal?' }, newQuestion('Response 2')];
  const { notes } = linkToQuestionList(asked, [], { file: 'questions.csv', ordered: true });
  expect(notes).toEqual(['Not found in questions.csv by id or by text: "Which is a metal?", "Response 2".']);
});
