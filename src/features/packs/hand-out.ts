// Decides which answers go out and to whom, and records that.
import { awaitsMark, holdsWork } from '../../classroom/points';
import { isSetAside } from '../../classroom/policies';
import { answerDigestOf } from '../../classroom/team/keys';
import type { SharingPlan } from '../../classroom/team/pack-types';
import { shareOut } from '../../classroom/team/share-out';
import type { AssignmentRecord, ClassAnswer } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { Random } from '../../common/random';
import { Refusal } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { preferencesIn } from '../preferences/store';
import { handedOutIn } from './handed-out';
import type { HandOutPreview } from './types';

interface HandOutRequest extends SharingPlan {
  assignmentId: string;
  withNames: boolean;
  /** Work that has a mark goes too, for a second opinion. */
  includeMarked: boolean;
  /** So does work that is in another pack. */
  includeOut: boolean;
  /** The only questions to hand out. Without it, all. */
  questionIds?: number[];
}

interface Confirmation extends HandOutRequest {
  lead: string;
  kept: string[];
  revision?: string;
}

interface Plan {
  assignment: AssignmentRecord;
  /** In the order of the markers. */
  packs: ClassAnswer[][];
  preview: HandOutPreview;
}

type Place = 'available' | Exclude<keyof HandOutPreview['staying'], 'withoutMarker'>;

/** An answer that has been replaced since it went out is out no longer. */
function workByPlace(
  workspace: Workspace,
  assignment: AssignmentRecord,
  request: HandOutRequest,
): Map<Place, ClassAnswer[]> {
  const handedOut = handedOutIn(workspace);
  const standing = handedOut.ofAssignment(assignment.id).filter(({ withdrawnAt }) => withdrawnAt === null);
  const out = new Set(standing.flatMap(({ id }) => handedOut.answers(id)).map(({ id, digest }) => `${id} ${digest}`));
  const answers = groupBy(assignment.answers, ({ questionId }) => questionId);
  const work = assignment.questions.flatMap((question) =>
    (answers.get(question.id) ?? [])
      .filter((answer) => holdsWork(answer.status) && !isSetAside(question, answer))
      .map((answer) => ({ ...answer, awaitsMark: awaitsMark(question, answer) })),
  );
  return groupBy(work, (answer): Place => {
    if (!answer.awaitsMark && !request.includeMarked) return 'marked';
    if (!request.includeOut && out.has(`${answer.id} ${answerDigestOf(assignment.classId, answer)}`))
      return 'alreadyOut';
    // A file or a paper script can only be found by its student's name.
    return answer.status === 'answered' || request.withNames ? 'available' : 'withoutText';
  });
}

export function planHandOut(workspace: Workspace, request: HandOutRequest): Plan {
  const classes = classesIn(workspace);
  const assignment = classes.assignmentRecord(request.assignmentId);
  const { id: classId } = classes.own(assignment.classId);
  const work = workByPlace(workspace, assignment, request);
  const available = work.get('available') ?? [];
  const chosen = available.filter(({ questionId }) => request.questionIds?.includes(questionId) ?? true);
  // The class's id is in no pack, so no marker can work out which answers are in the overlap.
  const random = new Random(classId, assignment.id, handedOutIn(workspace).ofAssignment(assignment.id).length);
  const allotments = shareOut(chosen, classes.students(classId), request, random);
  const byId = new Map(chosen.map((answer) => [answer.id, answer]));
  const packs = allotments.map(({ first, second }) => [...first, ...second].map((id) => byId.get(id) as ClassAnswer));
  const twice = new Set(allotments.flatMap(({ second }) => second));
  const going = allotments.flatMap(({ first }) => first).length;
  const countAt = (place: Place): number => work.get(place)?.length ?? 0;
  const preview: HandOutPreview = {
    revision: sha256Of(JSON.stringify(allotments)),
    packs: packs.map((answers, place) => ({
      marker: request.markers[place].name,
      answers: answers.length,
      shared: answers.filter(({ id }) => twice.has(id)).length,
    })),
    going,
    overlap: twice.size,
    questions: assignment.questions.map(({ id }) => ({
      id,
      answers: available.filter(({ questionId }) => questionId === id).length,
    })),
    staying: {
      marked: countAt('marked'),
      alreadyOut: countAt('alreadyOut'),
      withoutText: countAt('withoutText'),
      withoutMarker: available.length - going,
    },
  };
  return { assignment, packs, preview };
}

/** Gives the new packs' ids. A marker who would get no answer gets no pack. */
export function handOut(workspace: Workspace, { lead, kept, revision, ...request }: Confirmation): string[] {
  const ids = workspace.database.transaction(() => {
    const { assignment, packs, preview } = planHandOut(workspace, request);
    if (revision !== undefined && revision !== preview.revision)
      throw new Refusal('The answers or the marks have changed, so nothing was handed out. Look at the shares again.');
    if (preview.going === 0) throw new Refusal('No marker would get an answer, so there is nothing to hand out.');
    return packs.flatMap((answers, place) => {
      if (answers.length === 0) return [];
      const pack = { lead, marker: request.markers[place].name, withNames: request.withNames, kept };
      const out = answers.map((answer) => ({ id: answer.id, digest: answerDigestOf(assignment.classId, answer) }));
      return handedOutIn(workspace).add(assignment, pack, out);
    });
  });
  preferencesIn(workspace).set({ ownName: lead });
  return ids;
}
