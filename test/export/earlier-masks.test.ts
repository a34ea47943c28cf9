import { expect, test } from 'vitest';
import { reviewNames } from '../../src/classroom/privacy/name-review';
import { recordOf } from './books';

test('the mask that a deleted student left is not offered as a name', () => {
  const answers = ['[name] told me that it conducts', 'I asked [name] and Priya about [id]'];
  const record = recordOf({
    students: [{ name: 'Kim Lee' }, { name: 'Bob Roy' }],
    assignments: [{ questions: [{ text: 'Why is the spoon cold?', answers }] }],
  });
  expect(reviewNames(record).names.map(({ word }) => word)).toEqual(['Priya']);
});
