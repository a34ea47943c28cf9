import { z } from 'zod';
import { scoreOf } from '../../classroom/points';
import { coverageOf } from '../../classroom/review/coverage';
import { drawSample, sampleAgreement } from '../../classroom/review/sample';
import type { Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { shelfIn } from '../graders/shelf';
import { index } from '../inputs';
import { route } from '../route';
import type { AdviceRequest } from './tasks';
import type { QuestionAdvice } from './types';

const tasks = tasksIn<typeof import('./tasks')>('marking/tasks');

const byQuestion = z.strictObject({ questionId: index });
const byAnswer = z.strictObject({ answerId: index });

const sampleCounts = z
  .strictObject({ agreed: index, size: z.int().min(1, 'A sample needs at least one answer.'), population: index })
  .refine(({ agreed, size }) => agreed <= size, 'More answers cannot agree than are in the sample.')
  .refine(({ size, population }) => size <= population, 'A sample cannot be larger than what it was drawn from.');

type Request = AdviceRequest & Pick<QuestionAdvice, 'grader'>;

async function requestFor({ workspace }: Services, questionId: number): Promise<Request> {
  const shelf = shelfIn(workspace);
  const { id, name } = await shelf.current();
  const question = classesIn(workspace).question(questionId);
  const { text, references } = question;
  const written = classesIn(workspace)
    .answers(questionId)
    .filter(({ status }) => status === 'answered')
    .map((answer) => ({ ...answer, ...scoreOf(question, answer) }));
  return {
    grader: { id, name },
    graderFile: shelf.fileOf(id),
    modelsFolder: workspace.modelsFolder,
    question: { id: String(questionId), text, references },
    answers: written.map(({ id, text, given, verdict }) => ({
      id,
      text,
      given: given && verdict && { mark: verdict, origin: given.origin },
    })),
    lookAgain: written.filter(({ lookAgain }) => lookAgain).map(({ id }) => id),
  };
}

/** One call for each slice, so that the worker takes other calls in between. */
async function* read(
  services: Services,
  questionId: number,
  signal?: AbortSignal,
): AsyncGenerator<{ fraction: number }> {
  for (let fraction = 0; fraction < 1;) {
    // Asked anew each time: two readers with different texts would otherwise undo each other's work.
    fraction = await services.workers
      .for('grading')
      .call(tasks.readSome, await requestFor(services, questionId), { signal });
    yield { fraction };
  }
}

async function onceRead<Result>(
  services: Services,
  questionId: number,
  signal: AbortSignal | undefined,
  ask: (request: Request) => Promise<Result | null>,
): Promise<Result> {
  for (;;) {
    const request = await requestFor(services, questionId);
    const result = await ask(request);
    if (result) return result;
    await services.workers.for('grading').call(tasks.readSome, request, { signal });
  }
}

function adviceOn(services: Services, questionId: number, signal?: AbortSignal): Promise<QuestionAdvice> {
  return onceRead(services, questionId, signal, async (request) => {
    const advice = await services.workers.for('grading').call(tasks.advise, request, { signal });
    return advice && { ...advice, grader: request.grader };
  });
}

export const adviceRoutes = {
  /** Has the current grader read the question's answers, and ends with a fraction of 1. Aborting it loses nothing. */
  read: route.input(byQuestion).handler(({ input, context, signal }) => {
    // An error inside the iterator would lose its message.
    const { id } = classesIn(context.workspace).question(input.questionId);
    return read(context, id, signal);
  }),

  /** This, `similar` and `drawSample` first read whatever `read` has not. */
  forQuestion: route
    .input(byQuestion)
    .handler(({ input, context, signal }) => adviceOn(context, input.questionId, signal)),

  /** Marked answers, the most similar first. */
  similar: route.input(byAnswer).handler(({ input: { answerId }, context, signal }) => {
    const { questionId, status } = classesIn(context.workspace).answer(answerId);
    if (status !== 'answered') return [];
    return onceRead(context, questionId, signal, (request) =>
      context.workers.for('grading').call(tasks.similar, { ...request, answerId }, { signal }),
    );
  }),

  /** The closest reference, in pieces that join up to its whole text. It never waits for the grader. */
  coverage: route.input(byAnswer).handler(({ input, context: { workspace } }) => {
    const { questionId, text } = classesIn(workspace).answer(input.answerId);
    return coverageOf(classesIn(workspace).question(questionId).references, text);
  }),

  /** From the class's textbooks, the best first. Empty if nothing bears on the question. */
  passages: route.input(byQuestion).handler(({ input, context: { workspace, workers }, signal }) => {
    const classes = classesIn(workspace);
    const { text, references, assignmentId } = classes.question(input.questionId);
    const paragraphs = classPassages(workspace, classes.assignment(assignmentId).classId);
    return workers
      .for('grading')
      .call(tasks.passages, { query: `${text} ${references[0] ?? ''}`, paragraphs }, { signal });
  }),

  /** Of the answers that have a suggestion. */
  drawSample: route
    .input(byQuestion)
    .handler(async ({ input, context, signal }) =>
      drawSample((await adviceOn(context, input.questionId, signal)).suggestions),
    ),

  /** `population` counts the answers that the sample was drawn from, the sample among them. */
  agreement: route
    .input(sampleCounts)
    .handler(({ input: { agreed, size, population } }) => sampleAgreement(agreed, size, population)),
};
