import { expect, test } from 'vitest';
import { exportFile } from '../../../src/classroom/export/export-file';
import type { FileChoice } from '../../../src/classroom/export/types';
import { analyse } from '../../../src/classroom/results/analyse';
import { readMarkBook } from '../../../src/features/exports/store';
import { fillGradebook } from '../../../src/features/exports/tasks';
import { startApi } from '../../support/api';
import { feedbackSheets } from '../../support/feedback';
import { seedClass } from '../../support/seed-class';
import { csvRows } from '../../support/tables';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf } from './teacher';

const right = { text: 'Yes', mark: 'correct' } as const;
const wrong = { text: 'No', mark: 'incorrect' } as const;

/** 9C has not sat the quiz, and one student of 9B was absent. */
function start() {
  const workspaceFolder = temporaryFolder();
  const people = ['Ann Lee 9A', 'Bo Ray 9A', 'Ann Lee 9B', 'Di Paz 9B', 'Ed Kim 9C', 'Flo Orr 9C'];
  const record = seedClass(workspaceFolder, {
    students: people.map((person, at) => ({
      name: person.slice(0, -3),
      section: person.slice(-2),
      canvasId: String(11 + at),
      number: String((at % 2) + 1),
      email: `${at}@example.org`,
    })),
    assignments: [
      {
        questions: [
          { points: 2, answers: [right, wrong, right, null, null, null] },
          { points: 4, answers: [right, '', wrong, null, null, null] },
        ],
      },
    ],
  });
  const { api, services } = startApi({ workspaceFolder });
  const assignmentId = record.assignments[0].id;
  const book = (section?: string) => readMarkBook(services.workspace, { assignmentId, section });
  async function file(choice: FileChoice, section?: string) {
    const { name, bytes } = await exportFile(book(section), choice);
    return { name, text: Buffer.from(bytes).toString() };
  }
  return { api, assignmentId, record, book, file };
}

test.each(['students', 'answers'] as const)(
  'the %s table ends in the section, and a filter only drops rows',
  async (kind) => {
    const { file } = start();
    const [header, ...rows] = csvRows((await file({ kind })).text);
    expect(header.at(-1)).toBe('section');
    const { name, text } = await file({ kind }, '9B');
    expect(name).toMatch(/^Quiz 1 \(9B\) /);
    expect(csvRows(text)).toEqual([header, ...rows.filter((row) => row.at(-1) === '9B')]);
    expect(new Set(rows.map((row) => row.at(-1)))).toEqual(new Set(['9A', '9B', '9C']));
  },
);

test('feedback sheets name the section, and there are none for one that has not sat the quiz', () => {
  const { book } = start();
  const sectionsOn = (section?: string) => feedbackSheets(book(section)).match(/(?<=<bdi>)9[ABC]/g);
  expect(sectionsOn()).toEqual(['9A', '9A', '9B', '9B']);
  expect(sectionsOn('9A')).toEqual(['9A', '9A']);
});

test("Moodle gets one section's totals, and never by a number that another section has too", async () => {
  const { file } = start();
  const { text } = await file({ kind: 'moodle-import', identifier: 'email' }, '9B');
  expect(csvRows(text).slice(1)).toEqual([['2@example.org', '2']]);
  await expect(file({ kind: 'moodle-import', identifier: 'number' }, '9B')).rejects.toThrow('their own ID number');
});

test("a gradebook's other sections stay as they are, and are not missing", async () => {
  const { book } = start();
  const top = ['Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (401)', '    Points Possible,,,,,6.00'];
  const rows = ['"Lee, Ann",11,,,9A,1.00', '"Lee, Ann",13,,,9B,', '"Paz, Di",14,,,9B,'];
  const send = (section?: string) =>
    fillGradebook({ book: book(section), path: fileOf([...top, ...rows]), options: {} });
  const { preview, file } = await send('9B');
  expect(preview.rows.map(({ outcome }) => outcome)).toEqual(['other-section', 'filled', 'absent']);
  expect(preview.missing).toEqual([]);
  expect(Buffer.from(file!.bytes).toString()).toBe([...top, ...rows.with(1, `${rows[1]}2.00`)].join('\n'));
  expect((await send()).preview.missing.map(({ name }) => name)).toEqual(['Bo Ray']);
});

test('the summary and the means leave out a section that has not sat the quiz', async () => {
  const { api, assignmentId, record, book } = start();
  expect(await api.exports.summary({ assignmentId })).toMatchObject({
    standings: { marked: 3, absent: 1 },
    sectionsNotSitting: ['9C'],
  });
  expect((await api.exports.summary({ assignmentId, section: '9A' })).standings).toMatchObject({
    marked: 2,
    absent: 0,
  });

  const means = () => analyse(book()).bySection.rows.map((row) => row.means.map(({ mean }) => mean));
  expect(analyse(book()).bySection.sections).toEqual(['9A', '9B']);
  expect(means()).toEqual([
    [1, 2],
    [2, 0],
    [3, 2],
  ]);
  await api.questions.update({ id: record.assignments[0].questions[1].id, voided: 'dropped' });
  expect(means()).toEqual([
    [1, 2],
    [1, 2],
  ]);
});
