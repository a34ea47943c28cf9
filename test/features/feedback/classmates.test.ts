import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { sheetsToPrint } from '../../../src/features/feedback/tasks';
import { NAMES_IN_MANY_SCRIPTS } from '../../support/feedback';
import { correct, incorrect } from '../exports/mark-books';
import { handBack } from './hand-back';

const BORROWED = 'Warmth runs out of my fingers into the spoon';
const WRONG = 'the freezer puts coldness inside metals';

function start() {
  const [idea] = BORROWED.split(' into');
  return handBack({
    students: [
      { name: 'Priya Raman', email: 'praman@example.edu', number: '204417' },
      { name: 'Tomasz Wójcik' },
      { name: 'Ingrid Halvorsen' },
    ],
    assignments: [
      {
        questions: [
          {
            text: 'Why does metal feel cold?',
            references: [BORROWED],
            rubric: [{ id: 'k', key: 'a', text: idea, points: 1 }],
            answers: [
              { text: BORROWED, keyPoints: ['k'] },
              { text: `I think ${WRONG}, by thermal energy`, keyPoints: [] },
              { text: 'No idea', keyPoints: [] },
            ],
          },
        ],
      },
    ],
  });
}

test('no PDF has another student’s name, identifier, answer or comment, in its text, its metadata or its name', async () => {
  const students = NAMES_IN_MANY_SCRIPTS.map((name, place) => ({ name, number: String(880_100 + place) }));
  const answers = students.map((_, place) => (place % 2 ? correct : incorrect)(`answer${place}end`));
  const { api, assignmentId, studentIds, comment, zip } = handBack({
    students,
    assignments: [{ questions: [{ answers }] }],
  });
  for (const [place, { name, number }] of students.entries()) {
    comment([...students.keys()], `Ask ${name} (${number}).`);
    await api.scripts.setOverallComment({ assignmentId, studentId: studentIds[place], text: `overall${place}end` });
  }
  const { names, texts, pdfs } = await zip({ references: true });
  expect(names).toEqual(students.map(({ name }) => `${name.normalize()} - feedback.pdf`));
  for (const [place, text] of texts.entries()) {
    const { info } = await (await getDocumentProxy(new Uint8Array(pdfs[place]))).getMetadata();
    const all = `${text} ${JSON.stringify(info)}`;
    const found = students.map(({ name, number }, other) =>
      [...name.normalize().split(' '), number, `answer${other}end`, `overall${other}end`].map((data) =>
        all.includes(data),
      ),
    );
    expect(found).toEqual(found.map((data, other) => data.map(() => other === place)));
  }
});

test('a reference and a key point taken from an answer reach only its author, until the teacher releases them', async () => {
  const { zip, plan, request } = start();
  const { texts } = await zip({ references: true });
  expect(texts.map((text) => text.includes('my fingers'))).toEqual([true, false, false]);
  expect(texts[1]).toContain('Missing: wording not shown (0 / 1)');
  const printed = Buffer.from(sheetsToPrint(request({ references: true })).file.bytes).toString();
  expect(printed.split('<article>').map((sheet) => sheet.includes('my fingers'))).toEqual([false, true, false, false]);

  const { heldBack } = await plan({ references: true });
  expect(heldBack).toMatchObject([
    { kind: 'key point', instead: null, students: 2 },
    { kind: 'reference', instead: null, students: 2 },
  ]);
  const [, text] = (await zip({ references: true, released: [heldBack[0].id] })).texts;
  expect(text).toContain('Missing: Warmth runs out of my fingers (0 / 1)');
  expect(text).not.toContain('spoon');
});

test('comments and reasons lose a classmate’s name and keep the reader’s own', async () => {
  const { api, assignmentId, studentIds, comment, zip } = start();
  comment([0, 1, 2], 'Well done, Priya Tomasz');
  await api.scripts.setOverallComment({ assignmentId, studentId: studentIds[2], text: 'Write to praman@example.edu' });
  const adjustment = { points: 1, reason: 'Shared with Tomasz Wójcik' };
  await api.studentPolicies.set({ assignmentId, studentId: studentIds[2], excused: false, adjustment });
  const { texts } = await zip();
  expect(texts[0]).toContain('Well done, Priya [name]');
  expect(texts[1]).toContain('Well done, [name] Tomasz');
  expect(texts[2]).toMatch(/Write to \[id\].*Well done, \[name\].*Shared with \[name\]/);
  expect(texts[2]).not.toMatch(/Priya|Tomasz|Wójcik|praman/);
});

test('a comment that quotes an answer reaches only its author, but one that quotes a term reaches all', async () => {
  const { comment, zip } = start();
  comment([1, 2], `It is not so that "${WRONG}".`);
  comment([1, 2], 'Use the term "thermal energy".');
  const { texts } = await zip();
  expect(texts.map((text) => text.includes('It is not so'))).toEqual([false, true, false]);
  expect(texts[2]).toContain('Use the term "thermal energy".');
});

test('a name that a question is about stays', async () => {
  const { comment, zip } = handBack({
    students: [{ name: 'Ingrid Halvorsen' }, { name: 'Tomasz Wójcik' }],
    assignments: [
      {
        questions: [{ text: 'Ingrid says that ice sinks. Is she right?', answers: [correct('No'), incorrect('Yes')] }],
      },
    ],
  });
  comment([1], 'Here Ingrid is wrong, as Ingrid Halvorsen saw.');
  expect((await zip()).texts[1]).toContain('Here Ingrid is wrong, as [name] saw.');
});

test('words that three students wrote are nobody’s, in a key point or quoted in a comment', async () => {
  const idea = 'The wall pushes back on the skater';
  const texts = [idea, `${idea} too`, `I think ${idea}`, 'Friction'];
  const { comment, zip } = handBack({
    students: texts.map((_, place) => ({ name: `Robin ${place}` })),
    assignments: [
      {
        questions: [
          {
            rubric: [{ id: 'k', key: 'q', text: idea, points: 1 }],
            answers: texts.map((text) => ({ text, keyPoints: [] })),
          },
        ],
      },
    ],
  });
  comment([3], 'Say that "the wall pushes back".');
  expect((await zip()).texts[3]).toContain(`Missing: ${idea} (0 / 1) Comment: Say that "the wall pushes back".`);
});

test('the words of marking stay in a class whose names are such words', async () => {
  const names = ['Ingrid Halvorsen', 'Mark Evans', 'Max Power', 'Bill Good', 'An Do'];
  const { comment, zip } = handBack({
    students: names.map((name) => ({ name })),
    assignments: [{ questions: [{ answers: names.map(() => correct('Yes')) }] }],
  });
  const kept = ['Full Marks for this', 'Mark: 1/2', 'Max 2 points here.', 'Very Good!', 'Do an experiment.'];
  for (const text of [...kept, 'I gave Max 2 points.', 'Ask Mark.', 'An Do can help.']) comment([0], text);
  const [text] = (await zip()).texts;
  for (const shown of [...kept, 'I gave [name] 2 points.', 'Ask [name].', '[name] can help.'])
    expect(text).toContain(`Comment: ${shown}`);
});
