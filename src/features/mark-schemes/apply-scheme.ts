// Plans what a mark scheme does to an assignment, and carries the plan out.
import { newQuestion } from '../../answers/format';
import { hasTeachersMark } from '../../classroom/infer-kind';
import { setupInWords } from '../../classroom/reuse/describe';
import { fitSetup } from '../../classroom/reuse/fit-setup';
import { placeByWording, placeScheme } from '../../classroom/reuse/place-scheme';
import { setupOf } from '../../classroom/reuse/setup';
import type { PlannedSchemeQuestion, SchemeChoices, SchemeQuestion } from '../../classroom/reuse/types';
import type { Workspace } from '../../workspace/workspace';
import { classEditorIn } from '../classes/class-editor';
import { addComments } from '../classes/earlier-versions';
import { fieldSourcesIn, noteTeacherEdits } from '../classes/field-sources';
import { classImportsIn } from '../classes/import-store';
import { reviseStoredQuestion } from '../classes/question-edits';
import { classesIn } from '../classes/store';

/** The assignment that has most of the scheme's questions, and at least half. Of equals, the latest. */
export function likeliestAssignmentFor(
  workspace: Workspace,
  scheme: readonly SchemeQuestion[],
  classId?: string,
): string | undefined {
  const classes = classesIn(workspace);
  const candidates = classes
    .list()
    .filter(({ id, sample }) => (classId ? id === classId : !sample))
    .flatMap(({ id }) => classes.assignments(id))
    .map(({ id, date, questions }) => ({ id, date, count: placeByWording(scheme, questions).filter(Boolean).length }));
  const [best] = candidates.sort((a, b) => b.count - a.count || b.date - a.date);
  return best && best.count * 2 >= scheme.length ? best.id : undefined;
}

/** Without an assignment, the plan is for a new one, which takes all of the scheme. */
export function planScheme(
  workspace: Workspace,
  scheme: readonly SchemeQuestion[],
  assignmentId: string | undefined,
  choices: SchemeChoices = {},
): PlannedSchemeQuestion[] {
  const classes = classesIn(workspace);
  const stored = assignmentId ? classes.assignment(assignmentId).questions : [];
  const sources = assignmentId ? fieldSourcesIn(workspace.database, assignmentId) : {};
  return placeScheme(scheme, stored, choices.places).map((questionId, position) => {
    const { text, label, comments } = scheme[position];
    const offered = setupOf(scheme[position]);
    const shown = { title: text || label, offered: setupInWords(offered, comments), questionId };
    const details = stored.find(({ id }) => id === questionId);
    if (!details) return { ...shown, kept: {}, clashes: false, change: {}, comments: [], effect: null };
    const overwrite = choices.overwrite?.[position] ?? false;
    const marked = classes.answers(details.id).some(hasTeachersMark);
    const holder = { details, sources: sources[details.id] ?? {}, marked };
    const { change, differing, clashes } = fitSetup(holder, offered, overwrite);
    const inferred = change.references && !offered.kind && classEditorIn(workspace).inferredKind(details.id, change);
    if (inferred && inferred.name !== details.kind?.name) change.kind ??= inferred;
    const known = new Set(classes.comments(details.id).map((comment) => comment.text));
    return {
      ...shown,
      kept: setupInWords(differing),
      clashes,
      change,
      comments: clashes && !overwrite ? [] : comments.filter((comment) => !known.has(comment)),
      effect: marked ? classEditorIn(workspace).effectOf(details.id, change) : null,
    };
  });
}

/** Inside the caller's transaction. What it sets counts as the teacher's, so that no later file changes it unasked. */
export function writeScheme(
  workspace: Workspace,
  plan: readonly Pick<PlannedSchemeQuestion, 'questionId' | 'change' | 'comments'>[],
): void {
  const { database } = workspace;
  const classes = classesIn(workspace);
  for (const { questionId, change, comments } of plan) {
    if (questionId === null) continue;
    noteTeacherEdits(database, classes.question(questionId), change);
    reviseStoredQuestion(database, classes, questionId, change);
    addComments(database, questionId, comments);
  }
}

/** An assignment with the scheme's questions and no answers, which an export can join later. Gives its id. */
export function storeAsAssignment(
  workspace: Workspace,
  scheme: readonly SchemeQuestion[],
  place: { classId?: string; className?: string; assignmentName: string },
): string {
  const questions = scheme.map(({ label, text }) => newQuestion(label, { text }));
  const files = [{ name: place.assignmentName, format: 'Mark scheme' }];
  const submissions = { files, traits: {}, students: [], questions, answers: [], notes: [] };
  const assignmentId = classImportsIn(workspace).store(submissions, { ...place, borrows: false })
    .assignmentId as string;
  const plan = classesIn(workspace)
    .assignment(assignmentId)
    .questions.map(({ id }, position) => ({
      questionId: id,
      change: setupOf(scheme[position]),
      comments: scheme[position].comments,
    }));
  workspace.database.transaction(() => writeScheme(workspace, plan));
  return assignmentId;
}
