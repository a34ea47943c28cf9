// Merges the files that markers send back, and undoes a merge.
import { basename } from 'node:path';
import { type CheckedMark, checkReturned } from '../../classroom/team/check-returned';
import { compareVersions } from '../../classroom/team/opinions';
import type { ReturnedMarks } from '../../classroom/team/types';
import type { AssignmentRecord } from '../../classroom/types';
import { explainFailure } from '../../common/explain-failure';
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { noLongerStored, Refusal } from '../../common/refusal';
import type { WorkspaceTables } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { readReturnedFile } from '../packs/returned-file';
import { effectOf } from './merge-effect';
import { returnedFilesIn } from './returned-files';
import { changeTeamAnswers } from './team-answers';
import type { FileReport, HeldCount, MergeEffect, MergePreview } from './types';

export type ReadFile = { name: string } & ({ content: ReturnedMarks } | { reason: string });

/** One that cannot be read does not stop the others. */
function readFiles(paths: readonly string[]): Promise<ReadFile[]> {
  return Promise.all(
    paths.map((path) =>
      readReturnedFile(path).then(
        (content) => ({ name: basename(path), content }),
        (error) => ({ name: basename(path), reason: explainFailure(error).message }),
      ),
    ),
  );
}

function heldCountsOf({ answers }: AssignmentRecord, marks: readonly CheckedMark[]): HeldCount[] {
  const questionIds = new Map(answers.map(({ id, questionId }) => [id, questionId]));
  const waiting = marks
    .filter(({ given, comments, doubts, choice }) => (given || comments.length > 0) && doubts.length > 0 && !choice)
    .map(({ answerId, doubts }) => ({ questionId: questionIds.get(answerId) as number, doubts }));
  const groups = groupBy(waiting, (one) => JSON.stringify(one));
  return [...groups.values()].map((alike) => ({ ...alike[0], count: alike.length }));
}

function mergeFile(
  workspace: WorkspaceTables,
  assignment: AssignmentRecord,
  name: string,
  file: ReturnedMarks,
): FileReport {
  const { marker, assignmentId, assignmentName, className, sentAt, packId } = file;
  const label = { name, marker, assignmentId, assignmentName, className, sentAt };
  if (assignmentId !== assignment.id) {
    const isHere = classesIn(workspace).classOfAssignment(assignmentId) !== undefined;
    return { ...label, outcome: 'other-assignment', isHere };
  }
  const returned = returnedFilesIn(workspace);
  const standing = returned.standing(assignmentId).filter((other) => other.packId === packId);
  const order = standing.length > 0 ? compareVersions(file, standing[0]) : 1;
  if (order <= 0) return { ...label, outcome: order === 0 ? 'merged-before' : 'older' };

  const earlier = returned.earlierMarks(assignmentId, packId);
  const { marks, ...lost } = checkReturned(assignment, file, earlier);
  const answerIds = new Set([...marks.map(({ answerId }) => answerId), ...earlier.standing.keys()]);
  changeTeamAnswers(workspace, assignmentId, [...answerIds], () => returned.add(file, marks));
  return {
    ...label,
    ...lost,
    outcome: standing.length > 0 ? 'newer' : 'new',
    answers: marks.length,
    marks: marks.filter(({ given }) => given).length,
    held: heldCountsOf(assignment, marks),
  };
}

/** Inside the caller's transaction. Of two files from one pack, only the later is merged. */
export function mergeFiles(workspace: WorkspaceTables, assignmentId: string, read: readonly ReadFile[]): MergePreview {
  const classes = classesIn(workspace);
  const assignment = classes.assignmentRecord(classes.ownAssignment(assignmentId).id);
  const reports = new Map<ReadFile, FileReport>();
  const readable = read.filter((file) => 'content' in file).sort((a, b) => compareVersions(b.content, a.content));
  const effect = effectOf(workspace, assignmentId, () => {
    for (const file of readable) reports.set(file, mergeFile(workspace, assignment, file.name, file.content));
  });
  const files = read.map((file) =>
    'reason' in file ? { ...file, outcome: 'unreadable' as const } : (reports.get(file) as FileReport),
  );
  return { files, effect, revision: sha256Of(JSON.stringify([files, effect])) };
}

/** Inside the caller's transaction. The pack's file before it, if that was merged, counts again. */
export function undoFile(workspace: WorkspaceTables, assignmentId: string, id: number): MergeEffect {
  const returned = returnedFilesIn(workspace);
  const files = returned.list(assignmentId);
  const file = files.find((one) => one.id === id);
  if (!file) throw noLongerStored('merge');
  const ofPack = files.filter(({ packId }) => packId === file.packId);
  const answerIds = new Set(returned.marks(ofPack).map(({ answerId }) => answerId));
  return effectOf(workspace, assignmentId, () =>
    changeTeamAnswers(workspace, assignmentId, [...answerIds], () => returned.undo(file)),
  );
}

export interface MergeRequest {
  assignmentId: string;
  /** Nothing is stored. */
  isPreview?: boolean;
}

const perform = <Result>({ database }: WorkspaceTables, { isPreview }: MergeRequest, work: () => Result): Result =>
  isPreview ? database.rehearse(work) : database.transaction(work);

/** `revision` is the preview's. If the merge would now do anything else, it is not made. */
export async function merge(
  workspace: WorkspaceTables,
  request: MergeRequest & { paths: string[]; revision?: string },
): Promise<MergePreview> {
  const files = await readFiles(request.paths);
  return perform(workspace, request, () => {
    const outcome = mergeFiles(workspace, request.assignmentId, files);
    if (outcome.revision !== (request.revision ?? outcome.revision))
      throw new Refusal('The marks or the files have changed, so nothing was merged. Look at the preview again.');
    return outcome;
  });
}

export async function undoMerge(
  workspace: WorkspaceTables,
  request: MergeRequest & { id: number },
): Promise<MergeEffect> {
  return perform(workspace, request, () => undoFile(workspace, request.assignmentId, request.id));
}
