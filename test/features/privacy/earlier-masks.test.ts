import { expect, test } from 'vitest';
import { reviewNames } from '../../../src/classroom/privacy/name-review';
import { DataSubject } from '../../../src/classroom/privacy/data-subject';
import { recordOf } from '../exports/mark-books';

test('the mask that a deleted student left is not offered as a name', () => {
  const answers = ['[name] told me that it conducts', 'I asked [name] and Priya about [id]'];
  const record = recordOf({
    students: [{ name: 'Kim Lee' }, { name: 'Bob Roy' }],
    assignments: [{ questions: [{ text: 'Why is the spoon cold?', answers }] }],
  });
  expect(reviewNames(record).names.map(({ word }) => word)).toEqual(['Priya']);
});

test.each(['Name: Priya Shah', 'full name - Priya Shah', 'Priya Shah and [name]'])(
  'deleting a student who signed "%s" masks her name, and not the word "name"',
  (signature) => {
    const record = recordOf({
      students: [{ name: 'Priya Shah' }, { name: 'Bob Roy' }],
      assignments: [{ questions: [{ text: 'What is your name?', answers: [signature, 'Bob Roy'] }] }],
    });
    const subject = new DataSubject({ record, studentId: record.students[0].id, otherRosters: {} });
    const rewrite = (text: string) => subject.rewrite({ kind: 'answer', text, classId: record.id });
    expect(rewrite('I asked [name] and Priya')).toBe('I asked [name] and [name]');
    expect(rewrite('Name: Bob Roy')).toBe('Name: Bob Roy');
    expect(rewrite('See Name the Gas')).toBe('See Name the Gas');
  },
);
