import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindOfFiles } from '../../../src/answers/file-kind';
import type { ClassRecord } from '../../../src/classroom/types';
import { classesIn } from '../../../src/features/classes/store';
import { read } from '../../../src/features/classes/tasks';
import { marksIn } from '../../../src/features/marking/store';
import { fixtureLog, openImport, openImportHere, startApi } from '../../support/api';
import { seedClass, type SeedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { workbook } from '../../tracing/import/helpers';

const fixture = (name: string) => resolve('test/fixtures/answers', name);
const CANVAS = fixture('canvas-classic-student-analysis.csv');
const worksheet = (question: number) => fixture(`moodle-worksheet-q${question}.csv`);

function table(...lines: string[]) {
  const path = join(temporaryFolder(), 'quiz.csv');
  writeFileSync(path, lines.join('\n'));
  return path;
}

function start(seed?: SeedClass) {
  const workspaceFolder = temporaryFolder();
  const seeded = seed && seedClass(workspaceFolder, seed);
  const { api, services } = startApi({ workspaceFolder });
  const { workspace } = services;
  type Preview = Omit<Parameters<typeof api.classImports.preview>[0], 'importId'>;

  async function preview(paths: string[], input: Preview = {}) {
    const importId = await openImportHere(workspace, paths);
    const shown = await api.classImports.preview({ importId, ...input });
    const store = async () => {
      const stored = await api.classImports.store({ importId, ...shown.target, choices: input.choices });
      const record = classesIn(workspace).record(stored.classId);
      for (const { questions, answers } of record.assignments) {
        expect(answers).toHaveLength(questions.length * record.students.length);
      }
      return record;
    };
    return { ...shown, store };
  }
  const accept = async (paths: string[], input?: Preview) => (await preview(paths, input)).store();
  return { api, workspace, preview, accept, seeded: seeded as ClassRecord };
}

const textsOf = ({ assignments }: ClassRecord) =>
  assignments.at(-1)!.answers.map(({ status, text }) => (status === 'absent' ? null : text));

describe('a dropped file', () => {
  const kindOf = (...lines: string[]) => kindOfFiles([table(...lines)]);

  test('goes to a class if it holds answers, students or questions', async () => {
    for (const name of readdirSync(fixture(''))) {
      const kind = await kindOfFiles([fixture(name)]);
      if (/^(canvas|moodle|google|microsoft|blackboard)/.test(name)) expect(kind, name).toBe('export');
      else expect(kind, name).toMatch(/^(class-table|export)$/);
    }
    expect(await kindOf('student,question,answer,score', 'ann,Q1,Metal conducts heat,1')).toBe('class-table');
    expect(await kindOf('name,Q1', 'Ann Lee,12', 'Bo Diaz,13')).toBe('class-table');
    expect(await kindOf('kim,ne', 'Zoë,The metal takes heat from my hand')).toBe('class-table');
  });

  test('does not if it is a log', async () => {
    for (const name of readdirSync(fixtureLog(''))) expect(await kindOfFiles([fixtureLog(name)]), name).toBe('log');
    expect(await kindOf('user_id,problem_id,skill_id,correct,answer_text', '1,2,3,1,seven')).toBe('log');
    expect(await kindOf('Timestamp,student,skill,correct', '2026-03-10,ann,Adding up,1')).toBe('log');
    expect(await kindOf('student,tema,bien', 'ann,a,1', 'ann,b,0', 'ann,a,1')).toBe('unknown');
  });
});

describe('a first import', () => {
  test('names the class and the assignment, and stores what the preview counted', async () => {
    const { api, workspace } = start();
    const importId = await openImportHere(workspace, [CANVAS, fixture('roster.csv'), fixture('questions.csv')]);
    const preview = await api.classImports.preview({ importId });
    expect(preview).toMatchObject({ target: {}, className: 'My class', added: 21 });
    expect(preview.questions[1].counts).toEqual({
      answered: 6,
      blank: 1,
      absent: 1,
      attachment: 0,
      'not-asked': 0,
      paper: 0,
    });
    expect(await api.classes.list()).toEqual([]);

    const { classId, assignmentId } = await api.classImports.store({ importId, assignmentName: 'Heat' });
    const assignment = await api.assignments.get({ id: assignmentId! });
    expect(assignment).toMatchObject({ name: 'Heat', counts: { marked: 0, unmarked: 20, blank: 1, absent: 3 } });
    expect(new Date(assignment.date).toISOString()).toMatch(/^2026-03-10/);
    expect(assignment.questions[2]).toMatchObject({ points: 1, references: ['One half of the offspring.'] });
    expect((await api.classes.get({ id: classId })).students.map(({ displayName }) => displayName)).toContain(
      '小雨 王',
    );
  });

  test('reads a paste in a worker, by the chosen columns, and keeps no copy of it', async () => {
    const { api, workspace } = start();
    const pasted = 'kim\tne\nZoë\t=1/2\nİpek\t0012';
    const refused = await read({ paths: [table(pasted)], options: {} });
    expect(refused).toMatchObject({ submissions: null, table: { header: ['kim', 'ne'] } });
    const layout = { shape: 'wide' as const, name: 0, questions: [1] };
    const { importId } = await openImport(api, { paths: [], pasted, options: { layout } });
    expect(await api.classImports.rows({ importId })).toMatchObject([
      { name: 'Zoë', answers: [{ text: '=1/2' }] },
      { name: 'İpek', answers: [{ text: '0012' }] },
    ]);
    expect(readdirSync(workspace.temporaryFolder())).toEqual([]);
  });

  test('asks whether two files mean one student, and joins their work when told', async () => {
    const roster = table('name,email', 'Ann Lee,ann@example.edu', 'Di Roy,di@example.edu');
    const paths = [table('name,Q1,Q2', 'Di Roi,one,', 'Ann Lee,two,three'), roster];
    const asked = await read({ paths, options: {} });
    expect(asked.doubts).toMatchObject([
      { position: 2, name: 'Di Roi', candidates: [{ position: 1, name: 'Di Roy' }] },
    ]);
    expect(asked.submissions!.students).toHaveLength(3);
    const { api, workspace } = start();
    const { importId } = await openImport(api, { paths, sameness: { 2: 1 } });
    const record = classesIn(workspace).record((await api.classImports.store({ importId })).classId);
    expect(record.students.map(({ name }) => name)).toEqual(['Ann Lee', 'Di Roy']);
    expect(textsOf(record)).toEqual(['two', 'one', 'three', '']);
    expect((await read({ paths, options: {}, sameness: { 2: 0 } })).refusal).toContain('Add them again');
  });

  test('stores 10,000 answers, awkward text included', async () => {
    const { api, workspace } = start();
    const QUESTIONS = ['Q1', 'Q2', 'Q3', 'Q4', 'Q5'];
    const rows = Array.from({ length: 2000 }, (_, row) => [`s${row}`, ...QUESTIONS.map((label) => `a${row}-${label}`)]);
    // A zero and half of a surrogate pair, as a workbook writes them.
    rows[0][1] = '"a"\\_x0000__xD83D_ 😀';
    const path = join(temporaryFolder(), 'quiz.xlsx');
    writeFileSync(path, workbook({ Quiz: [['student', ...QUESTIONS], ...rows] }));
    const { importId } = await openImport(api, { paths: [path] });
    const texts = textsOf(classesIn(workspace).record((await api.classImports.store({ importId })).classId));
    expect([texts.length, texts[0], texts.at(-1)]).toEqual([10_000, '"a"\\\uFFFD\uFFFD 😀', 'a1999-Q5']);
  });
});

describe('importing again', () => {
  const HEADER = 'name,Q1';
  const marked: SeedClass = {
    students: ['Ann Lee', 'Bo Diaz', 'Cy Wu', 'Di Roy', 'Ed Fox', 'Flo Kay'].map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            answers: [{ text: 'one', mark: 'correct' }, { text: 'two', mark: 'partial' }, 'three', null, 'five', 'six'],
          },
        ],
      },
    ],
  };
  const late = () =>
    table(HEADER, 'Ann Lee,one', 'Bo Diaz,two again', 'Cy Wu,three', 'Di Roy,late', 'Gus Oti,newcomer');

  test('finds the assignment, adds late work, and keeps marks, marked texts and missing students', async () => {
    const { preview, seeded } = start(marked);
    const shown = await preview([late()]);
    expect(shown).toMatchObject({ target: { assignmentId: seeded.assignments[0].id }, added: 2, marksKept: 2 });
    expect(shown.changes).toMatchObject([{ before: 'two', after: 'two again', guard: 'marked', replace: false }]);
    const record = await shown.store();
    expect(textsOf(record)).toEqual(['one', 'two', 'three', 'late', 'five', 'six', 'newcomer']);
    expect(record.assignments[0].answers.slice(0, 2)).toEqual(seeded.assignments[0].answers.slice(0, 2));
  });

  test('takes the new text of a marked answer only when told, and the mark goes with the old', async () => {
    const { accept, seeded } = start(marked);
    const record = await accept([late()], { choices: { replace: { [seeded.assignments[0].answers[1].id]: true } } });
    expect(record.assignments[0].answers.slice(0, 2)).toMatchObject([
      { given: { verdict: 'correct' } },
      { text: 'two again', given: null },
    ]);
  });

  test('keeps a mark that was given after the preview', async () => {
    const { preview, workspace, seeded } = start(marked);
    const shown = await preview([table(HEADER, 'Ann Lee,one', 'Bo Diaz,two', 'Cy Wu,changed')]);
    expect(shown.changes).toMatchObject([{ guard: null, replace: true }]);
    marksIn(workspace).give([seeded.assignments[0].answers[2].id], { mark: 'incorrect', origin: 'single' });
    expect((await shown.store()).assignments[0].answers[2]).toMatchObject({
      text: 'three',
      given: { verdict: 'incorrect' },
    });
  });

  test('does not let an older attempt or a blank replace an answer', async () => {
    const { accept, preview } = start();
    const header = 'name,submitted,Q1,Q2';
    const first = await accept([table(header, 'Ann Lee,2026-03-10 10:00,new,b', 'Bo Diaz,2026-03-10 10:00,c,d')]);
    const target = { assignmentId: first.assignments[0].id };
    const shown = await preview([table(header, 'Ann Lee,2026-03-09 10:00,old,b', 'Bo Diaz,2026-03-11 10:00,c,')], {
      target,
    });
    expect(shown.changes.map(({ guard }) => guard).sort()).toEqual(['emptied', 'newer']);
    expect(await shown.store()).toEqual(first);
  });

  test('takes next week’s answers to the same headings for a new assignment of the same class', async () => {
    const { preview, seeded } = start(marked);
    const shown = await preview([table(HEADER, 'Ann Lee,red', 'Bo Diaz,green', 'Cy Wu,blue', 'Gus Oti,pink')]);
    expect(shown.target).toEqual({ classId: seeded.id });
    const record = await shown.store();
    expect(record.assignments[0].answers.at(-1)?.status).toBe('absent');
    expect(textsOf(record)).toEqual(['red', 'green', 'blue', null, null, null, 'pink']);
    expect((await preview([table(HEADER, 'Hal Poe,a', 'Ivy Ng,b')])).target).toEqual({});
  });

  test.each([
    'canvas-classic-student-analysis.csv',
    'canvas-new-quizzes-student-analysis.csv',
    'moodle-responses.csv',
    'google-forms-quiz.csv',
    'microsoft-forms-quiz.xlsx',
    'blackboard-test-download.xls',
    'teacher-wide-windows-1252.csv',
    'plain-long.csv',
  ])('%s is recognised as the work that Canvas gave', async (name) => {
    const { accept, preview } = start();
    const first = await accept([CANVAS, fixture('roster.csv')]);
    const shown = await preview([fixture(name)]);
    expect(shown).toMatchObject({ target: { assignmentId: first.assignments[0].id }, unchanged: 21, changes: [] });
    expect(textsOf(await shown.store())).toEqual(textsOf(first));
  });

  test('asks about a doubtful student, and stores nothing until told', async () => {
    const { preview, accept, workspace, seeded } = start(marked);
    const [path, target] = [table(HEADER, 'Di Roi,late', 'Zed Amu,hello'), { assignmentId: seeded.assignments[0].id }];
    const shown = await preview([path], { target });
    const di = seeded.students[3].id;
    expect(shown.students[0].doubt).toMatchObject({ candidates: [di], decided: false });
    await expect(shown.store()).rejects.toThrow('"Di Roi" may already be in the class');
    await expect(preview([path], { target, choices: { students: { 0: di, 1: di } } })).rejects.toThrow(
      'both be Di Roy',
    );
    expect(classesIn(workspace).record(seeded.id)).toEqual(seeded);
    const record = await accept([path], { target, choices: { students: { 0: di } } });
    expect(textsOf(record).slice(3)).toEqual(['late', 'five', 'six', 'hello']);
    expect((await preview([path])).students[0]).toMatchObject({ id: di, doubt: null });
  });

  test('asks every time about a bare name that two students share', async () => {
    const students = ['1', '2'].map((number) => ({ name: 'Min-jun Park', number }));
    const { accept, preview, seeded } = start({ students, assignments: [] });
    const [path, near] = [table(HEADER, 'Min-jun Park,one'), { classId: seeded.id }];
    await accept([path], { near, choices: { students: { 0: seeded.students[1].id } } });
    expect((await preview([path], { near })).students[0]).toMatchObject({ id: null, doubt: { decided: false } });
  });

  test('keeps late work in the assignment that is open, but not the next quiz', async () => {
    const { preview, seeded } = start(marked);
    const near = { assignmentId: seeded.assignments[0].id };
    expect((await preview([table('name,Q1,Q2', 'Di Roy,late,more')], { near })).target).toMatchObject(near);
    const next = table('name,Q1,Q2', 'Ann Lee,red,a', 'Bo Diaz,green,b', 'Cy Wu,blue,c');
    expect((await preview([next], { near })).target).toEqual({ classId: seeded.id });
  });

  test('builds one assignment from Moodle worksheets, and takes its questions later', async () => {
    const { accept, preview } = start();
    const target = { assignmentId: (await accept([worksheet(1)])).assignments[0].id };
    await accept([worksheet(2)], { near: target });
    // The same name as an earlier file, but another question's answers.
    const namesake = join(temporaryFolder(), 'moodle-worksheet-q2.csv');
    writeFileSync(namesake, readFileSync(worksheet(3)));
    expect((await preview([namesake], { target })).questions[0].place).toBe('new');
    await accept([worksheet(3)], { target });
    const { assignments } = await accept([fixture('questions.csv')]);
    expect(assignments.map(({ questions }) => questions.map(({ text }) => text.slice(0, 6)))).toEqual([
      ['Why do', 'A cart', 'Two Tt'],
    ]);
  });

  test('takes a roster and questions first, and keeps the teacher’s edits when answers come again', async () => {
    const { api, accept } = start();
    const { id: classId, assignments: none } = await accept([fixture('roster.csv')]);
    expect(none).toEqual([]);
    await accept([fixture('questions.csv')], { near: { classId } });
    const [{ questions }] = (await accept([CANVAS])).assignments;
    expect(questions.map(({ references }) => references.length)).toEqual([1, 1, 1]);
    const edited = await api.questions.update({ id: questions[0].id, text: 'Spoons', points: 5 });
    expect((await accept([CANVAS])).assignments).toMatchObject([{ questions: [edited, {}, {}] }]);
  });

  test('leaves out a column that is no question', async () => {
    const { accept } = start();
    const path = table('name,Favourite colour,Q1', 'Ann Lee,red,one');
    await expect(accept([path], { choices: { questions: { 0: 'left-out', 1: 'left-out' } } })).rejects.toThrow('Keep');
    expect(textsOf(await accept([path], { choices: { questions: { 0: 'left-out' } } }))).toEqual(['one']);
  });
});

describe('editing', () => {
  const rubric = ['q', 'w', 't'].map((key) => ({ id: key, key, text: `Point ${key}`, points: 1 }));
  const seed: SeedClass = {
    students: ['A', 'B', 'C', 'D'].map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            points: 3,
            rubric,
            answers: [
              { text: 'all', mark: 'correct', keyPoints: ['q', 'w', 't'] },
              { text: 'one', mark: 'partial', keyPoints: ['q'] },
              { text: 'overridden', mark: 'partial', points: 2.4 },
              { text: 'plain', mark: 'partial' },
            ],
          },
          { skills: ['Heat'], answers: ['a', '', null, null] },
        ],
      },
    ],
  };

  function editing() {
    const started = start(seed);
    const [assignment] = started.seeded.assignments;
    const { id } = assignment.questions[0];
    return { ...started, assignment, id };
  }

  test('refuses review’s own keys and repeats, and offers the free ones', async () => {
    const { api, id } = editing();
    for (const key of [...'123acEghjknprsuxyz?', '', 'qq']) {
      const update = api.questions.update({ id, rubric: [rubric[0], { ...rubric[1], key }] });
      await expect(update).rejects.toThrow('Choose one of w, t, d');
    }
    await expect(api.questions.update({ id, rubric: [rubric[0], { ...rubric[1], key: 'Q' }] })).rejects.toThrow('Two');
    await expect(api.questions.update({ id, points: -1 })).rejects.toThrow('negative');
    expect((await api.questions.choices({ id })).skills).toEqual(['Heat']);
  });

  test('renames and deletes', async () => {
    const { api, seeded, assignment, id } = editing();
    await api.classes.update({ id: seeded.id, partialCredit: 'right' });
    await api.classes.update({ id: seeded.id, name: '9B' });
    await expect(api.classes.update({ id: seeded.id, textbookIds: [seeded.id] })).rejects.toThrow('textbook');
    await api.assignments.update({ id: assignment.id, date: 5 });
    await api.questions.delete({ id });
    await expect(api.questions.delete({ id: assignment.questions[1].id })).rejects.toThrow('only question');
    expect(await api.classes.list()).toMatchObject([
      {
        name: '9B',
        partialCredit: 'right',
        assignments: [{ name: 'Quiz 1', date: 5 }],
        counts: { marked: 0, unmarked: 1, blank: 1, absent: 2 },
      },
    ]);
    await api.assignments.delete({ id: assignment.id });
    expect(await api.classes.get({ id: seeded.id })).toMatchObject({ studentCount: 4, assignments: [] });
  });
});
