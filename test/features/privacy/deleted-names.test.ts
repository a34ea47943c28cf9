// What deleting the first student does to a text, by default.
import { describe, expect, test } from 'vitest';
import { isMaskedCopy } from '../../../src/classroom/privacy/masks';
import { DataSubject } from '../../../src/classroom/privacy/data-subject';
import type { StoredText } from '../../../src/classroom/privacy/types';
import type { ClassRecord } from '../../../src/classroom/types';
import type { SeedClass } from '../../support/seed-class';
import { recordOf } from '../exports/mark-books';

type Question = SeedClass['assignments'][number]['questions'][number];

const classOf = (names: string[], question: Question) =>
  recordOf({ students: names.map((name) => ({ name })), assignments: [{ questions: [question] }] });

function changeTo(record: ClassRecord, text: string, kind: StoredText['kind'] = 'answer', classId = record.id) {
  const subject = new DataSubject({ record, studentId: record.students[0].id, otherRosters: {} });
  return subject.changeTo({ kind, text, classId });
}

/** What is masked is in braces. What is kept, but offered for masking, is in angle brackets. */
const CASES: [name: string, question: string, texts: string[]][] = [
  [
    'Tom Newton',
    'State Newton’s first law.',
    [
      'State <Newton>’s first law.',
      'a force of 1 <Newton>, so it is in <newtons>',
      '<newton>',
      'Isaac <Newton> discovered gravity',
      '<Newton> said that forces come in pairs',
      '{Newton} told me',
      '{Tom Newton} knows Newton’s law',
      'I copied from {Newton}',
    ],
  ],
  ['Kelvin Otieno', 'How hot is it?', ['300 <Kelvin>', '{kelvin} got it wrong', '{Kelvin} said so']],
  ['Taylor Moss', 'Why?', ['a <Taylor> series', '{Taylor}’s diagram']],
  [
    'Mark Young',
    'Mark the forces on the diagram.',
    ['Mark the forces.', '<Mark> scheme', '(1 <Mark>)', '<Young>’s modulus', '<Young> plants grow', 'Good, {Mark}!'],
  ],
  [
    'Will Power',
    'What will happen?',
    ['the battery will power the lamp', '<Power> = work / time', '{will power} did it', '{Will} got it wrong'],
  ],
  ['Max Lincoln', 'Why did Lincoln win?', ['<max> speed', '{max} got it wrong', '<Lincoln> won the north']],
  ['Rose Brown', 'What colour is it?', ['<Brown>', '{rose} is right', 'I think {Brown} is right', 'the water rose']],
  ['Li Na', 'What is in salt?', ['<Na> and Cl', 'thanks {Na}']],
  ['Xu He', 'Why?', ['he said that it floats']],
  ['Anne-Marie van der Berg', 'Why?', ['{annemarie} said', '{van der Berg} helped', 'van der Waals forces']],
  ['Sam Lee', 'Why?', ['{Sam} said', 'Sam Patel said', 'Sam P. said', '{Sam} L said']],
  ['Ольга Смирнова', 'Почему?', ['я списал у {Ольги}', 'с {Ольгой Смирновой}', 'спасибо {ольге}', 'ольха плавает']],
  ['Νίκος Παπαδόπουλος', 'Γιατί;', ['από τον {Νίκο}', 'του {Παπαδόπουλου}']],
  ['Łukasz Wiśniewski', 'Dlaczego pływa?', ['razem z {Łukaszem} wczoraj', 'pomysł {Wiśniewskiego} jest lepszy']],
  ['محمد عبد الله', 'لماذا؟', ['أنا {ومحمد}', 'قال {مُحَمَّد}', 'قال {عبدالله}', 'إن شاء الله']],
  ['דוד כהן', 'למה?', ['אני {ודוד}']],
  ['王小明', '为什么？', ['我抄了{王小明}的', '{小明}说']],
];

describe.each(CASES)('%s', (name, question, texts) => {
  test.each(texts)('%s', (marked) => {
    const text = marked.replace(/[{}<>]/g, '');
    const change = changeTo(classOf([name, 'Sam Patel'], { text: question, answers: ['', text] }), text);
    const isLikely = marked.includes('{');
    expect(change).toEqual({ after: marked.replace(/\{.*?\}|<.*?>/g, '[name]'), isLikely });
    if (isLikely) expect(isMaskedCopy(change.after, text)).toBe(true);
  });
});

test('a family name that is a word is hers where a question asked for a name', () => {
  const record = classOf(['Rose Brown', 'Ada'], { text: 'Who did you work with?', answers: ['Ada', 'brown'] });
  expect(changeTo(record, 'brown')).toEqual({ after: '[name]', isLikely: true });
});

test('a namesake keeps his comments and the name that he signed', () => {
  const record = classOf(['Sam Lee', 'Sam Patel'], { text: 'Your name', answers: ['Sam Lee', 'Sam'] });
  const [{ comments, answers }] = record.assignments;
  comments.push({ id: 1, questionId: answers[1].questionId, text: 'Well done, Sam' });
  expect(changeTo(record, 'Well done, Sam', 'comment').isLikely).toBe(true);
  answers[1].commentIds = [1];
  expect(changeTo(record, 'Well done, Sam', 'comment').isLikely).toBe(false);
  expect(changeTo(record, 'Sam').isLikely).toBe(false);
});

test('a reference goes with her only if nobody else gave that answer', () => {
  const choice = 'Ice is less dense than liquid water';
  const removal = (other: string) =>
    changeTo(classOf(['Zelda', 'Ada'], { references: [choice], answers: [choice, other] }), choice, 'reference');
  expect(removal('It has air in it')).toEqual({ after: '[removed]', isLikely: true });
  expect(removal(choice).isLikely).toBe(false);
});

test.each([
  ['Anne-Marie Smith', 'Anne-Marie helped Anne-Marie Smith', 'Anne-Marie helped [name]'],
  ['王小明', '小明有三个苹果，王小明说', '小明有三个苹果，[name]说'],
])('in another class only the whole of %s is masked', (name, text, after) => {
  expect(changeTo(classOf([name], { answers: [''] }), text, 'answer', 'another').after).toBe(after);
});

test('her number is found after a letter', () => {
  const record = recordOf({ students: [{ name: 'Zelda', number: '20231187' }], assignments: [] });
  expect(changeTo(record, 'ask s20231187').after).toBe('ask [id]');
});
