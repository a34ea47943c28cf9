import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/words';
import type { Submissions, SubmittedAnswer } from '../../answers/types';
import { displayNames, mergeIdentities } from '../../answers/students/roster';
import type { Identity } from '../../answers/students/identity';
import { comparable } from './overlap';

/** For a student whom the reader was in doubt about, by position: which of the candidates they are. */
export type Sameness = Record<number, number | 'new'>;

const WEIGHT = { absent: 0, 'not-asked': 1, blank: 2, attachment: 3, answered: 4 };

const outranks = (next: SubmittedAnswer, kept: SubmittedAnswer): boolean =>
  (WEIGHT[next.status] - WEIGHT[kept.status] || (next.submittedAt ?? NaN) - (kept.submittedAt ?? NaN) || 0) >= 0;

/** The files' contents, once the teacher has said which students of different files are one. */
export function uniteStudents({ doubts = [], ...submissions }: Submissions, sameness: Sameness): Submissions {
  const students: Identity[] = [];
  const places: number[] = [];
  for (const [position, identity] of submissions.students.entries()) {
    const other = sameness[position] ?? 'new';
    if (other === 'new') {
      places.push(students.push(identity) - 1);
      continue;
    }
    if (!doubts.some(({ student, candidates }) => student === position && candidates.includes(other))) {
      throw new Refusal('The files have changed since you said who their students are. Add them again.');
    }
    places.push(places[other]);
    students[places[other]] = mergeIdentities(students[places[other]], identity);
  }

  const answers = new Map<string, SubmittedAnswer>();
  const answeredTwice = new Set<number>();
  for (const answer of submissions.answers) {
    const student = places[answer.student];
    const cell = `${student} ${answer.question}`;
    const kept = answers.get(cell);
    if (kept?.text && answer.text && comparable(kept.text) !== comparable(answer.text)) answeredTwice.add(student);
    if (!kept || outranks(answer, kept)) answers.set(cell, { ...answer, student });
  }

  const names = displayNames(students);
  const notes = submissions.notes.filter((note) => !doubts.some((doubt) => doubt.note === note));
  if (answeredTwice.size > 0) {
    const who = someOf([...answeredTwice].map((student) => names[student]));
    notes.push(`Two files have different answers from ${who}. The later is kept.`);
  }
  return { ...submissions, students, answers: [...answers.values()], notes };
}
