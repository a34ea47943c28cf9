// Sets a marker's file against the assignment as it is now, and says which of its marks cannot simply be merged.
import { isDeepStrictEqual } from 'node:util';
import { sha256Of } from '../../common/hash';
import { decisionIn } from '../markers';
import { isMaskedCopy, NAME, withMasks } from '../privacy/masks';
import { ticksIn } from '../ticks';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, Decision } from '../types';
import { answerDigestOf, answerKeyOf, guideDigestsOf, studentKeyOf } from './keys';
import type { MarkerComment, Opinion } from './opinions';
import type { MarkingGuide, NameInComment, ReturnedAnswer, ReturnedMarks } from './types';

/** What has changed since the pack was handed out, or how a mark does not fit its question. */
export type Doubt = keyof MarkingGuide | 'answer' | 'other-maximum' | 'unknown-key-point' | 'impossible';

export interface CheckedMark extends Pick<Opinion, 'given' | 'comments' | 'flagged'> {
  answerId: number;
  /** With any, the mark is held back until the lead takes it. */
  doubts: Doubt[];
  choice: 'taken' | 'left' | null;
}

interface CheckedFile {
  marks: CheckedMark[];
  /** How many of its marks are for a question that has been deleted, and how many for a student who has. */
  withoutQuestion: number;
  withoutStudent: number;
}

/** What the pack's other files have left in the workspace. */
export interface EarlierMarks {
  /** From the file that counts now, by answer. */
  standing: ReadonlyMap<number, CheckedMark>;
  /** From the file that was merged last, even if that was undone. */
  known: ReadonlyMap<number, CheckedMark>;
  /** The stored text of every marker's comment in the assignment, by its digest. */
  wordings: ReadonlyMap<string, string>;
}

export const isHeldBack = ({ doubts, choice }: Pick<CheckedMark, 'doubts' | 'choice'>): boolean =>
  doubts.length > 0 && choice !== 'taken';

function changesTo(classId: string, question: ClassQuestion, file: ReturnedMarks): Doubt[] {
  const then = file.questions.find(({ id }) => id === question.id)?.digests;
  const now = guideDigestsOf(classId, question);
  return (Object.keys(now) as (keyof MarkingGuide)[]).filter((part) => now[part] !== then?.[part]);
}

/** A marker who has opened a newer copy of the pack may still have marks that were given under the old question. */
function misfitsOf({ points, rubric }: ClassQuestion, decision: Decision, changes: readonly Doubt[]): Doubt[] {
  const { made = [], missing = [] } = ticksIn(decision) ?? {};
  const isTyped = decision.kind === 'points';
  if ((isTyped && decision.points > decision.outOf) || made.some((id) => missing.includes(id))) return ['impossible'];
  const misfits: Doubt[] = [];
  if (isTyped && decision.outOf !== points && !changes.includes('points')) misfits.push('other-maximum');
  const hasUnknown = made.some((id) => !rubric.some((keyPoint) => keyPoint.id === id));
  if (hasUnknown && !changes.includes('rubric')) misfits.push('unknown-key-point');
  return misfits;
}

/** A stored row says more than the digest, which masking a name changes and a new attachment does not. */
function isReplaced(classId: string, answer: ClassAnswer, returned: ReturnedAnswer, known?: CheckedMark): boolean {
  const wasReplaced = known?.doubts.includes('answer');
  if (returned.digest !== answerDigestOf(classId, answer)) return wasReplaced ?? true;
  return Boolean(wasReplaced) && answer.status !== 'answered' && isDeepStrictEqual(known?.given, returned.given);
}

const isSameDecision = (a: Opinion['given'], b: Opinion['given']): boolean =>
  isDeepStrictEqual(a && decisionIn(a), b && decisionIn(b));

export function checkReturned(assignment: AssignmentRecord, file: ReturnedMarks, earlier: EarlierMarks): CheckedFile {
  const { classId } = assignment;
  const answers = new Map(assignment.answers.map((answer) => [answerKeyOf(classId, answer), answer]));
  const questions = new Map(
    assignment.questions.map((question) => [question.id, { question, changes: changesTo(classId, question, file) }]),
  );
  const maskedComments = assignment.comments.filter(({ text }) => text.includes('['));

  const keyOf = (studentId: number): string => studentKeyOf(classId, file.packId, studentId);
  const roster = new Set([...new Set(assignment.answers.map(({ studentId }) => studentId))].map(keyOf));

  /** A name that the answer's own student shares is hers. */
  const isDeleted = ({ studentKeys }: NameInComment, { studentId }: ClassAnswer): boolean =>
    studentKeys.some((key) => !roster.has(key)) && !studentKeys.includes(keyOf(studentId));

  /** A deleted student's name is masked, whether the comment came before the deletion or after it. */
  function commentOf(written: string, deleted: readonly NameInComment[]): MarkerComment {
    const digest = sha256Of(classId + written).slice(0, 24);
    const masked = maskedComments.find(({ text }) => isMaskedCopy(text, written))?.text;
    const spans = deleted.map(({ start, end }) => ({ start, end, mask: NAME }) as const);
    return { digest, text: earlier.wordings.get(digest) ?? masked ?? withMasks(written, spans) };
  }

  function check(returned: ReturnedAnswer): CheckedMark | undefined {
    const { key, questionId, given, names = [], flagged } = returned;
    const answer = answers.get(key);
    const asked = questions.get(questionId);
    if (!asked || answer?.questionId !== questionId) return undefined;
    const deleted = names.filter((name) => isDeleted(name, answer));
    const comments = [...new Set(returned.comments)].map((text) =>
      commentOf(
        text,
        deleted.filter(({ comment }) => comment === returned.comments.indexOf(text)),
      ),
    );
    const mark = { answerId: answer.id, given, comments, flagged };
    const doubts = [...asked.changes, ...(given ? misfitsOf(asked.question, given, asked.changes) : [])];
    if (isReplaced(classId, answer, returned, earlier.known.get(answer.id))) doubts.push('answer');
    // A mark that is sent again is not asked about again, whatever has been edited since it was merged.
    const standing = earlier.standing.get(answer.id);
    if (doubts.length > 0 && standing && isSameDecision(standing.given, given))
      return { ...mark, doubts: standing.doubts, choice: standing.choice };
    return { ...mark, doubts, choice: null };
  }

  const marks = new Map<number, CheckedMark>();
  const lost = { withoutQuestion: 0, withoutStudent: 0 };
  for (const returned of file.answers) {
    const mark = check(returned);
    if (mark) marks.set(mark.answerId, mark);
    else if (returned.given) lost[questions.has(returned.questionId) ? 'withoutStudent' : 'withoutQuestion']++;
  }
  return { marks: [...marks.values()], ...lost };
}
