// Decides which of the files' answers take the place of stored ones.
import type { AnswerStatus, Submissions, SubmittedAnswer } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { hasTeachersMark } from '../infer-kind';
import { holdsWork } from '../points';
import type { ClassAnswer } from '../types';
import { asPlainNumber, isLegacyFormOf } from './legacy-text';
import { normalised, isSameText } from './compare-texts';
import type { MergeChoices, QuestionPlace, StudentIds, TextChange } from './types';

/** An answer of the files, with the one that is stored in its place. */
export interface AnswerUpdate {
  incoming: SubmittedAnswer;
  stored: ClassAnswer | undefined;
}

interface PlannedAnswers {
  writes: AnswerUpdate[];
  /** Those that are stored already. */
  matches: AnswerUpdate[];
  changes: TextChange[];
  added: number;
  unchanged: number;
}

interface AnswerPlaces {
  studentIds: StudentIds;
  places: readonly QuestionPlace[];
  /** The ids of the questions that an earlier version of Tracemark stored. */
  legacyQuestions: ReadonlySet<QuestionPlace>;
  markedByTeam: ReadonlySet<number>;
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
const isUnchanged = ({ stored, incoming }: AnswerUpdate): boolean =>
  stored?.status === incoming.status &&
  isSameText(normalised(stored.text), normalised(incoming.text)) &&
  !(incoming.status === 'attachment' && isLater(incoming, stored));

/** Points from paper mark whatever was handed in, and never take its place. */
const isPointsFor = ({ stored, incoming }: AnswerUpdate): boolean =>
  incoming.status === 'paper' && wasHandedIn(stored?.status);

/** A sheet's empty cell does not say that the student was asked the question after all. */
const isEmptyForUnasked = ({ stored, incoming }: AnswerUpdate): boolean =>
  stored?.status === 'not-asked' && incoming.status === 'paper' && incoming.lmsPoints === undefined;

/** Without a mark, work on paper has nothing to lose. */
const isWorthKeeping = ({ status }: ClassAnswer): boolean => holdsWork(status) && status !== 'paper';

/** Whether the texts differ only because an earlier version read the same cell differently. */
function isLegacyAnswer({ stored, incoming }: AnswerUpdate, isWorkbook: boolean): boolean {
  if (stored?.status !== 'answered' || isLater(incoming, stored)) return false;
  if (incoming.status === 'attachment') return /^(?:\[image[^\]]*\]\s*)+$/.test(stored.text);
  if (incoming.status !== 'answered') return false;
  return (
    isLegacyFormOf(stored.text, incoming.text) ||
    (isWorkbook && asPlainNumber(stored.text) === asPlainNumber(incoming.text))
  );
}

function guardOf(stored: ClassAnswer, incoming: SubmittedAnswer, isMarkedByTeam: boolean): TextChange['guard'] {
  if (isMarkedByTeam || hasTeachersMark(stored)) return 'marked';
  if (stored.commentIds.length > 0) return 'commented';
  if (!isWorthKeeping(stored)) return null;
  if (!holdsWork(incoming.status) || (stored.text && !incoming.text)) return 'emptied';
  return isLater(stored, incoming) ? 'newer' : null;
}

/**
 * One student's updates, in sets that are stored together or not at all. Another attempt may draw another question of
 * a group, which comes in only as the earlier one goes: with both, the student would be marked out of more than the quiz.
 */
function pairRedrawn(updates: AnswerUpdate[]): AnswerUpdate[][] {
  const withdrawn = updates.filter(isWithdrawn);
  const drawn = updates
    .filter(isDrawnAnew)
    .sort((a, b) => Number(b.stored?.status === 'not-asked') - Number(a.stored?.status === 'not-asked'));
  const pairs = withdrawn.map((update, rank) => [update, ...drawn.slice(rank, rank + 1)]);
  const paired = new Set(pairs.flat());
  return [...updates.filter((update) => !paired.has(update)).map((update) => [update]), ...pairs];
}

export function planAnswers(
  before: readonly ClassAnswer[],
  { answers, files }: Submissions,
  { studentIds, places, legacyQuestions, markedByTeam }: AnswerPlaces,
  chosen: MergeChoices['replace'] = {},
): PlannedAnswers {
  const storedAt = new Map(before.map((answer) => [`${answer.questionId} ${answer.studentId}`, answer]));
  const updates = answers.flatMap((incoming): AnswerUpdate[] => {
    const { status, question, student } = incoming;
    if (status === 'absent' || places[question] === 'left-out') return [];
    const update = { incoming, stored: storedAt.get(`${places[question]} ${studentIds[student]}`) };
    return isEmptyForUnasked(update) ? [] : [update];
  });
  const isWorkbook = files.some(({ name }) => /\.xlsx$/i.test(name));
  const kinds = groupBy(updates, (update) => {
    if (isUnchanged(update) || isPointsFor(update)) return 'same';
    return legacyQuestions.has(places[update.incoming.question]) && isLegacyAnswer(update, isWorkbook)
      ? 'legacy'
      : 'differing';
  });
  const legacy = kinds.get('legacy') ?? [];
  const differing = kinds.get('differing') ?? [];
  const plan: PlannedAnswers = {
    // Writing an answer removes its mark and comments, so the legacy text of such an answer stays.
    writes: legacy.filter(
      ({ stored }) => !stored?.given && stored?.commentIds.length === 0 && !markedByTeam.has(stored.id),
    ),
    matches: [...legacy, ...(kinds.get('same') ?? [])],
    changes: [],
    added: 0,
    unchanged: legacy.length + (kinds.get('same') ?? []).filter(({ incoming }) => wasHandedIn(incoming.status)).length,
  };

  for (const unit of [...groupBy(differing, ({ incoming }) => incoming.student).values()].flatMap(pairRedrawn)) {
    const [{ stored, incoming }] = unit;
    // An earlier attempt does not bring back a question that the stored one did not draw.
    if (stored?.status === 'not-asked' && isLater(stored, incoming)) continue;
    const successor = unit[unit.length - 1].incoming;
    const guard = stored ? guardOf(stored, successor, markedByTeam.has(stored.id)) : null;
    if (stored && (guard || isWorthKeeping(stored))) {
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
    plan.writes.push(...unit);
  }
  return plan;
}
