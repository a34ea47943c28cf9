import { groupBy } from '../common/group-by';
import { countOf, someOf } from '../common/words';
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

/** One answer for each student and question. `candidates` are in the order of their files and attempts. */
export function latestAnswers(
  candidates: Candidate[],
  students: Identity[],
  questionCount: number,
): { answers: SubmittedAnswer[]; notes: string[] } {
  const grouped = groupBy(candidates, ({ student, question }) => student * questionCount + question);
  const kept: Candidate[] = [];
  const dropped: (Candidate & { byOrder: boolean })[] = [];
  const answers = Array.from({ length: students.length * questionCount }, (_, cell): SubmittedAnswer => {
    const place = { student: Math.floor(cell / questionCount), question: cell % questionCount };
    const rivals = grouped.get(cell);
    if (!rivals) return { ...place, status: 'absent', text: '', submittedAt: null };
    const latest = rivals.reduce((best, next) => (compare(next, best) >= 0 ? next : best));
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
  const byNameAlone = [...new Set(dropped.map(({ student }) => students[student]))]
    .filter(({ name, ...identifiers }) => name && !Object.values(identifiers).some(Boolean))
    .map(({ name }) => name);
  const notes = [
    ...describe(false, 'The latest is kept'),
    ...describe(true, 'No number or time says which is the latest, so the later row is kept'),
    ...(byNameAlone.length > 0
      ? [
          `Only the name ties together the rows of ${someOf(byNameAlone)}. If two students share it, add a column of student numbers.`,
        ]
      : []),
    ...notesOn(distinctRows(kept.filter(({ unfinished }) => unfinished)), 'never handed in, and read as far as it got'),
  ];
  return { answers, notes };
}

function distinctRows(places: Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.line}:${place.file}`, place])).values()].sort(
    (a, b) => a.line - b.line,
  );
}
