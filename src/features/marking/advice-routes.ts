import { z } from 'zod';
import { scoreOf } from '../../classroom/points';
import { coverageOf } from '../../classroom/review/coverage';
import { drawSample, sampleAgreement } from '../../classroom/review/sample';
import type { MarksById } from '../../classroom/review/types';
import { sha256Of } from '../../common/hash';
import type { Call } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { availableGradersIn } from '../graders/available-graders';
import { index, ofQuestion } from '../inputs';
import { route } from '../route';
import type { QuestionRequest, WrittenAnswer } from './tasks';
import type { QuestionAdvice } from './types';

const tasks = tasksIn<typeof import('./tasks')>('marking/tasks');

const byAnswer = z.strictObject({ answerId: index });

const sampleCounts = z
  .strictObject({ agreed: index, size: z.int().min(1, 'A sample needs at least one answer.'), population: index })
  .refine(({ agreed, size }) => agreed <= size, 'More answers cannot agree than are in the sample.')
  .refine(({ size, population }) => size <= population, 'A sample cannot be larger than what it was drawn from.');

interface AnswersNow {
  answers: WrittenAnswer[];
  answersHash: string;
  marks: MarksById;
  /** Answers that count as unmarked, but whose ticks no suggestion may replace. */
  lookAgain: number[];
}

type AdviceRequest = QuestionRequest & Omit<AnswersNow, 'answers'> & Pick<QuestionAdvice, 'grader'>;

function queryAnswers({ context: { workspace } }: Call, questionId: number): AnswersNow {
  const question = classesIn(workspace).question(questionId);
  const written = classesIn(workspace)
    .answers(questionId)
    .filter(({ status }) => status === 'answered')
    .map((answer) => ({ ...answer, ...scoreOf(question, answer) }));
  const answers = written.map(({ id, text }) => ({ id, text }));
  const marks: MarksById = {};
  for (const { id, given, verdict } of written)
    if (given && verdict) marks[id] = { mark: verdict, origin: given.origin };
  return {
    answers,
    answersHash: sha256Of(JSON.stringify(answers)),
    marks,
    lookAgain: written.filter(({ lookAgain }) => lookAgain).map(({ id }) => id),
  };
}

/** The current grader and the question as it is now. Neither needs a query of the answers. */
async function queryQuestion(
  { context: { workspace } }: Call,
  questionId: number,
): Promise<Omit<AdviceRequest, keyof AnswersNow>> {
  const source = await availableGradersIn(workspace).currentSource();
  const { text, references } = classesIn(workspace).question(questionId);
  return { ...source, question: { id: String(questionId), text, references } };
}

/** One call for each slice, so that the worker takes other calls in between. */
async function* read(call: Call, questionId: number): AsyncGenerator<{ fraction: number }> {
  const { context, signal } = call;
  const worker = context.workers.for('grading');
  let { answersHash } = queryAnswers(call, questionId);
  let fraction: number | null = 0;
  while (fraction !== 1) {
    const request = await queryQuestion(call, questionId);
    let answers: WrittenAnswer[] | undefined;
    // Queried just before they are sent: a worker that was restarted to forget a student must not get older ones.
    if (fraction === null) ({ answers, answersHash } = queryAnswers(call, questionId));
    fraction = await worker.call(tasks.readSlice, { ...request, answersHash, answers }, { signal });
    if (fraction !== null) yield { fraction };
  }
}

/** Repeats `ask`, which returns null while the worker has not read the question as it now is. */
async function onceRead<Result>(
  call: Call,
  questionId: number,
  ask: (request: AdviceRequest) => Promise<Result | null>,
): Promise<Result> {
  for (;;) {
    const request = await queryQuestion(call, questionId);
    const { answersHash, marks, lookAgain } = queryAnswers(call, questionId);
    const result = await ask({ ...request, answersHash, marks, lookAgain });
    if (result) return result;
    for await (const progress of read(call, questionId)) void progress;
  }
}

function adviceOn(call: Call, questionId: number): Promise<QuestionAdvice> {
  return onceRead(call, questionId, async (request) => {
    const advice = await call.context.workers.for('grading').call(tasks.advise, request, { signal: call.signal });
    if (!advice) return null;
    const withheld = new Set([...advice.unreadable, ...request.lookAgain]);
    const suggestions = Object.entries(advice.suggestions).filter(([id]) => !withheld.has(Number(id)));
    return { ...advice, suggestions: Object.fromEntries(suggestions), grader: request.grader };
  });
}

export const adviceRoutes = {
  /** Has the current grader read the question's answers, and ends with a fraction of 1. Aborting it loses nothing. */
  read: route.input(ofQuestion).handler(({ input, context, signal }) => {
    // An error inside the iterator would lose its message.
    const { id } = classesIn(context.workspace).question(input.questionId);
    return read({ context, signal }, id);
  }),

  /** This, `similar` and `drawSample` first read whatever `read` has not. */
  forQuestion: route.input(ofQuestion).handler((call) => adviceOn(call, call.input.questionId)),

  /** Marked answers, the most similar first. */
  similar: route.input(byAnswer).handler(({ input: { answerId }, context, signal }) => {
    const { questionId, status } = classesIn(context.workspace).answer(answerId);
    if (status !== 'answered') return [];
    return onceRead({ context, signal }, questionId, (request) =>
      context.workers.for('grading').call(tasks.similar, { ...request, answerId }, { signal }),
    );
  }),

  /** The closest reference, in pieces that join up to its whole text. It never waits for the grader. */
  coverage: route.input(byAnswer).handler(({ input, context: { workspace } }) => {
    const { questionId, text } = classesIn(workspace).answer(input.answerId);
    return coverageOf(classesIn(workspace).question(questionId).references, text);
  }),

  /** From the class's textbooks, the best first. Empty if nothing bears on the question. */
  passages: route.input(ofQuestion).handler(({ input, context: { workspace, workers }, signal }) => {
    const classes = classesIn(workspace);
    const { text, references, assignmentId } = classes.question(input.questionId);
    const paragraphs = classPassages(workspace, classes.assignment(assignmentId).classId);
    return workers
      .for('grading')
      .call(tasks.passages, { query: `${text} ${references[0] ?? ''}`, paragraphs }, { signal });
  }),

  /** Of the answers that have a suggestion. */
  drawSample: route
    .input(ofQuestion)
    .handler(async (call) => drawSample((await adviceOn(call, call.input.questionId)).suggestions)),

  /** `population` counts the answers that the sample was drawn from, the sample among them. */
  agreement: route
    .input(sampleCounts)
    .handler(({ input: { agreed, size, population } }) => sampleAgreement(agreed, size, population)),
};
