import { route } from '../route';

const marks = {
  sheet: route.marks.sheet.handler(({ input, context }) => context.workspace.marks.sheet(input.questionId)),
  give: route.marks.give.handler(({ input: { tab, answerIds, ...mark }, context }) =>
    context.workspace.marks.inTab(tab).give(answerIds, mark),
  ),
  extend: route.marks.extend.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).extend(input.answerIds, input.fromId),
  ),
  accept: route.marks.accept.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).accept(new Map(input.marks.map(({ answerId, mark }) => [answerId, mark]))),
  ),
  clear: route.marks.clear.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).clear(input.answerIds),
  ),
  pullOut: route.marks.pullOut.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).pullOut(input.answerIds, input.pulledOut),
  ),
  undo: route.marks.undo.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).history.undo(input.assignmentId),
  ),
  redo: route.marks.redo.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).history.redo(input.assignmentId),
  ),
  history: route.marks.history.handler(({ input, context }) => context.workspace.marks.history.list(input.questionId)),
};

const comments = {
  list: route.comments.list.handler(({ input, context }) => context.workspace.classes.comments(input.questionId)),
  add: route.comments.add.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).comments.add(input.answerIds, input.text),
  ),
  remove: route.comments.remove.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).comments.remove(input.answerIds, input.commentId),
  ),
  edit: route.comments.edit.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).comments.edit(input.commentId, input.text),
  ),
  delete: route.comments.delete.handler(({ input, context }) =>
    context.workspace.marks.inTab(input.tab).comments.delete(input.commentId),
  ),
};

export const reviewRoutes = { marks, comments };
