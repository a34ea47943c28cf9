// Chooses, from all the attempts in a set of files, the one answer that counts for each student and question.
import { groupBy } from '../common/group-by';
import { countOf, someOf } from '../common/wording';
import { isBlank } from './cells';
import type { Attempt } from './format';
import { notesOn, type Place } from './notes';
import type { Identity } from './students/identity';
import { displayNames } from './students/roster';
import type { SubmittedAnswer } from './types';

/** One answer of one attempt, with its student and question as positions among those of all the files. */
export interface AttemptAnswer extends Place, Pick<Attempt, 'number' | 'unfinished'> {
  student: number;
  question: number;
  text: string;
  /** Why there is no text, if it is not a blank. */
  withoutText?: 'attachment' | 'not-asked' | 'paper';
  lmsPoints?: number;
  /** Orders the attempts. It is set even where the day and month are too uncertain for `submittedAt`. */
  time: number | null;
  submittedAt: number | null;
}

/** Positive if `a` is the later attempt, and 0 if neither number nor time says which is. */
function compareAttempts(a: AttemptAnswer, b: AttemptAnswer): number {
  const byNumber = a.file === b.file ? (a.number ?? NaN) - (b.number ?? NaN) : 0;
  return (
    Number(b.unfinished ?? false) - Number(a.unfinished ?? false) || byNumber || (a.time ?? NaN) - (b.time ?? NaN) || 0
  );
}

const isLeftBlank = ({ text, withoutText }: AttemptAnswer): boolean => !withoutText && isBlank(text);

/** If only the order of the rows says which is later, a blank does not replace an answer. */
function replaces(next: AttemptAnswer, best: AttemptAnswer): boolean {
  const order = compareAttempts(next, best);
  return order > 0 || (order === 0 && !(isLeftBlank(next) && !isBlank(best.text)));
}

/**
 * In a quiz that draws its questions at random, each section's file lists only the questions that its students drew.
 * Returns a test of whether a student took such a quiz, so that another file's question is `not-asked`, not `absent`.
 */
function notAskedTest(candidates: AttemptAnswer[]): (student: number, question: number) => boolean {
  const occurs = (why: AttemptAnswer['withoutText']): boolean =>
    candidates.some(({ withoutText }) => withoutText === why);
  // On paper, a question that a student was not asked is one that they were excused from.
  if (!occurs('not-asked') || occurs('paper')) return () => false;
  const files = [...groupBy(candidates, ({ file }) => file).values()].map((own) => ({
    students: new Set(own.map(({ student }) => student)),
    questions: new Set(own.map(({ question }) => question)),
    isRandom: own.some(({ withoutText }) => withoutText === 'not-asked'),
  }));
  const pairs = files.flatMap((taken) =>
    files
      .filter((other) => other !== taken && (taken.isRandom || other.isRandom))
      .filter((other) => [...other.questions].some((question) => taken.questions.has(question)))
      .map((other) => ({ students: taken.students, questions: other.questions })),
  );
  return (student, question) => pairs.some((pair) => pair.students.has(student) && pair.questions.has(question));
}

/** One answer for each student and question. `candidates` are in the order of their files and attempts. */
export function latestAnswers(
  candidates: AttemptAnswer[],
  students: Identity[],
  questionCount: number,
): { answers: SubmittedAnswer[]; notes: string[] } {
  const grouped = groupBy(candidates, ({ student, question }) => student * questionCount + question);
  const wasNotAsked = notAskedTest(candidates);
  const kept: AttemptAnswer[] = [];
  const dropped: (AttemptAnswer & { byOrder: boolean; attemptCount: number })[] = [];
  const answers = Array.from({ length: students.length * questionCount }, (_, cell): SubmittedAnswer => {
    const place = { student: Math.floor(cell / questionCount), question: cell % questionCount };
    const attempts = grouped.get(cell);
    if (!attempts) {
      const status = wasNotAsked(place.student, place.question) ? 'not-asked' : 'absent';
      return { ...place, status, text: '', submittedAt: null };
    }
    const latest = attempts.reduce((best, next) => (replaces(next, best) ? next : best));
    kept.push(latest);
    for (const other of attempts.filter((other) => other !== latest))
      dropped.push({ ...other, byOrder: compareAttempts(other, latest) === 0, attemptCount: attempts.length });
    const text = isBlank(latest.text) ? '' : latest.text.replace(/\r\n?/g, '\n').trim();
    const { withoutText, submittedAt, lmsPoints } = latest;
    const status = withoutText ?? (text ? 'answered' : 'blank');
    return { ...place, status, text, submittedAt, ...(lmsPoints !== undefined && { lmsPoints }) };
  });

  const names = displayNames(students);
  const notesOnDropped = (byOrder: boolean, rule: string): string[] => {
    const earlier = dropped.filter((candidate) => candidate.byOrder === byOrder);
    const who = [...new Set(earlier.map(({ student }) => student))].map((student) => names[student]);
    const most = earlier.reduce((highest, { attemptCount }) => Math.max(highest, attemptCount), 0);
    const attempts = most === 2 ? 'two attempts' : `up to ${most} attempts`;
    const what = `left out, because ${countOf(who.length, 'student')} made ${attempts} (${someOf(who)}). ${rule}`;
    return notesOn(distinctRows(earlier), what);
  };
  const notes = [
    ...notesOnDropped(false, 'The latest is kept'),
    ...notesOnDropped(true, 'No number or time says which is the latest, so the later row is kept unless it is blank'),
    ...notesOn(distinctRows(kept.filter(({ unfinished }) => unfinished)), 'never handed in, and read as far as it got'),
  ];
  return { answers, notes };
}

function distinctRows(places: Place[]): Place[] {
  const byRow = new Map(places.map((place) => [`${place.line}:${place.file}`, place]));
  return [...byRow.values()].sort((a, b) => a.line - b.line);
}
