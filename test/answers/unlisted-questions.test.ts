import { expect, test } from 'vitest';
import { questionWith } from '../../src/answers/format';
import { linkListed } from '../../src/answers/questions/link-listed';

test('a question that the table of questions lacks is named by its wording, if it has one', () => {
  const asked = [{ ...questionWith('4711'), text: 'Which is a metal?' }, questionWith('Response 2')];
  const { notes } = linkListed(asked, [], { file: 'questions.csv', ordered: true });
  expect(notes).toEqual(['Not found in questions.csv by id or by text: "Which is a metal?", "Response 2".']);
});
