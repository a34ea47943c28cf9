import type { Submissions, SubmittedAnswer } from '../../answers/types';
import type { ClassAnswer } from '../types';
import { comparable } from './overlap';
import { placeQuestions } from './place-questions';
import { placeStudents } from './place-students';
import { additionsTo, newQuestion } from './question-details';
import type { Destination, MergeChoices, MergePlan, PlannedQuestion, QuestionPlace, TextChange } from './types';

function guardOf(stored: ClassAnswer, incoming: SubmittedAnswer): TextChange['guard'] {
  if (stored.given) return 'marked';
  if (stored.commentIds.length > 0) return 'commented';
  if (stored.status !== 'answered') return null;
  if (incoming.status === 'blank') return 'emptied';
  return (stored.submittedAt ?? -Infinity) > (incoming.submittedAt ?? Infinity) ? 'newer' : null;
}

/** The questions with their counts before any of the files' answers are in. */
function planQuestions(
  { assignment }: Destination,
  submissions: Submissions,
  places: readonly QuestionPlace[],
  classSize: number,
): PlannedQuestion[] {
  const labels = assignment?.questions.map(({ label }) => label) ?? [];
  return submissions.questions.map((question, position) => {
    const place = places[position];
    const stored = assignment?.questions.find(({ id }) => id === place);
    const answers = assignment?.answers.filter(({ questionId }) => questionId === place) ?? [];
    const [answered, blank] = ['answered', 'blank'].map(
      (kind) => answers.filter(({ status }) => status === kind).length,
    );
    const counts = { answered, blank, absent: classSize - answered - blank, attachment: 0, 'not-asked': 0 };
    if (stored) {
      const tableAlone = submissions.answers.length === 0;
      const change = additionsTo(stored, question, { tableAlone, marked: answers.some(({ given }) => given) });
      return { place, details: { ...stored, ...change }, change, counts };
    }
    const details = newQuestion(question, labels);
    labels.push(details.label);
    return { place, details, change: {}, counts };
  });
}

/** What importing would do. No stored answer goes, and no mark, unless `changes` says so. */
export function planMerge(destination: Destination, submissions: Submissions, choices: MergeChoices = {}): MergePlan {
  const students = placeStudents(destination.students, submissions.students, choices.students);
  const studentIds = students.map(({ id }) => id);
  const places = placeQuestions(destination.assignment, submissions, studentIds, choices.questions);
  const classSize = destination.students.length + studentIds.filter((id) => id === null).length;
  const questions = planQuestions(destination, submissions, places, classSize);

  const before = destination.assignment?.answers ?? [];
  const storedAt = new Map(before.map((answer) => [`${answer.questionId} ${answer.studentId}`, answer]));
  const marksKept = before.filter(({ given }) => given).length;
  const plan: MergePlan = { students, questions, writes: [], changes: [], added: 0, unchanged: 0, marksKept };

  for (const [position, answer] of submissions.answers.entries()) {
    const { student, question, status, text } = answer;
    if (status === 'absent' || places[question] === 'left-out') continue;
    const stored = storedAt.get(`${places[question]} ${studentIds[student]}`);
    if (stored?.status === status && comparable(stored.text) === comparable(text)) {
      plan.unchanged++;
      continue;
    }
    const guard = stored ? guardOf(stored, answer) : null;
    if (stored && (guard || stored.status === 'answered')) {
      const replace = choices.replace?.[stored.id] ?? guard === null;
      plan.changes.push({ answerId: stored.id, student, question, before: stored.text, after: text, guard, replace });
      if (!replace) continue;
      if (stored.given) plan.marksKept--;
    } else plan.added++;
    plan.writes.push(position);
    questions[question].counts[stored?.status ?? 'absent']--;
    questions[question].counts[status]++;
  }
  return plan;
}
