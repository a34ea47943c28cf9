import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { router } from '../../api/router';
import { startServices } from '../../api/services';
import type { Api, ClassMastery, ClassQuestion, Mark, MarkingSheet, Reteach } from '../../api/types';
import { isClosed } from '../../classroom/closed';
import { scoreOfDecision } from '../../classroom/points';
import { decisionOfRuling, distinctAnswers } from '../../classroom/rulings';
import { sampleAssignments } from '../../classroom/sample-assignments';
import type { SpawnWorker } from '../../jobs/worker-messages';

/** How many groups of each question the stand-in for the teacher marks, before accepting the rest. */
const GROUPS_MARKED = 6;

export interface MarkedQuestion {
  text: string;
  answers: number;
  groupsMarked: number;
  accepted: number;
  /** Of all the answers, those whose mark is the sample's own label. */
  agreed: number;
}

export interface MarkedSampleClass {
  assignment: string;
  grader: string;
  questions: MarkedQuestion[];
  /** As the CSV export has them. */
  totals: string;
  mastery: ClassMastery;
  reteach: Reteach;
}

type Effort = Pick<MarkedQuestion, 'groupsMarked' | 'accepted'>;

async function markWritten(api: Api, questionId: number, labelOf: Map<number, Mark>): Promise<Effort> {
  let advice = await api.advice.forQuestion({ questionId });
  let groupsMarked = 0;
  for (; groupsMarked < GROUPS_MARKED && advice.order.length > 0; groupsMarked++) {
    const [next] = advice.order;
    const answerIds = advice.groups.find((group) => group.includes(next)) as number[];
    await api.marks.give({ answerIds, mark: labelOf.get(next) as Mark, origin: 'group' });
    advice = await api.advice.forQuestion({ questionId });
  }
  const marks = Object.entries(advice.suggestions).map(([id, { mark }]) => ({ answerId: Number(id), mark }));
  if (marks.length > 0) await api.marks.accept({ marks });
  return { groupsMarked, accepted: marks.length };
}

/** Marks what the rule leaves to the teacher, and confirms the rest. */
async function markClosed(api: Api, { question, answers }: MarkingSheet, labelOf: Map<number, Mark>): Promise<Effort> {
  const { rulings } = await api.rulings.forQuestion({ questionId: question.id });
  const copiesOf = distinctAnswers(answers);
  let groupsMarked = 0;
  const shown = [];
  for (const ruling of rulings) {
    const answerIds = (copiesOf.get(ruling.text) ?? []).map(({ id }) => id);
    const decision = decisionOfRuling(question, ruling);
    if (decision) {
      const { points, verdict } = scoreOfDecision(question, decision);
      shown.push(...answerIds.map((answerId) => ({ answerId, points: points as number, verdict: verdict as Mark })));
    } else {
      await api.marks.give({ answerIds, mark: labelOf.get(answerIds[0]) as Mark, origin: 'group' });
      groupsMarked++;
    }
  }
  await api.rulings.confirm({ questionId: question.id, shown });
  return { groupsMarked, accepted: shown.length };
}

async function markQuestion(api: Api, question: ClassQuestion, labels: Map<string, Mark>): Promise<MarkedQuestion> {
  const questionId = question.id;
  const sheet = await api.marks.sheet({ questionId });
  const labelOf = new Map(sheet.answers.map(({ id, text }) => [id, labels.get(text) as Mark]));
  const effort = await (isClosed(question) ? markClosed(api, sheet, labelOf) : markWritten(api, questionId, labelOf));
  const answers = (await api.marks.sheet({ questionId })).answers.filter(({ status }) => status === 'answered');
  const agreed = answers.filter(({ id, score }) => score.verdict === labelOf.get(id)).length;
  return { text: question.text, answers: answers.length, ...effort, agreed };
}

async function markLastAssignment(api: Api): Promise<MarkedSampleClass> {
  const { classId } = await api.sampleClass.open();
  const [assignment] = (await api.classes.get({ id: classId })).assignments.slice(-1);
  const [{ marks: labels }] = sampleAssignments().slice(-1);
  const questions: MarkedQuestion[] = [];
  for (const [index, question] of assignment.questions.entries()) {
    questions.push(await markQuestion(api, question, labels[index]));
  }
  const { file: totals } = await api.exports.file({ assignmentId: assignment.id, choice: { kind: 'students' } });
  return {
    assignment: assignment.name,
    grader: (await api.advice.forQuestion({ questionId: assignment.questions[0].id })).grader.name,
    questions,
    totals: await totals.text(),
    mastery: await api.classMastery.heatMap({ classId }),
    reteach: await api.classMastery.reteach({ classId }),
  };
}

/** Marks the sample class's last assignment through the app's own API, in a workspace that is then removed. */
export async function markSampleClass(spawnWorker: SpawnWorker): Promise<MarkedSampleClass> {
  const workspaceFolder = await mkdtemp(join(tmpdir(), 'tracemark-demo-'));
  const services = startServices({ spawnWorker, workspaceFolder });
  try {
    return await markLastAssignment(createRouterClient(router, { context: services }));
  } finally {
    await services.close();
    await rm(workspaceFolder, { recursive: true, force: true });
  }
}
