import type { AnswerStatus, Submissions } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { placeWithLeftOut } from './place-left-out';
import { placeStudents } from './place-students';
import { type AnswerUpdate, planAnswers } from './plan-answers';
import { planQuiz } from './plan-quiz';
import { isFromEarlierVersion, newQuestion, updatedQuestion } from './question-details';
import type { Destination, MergeChoices, MergePlan, PlannedQuestion } from './types';
import { withUndrawn } from './undrawn';

/** A question's counts once `writes` are in. Whoever has no stored answer is absent. */
function countStatuses(
  stored: readonly { status: AnswerStatus }[],
  writes: readonly AnswerUpdate[],
  classSize: number,
): PlannedQuestion['counts'] {
  const counts = { answered: 0, blank: 0, absent: classSize - stored.length, attachment: 0, 'not-asked': 0, paper: 0 };
  for (const { status } of stored) counts[status]++;
  for (const write of writes) {
    counts[write.stored?.status ?? 'absent']--;
    counts[write.incoming.status]++;
  }
  return counts;
}

/** What importing would do. No stored answer goes, and no mark, unless `changes` says so. */
export function planMerge(destination: Destination, files: Submissions, choices: MergeChoices = {}): MergePlan {
  const { questions: storedQuestions = [], answers: storedAnswers = [] } = destination.assignment ?? {};
  const students = placeStudents(destination.students, files.students, choices.students);
  const studentIds = students.map(({ id }) => id);
  const classSize = destination.students.length + studentIds.filter((id) => id === null).length;
  const placed = placeWithLeftOut(destination, files, studentIds, choices.questions);
  const { submissions, placements, notAskedIds } = withUndrawn(destination, files, studentIds, placed);
  const places = placements.map(({ place }) => place);
  const legacyQuestions = new Set(
    storedQuestions.map(({ id }) => id).filter((id) => isFromEarlierVersion(destination.sources[id])),
  );
  const placing = { studentIds, places, legacyQuestions };
  const { writes, ...answers } = planAnswers(storedAnswers, submissions, placing, choices.replace);
  const quiz = planQuiz({
    stored: destination.quiz,
    submissions,
    studentIds,
    placements,
    writes,
    changes: answers.changes,
  });

  const writesTo = groupBy(writes, ({ incoming }) => incoming.question);
  const labels = storedQuestions.map(({ label }) => label);
  const questions = submissions.questions.map((question, position): PlannedQuestion => {
    const place = places[position];
    const stored = storedQuestions.find(({ id }) => id === place);
    const before = storedAnswers.filter(({ questionId }) => questionId === place);
    const planned = stored
      ? updatedQuestion(stored, question, {
          sources: destination.sources[stored.id] ?? {},
          tableAlone: submissions.answers.length === 0,
          marked: before.some(({ given }) => given),
          overwrite: choices.overwrite?.[position] ?? false,
        })
      : newQuestion(question, labels);
    if (place === 'new') labels.push(planned.details.label);
    const counts = countStatuses(before, writesTo.get(position) ?? [], classSize);
    const notAsked = notAskedIds[position];
    counts.absent -= notAsked.length;
    counts['not-asked'] += notAsked.length;
    return { place, ...planned, counts, notAsked, quiz: quiz[position] };
  });

  const marksLost = writes.filter(({ stored }) => stored?.given).length;
  const marksKept = storedAnswers.filter(({ given }) => given).length - marksLost;
  return { students, questions, writes: writes.map(({ incoming }) => incoming), ...answers, marksKept };
}
