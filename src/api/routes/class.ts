import { RUBRIC_KEYS } from '../../classroom/revise-question';
import { displayNames } from '../../answers/students/roster';
import { Refusal } from '../../common/refusal';
import { assignmentOverview, classSummary, deletionEffect } from '../class-overviews';
import { route } from '../route';
import { classImports } from './class-imports';

const classes = {
  list: route.classes.list.handler(({ context: { workspace } }) =>
    workspace.classes.list().map((schoolClass) => classSummary(workspace, schoolClass)),
  ),

  get: route.classes.get.handler(({ input: { id }, context: { workspace } }) => {
    const students = workspace.classes.students(id);
    const names = displayNames(students);
    return {
      ...classSummary(workspace, workspace.classes.get(id)),
      students: students.map((student, place) => ({ ...student, displayName: names[place] })),
    };
  }),

  update: route.classes.update.handler(({ input: { id, ...change }, context: { workspace } }) => {
    const books = workspace.textbooks.list().map((book) => book.id);
    if (change.textbookIds?.some((book) => !books.includes(book))) {
      throw new Refusal('That textbook is no longer in the workspace.');
    }
    workspace.classEditor.updateClass(id, change);
  }),
};

const assignments = {
  get: route.assignments.get.handler(({ input, context: { workspace } }) =>
    assignmentOverview(workspace, workspace.classes.assignment(input.id)),
  ),
  update: route.assignments.update.handler(({ input: { id, ...change }, context }) =>
    context.workspace.classEditor.updateAssignment(id, change),
  ),
  delete: route.assignments.delete.handler(({ input, context }) =>
    context.workspace.classEditor.deleteAssignment(input.id),
  ),
};

const questions = {
  update: route.questions.update.handler(({ input: { id, ...change }, context }) =>
    context.workspace.classEditor.updateQuestion(id, change),
  ),
  effect: route.questions.effect.handler(({ input: { id, ...change }, context }) =>
    context.workspace.classEditor.effectOf(id, change),
  ),
  deletionEffect: route.questions.deletionEffect.handler(({ input, context }) =>
    deletionEffect(context.workspace, input.id),
  ),
  delete: route.questions.delete.handler(({ input, context }) =>
    context.workspace.classEditor.deleteQuestion(input.id),
  ),

  drafts: route.questions.drafts.handler(({ context }) => context.workspace.questionDrafts.all()),
  keepDraft: route.questions.keepDraft.handler(({ input: { id, boxes }, context: { workspace } }) =>
    boxes ? workspace.questionDrafts.keep(id, boxes) : workspace.questionDrafts.forget(id),
  ),

  choices: route.questions.choices.handler(({ input, context: { workspace } }) => {
    const { classId } = workspace.classes.assignment(workspace.classes.question(input.id).assignmentId);
    const all = workspace.classes.assignments(classId).flatMap(({ questions }) => questions);
    return { skills: [...new Set(all.flatMap(({ skills }) => skills))].sort(), keys: RUBRIC_KEYS };
  }),
};

export const classRoutes = { classes, classImports, assignments, questions };
