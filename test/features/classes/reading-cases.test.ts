// Every file of answers among the reading cases, through the app's import.
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IDENTIFIERS } from '../../../src/answers/students/identifiers';
import { classesIn } from '../../../src/features/classes/store';
import { openImport, spawnBuiltWorker, startApi } from '../../support/api';
import { runCommand } from '../../support/command';
import { fileWith, lines } from '../../tracing/import/helpers';

const pathOf = (name: string) => resolve('test/fixtures/reading', name);

interface Case {
  file: string;
  /** Each student's answers in order, with the status in brackets where there is no text. */
  answers: Record<string, string[]>;
  /** If the file has more than are listed. */
  students?: number;
  questions?: object[];
}

const WORKSHEET = { 'Ana Silva': ['it is less dense'], 'Rui Costa': ['it is cold'], 'Eva Lopes': ['(absent)'] };

const CASES: Case[] = [
  { file: 'utf8-one-accent.csv', answers: { 'José Ray': ['It conducts the heat away.'] }, students: 21 },
  {
    file: 'same-roll-number.csv',
    answers: { 'Ann Lee': ['less dense'], 'Bo Ray': ['air inside it'], 'Cy Tan': ['it is cold'] },
  },
  { file: 'name-asked-as-question.csv', answers: { 'Ann Leeward': ['less dense'], 'Boris Rayner': ['air inside'] } },
  {
    file: 'question-taken-as-id.csv',
    answers: { 'Ann Lee': ['it melts', 'hydrogen', '6', 'less dense'], 'Bo Ray': ['it is hot', 'oxygen', '6', 'air'] },
  },
  {
    file: 'moodle-responses-it.csv',
    answers: { 'Ana Silva': ['it is less dense', 'water'], 'Rui Costa': ['it is cold', 'ice'] },
    questions: [
      { text: 'Why ice floats?', references: ['less dense'] },
      { text: 'What is H2O?', references: ['water'] },
    ],
  },
  {
    file: 'moodle-polish.csv',
    answers: { 'Ola Nowak': ['druga próba', '(blank)'], 'Jan Lis': ['lód jest lżejszy', '(blank)'] },
  },
  { file: 'moodle-worksheet-it.csv', answers: WORKSHEET },
  { file: 'moodle-worksheet-nl.csv', answers: WORKSHEET },
  { file: 'canvas-es.csv', answers: { 'Ana Silva': ['segundo intento'] } },
  { file: 'msforms-spanish.csv', answers: { 'Ana Gil': ['es menos denso'], 'Luis Paz': ['por el aire'] } },
  { file: 'moodle-shuffled-choices.csv', answers: { 'F0 L0': ['copper'], 'F1 L1': ['copper'], 'F2 L2': ['copper'] } },
  {
    file: 'canvas-group.csv',
    answers: { 'Ann Lee': ['less dense', '(not-asked)'], 'Bob Roy': ['(not-asked)', 'it is lighter'] },
    questions: [{ points: 2 }, { points: 2 }],
  },
  {
    file: 'canvas-blanks.csv',
    answers: {
      'Ann Lee': ['light; its molecules, frozen, are further apart', 'Cold, hard; Clear'],
      'Bob Roy': ['(blank)', '(blank)'],
    },
  },
  { file: 'moodle-worksheet-stripped.csv', answers: { 'Ann Lee': ['It is less dense'], 'Bob Roy': ['(attachment)'] } },
  {
    file: 'd2l-attempt-details.csv',
    answers: { 'Ann Lee': ['It is less dense', 'Paris'], 'Bob Roy': ['It is cold', 'Lyon'] },
  },
  { file: 'struck-out.csv', answers: { 'Bo Ray': ['It is less dense'] }, students: 2 },
  { file: 'formats.xlsx', answers: { '00417': ['50%'], '00418': ['1/3'] }, students: 5 },
];

/** Imports the file as the screen does when nothing has to be asked. */
async function importIntoApp(file: string) {
  const { api, services } = startApi({ spawn: spawnBuiltWorker });
  const paths = [pathOf(file)];
  expect(await api.classImports.recognise({ paths })).toMatch(/^(?:export|class-table)$/);
  const { importId, refusal, doubts } = await openImport(api, { paths });
  expect([refusal, doubts]).toEqual([null, []]);
  const { classId } = await api.classImports.store({ importId });
  const { students, assignments } = classesIn(services.workspace).record(classId);
  return { api, classId, students, assignment: assignments[0] };
}

const shown = ({ text, status }: { text: string; status: string }) => text || `(${status})`;

describe.each(CASES)('$file', ({ file, answers, students: count = Object.keys(answers).length, questions = [] }) => {
  test('is read rightly', async () => {
    const { students, assignment } = await importIntoApp(file);
    const stored = students.map((student) => ({
      names: [student.name, ...IDENTIFIERS.map((kind) => student[kind])],
      answers: assignment.questions.map(({ id }) =>
        shown(assignment.answers.find((answer) => answer.studentId === student.id && answer.questionId === id)!),
      ),
    }));
    const answersOf = (name: string) => stored.filter(({ names }) => names.includes(name)).map((own) => own.answers);
    expect(students).toHaveLength(count);
    for (const [name, expected] of Object.entries(answers)) expect(answersOf(name), name).toEqual([expected]);
    expect(assignment.questions.slice(0, questions.length)).toMatchObject(questions);
  });
});

test('José Ray gets his mark in the gradebook', async () => {
  const { api, students, assignment } = await importIntoApp('utf8-one-accent.csv');
  const { id } = students.find(({ name }) => name === 'José Ray')!;
  const answer = assignment.answers.find(({ studentId }) => studentId === id)!;
  await api.marks.accept({ marks: [{ answerId: answer.id, mark: 'correct' }] });
  const path = pathOf('utf8-one-accent-gradebook.csv');
  const { file } = await api.exports.gradebook({ assignmentId: assignment.id, path, options: { column: 5 } });
  expect(await file!.text()).toContain('"Ray, José",5000,00400,jray,9B,1.00');
});

test('two students with one roll number are found again, each with her own answer', async () => {
  const { api } = await importIntoApp('same-roll-number.csv');
  const { importId } = await openImport(api, { paths: [pathOf('same-roll-number.csv')] });
  const preview = await api.classImports.preview({ importId });
  expect(preview).toMatchObject({ unchanged: 3, added: 0, changes: [], students: Array(3).fill({ doubt: null }) });
});

test.each([
  ['log', 'student,question,skill,answer,correct', 'ann,Q1,Heat,Metal conducts heat away,1'],
  [
    'class-table',
    'student,question,skill,answer,reference,correct',
    'ann,Q1,Heat,Metal conducts heat away,Conduction,1',
  ],
  ['class-table', 'Name,Topic,Why does ice float?', 'Ann Lee,Heat,It is less dense than water'],
])('the app and convert both take for a %s: %s', async (kind, ...rows) => {
  const path = fileWith(lines(...rows));
  const { api } = startApi({ spawn: spawnBuiltWorker });
  expect(await api.classImports.recognise({ paths: [path] })).toBe(kind);
  const { stdout } = await runCommand(['convert', path]);
  expect(stdout.split('\n')[0]).toBe(
    kind === 'log' ? 'student,skill,item,time,correct' : 'student,question,answer,status',
  );
});

test('convert refuses a layout that it does not understand, and its flags then read it', async () => {
  const path = fileWith(lines('Pavardė,Vardas,E-mail,Būsena,Ats. 1', 'Kaz,Ona,o@x.lt,Baigta,ledas lengvesnis'));
  const refused = await runCommand(['convert', path]);
  expect([refused.code, refused.stdout]).toEqual([1, '']);
  expect(refused.stderr).toMatch(/"Pavardė", "Vardas", "Būsena".*--column student=.*--column answers=/);
  const { stdout } = await runCommand(['convert', path, '--column', 'student=2,1', '--column', 'answers=5']);
  expect(stdout).toBe('student,question,answer,status\nOna Kaz,Ats. 1,ledas lengvesnis,answered\n');
});
