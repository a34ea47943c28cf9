// Makes a pack from the lead's questions and answers as they are now.
import { holdsWork } from '../../classroom/points';
import { answerDigestOf, guideDigestsOf } from '../../classroom/team/keys';
import { makePack, type PackSource } from '../../classroom/team/make-pack';
import type { Pack } from '../../classroom/team/pack-types';
import type { AssignmentRecord, ClassAnswer } from '../../classroom/types';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { type Call, inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { type AnswerOut, handedOutIn, type StoredPack, summaryOf } from './handed-out';
import type { PackStanding } from './types';

const tasks = tasksIn<typeof import('./tasks')>('packs/tasks');

interface Contents {
  /** Those that a marker can still mark. */
  answers: AnswerOut[];
  /** Changes when the pack would be stale. */
  digest: string;
}

function contentsOf(workspace: Workspace, pack: StoredPack, assignment: AssignmentRecord): Contents {
  const ids = new Set(
    handedOutIn(workspace)
      .answers(pack.id)
      .map(({ id }) => id),
  );
  const isMarkable = ({ status }: ClassAnswer): boolean => (pack.withNames ? holdsWork(status) : status === 'answered');
  const held = assignment.answers.filter((answer) => ids.has(answer.id) && isMarkable(answer));
  const asked = new Set(held.map(({ questionId }) => questionId));
  const guides = assignment.questions.filter(({ id }) => asked.has(id)).map((one) => guideDigestsOf(pack.classId, one));
  const answers: AnswerOut[] = held.map((answer) => ({ id: answer.id, digest: answerDigestOf(pack.classId, answer) }));
  return { answers, digest: sha256Of(JSON.stringify([guides, answers])) };
}

export function packStandings(workspace: Workspace, assignmentId: string): PackStanding[] {
  const assignment = classesIn(workspace).assignmentRecord(assignmentId);
  return handedOutIn(workspace)
    .ofAssignment(assignmentId)
    .map((pack) => {
      const { answers, digest } = contentsOf(workspace, pack, assignment);
      return { ...summaryOf(pack), answers: answers.length, isStale: pack.digest !== null && pack.digest !== digest };
    });
}

function currentPack(workspace: Workspace, id: string): StoredPack & Contents & { assignmentId: string } {
  const pack = handedOutIn(workspace).get(id);
  if (pack.assignmentId === null) throw new Refusal('The assignment of that pack has been deleted.');
  if (pack.withdrawnAt !== null) throw new Refusal('That pack was withdrawn. Hand its work out again.');
  const contents = contentsOf(workspace, pack, classesIn(workspace).assignmentRecord(pack.assignmentId));
  if (contents.answers.length === 0) throw new Refusal('None of that pack’s answers is left. Withdraw it.');
  return { ...pack, ...contents, assignmentId: pack.assignmentId };
}

/** `asFile` records that its students' work has left the workspace. */
export async function savePack(call: Call, id: string, { asFile }: { asFile: boolean }): Promise<Pack> {
  const { workspace } = call.context;
  const pack = currentPack(workspace, id);
  const { assignmentId, assignmentName, lead, marker, handedOutAt, withNames, answers, digest } = pack;
  const record = classesIn(workspace).record(pack.classId);
  const savedAt = Math.max(Date.now(), (pack.savedAt ?? 0) + 1);
  const label = { packId: id, assignmentId, assignmentName, className: record.name, lead, marker, handedOutAt };
  const source: PackSource = { record, label, savedAt, withNames, answerIds: answers.map((answer) => answer.id) };
  const content = withNames ? makePack(source) : await inWorker(call, tasks.maskedPack, { ...source, kept: pack.kept });
  // A student may have been deleted while the names were being masked.
  if (currentPack(workspace, id).digest !== digest)
    throw new Refusal('The assignment changed while the pack was being made. Save it again.');
  handedOutIn(workspace).noteSaved(id, { savedAt, digest, name: assignmentName, answers, asFile });
  return content;
}
