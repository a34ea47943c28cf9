import { groupBy } from '../common/group-by';
import { countOf, someOf } from '../common/wording';
import { isBlank } from './cells';
import { notesOn, type Place } from './notes';
import { displayNames } from './students/roster';
import type { Identity } from './students/identity';
import type { Attempt } from './format';
import type { SubmittedAnswer } from './types';

/** One answer of one attempt, with its student and question as positions among those of all the files. */
export interface Candidate extends Place, Pick<Attempt, 'number' | 'unfinished'> {
  student: number;
  question: number;
  text: string;
  /** Why there is no text, if it is not a blank. */
  withoutText?: 'attachment' | 'not-asked';
  lmsPoints?: number;
  /** For telling which is later. */
  time: number | null;
  submittedAt: number | null;
}

/** Positive if `a` is the later attempt, and 0 if nothing but their order tells. */
function compare(a: Candidate, b: Candidate): number {
  const byNumber = a.file === b.file ? (a.number ?? NaN) - (b.number ?? NaN) : 0;
  return (
    Number(b.unfinished ?? false) - Number(a.unfinished ?? false) || byNumber || (a.time ?? NaN) - (b.time ?? NaN) || 0
  );
}

const isLeftBlank = ({ text, withoutText }: Candidate): boolean => !withoutText && isBlank(text);

/** Where nothing but the order of the rows tells, a blank does not replace an answer. */
function replaces(next: Candidate, best: Candidate): boolean {
  const order = compare(next, best);
  return order > 0 || (order === 0 && !(isLeftBlank(next) && !isBlank(best.text)));
}

/**
 * The files of two sections list only the questions that their own students drew. Gives a test of whether a student
 * who has no row for a question took the quiz that it was drawn from.
 */
function drawnElsewhere(candidates: Candidate[]): (student: number, question: number) => boolean {
  if (!candidates.some(({ withoutText }) => withoutText === 'not-asked')) return () => false;
  const files = [...groupBy(candidates, ({ file }) => file).values()].map((own) => ({
    students: new Set(own.map(({ student }) => student)),
    questions: new Set(own.map(({ question }) => question)),
    draws: own.some(({ withoutText }) => withoutText === 'not-asked'),
  }));
  const pairs = files.flatMap((taken) =>
    files
      .filter((other) => other !== taken && (taken.draws || other.draws))
      .filter((other) => [...other.questions].some((question) => taken.questions.has(question)))
      .map((other) => ({ students: taken.students, questions: other.questions })),
  );
  return (student, question) => pairs.some((pair) => pair.students.has(student) && pair.questions.has(question));
}

/** One answer for each student and question. `candidates` are in the order of their files and attempts. */
export function latestAnswers(
  candidates: Candidate[],
  students: Identity[],
  questionCount: number,
): { answers: SubmittedAnswer[]; notes: string[] } {
  const grouped = groupBy(candidates, ({ student, question }) => student * questionCount + question);
  const wasNotAsked = drawnElsewhere(candidates);
  const kept: Candidate[] = [];
  const dropped: (Candidate & { byOrder: boolean })[] = [];
  const answers = Array.from({ length: students.length * questionCount }, (_, cell): SubmittedAnswer => {
    const place = { student: Math.floor(cell / questionCount), question: cell % questionCount };
    const rivals = grouped.get(cell);
    if (!rivals) {
      const status = wasNotAsked(place.student, place.question) ? 'not-asked' : 'absent';
      return { ...place, status, text: '', submittedAt: null };
    }
    const latest = rivals.reduce((best, next) => (replaces(next, best) ? next : best));
    kept.push(latest);
    for (const rival of rivals) if (rival !== latest) dropped.push({ ...rival, byOrder: compare(rival, latest) === 0 });
    const text = isBlank(latest.text) ? '' : latest.text.replace(/\r\n?/g, '\n').trim();
    const { withoutText, submittedAt, lmsPoints } = latest;
    const answer: SubmittedAnswer = {
      ...place,
      status: withoutText ?? (text ? 'answered' : 'blank'),
      text,
      submittedAt,
    };
    return lmsPoints === undefined ? answer : { ...answer, lmsPoints };
  });

  const names = displayNames(students);
  const describe = (byOrder: boolean, rule: string): string[] => {
    const earlier = dropped.filter((candidate) => candidate.byOrder === byOrder);
    const who = [...new Set(earlier.map(({ student }) => student))];
    const counted = who.map((student) => names[student]);
    const most = earlier
      .map(({ student, question }) => grouped.get(student * questionCount + question)?.length ?? 0)
      .reduce((a, b) => Math.max(a, b), 0);
    const attempts = most === 2 ? 'two attempts' : `up to ${most} attempts`;
    const what = `left out, because ${countOf(who.length, 'student')} made ${attempts} (${someOf(counted)}). ${rule}`;
    return notesOn(distinctRows(earlier), what);
  };
  const notes = [
    ...describe(false, 'The latest is kept'),
    ...describe(true, 'No number or time says which is the latest, so the later row is kept unless it is blank'),
    ...notesOn(distinctRows(kept.filter(({ unfinished }) => unfinished)), 'never handed in, and read as far as it got'),
  ];
  return { answers, notes };
}

function distinctRows(places: Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.line}:${place.file}`, place])).values()].sort(
    (a, b) => a.line - b.line,
  );
}
