// Decides which of the files' answers take the place of stored ones.
import type { AnswerStatus, Submissions, SubmittedAnswer } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { holdsWork } from '../points';
import type { ClassAnswer } from '../types';
import { numberShown, wasReadAs } from './earlier-reading';
import { comparable, isSameText } from './overlap';
import type { MergeChoices, QuestionPlace, TextChange } from './types';

/** An answer of the files, with the one that is stored in its place. */
export interface Arrival {
  position: number;
  incoming: SubmittedAnswer;
  stored: ClassAnswer | undefined;
}

export interface PlannedAnswers {
  writes: Arrival[];
  changes: TextChange[];
  added: number;
  unchanged: number;
}

interface Placing {
  studentIds: readonly (number | null)[];
  places: readonly QuestionPlace[];
  /** The ids of the questions that an earlier version of Tracemark stored. */
  earlierQuestions: ReadonlySet<QuestionPlace>;
}

type Timed = { submittedAt: number | null };

export const isLater = (a: Timed, b: Timed): boolean => (a.submittedAt ?? -Infinity) > (b.submittedAt ?? Infinity);

const wasHandedIn = (status?: AnswerStatus): boolean => holdsWork(status) || status === 'blank';

type Statuses = { stored: { status: AnswerStatus } | undefined; incoming: { status: AnswerStatus } };

export const isWithdrawn = ({ stored, incoming }: Statuses): boolean =>
  wasHandedIn(stored?.status) && incoming.status === 'not-asked';
export const isDrawnAnew = ({ stored, incoming }: Statuses): boolean =>
  !wasHandedIn(stored?.status) && wasHandedIn(incoming.status);

/** Attachments have no text to compare, so a later one is taken to be another. */
const isUnchanged = ({ stored, incoming }: Arrival): boolean =>
  stored?.status === incoming.status &&
  isSameText(comparable(stored.text), comparable(incoming.text)) &&
  !(incoming.status === 'attachment' && isLater(incoming, stored));

/** The same cell, which an earlier version read in other words. */
function isReread({ stored, incoming }: Arrival, isWorkbook: boolean): boolean {
  if (stored?.status !== 'answered' || isLater(incoming, stored)) return false;
  if (incoming.status === 'attachment') return /^(?:\[image[^\]]*\]\s*)+$/.test(stored.text);
  if (incoming.status !== 'answered') return false;
  return (
    wasReadAs(stored.text, incoming.text) || (isWorkbook && numberShown(stored.text) === numberShown(incoming.text))
  );
}

function guardOf(stored: ClassAnswer, incoming: SubmittedAnswer): TextChange['guard'] {
  if (stored.given) return 'marked';
  if (stored.commentIds.length > 0) return 'commented';
  if (!holdsWork(stored.status)) return null;
  if (!holdsWork(incoming.status) || (stored.text && !incoming.text)) return 'emptied';
  return isLater(stored, incoming) ? 'newer' : null;
}

/**
 * One student's arrivals, in sets that are stored together or not at all. Another attempt may draw another question of
 * a group, which comes in only as the earlier one goes: with both, the student would be marked out of more than the quiz.
 */
function pairRedrawn(arrivals: Arrival[]): Arrival[][] {
  const withdrawn = arrivals.filter(isWithdrawn);
  const drawn = arrivals
    .filter(isDrawnAnew)
    .sort((a, b) => Number(b.stored?.status === 'not-asked') - Number(a.stored?.status === 'not-asked'));
  const pairs = withdrawn.map((arrival, at) => [arrival, ...drawn.slice(at, at + 1)]);
  const paired = new Set(pairs.flat());
  return [...arrivals.filter((arrival) => !paired.has(arrival)).map((arrival) => [arrival]), ...pairs];
}

export function planAnswers(
  before: readonly ClassAnswer[],
  { answers, files }: Submissions,
  { studentIds, places, earlierQuestions }: Placing,
  chosen: MergeChoices['replace'] = {},
): PlannedAnswers {
  const storedAt = new Map(before.map((answer) => [`${answer.questionId} ${answer.studentId}`, answer]));
  const arrivals = answers.flatMap((incoming, position): Arrival[] => {
    const { status, question, student } = incoming;
    if (status === 'absent' || places[question] === 'left-out') return [];
    return [{ position, incoming, stored: storedAt.get(`${places[question]} ${studentIds[student]}`) }];
  });
  const isWorkbook = files.some(({ name }) => /\.xlsx$/i.test(name));
  const kinds = groupBy(arrivals, (arrival) => {
    if (isUnchanged(arrival)) return 'same';
    return earlierQuestions.has(places[arrival.incoming.question]) && isReread(arrival, isWorkbook)
      ? 'reread'
      : 'differing';
  });
  const reread = kinds.get('reread') ?? [];
  const differing = kinds.get('differing') ?? [];
  const plan: PlannedAnswers = {
    // Writing an answer takes away its mark and comments, which the better wording is not worth.
    writes: reread.filter(({ stored }) => !stored?.given && stored?.commentIds.length === 0),
    changes: [],
    added: 0,
    unchanged: reread.length + (kinds.get('same') ?? []).filter(({ incoming }) => wasHandedIn(incoming.status)).length,
  };

  for (const together of [...groupBy(differing, ({ incoming }) => incoming.student).values()].flatMap(pairRedrawn)) {
    const [{ stored, incoming }] = together;
    // An earlier attempt does not bring back a question that the stored one did not draw.
    if (stored?.status === 'not-asked' && isLater(stored, incoming)) continue;
    const successor = together[together.length - 1].incoming;
    const guard = stored ? guardOf(stored, successor) : null;
    if (stored && (guard || holdsWork(stored.status))) {
      const replace = chosen[stored.id] ?? guard === null;
      plan.changes.push({
        answerId: stored.id,
        student: incoming.student,
        question: incoming.question,
        before: stored.text,
        after: successor.text,
        statuses: { before: stored.status, after: successor.status },
        redrawn: successor === incoming ? null : successor.question,
        guard,
        replace,
      });
      if (!replace) continue;
    } else if (wasHandedIn(successor.status)) plan.added++;
    plan.writes.push(...together);
  }
  return plan;
}
