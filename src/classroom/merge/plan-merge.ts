import type { AnswerStatus, Submissions } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { hasTeachersMark } from '../infer-kind';
import { type FindVersions, ReusePlanner } from '../reuse/plan-reuse';
import { placeWithLeftOut } from './place-left-out';
import { placeStudents } from './place-students';
import { type AnswerUpdate, planAnswers } from './plan-answers';
import { placedQuestion, planQuestion } from './plan-question';
import { planQuiz } from './plan-quiz';
import { isFromEarlierVersion } from './question-details';
import type { Destination, MergeChoices, MergePlan, PlannedMark, PlannedQuestion } from './types';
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
export function planMerge(
  destination: Destination,
  files: Submissions,
  choices: MergeChoices = {},
  findVersions: FindVersions = () => [],
): MergePlan {
  const { questions: storedQuestions = [], answers: storedAnswers = [] } = destination.assignment ?? {};
  const students = placeStudents(destination, files, choices.students);
  const studentIds = students.map(({ id }) => id);
  const classSize = destination.students.length + studentIds.filter((id) => id === null).length;
  const placed = placeWithLeftOut(destination, files, studentIds, choices.questions);
  const { submissions, placements, notAskedIds } = withUndrawn(destination, files, studentIds, placed);
  const places = placements.map(({ place }) => place);
  const legacyQuestions = new Set(
    storedQuestions.map(({ id }) => id).filter((id) => isFromEarlierVersion(destination.sources[id])),
  );
  const placing = { studentIds, places, legacyQuestions, markedByTeam: destination.markedByTeam };
  const { writes, matches, ...answers } = planAnswers(storedAnswers, submissions, placing, choices.replace);

  const writesTo = groupBy(writes, ({ incoming }) => incoming.question);
  const matchesTo = groupBy(matches, ({ incoming }) => incoming.question);
  const reuse = new ReusePlanner(submissions.questions, findVersions, choices.reuse);
  const merge = { destination, submissions, choices, reuse };
  const placedQuestions = places.map((place, position) =>
    placedQuestion(merge, position, place, { writes: writesTo.get(position), matches: matchesTo.get(position) }),
  );
  const quizzes = planQuiz({
    stored: destination.quiz,
    submissions,
    studentIds,
    placements,
    writes,
    changes: answers.changes,
    evidence: placedQuestions,
    keepsScores: choices.scores,
  });

  const labels = storedQuestions.map(({ label }) => label);
  const marks: PlannedMark[][] = [];
  const questions = placedQuestions.map((question, position): PlannedQuestion => {
    const { marks: own, ...planned } = planQuestion(merge, question, quizzes[position], labels);
    marks.push(own);
    if (planned.place === 'new') labels.push(planned.details.label);
    const counts = countStatuses(question.storedAnswers, writesTo.get(position) ?? [], classSize);
    const notAsked = notAskedIds[position];
    counts.absent -= notAsked.length;
    counts['not-asked'] += notAsked.length;
    return { ...planned, counts, notAsked };
  });

  const replaced = new Set(writes.map(({ stored }) => stored));
  const marksKept = storedAnswers.filter(
    (answer) => hasTeachersMark(answer) && answer.given?.origin !== 'paper' && !replaced.has(answer),
  ).length;
  return {
    students,
    questions,
    writes: writes.map(({ incoming }) => incoming),
    marks: marks.flat(),
    ...answers,
    marksKept,
  };
}
