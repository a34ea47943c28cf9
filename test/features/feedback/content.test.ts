import { unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { onePdf, sheetsToPrint } from '../../../src/features/feedback/tasks';
import { textOfPdf } from '../../support/feedback';
import { largeClass } from '../../support/large-class';
import { correct, incorrect, SCIENCE } from '../exports/mark-books';
import { handBack } from './hand-back';

const RUBRIC = [
  { id: 'conducts', key: 'a', text: 'Metal conducts', points: 2 },
  { id: 'hand', key: 's', text: 'Heat leaves the hand', points: 1 },
  { id: 'myth', key: 'd', text: 'Cold flows in', points: -1, comment: 'Only heat flows.' },
];

test('a PDF has the points, key points, comments and adjustment, and says what the printed sheet says', async () => {
  const { api, assignmentId, studentIds, comment, zip, request } = handBack({
    students: [{ name: 'Zoë Adé', section: '9B' }],
    assignments: [
      {
        questions: [
          {
            text: 'Why is metal cold?',
            points: 3,
            rubric: RUBRIC,
            skills: ['Heat'],
            references: ['It draws heat away.'],
            answers: [{ text: 'Cold gets through it', keyPoints: ['conducts', 'myth'] }],
          },
        ],
      },
    ],
  });
  const [studentId] = studentIds;
  comment([0], 'Compare it with wood.');
  await api.scripts.setOverallComment({ assignmentId, studentId, text: 'A fair start, Zoë.' });
  await api.studentPolicies.set({
    assignmentId,
    studentId,
    excused: false,
    adjustment: { points: -0.5, reason: 'Two days late' },
  });
  const [text] = (await zip()).texts;
  expect(text).toBe(
    'Zoë Adé 0.5 / 3 Quiz 1 · Year 9 · 9B Overall comment A fair start, Zoë. Q1. Why is metal cold? Partial · 1 / 3 ' +
      'Cold gets through it ✓ Made: Metal conducts (2 / 2) ✗ Missing: Heat leaves the hand (0 / 1) ' +
      '✗ Misconception: Cold flows in (-1) Comment: Only heat flows. Comment: Compare it with wood. ' +
      'Adjustment -0.5 Two days late What to go back to Heat (Q1) Zoë Adé Page 1 of 1',
  );
  expect((await zip({ references: true })).texts[0]).toContain('Reference: It draws heat away.');

  const html = parseDocument(Buffer.from(sheetsToPrint(request()).file.bytes).toString());
  const letters = (words: string) => words.replace(/\s/g, '').toLowerCase();
  const printed = DomUtils.textContent(DomUtils.getElementsByTagName('section', html));
  expect(letters(text)).toContain(letters(printed));
});

test('a student goes back to the skills and pages of the questions where they lost points, and to no others', async () => {
  const { request, studentIds } = handBack({
    students: [{ name: 'Ann Lee' }],
    assignments: [
      {
        questions: [
          { text: 'How does metal conduct heat?', skills: ['Heat'], answers: [incorrect('It is cold')] },
          { text: 'What is the speed of the cart?', skills: ['Speed'], answers: [correct('12')] },
          { text: 'What makes magnets attract iron?', answers: [''] },
          { text: 'Name a gas.', skills: ['Gases'], bonus: true, answers: [''] },
          { text: 'Name a salt.', skills: ['Salts'], voided: 'dropped', answers: [incorrect('Sand')] },
        ],
      },
    ],
  });
  const { source, choices } = request({}, { studentIds });
  const paragraphs = [
    ['Conduction', 41, 'Metal can conduct heat well.'],
    ['Motion', 12, 'The speed of a cart is distance over time.'],
    ['Magnetism', 77, 'Magnets attract iron.'],
  ].map(([heading, page, text]) => ({ textbook: 'Physics', heading, headings: [heading], page, text }));
  const { file } = await onePdf({ source: { ...source, paragraphs }, choices });
  expect(await textOfPdf(file.bytes)).toContain(
    'What to go back to Heat (Q1) Read Physics › Conduction, page 41 Q3 Read Physics › Magnetism, page 77 Ann Lee Page',
  );
});

test('only finished marking is handed back unless the teacher asks, and never to the absent or excused', async () => {
  const { api, assignmentId, studentIds, plan, zip } = handBack(SCIENCE);
  await api.studentPolicies.set({ assignmentId, studentId: studentIds[0], excused: true, adjustment: null });
  expect(await plan()).toMatchObject({
    fileNames: ['José Muñoz - feedback.pdf', 'Дарья Орлова - feedback.pdf'],
    unfinished: 1,
    passedOver: [
      { name: 'Søren Kjær', reason: 'excused' },
      { name: 'Šárka Novotná', reason: 'unmarked' },
      { name: 'Thảo Nguyễn', reason: 'absent' },
    ],
  });
  const { names, sent } = await zip();
  expect(names).toEqual((await plan()).fileNames);
  expect(sent.rows.filter(({ result }) => result.holds.length > 0).map(({ studentId }) => studentId)).toEqual(
    studentIds.slice(1, 3),
  );
  const { texts } = await zip({ unfinished: true });
  expect(texts.map((text) => text.includes('Not final'))).toEqual([false, false, true]);
  await expect(zip({}, { studentIds: [studentIds[4]] })).rejects.toThrow('No student gets a PDF');
});

test('a section gets its own students, and the plan names the characters that no font has', async () => {
  const { plan, zip } = handBack({
    students: [
      { name: 'Ann Lee', section: '9A' },
      { name: 'Bo Ray', section: '9B' },
    ],
    assignments: [{ questions: [{ answers: [correct('Yes'), correct('\u0f40')] }] }],
  });
  expect(await zip({}, { section: '9A' })).toMatchObject({
    name: 'Quiz 1 (9A) feedback.zip',
    names: ['Ann Lee - feedback.pdf'],
  });
  expect((await plan({}, { section: '9A' })).missing.codes).toEqual([]);
  expect((await plan()).missing).toEqual({ codes: ['U+0F40'], students: [{ name: 'Bo Ray' }] });
});

test('the built worker streams its progress and the zip, and stops when it is told to', async () => {
  const { api, assignmentId } = handBack(largeClass({ students: 40, questions: 4 }));
  const replies = [];
  for await (const reply of await api.feedback.zip({ assignmentId })) replies.push(reply);
  const pieces = replies.flatMap((reply) => (typeof reply === 'string' ? Buffer.from(reply, 'base64') : []));
  const pdfs = unzipSync(Buffer.concat(pieces));
  expect(Object.keys(pdfs)).toEqual((await api.feedback.plan({ assignmentId })).fileNames);
  expect(await textOfPdf(pdfs['Ada Abara - feedback.pdf'])).toContain('How does plant 1 get its food?');
  expect(replies.at(-1)).toMatchObject({ name: 'Quiz 1 feedback.zip' });

  const stop = new AbortController();
  const stream = await api.feedback.zip({ assignmentId }, { signal: stop.signal });
  const drained = (async () => {
    for await (const reply of stream) expect(reply).toBeTypeOf('number');
  })();
  stop.abort();
  await expect(drained).rejects.toThrow();
});

test('a question’s number and a textbook’s title are said once', async () => {
  const texts = ['Q1 How does metal conduct heat?', 'Q1 is a charge. Name its unit.'];
  const { request, studentIds } = handBack({
    students: [{ name: 'Ann Lee' }],
    assignments: [{ questions: texts.map((text) => ({ text, answers: [''] })) }],
  });
  const { source, choices } = request({}, { studentIds });
  const headings = ['Physics', 'Heat'];
  const paragraphs = [{ textbook: 'Physics', heading: 'Heat', headings, page: 4, text: 'Metal can conduct heat.' }];
  const { file } = await onePdf({ source: { ...source, paragraphs }, choices });
  expect(await textOfPdf(file.bytes)).toMatch(/Year 9 Q1 How does.* Q2\. Q1 is a charge.* Read Physics › Heat, page 4/);
});
