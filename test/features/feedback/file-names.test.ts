import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { SeedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct } from '../exports/mark-books';
import { handBack } from './hand-back';

const classOf = (students: SeedClass['students']) =>
  handBack({ students, assignments: [{ questions: [{ answers: students.map((_, at) => correct(`answer ${at}`)) }] }] });

function written(name: string, content: string | Uint8Array) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

function worksheet(rows: string[], extraHeading = '') {
  const header = `Identifier,Full name,Email address,Status,${extraHeading}Grade,Maximum grade,Last modified (grade)`;
  const lines = rows.map((row) => `${row},Submitted for grading,${extraHeading},1.00,-`);
  return { kind: 'moodle' as const, path: written('Grades.csv', [header, ...lines].join('\n')), matches: {} };
}

const submissions = (...names: string[]) => ({
  kind: 'canvas' as const,
  path: written('submissions.zip', zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array(1)])))),
});

test('names to hand out differ on any system, and are safe on Windows', async () => {
  const names = ['A/B', 'a:b', '../../up', 'Con. Smith', '???', '\u202efdp.exe', '王'.repeat(100), '王'.repeat(101)];
  const namesakes = ['2041', '2042'].map((number) => ({ name: 'Min-jun Park', number }));
  const { fileNames } = await classOf([...names.map((name) => ({ name })), ...namesakes]).plan();
  expect(new Set(fileNames.map((name) => name.toLowerCase())).size).toBe(10);
  for (const name of fileNames) {
    expect(name).toMatch(/^(?!con\.)[^.~ ][^<>:"/\\|?*\u202e]* - feedback\.pdf$/i);
    expect(Buffer.byteLength(name)).toBeLessThan(128);
  }
  expect(fileNames.slice(-2)).toEqual(['Min-jun Park (2041) - feedback.pdf', 'Min-jun Park (2042) - feedback.pdf']);
});

test('Moodle’s names come from the worksheet, and a doubtful row gets nothing until the teacher says who it is', async () => {
  const { plan, zip, studentIds } = classOf([
    { name: 'ann_9_lee', email: 'ann@example.edu' },
    { name: 'Josef Muñoz' },
    { name: 'Cy Tan' },
  ]);
  const naming = worksheet(['Participant 9307,Ann Lee,ann@example.edu', 'Participant 9308,José Muñoz,jm@example.edu']);
  expect(await plan({ naming })).toMatchObject({
    fileNames: ['ann 9 lee_9307_assignsubmission_file_feedback.pdf'],
    passedOver: ['Josef Muñoz', 'Cy Tan'].map((name) => ({ name, reason: 'not-in-lms' })),
    doubtful: [{ line: 3, candidates: [{ id: studentIds[1] }] }],
  });
  const { names, texts } = await zip({ naming: { ...naming, matches: { 3: studentIds[1] } } });
  expect(names[1]).toBe('Josef Muñoz_9308_assignsubmission_file_feedback.pdf');
  expect(texts[1]).toContain('answer 1');
});

test('a file that could send a PDF to the wrong student is refused', async () => {
  const { plan } = classOf([{ name: 'Ann Lee' }, { name: 'Bo Ray' }]);
  const twice = worksheet(['Participant 1,Ann Lee,', 'Participant 1,Bo Ray,']);
  await expect(plan({ naming: twice })).rejects.toThrow('repeats participant 1');
  await expect(plan({ naming: worksheet(['Participant 1,Ann Lee,'], 'Group,') })).rejects.toThrow('whole group');
  const path = written('other.csv', 'name,mark\nAnn Lee,1');
  await expect(plan({ naming: { ...twice, path } })).rejects.toThrow('not a Moodle grading worksheet');
  await expect(plan({ naming: { kind: 'canvas', path } })).rejects.toThrow('not a whole zip');
  await expect(plan({ naming: submissions('leeann_11_text.html') })).rejects.toThrow('has no PDF');
});

test('Canvas’s names answer the PDF that each student uploaded', async () => {
  const { plan } = classOf([
    { name: 'Ann Lee', canvasId: '11' },
    { name: '12', canvasId: '13' },
    { name: 'Cy Tan', canvasId: '14' },
  ]);
  const naming = submissions('leeann_LATE_11_501_lab_2.pdf', 'raybo_13_502_Lab.PDF', 'tancy_14_503_lab.docx');
  expect(await plan({ naming })).toMatchObject({
    fileNames: ['Ann Lee_11_501_feedback.pdf', 'Student 12_13_502_feedback.pdf'],
    passedOver: [{ name: 'Cy Tan', reason: 'not-in-lms' }],
  });
});
