import { z } from 'zod';
import { areDistinct } from '../../common/group-by';
import { backUpFirst } from '../back-up-first';
import { questionDetails } from '../classes/routes';
import { id, index, name, ofAssignment, points, tab } from '../inputs';
import { route } from '../route';
import { enterPoints, readGrid, setAbsent } from './grid';
import { addQuestions, createAssignment } from './set-up';

const questions = z
  .array(
    questionDetails
      .pick({ text: true, skills: true })
      .extend({ points: points.positive('A question must be worth some points.') }),
  )
  .min(1, 'Add at least one question.')
  .max(200, 'At most 200 questions can be added at once.');

const newClass = z.strictObject({
  name,
  students: z.array(name).min(1, 'Type at least one student’s name.').max(5000, 'At most 5,000 names can be typed in.'),
});

const entries = z
  .array(z.strictObject({ answerId: index, value: z.union([points, z.null(), z.literal('absent')]), outOf: points }))
  .min(1)
  .refine((all) => areDistinct(all.map(({ answerId }) => answerId)), 'Each cell can be given only once.');

const ofStudent = ofAssignment.extend({ studentId: index });

export const paperRoutes = {
  /** Returns the assignment's id. Every student's work waits for its points. */
  create: route
    .input(
      z.strictObject({
        name,
        date: z.int().min(0).max(Date.UTC(10_000, 0)),
        questions,
        schoolClass: z.union([id, newClass]),
        section: z.string().optional(),
      }),
    )
    .handler(({ input, context }) => createAssignment(context.workspace, input)),

  addQuestions: route
    .input(ofAssignment.extend({ questions }))
    .handler(({ input, context }) => addQuestions(context.workspace, input.assignmentId, input.questions)),

  grid: route.input(ofAssignment).handler(({ input, context }) => readGrid(context.workspace, input.assignmentId)),

  /** Returns the rows that it changed, and how many calls of `marks.undo` take it back. */
  enter: route
    .input(ofAssignment.extend({ entries, tab }))
    .handler(({ input: { assignmentId, entries, tab }, context: { workspace } }) => {
      const actions = enterPoints(workspace, assignmentId, entries, tab);
      const entered = new Set(entries.map(({ answerId }) => answerId));
      const { rows } = readGrid(workspace, assignmentId);
      return { actions, rows: rows.filter(({ cells }) => cells.some(({ answerId }) => entered.has(answerId))) };
    }),

  /** Undo cannot bring back the marks that this removes. */
  setAbsent: route
    .input(ofStudent)
    .use(backUpFirst)
    .handler(({ input, context }) => setAbsent(context.workspace, input.assignmentId, input.studentId, true)),

  setPresent: route
    .input(ofStudent)
    .handler(({ input, context }) => setAbsent(context.workspace, input.assignmentId, input.studentId, false)),
};
