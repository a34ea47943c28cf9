import type { FileChoice, GradebookOptions, Mark, MarkBookChoice } from '../../../src/api/types';
import { inChosenSection, resultsOf } from '../../../src/classroom/export/results';
import { sentIn } from '../../../src/classroom/export/sent';
import { sentInFile, sentInGradebook } from '../../../src/classroom/export/sent-in-files';
import { readMarkBook } from '../../../src/features/exports/store';
import { fillGradebook } from '../../../src/features/exports/tasks';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf } from '../exports/teacher';

export const [ANN, BO, CY, DI] = [0, 1, 2, 3];

export const RUBRIC = [
  { id: 'heat', text: 'Heat leaves the hand', points: 2, key: 'q' },
  { id: 'metal', text: 'Metal conducts', points: 1, key: 'w' },
];

const PEOPLE = ['Ann Quillfeather 9A', 'Bo Ray 9A', 'Cy Tan 9B', 'Di Paz 9B'];

/** Ann has 5 of 5, Bo 1 and Cy 3. Di was absent. */
export const QUIZ: SeedClass = {
  students: PEOPLE.map((person, at) => ({
    name: person.slice(0, -3),
    section: person.slice(-2),
    email: `${at}@example.org`,
  })),
  assignments: [
    {
      questions: [
        { points: 2, answers: [{ text: 'Yes', mark: 'correct' }, { text: 'No', mark: 'incorrect' }, '', null] },
        {
          points: 3,
          rubric: RUBRIC,
          answers: [
            { text: 'Both', keyPoints: ['heat', 'metal'] },
            { text: 'Metal', keyPoints: ['metal'] },
            { text: 'All of it', mark: 'correct' },
            null,
          ],
        },
      ],
    },
    { questions: [{ answers: [{ text: 'Yes', mark: 'correct' }, 'Maybe', null, null] }] },
  ],
};

/** A Moodle worksheet with a row for everyone. `cells` gives a row its grade, and whether that can be changed. */
export const worksheet = (maximum: number, cells: Record<number, string> = {}, feedback = '') =>
  fileOf([
    'Identifier,Full name,Email address,Status,Grade,Grade can be changed,Maximum Grade,Last modified (grade),Feedback comments',
    ...QUIZ.students.map(
      ({ name, email }, at) =>
        `Participant ${at + 1},${name},${email},Submitted,${cells[at] ?? ',Yes'},${maximum},-,${feedback}`,
    ),
  ]);

/** Students and questions go by their places. Files are made here and not in a worker, which would take a second. */
export function openQuiz(seed = QUIZ) {
  const workspaceFolder = temporaryFolder();
  const { id: classId, students, assignments } = seedClass(workspaceFolder, seed);
  const [{ id: assignmentId, questions, answers }] = assignments;
  const { api, services } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
  const { workspace } = services;
  const book = (choice: Partial<MarkBookChoice> = {}) => readMarkBook(workspace, { assignmentId, ...choice });
  const of = (student: number) => ({ assignmentId, studentId: students[student].id });
  const answerIds = (student: number, question: number) => [answers[question * students.length + student].id];
  const changes = async () => (await api.regrades.changes({ assignmentId })).students;
  return {
    ...{ api, workspace, workspaceFolder, classId, assignmentId, students, questions, book, of, answerIds, changes },
    script: (student: number) => api.scripts.get(of(student)),

    async mark(student: number, question: number, mark: Mark, reason?: string) {
      const on = { answerIds: answerIds(student, question) };
      await api.marks.give({ ...on, mark, origin: 'single' });
      if (reason) await api.regrades.explainMarks({ ...on, assignmentId, reason });
    },

    saveFile: (choice: FileChoice, part?: Partial<MarkBookChoice>) =>
      api.exports.record(sentInFile(book(part), choice)),

    saveFeedback(part?: Partial<MarkBookChoice>) {
      const results = inChosenSection(book(part), resultsOf(book(part)));
      return api.exports.record(sentIn(book(part), { channel: 'feedback', results }));
    },

    async saveWorksheet(path = worksheet(5), options: GradebookOptions = {}, part?: Partial<MarkBookChoice>) {
      const { preview } = await fillGradebook({ book: book(part), path, options });
      await api.exports.record(sentInGradebook(book(part), preview, options));
      return preview;
    },

    /** Such as "Bo 1>3 lms+feedback", for each different thing that a student was sent. */
    listed: async () =>
      (await changes()).flatMap(({ name, differences }) =>
        differences.map(({ before, after, isNew, outOfDate }) => {
          const totals = `${isNew ? 'new' : (before.total ?? before.standing)}>${after.total ?? after.standing}`;
          return `${name.split(' ')[0]} ${totals} ${outOfDate.map(({ channel }) => channel).join('+')}`;
        }),
      ),
  };
}
