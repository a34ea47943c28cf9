import { describe, expect, test } from 'vitest';
import { readSubmissions } from '../../src/answers/read-submissions';
import { fixture, read, table } from './answer-files';

const sectionsIn = async (paths: string | string[]) =>
  (await readSubmissions([paths].flat())).students.map(({ section }) => section);
const NAMES = ['Ann Lee', 'Bo Ray', 'Cy Fox', 'Di Paz', 'Ed Kim', 'Flo Orr', 'Gus Tan', 'Hal Ito'];

const gradebook = (...cells: string[]) =>
  table(
    'Student,ID,SIS User ID,SIS Login ID,Section,Check (401)',
    '    Points Possible,,,,,1.00',
    ...cells.map((cell, at) => `${NAMES[at]},${11 + at},${1001 + at},u${at},"${cell}",`),
  );
const form = (heading: string, ...cells: string[]) =>
  table(
    `Timestamp,Name,${heading},Why does ice float?`,
    ...cells.map((cell, at) => `2026-03-13 09:0${at}:00,${NAMES[at]},"${cell}",It is less dense`),
  );

describe('an LMS', () => {
  test.each(['canvas-classic-student-analysis', 'canvas-new-quizzes-student-analysis', 'canvas-gradebook'])(
    'gives every student a section in %s',
    async (name) => {
      const sections = await sectionsIn(fixture(`${name}.csv`));
      expect(sections).toContain('Science 9B');
      expect(sections).not.toContain(undefined);
    },
  );

  test.each([
    [
      ['9A and Lab 2', '9B, Lab 1', '9A, Choir, and Lab 1'],
      ['9A, Lab 2', '9B, Lab 1', '9A, Choir, Lab 1'],
    ],
    [
      ['9A', 'Choir and 9A', 'Food and Nutrition and 9A'],
      ['9A', '9A, Choir', '9A, Food and Nutrition'],
    ],
    [
      ['Anatomy and Physiology 1', 'Periods 1 and 2', 'Biology, Period 2', 'Group 3', 'Period 3'],
      ['Anatomy and Physiology 1', 'Periods 1 and 2', 'Biology Period 2', 'Group 3', 'Period 3'],
    ],
  ])("Canvas's gradebook lists %j", async (cells, sections) => {
    expect(await sectionsIn(gradebook(...cells))).toEqual(sections);
  });

  test("a Canvas quiz's ids say how many sections a cell lists", async () => {
    const quiz = table(
      'name,id,section,section_id,submitted,attempt,101: Why?,2.0',
      'Ann Lee,11,"Lecture, Choir","5, 6",2026-03-14 09:10:00 UTC,1,a,0.0',
      'Bo Ray,12,"Room 12, Period 2",7,2026-03-14 09:10:00 UTC,1,b,0.0',
    );
    expect(Object.fromEntries((await read(quiz)).students.map(({ name, section }) => [name, section]))).toEqual({
      'Ann Lee': 'Choir, Lecture',
      'Bo Ray': 'Room 12 Period 2',
    });
  });

  test("Moodle's groups are sections, and its words for none are not", async () => {
    const participants = table(
      'First name,Last name,Email address,Groups',
      'Ann,Lee,a@x.org,"9A, Lab 2"',
      'Bo,Ray,b@x.org,No groups',
    );
    expect(await sectionsIn(participants)).toEqual(['9A, Lab 2', undefined]);
    const worksheet = await read(
      table(
        'Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Online text,Last modified (grade)',
        'Participant 1,Ann Lee,a@x.org,Submitted for grading,9A,,2.00,Less dense,-',
        'Participant 2,Bo Ray,b@x.org,Submitted for grading,Default group,,2.00,Air,-',
      ),
    );
    expect(worksheet.students.map(({ section }) => section)).toEqual(['9A', undefined]);
    expect(worksheet.told).not.toContain('Group');
  });

  test('Brightspace\'s "Section #" is a part of the quiz, and an added column is the section', async () => {
    const header =
      'Org Defined ID,Username,FirstName,LastName,Attempt #,Attempt Start,Attempt End,Section #,Q #,Q Type,Q Title,Q Text,Bonus?,Difficulty,Answer,Answer Match,Score,Out Of';
    const row = '1001,ann,Ann,Lee,1,3/14/2026 9:00,3/14/2026 9:10,2,1,WR,Ice,Why?,FALSE,1,Less dense,,0,2';
    expect(await sectionsIn(table(header, row))).toEqual([undefined]);
    expect(await sectionsIn(table(`Section,${header}`, `9A,${row}`))).toEqual(['9A']);
    const classList = table('OrgDefinedId,Last Name,First Name,Email,Sections', '1001,Lee,Ann,a@x.org,Section 2');
    expect(await sectionsIn(classList)).toEqual(['Section 2']);
  });
});

describe('a form or a plain table', () => {
  test.each(['Section', 'Class', 'Period', 'Group', 'Which class are you in?', 'Klasse', 'Grupo'])(
    'has sections under "%s", in one spelling',
    async (heading) => {
      const { students, questions } = await read(form(heading, '9a', '9 A', '9A', '9-b', 'n/a'));
      expect(students.map(({ section }) => section)).toEqual(['9A', '9A', '9A', '9-b', undefined]);
      expect(questions).toHaveLength(1);
    },
  );

  test('may name a period in several ways, but 1.1 is not 11', async () => {
    const cells = ['Period 3', '3', '3rd', 'Period 3', 'p3', '1.1', '11'];
    expect(await sectionsIn(form('Period', ...cells))).toEqual([...Array(5).fill('Period 3'), '1.1', '11']);
  });

  test('takes the section from the LMS where both give one, and its names for the others', async () => {
    const files = [form('Class', '9b', '9a', '9 a'), gradebook('Science 9A', 'Science 9A')];
    expect(await sectionsIn(files)).toEqual(['Science 9A', 'Science 9A', 'Science 9A']);
  });

  test('prefers the period or section to the subject, and the class to a team', async () => {
    expect(await sectionsIn(table('Name,Class,Period,Q1', 'Ann Lee,Biology,3,a'))).toEqual(['3']);
    expect(await sectionsIn(table('Name,Group,Class,Q1', 'Ann Lee,4,9A,a'))).toEqual(['9A']);
  });

  test("has none in a column of the paper's parts, or of partners' names", async () => {
    const parts = await read(table('student,section,question,answer', 'ann,A,Q1,a', 'ann,B,Q2,b', 'bo,A,Q1,c'));
    expect(parts.students.map(({ section }) => section)).toEqual([undefined, undefined]);
    expect(parts.told).toContain('their column divides the questions');
    const partners = await read(form('Group', ...NAMES.toReversed()));
    expect(partners.students.some(({ section }) => section)).toBe(false);
    expect(partners.told).toContain('differs for nearly every student');
  });
});

test('one first name and roll number in two sections are two students, in one file or in two', async () => {
  const header = 'Name,Roll No,Section,Q1';
  const rows = ['Ana,7,9A,a', 'Ana,7,9C,b'];
  for (const files of [[table(header, ...rows)], rows.map((row) => table(header, row))]) {
    const { students, doubts, answers } = await read(files);
    expect(students.map(({ section }) => section)).toEqual(['9A', '9C']);
    expect(answers.map(({ text }) => text)).toEqual(['a', 'b']);
    expect(doubts).toEqual([]);
  }
});
