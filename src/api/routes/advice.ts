import { scoreOf } from '../../classroom/points';
import { coverageOf } from '../../classroom/review/coverage';
import { drawSample, sampleAgreement } from '../../classroom/review/sample';
import type { AdviceRequest } from '../../jobs/tasks/advice';
import { classPassages } from '../class-passages';
import type { QuestionAdvice } from '../contracts/advice';
import { route } from '../route';
import type { Services } from '../services';

type Request = AdviceRequest & Pick<QuestionAdvice, 'grader'>;

async function requestFor({ shelf, workspace }: Services, questionId: number): Promise<Request> {
  const { id, name } = await shelf.current();
  const question = workspace.classes.question(questionId);
  const { text, references } = question;
  const written = workspace.classes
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
    fraction = await services.liveGrader.call('readSome', await requestFor(services, questionId), { signal });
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
    await services.liveGrader.call('readSome', request, { signal });
  }
}

function adviceOn(services: Services, questionId: number, signal?: AbortSignal): Promise<QuestionAdvice> {
  return onceRead(services, questionId, signal, async (request) => {
    const advice = await services.liveGrader.call('advise', request, { signal });
    return advice && { ...advice, grader: request.grader };
  });
}

const advice = {
  read: route.advice.read.handler(({ input, context, signal }) => {
    // An error inside the iterator would lose its message.
    const { id } = context.workspace.classes.question(input.questionId);
    return read(context, id, signal);
  }),

  forQuestion: route.advice.forQuestion.handler(({ input, context, signal }) =>
    adviceOn(context, input.questionId, signal),
  ),

  similar: route.advice.similar.handler(({ input: { answerId }, context, signal }) => {
    const { questionId, status } = context.workspace.classes.answer(answerId);
    if (status !== 'answered') return [];
    return onceRead(context, questionId, signal, (request) =>
      context.liveGrader.call('similar', { ...request, answerId }, { signal }),
    );
  }),

  coverage: route.advice.coverage.handler(({ input, context: { workspace } }) => {
    const { questionId, text } = workspace.classes.answer(input.answerId);
    return coverageOf(workspace.classes.question(questionId).references, text);
  }),

  passages: route.advice.passages.handler(({ input, context: { workspace, liveGrader }, signal }) => {
    const { classes } = workspace;
    const { text, references, assignmentId } = classes.question(input.questionId);
    const paragraphs = classPassages(workspace, classes.assignment(assignmentId).classId);
    return liveGrader.call('passages', { query: `${text} ${references[0] ?? ''}`, paragraphs }, { signal });
  }),

  drawSample: route.advice.drawSample.handler(async ({ input, context, signal }) =>
    drawSample((await adviceOn(context, input.questionId, signal)).suggestions),
  ),

  agreement: route.advice.agreement.handler(({ input: { agreed, size, population } }) =>
    sampleAgreement(agreed, size, population),
  ),
};

export const adviceRoutes = { advice };
