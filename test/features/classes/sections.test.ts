import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { Submissions } from '../../../src/answers/types';
import { withoutSections } from '../../../src/classroom/merge/assignment-defaults';
import { researchFiles } from '../../../src/classroom/privacy/research-files';
import { classesIn } from '../../../src/features/classes/store';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { fileOf, fixture, fixtureText, startTeaching } from '../exports/teacher';

const FIRST_TWO = fixture('quiz/energy-quiz-9A-9B.csv');
const THIRD = 'quiz/energy-quiz-9C.csv';
const NAMES = ['Ann Lee', 'Bo Ray', 'Cy Fox', 'Di Paz'];

/** Each week is another quiz, and each section the next student's. */
const canvasQuiz = (week: number, ...sections: string[]) =>
  fileOf([
    `name,id,section,section_id,submitted,attempt,${week}01: Why does ice float in week ${week}?,2.0`,
    ...sections.map(
      (section, at) => `${NAMES[at]},${11 + at},"${section}",,2026-03-0${week} 09:00:00 UTC,1,a${at},0.0`,
    ),
  ]);

function start() {
  const teacher = startTeaching();
  const classId = () => teacher.record().classId;
  const students = () => classesIn(teacher.workspace).students(classId());
  const idOf = (name: string) => students().find((student) => student.name === name)!.id;
  return {
    ...teacher,
    classId,
    students,
    idOf,
    sections: () =>
      students()
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ section }) => section),
    set: (names: string[], ...sections: string[]) =>
      teacher.api.sections.set({ classId: classId(), studentIds: names.map(idOf), sections }),
    rename: (from: string, to: string | null) => teacher.api.sections.rename({ classId: classId(), from, to }),
  };
}

describe('another section of a quiz', () => {
  test('joins the class and the assignment wherever it is dropped, and nobody is asked about', async () => {
    const teacher = start();
    await teacher.bring(FIRST_TWO);
    const { id: assignmentId, classId, questions } = teacher.record();
    for (const near of [undefined, { classId }, { classId, assignmentId }]) {
      const shown = await teacher.preview(fixture(THIRD), { near });
      expect(shown.target).toEqual({ classId, assignmentId });
      expect(shown.students.filter(({ id, doubt }) => id !== null || doubt)).toEqual([]);
      expect(shown.sections.sections).toEqual([{ name: 'Science 9C', students: shown.students.length, isNew: true }]);
    }
    await teacher.bring(fixture(THIRD));
    expect(teacher.record().name).toBe('Energy quiz');
    expect(teacher.record().questions.map(({ id }) => id)).toEqual(questions.map(({ id }) => id));
    expect(new Set(teacher.sections())).toEqual(new Set(['Science 9A', 'Science 9B', 'Science 9C']));
  });

  test("next year's is a new class, with other ids or the same, and a new assignment if dropped on the class", async () => {
    const teacher = start();
    await teacher.bring(FIRST_TWO);
    const copied = fileOf(fixtureText(THIRD).replace(/\b90(\d): /g, '70$1: '));
    const later = fileOf(fixtureText(THIRD).replaceAll('2026-03-', '2027-03-'));
    for (const file of [copied, later]) expect((await teacher.preview(file)).target).toEqual({});
    const near = { classId: teacher.classId() };
    expect((await teacher.preview(later, { near })).target).toEqual(near);
  });

  test('is a new class for a teacher who has kept a class for each section', async () => {
    const teacher = start();
    await teacher.bring(FIRST_TWO);
    await teacher.bring(FIRST_TWO, { target: {} });
    expect((await teacher.preview(fixture(THIRD))).target).toEqual({});
  });

  test('shares first names and roll numbers with nobody, this week or the next', async () => {
    const teacher = start();
    const sheet = (question: string, ...rows: string[]) => fileOf([`Name,Roll No,Section,${question}`, ...rows]);
    await teacher.bring(sheet('Why does ice float?', 'Ana Adler,1,9A,a', 'Ben,2,9A,b', 'Cy Fox,3,9A,c', 'Di,4,9A,d'));
    const others = ['Ana,1,9C,e', 'Ben,2,9C,f', 'Cy Orr,3,9C,g', '小雨,4,9C,h'];
    const shown = await teacher.bring(sheet('Why does ice float?', ...others));
    expect(shown.students.filter(({ id, doubt }) => id !== null || doubt)).toEqual([]);
    expect(teacher.record().answers.map(({ text }) => text)).toEqual([...'abcdefgh']);

    const next = await teacher.preview(sheet('Why is snow white?', ...others));
    const ofThird = teacher.students().slice(4);
    expect(next.students.map(({ id }) => id)).toEqual(ofThird.map(({ id }) => id));
  });

  test('with bare headings is known by the name of its file, once dropped on the class', async () => {
    const teacher = start();
    await teacher.bring(fileOf(['Name,Class,Q1,Q2', 'Ann Lee,9A,a,b'], 'Forces 9A.csv'));
    const near = { classId: teacher.classId() };
    const targetOf = async (name: string) =>
      (await teacher.preview(fileOf(['Name,Class,Q1,Q2', 'Bo Ray,9B,c,d'], name), { near })).target.assignmentId;
    expect(await targetOf('Forces 9B.csv')).toBe(teacher.record().id);
    expect(await targetOf('Heat 9B.csv')).toBeUndefined();
  });

  test('that has not sat it is not absent, in the preview or afterwards', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, '9A', '9A', '9B', '9B'));
    const shown = await teacher.bring(canvasQuiz(2, '9A'), { near: { classId: teacher.classId() } });
    expect(shown.sections.notSitting).toEqual({ sections: ['9B'], students: 2 });
    expect(shown.questions[0].counts.absent).toBe(1);
    expect(await teacher.api.assignments.get({ id: teacher.record().id })).toMatchObject({
      counts: { absent: 1 },
      sectionsNotSitting: ['9B'],
    });
  });
});

describe('importing again', () => {
  test('gives sections to a class that had none, and keeps its marks', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, '', '', ''));
    teacher.markAll('correct');
    const shown = await teacher.bring(canvasQuiz(1, '9A', '9A', '9B'));
    expect(shown).toMatchObject({ marksKept: 3, sections: { filled: 3, moves: [] } });
    expect(teacher.sections()).toEqual(['9A', '9A', '9B']);
  });

  test('follows a move in the LMS, which an older file does not take back and a later one does', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, '9A', '9A', '9B'));
    const shown = await teacher.bring(canvasQuiz(2, '9B', '9A', '9B'));
    expect(shown.sections.moves).toMatchObject([{ from: '9A', to: '9B' }]);
    await teacher.bring(canvasQuiz(1, '9A', '9A', '9B'));
    expect(teacher.sections()).toEqual(['9B', '9A', '9B']);
    await teacher.bring(canvasQuiz(3, '9A', '', '9B'));
    expect(teacher.sections()).toEqual(['9A', '9A', '9B']);
  });

  test('never undoes an edit, and still knows the student under the old section', async () => {
    const teacher = start();
    const sheet = fileOf(['Name,Section,Why does ice float?', 'Ann,9A,a', 'Bo,9A,b', 'Cy,9B,c']);
    await teacher.bring(sheet);
    await teacher.set(['Ann'], '9b', 'Choir');
    await teacher.set(['Bo']);
    await teacher.bring(sheet);
    expect(teacher.sections()).toEqual(['9B, Choir', undefined, '9B']);
  });

  test('puts a new student of a renamed, merged or removed section where the others are', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, '9A', '9B, Lab 2', '9C'));
    await teacher.rename('9A', 'Blue');
    await teacher.rename('9B', 'blue');
    await teacher.rename('Blue', 'Red');
    await teacher.rename('Lab 2', null);
    await teacher.bring(canvasQuiz(2, '9A', '9B, Lab 2', '9C', '9B, Lab 2'));
    expect(teacher.sections()).toEqual(['Red', 'Red', '9C', 'Red']);
  });

  test('keeps two sections whose names were swapped', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, '9A', '9B'));
    await teacher.rename('9A', 'X');
    await teacher.rename('9B', '9A');
    await teacher.rename('X', '9B');
    await teacher.bring(canvasQuiz(2, '9A', '9B', '9A'));
    expect(teacher.sections()).toEqual(['9B', '9A', '9B']);
  });

  test("moves nobody for what a student types, or for one week's teams", async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, 'Science 9A', 'Science 9A', 'Science 9B'));
    const typed = NAMES.map((name, at) => `2026-03-13 09:00:00,${name},${['9a', '9q', '9 B', '9b'][at]},x`);
    await teacher.bring(fileOf(['Timestamp,Name,Class,Why is snow white?', ...typed]));
    const sections = ['Science 9A', 'Science 9A', 'Science 9B', 'Science 9B'];
    expect(teacher.sections()).toEqual(sections);
    await teacher.bring(fileOf(['Name,Group,Why is it hot?', ...NAMES.map((name, at) => `${name},${at % 2},y`)]));
    expect(teacher.sections()).toEqual(sections);
  });

  test('asks before it takes a full name in another section for a student who has moved', async () => {
    const teacher = start();
    const sheet = (...rows: string[]) => fileOf(['Name,Section,Why does ice float?', ...rows]);
    await teacher.bring(sheet('Ann Lee,9A,a', 'Bo Ray,9A,b', 'Cy Fox,9B,c'));
    const moved = sheet('Ann Lee,9B,a', 'Bo Ray,9A,b', 'Cy Fox,9B,c');
    expect((await teacher.preview(moved)).students[0].doubt?.reason).toMatch(/one is in "9A" and the other in "9B"/);
    await teacher.bring(moved, { choices: { students: { 0: teacher.idOf('Ann Lee') } } });
    expect(teacher.sections()).toEqual(['9B', '9A', '9B']);
  });
});

test('a section that she types by its short name is the one that the class has', async () => {
  const teacher = start();
  await teacher.bring(canvasQuiz(1, 'Science 9A', 'Science 9A', 'Science 9B'));
  await teacher.set(['Ann Lee'], '9b');
  expect(teacher.sections()).toEqual(['Science 9B', 'Science 9A', 'Science 9B']);
});

test.each([
  ['Waves (9A and 9B)', 'Waves'],
  ['9a Quiz 2', 'Quiz 2'],
  ['Unit 3A', 'Unit 3A'],
  ['9A', '9A'],
])('the file "%s" names its assignment "%s"', (title, name) => {
  const students = ['Science 9A', 'Science 9B', '2'].map((section) => ({ section }));
  expect(withoutSections(title, { students, traits: {} } as Submissions)).toBe(name);
});

test('an edit that cannot be made says why, and changes nothing', async () => {
  const teacher = start();
  await teacher.bring(canvasQuiz(1, '9A', '9B'));
  await expect(teacher.rename('9A', '9A, 9B')).rejects.toThrow('cannot have a comma');
  await expect(teacher.rename('9A', ' ')).rejects.toThrow('needs a name');
  await expect(teacher.rename('9Z', '9B')).rejects.toThrow('no longer has a section called "9Z"');
  const studentIds = [teacher.idOf('Ann Lee'), 999];
  await expect(teacher.api.sections.set({ classId: teacher.classId(), studentIds, sections: ['9B'] })).rejects.toThrow(
    'no longer in the class',
  );
  expect(teacher.sections()).toEqual(['9A', '9B']);
});

describe('privacy', () => {
  test('the export for research names no section', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, 'Main set', 'Main set', 'Support'));
    const files = unzipSync(researchFiles({ record: classesIn(teacher.workspace).record(teacher.classId()) }));
    const text = Object.values(files).map((bytes) => strFromU8(bytes));
    expect(text.join()).toContain('a2');
    expect(text.join()).not.toMatch(/Main set|Support|section/);
  });

  test('a deleted student takes her own section with her, and her name out of the others', async () => {
    const teacher = start();
    await teacher.bring(canvasQuiz(1, 'Hospital tuition', 'Team of Ann Lee', 'Ann Lee and friends', '9A'));
    await teacher.rename('Ann Lee and friends', '9A');
    await erase(teacher.api, { classId: teacher.classId(), studentId: teacher.idOf('Ann Lee') });
    expect(teacher.sections()).toEqual(['Team of [name]', '9A', '9A']);
    expect(filesHolding([teacher.workspace.folder], ['Ann Lee', 'Hospital tuition'])).toEqual([]);
  });
});
