import type { AnswerStatus, Submissions } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { hasTeachersMark } from '../infer-kind';
import { type FindVersions, ReusePlanner } from '../reuse/plan-reuse';
import { withInferredDetails } from './inferred-details';
import { placeWithLeftOut } from './place-left-out';
import { placeStudents } from './place-students';
import { type AnswerUpdate, planAnswers } from './plan-answers';
import { maximumOf, planQuiz } from './plan-quiz';
import { planScores, scaleOf } from './plan-scores';
import { isFromEarlierVersion, newQuestion, updatedQuestion } from './question-details';
import { scoredAnswers } from './scored-answers';
import { sheetMaximum } from './sheet-maxima';
import type { Destination, MergeChoices, MergePlan, PlannedQuestion, QuestionPlace } from './types';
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
  const placing = { studentIds, places, legacyQuestions };
  const { writes, matches, ...answers } = planAnswers(storedAnswers, submissions, placing, choices.replace);

  const writesTo = groupBy(writes, ({ incoming }) => incoming.question);
  const matchesTo = groupBy(matches, ({ incoming }) => incoming.question);
  const storedTo = groupBy(storedAnswers, ({ questionId }): QuestionPlace => questionId);
  const evidence = submissions.questions.map(({ references }, position) => {
    const place = places[position];
    const stored = storedQuestions.find(({ id }) => id === place);
    const sources = (stored && destination.sources[stored.id]) ?? {};
    const before = storedTo.get(place) ?? [];
    return {
      stored,
      sources,
      before,
      references: [...references, ...(stored && sources.references !== 'inferred' ? stored.references : [])],
      answers: scoredAnswers({
        stored: before,
        writes: writesTo.get(position) ?? [],
        matches: matchesTo.get(position) ?? [],
        record: destination.quiz.find(({ questionId }) => questionId === place),
      }),
    };
  });
  const quizzes = planQuiz({
    stored: destination.quiz,
    submissions,
    studentIds,
    placements,
    writes,
    changes: answers.changes,
    evidence,
    keepsScores: choices.scores,
  });

  const tableAlone = submissions.answers.length === 0;
  const reuse = new ReusePlanner(submissions.questions, findVersions, choices.reuse);
  const labels = storedQuestions.map(({ label }) => label);
  const questions = submissions.questions.map((question, position): PlannedQuestion => {
    const place = places[position];
    const quiz = quizzes[position];
    const { stored, sources, before, answers: scored } = evidence[position];
    const marked = before.some(hasTeachersMark);
    const fromFiles = stored
      ? updatedQuestion(stored, question, {
          sources,
          tableAlone,
          marked,
          overwrite: choices.overwrite?.[position] ?? false,
        })
      : newQuestion(question, labels);
    if (place === 'new') labels.push(fromFiles.details.label);

    // Only a file with answers to the question says anything of their scores.
    const withPoints = writesTo.has(position) || matchesTo.has(position) ? scored : [];
    const { automatic, declined } = quiz;
    const { statedKind } = question;
    const { isPointsSheet } = submissions.traits;
    const maximum = isPointsSheet
      ? sheetMaximum(destination, submissions, position, place)
      : maximumOf(submissions, position);
    const scale = scaleOf(withPoints, { maximum, automatic, statedKind });
    const inferred = withInferredDetails(fromFiles, {
      stored,
      sources,
      answers: scored,
      isFirstAnswered: scored.length > 0 && before.every(({ status }) => status === 'absent'),
      marked,
      scale,
      automatic,
      declined,
      statedKind,
      chosenKind: choices.kinds?.[position],
    });
    const planned = place === 'new' ? reuse.plan(position, inferred) : { ...inferred, reuse: null };
    const { fileMarks } = destination;
    const scores = planScores({ answers: withPoints, details: planned.details, quiz, scale, fileMarks });

    const counts = countStatuses(before, writesTo.get(position) ?? [], classSize);
    const notAsked = notAskedIds[position];
    counts.absent -= notAsked.length;
    counts['not-asked'] += notAsked.length;
    // If the question is deleted later, its scores stay in the totals, out of what they were given out of.
    const points = (withPoints.length > 0 && !isPointsSheet ? scale.outOf : null) ?? quiz.points;
    return { place, ...planned, counts, notAsked, scores, quiz: { ...quiz, points } };
  });

  const marksLost = writes.filter(({ stored }) => stored && hasTeachersMark(stored)).length;
  const marksKept = storedAnswers.filter(hasTeachersMark).length - marksLost;
  return { students, questions, writes: writes.map(({ incoming }) => incoming), ...answers, marksKept };
}
