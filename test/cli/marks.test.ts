import { expect, test, vi } from 'vitest';
import { classesIn } from '../../src/features/classes/store';
import { readMarkBooks } from '../../src/features/exports/store';
import { startApi } from '../support/api';
import { runCommand } from '../support/command';
import { seedClass } from '../support/seed-class';
import { csvRows } from '../support/tables';
import { temporaryFolder } from '../support/temporary-folder';

const marks = (home: string, ...args: string[]) => runCommand(['marks', ...args], { TRACEMARK_HOME: home });

async function twoClasses(secondName = 'Année 10') {
  const home = temporaryFolder();
  const first = seedClass(home, {
    students: [
      { name: 'Ann Lee', number: '007' },
      { name: 'Bo Ray', number: '008' },
    ],
    assignments: [
      { name: 'Forces', questions: [{ text: 'Why?', points: 2, answers: [{ text: '=m*a', mark: 'partial' }, null] }] },
      { name: 'Heat, again', questions: [{ text: 'How?', answers: ['It\nflows', ''] }] },
    ],
  });
  const second = seedClass(home, {
    students: [{ name: 'Di Fox', email: 'di@example.org' }],
    assignments: [{ name: 'Cells', questions: [{ text: 'What?', answers: [{ text: 'A wall', mark: 'correct' }] }] }],
  });
  const { api, services } = startApi({ workspaceFolder: home });
  await api.classes.update({ id: second.id, name: secondName });
  return { home, api, services, first, second };
}

test("a class's rows are those of its Answers CSVs, then the class and the assignment", async () => {
  const { home, api, first } = await twoClasses();
  const expected = [];
  for (const { id, name } of first.assignments) {
    const { file } = await api.exports.file({ assignmentId: id, choice: { kind: 'answers' } });
    const [header, ...rows] = csvRows(await file.text());
    expected[0] = [...header, 'class', 'assignment'];
    expected.push(...rows.map((row) => [...row, 'Year 9', name]));
  }
  const { stdout, code } = await marks(home, 'Year 9');
  expect({ code, rows: csvRows(stdout) }).toEqual({ code: 0, rows: expected });
  expect(stdout.split('\n')[1]).toBe('Ann Lee,Q1,"\'=m*a",answered,partial,1,2,single,,,Why?,007,Year 9,Forces');
});

test('every class is printed under one header, with the identifiers of all', async () => {
  const { home } = await twoClasses();
  expect(csvRows((await marks(home)).stdout).map((row) => [row[0], ...row.slice(-4)])).toEqual([
    ['student', 'student number', 'email', 'class', 'assignment'],
    ['Ann Lee', '007', '', 'Year 9', 'Forces'],
    ['Bo Ray', '008', '', 'Year 9', 'Forces'],
    ['Ann Lee', '007', '', 'Year 9', 'Heat, again'],
    ['Bo Ray', '008', '', 'Year 9', 'Heat, again'],
    ['Di Fox', '', 'di@example.org', 'Année 10', 'Cells'],
  ]);
});

test('a name is found in any letter case, and an unknown one is refused with the names there are', async () => {
  const { home } = await twoClasses();
  expect(csvRows((await marks(home, 'ANNE\u0301E 10')).stdout)).toHaveLength(2);
  expect(await marks(home, 'Year 8')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'tracemark: No class is called "Year 8". The workspace has "Year 9", "Année 10".\n',
  });
});

test('two classes of one name are not guessed between', async () => {
  const { home, first, second } = await twoClasses('Year 9');
  expect(await marks(home, 'Year 9')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`${first.id}, ${second.id}`),
  });
  expect(csvRows((await marks(home, second.id)).stdout).map(([student]) => student)).toEqual(['student', 'Di Fox']);
});

test('an empty workspace gives the header alone', async () => {
  expect((await marks(temporaryFolder())).stdout).toBe(
    'student,question,answer,status,mark,points,maximum,how marked,key points,comments,question text,class,assignment\n',
  );
});

test('a class that another process deletes meanwhile is read whole', async () => {
  const { home, services, second } = await twoClasses();
  const { database } = startApi({ workspaceFolder: home }).services.workspace;
  const classes = classesIn(services.workspace);
  const students = classes.students.bind(classes);
  vi.spyOn(classes, 'students').mockImplementation((id) => {
    database.run('DELETE FROM classes WHERE id = ?', second.id);
    return students(id);
  });
  expect(readMarkBooks(services.workspace).map(({ assignment }) => assignment.answers.length)).toEqual([2, 2, 1]);
  expect(classes.list()).toHaveLength(1);
});

test('--section prints one section, and names those that there are if it finds none', async () => {
  const home = temporaryFolder();
  seedClass(home, {
    students: [
      { name: 'Ann Lee', section: 'Lab 2, Science 9A' },
      { name: 'Bo Ray', section: 'Science 9B' },
    ],
    assignments: [{ questions: [{ answers: ['a', 'b'] }] }],
  });
  expect(csvRows((await marks(home, '--section', '9a')).stdout).map((row) => [row[0], ...row.slice(-3)])).toEqual([
    ['student', 'class', 'assignment', 'section'],
    ['Ann Lee', 'Year 9', 'Quiz 1', 'Lab 2, Science 9A'],
  ]);
  const { code, stderr } = await marks(home, '--section', '9C');
  expect(code).toBe(1);
  expect(stderr).toContain('No section is called "9C". There are "Lab 2", "Science 9A"');
});
