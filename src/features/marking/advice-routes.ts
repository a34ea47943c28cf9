import { z } from 'zod';
import { scoreOf } from '../../classroom/points';
import { REMOVED } from '../../classroom/privacy/masks';
import { coverageByMeaning, coverageOf, withoutMissing } from '../../classroom/review/coverage';
import { drawSample, sampleAgreement } from '../../classroom/review/sample';
import type { MarksById, RubricMarks } from '../../classroom/review/types';
import { type Call, endOf } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { index, ofQuestion } from '../inputs';
import { ReadingWithEarlier } from '../reading/earlier-reading';
import { type ReadingGraders, readingGraders } from '../reading/graders';
import { keyOf } from '../reading/question-texts';
import { readerOf } from '../reading/reader';
import { storedJudgementOf } from '../reading/stored-judgement';
import { route } from '../route';
import type { QuestionRequest } from './tasks';
import type { QuestionAdvice } from './types';

const tasks = tasksIn<typeof import('./tasks')>('marking/tasks');

const byAnswer = z.strictObject({ answerId: index });

const sampleCounts = z
  .strictObject({ agreed: index, size: z.int().min(1, 'A sample needs at least one answer.'), population: index })
  .refine(({ agreed, size }) => agreed <= size, 'More answers cannot agree than are in the sample.')
  .refine(({ size, population }) => size <= population, 'A sample cannot be larger than what it was drawn from.');

interface MarksNow {
  marks: MarksById;
  rubricMarks: RubricMarks;
  /** Answers that count as unmarked, but whose ticks no suggestion may replace. */
  lookAgain: number[];
}

function queryMarks({ context: { workspace } }: Call, questionId: number): MarksNow {
  const question = classesIn(workspace).question(questionId);
  const written = classesIn(workspace)
    .answers(questionId)
    .filter(({ status }) => status === 'answered')
    .map((answer) => ({ ...answer, ...scoreOf(question, answer) }));
  const marks: MarksById = {};
  for (const { id, given, verdict } of written)
    if (given && verdict) marks[id] = { mark: verdict, origin: given.origin };
  const { points, rubric, rightOrWrong } = question;
  const decided = rubric.length > 0 ? written.filter(({ given }) => given) : [];
  const rubricMarks = {
    points,
    rubric,
    rightOrWrong,
    given: Object.fromEntries(decided.map(({ id, given }) => [id, given ?? undefined])),
  };
  return { marks, rubricMarks, lookAgain: written.filter(({ lookAgain }) => lookAgain).map(({ id }) => id) };
}

/**
 * Repeats `ask`, which returns null if the advice worker lacks the question as it now is. It is then sent the stored
 * judgements, once any that are missing have been made.
 */
async function onceRead<Result>(
  call: Call,
  questionId: number,
  ask: (request: QuestionRequest & MarksNow, graders: ReadingGraders) => Promise<Result | null>,
): Promise<Result> {
  const { workspace } = call.context;
  for (let mustSend = false; ; mustSend = true) {
    const graders = await readingGraders(workspace);
    // Queried just before they are sent: a worker that was restarted to forget a student must not get older ones.
    const reading = new ReadingWithEarlier(workspace, questionId, graders);
    const answers = mustSend ? reading.own.judgedAnswers() : undefined;
    const earlier = answers && reading.judgedEarlierAnswers();
    if (mustSend && !earlier) {
      await readerOf(call.context).read(questionId, endOf(call));
      continue;
    }
    const { whole, keyPoints, answers: written } = reading.own.texts;
    const revision = keyOf([graders.key, whole.key, keyPoints, written.map(({ id, key }) => [id, key]), reading.marks]);
    const request = { question: whole.question, revision, answers, earlier };
    const result = await ask({ ...request, ...queryMarks(call, questionId) }, graders);
    if (result) return result;
  }
}

function adviceOn(call: Call, questionId: number): Promise<QuestionAdvice> {
  return onceRead(call, questionId, async (request, { current: { id, name }, multilingual }) => {
    const result = await call.context.workers.for('advice').call(tasks.advise, request, { signal: call.signal });
    if (!result) return null;
    const { foreign, ...advice } = result;
    const unreadable = [...foreign.none, ...(multilingual?.isDownloaded ? [] : foreign.multilingual)];
    const withheld = new Set([...unreadable, ...request.lookAgain]);
    // A key point that went with a deleted student says nothing to judge by, until the teacher words it again.
    const canJudge = request.rubricMarks.rubric.every(({ text }) => text !== REMOVED);
    const suggestions = Object.entries(advice.suggestions).filter(([id]) => canJudge && !withheld.has(Number(id)));
    const lookAgainTicks = request.lookAgain.flatMap((id) => {
      const { ticks, tooLong } = advice.suggestions[id] ?? {};
      return canJudge && ticks && !tooLong && !unreadable.includes(id) ? [[id, ticks] as const] : [];
    });
    return {
      ...advice,
      lookAgainTicks: Object.fromEntries(lookAgainTicks),
      suggestions: Object.fromEntries(suggestions),
      grader: { id, name },
      unreadable: unreadable.sort((a, b) => a - b),
      multilingual: foreign.multilingual,
    };
  });
}

async function* read(call: Call, questionId: number): AsyncGenerator<{ fraction: number }> {
  const reader = readerOf(call.context);
  for await (const fraction of withFractions((onProgress) => reader.read(questionId, endOf(call), onProgress)))
    yield { fraction };
  yield { fraction: 1 };
}

export const adviceRoutes = {
  /** Has the question's answers read before all others, and ends with a fraction of 1. Aborting it loses nothing. */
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
      context.workers.for('advice').call(tasks.similar, { ...request, answerId }, { signal }),
    );
  }),

  /** The closest reference, in pieces that join up to its whole text. It goes by words until the grader knows more, and never waits. */
  coverage: route.input(byAnswer).handler(async ({ input, context: { workspace } }) => {
    // Errors are ignored here: the reading hits the same one and reports it.
    const graders = await readingGraders(workspace).catch(() => undefined);
    const { questionId, text } = classesIn(workspace).answer(input.answerId);
    const question = classesIn(workspace).question(questionId);
    const support = graders && storedJudgementOf(workspace, graders, question, text)?.support;
    if (support) return coverageByMeaning(question.references, support);
    const byWords = coverageOf(question.references, text);
    // The grader may yet find those words in a paraphrase, and the teacher marks meanwhile.
    return graders?.current.coversByMeaning ? withoutMissing(byWords) : byWords;
  }),

  /** From the class's textbooks, the best first. Empty if nothing bears on the question. */
  passages: route.input(ofQuestion).handler(({ input, context: { workspace, workers }, signal }) => {
    const classes = classesIn(workspace);
    const { text, references, assignmentId } = classes.question(input.questionId);
    const paragraphs = classPassages(workspace, classes.assignment(assignmentId).classId);
    return workers
      .for('advice')
      .call(tasks.passages, { query: `${text} ${references[0] ?? ''}`, paragraphs }, { signal });
  }),

  /** Of the answers that have a suggestion, and are `among` these if that is given. */
  drawSample: route.input(ofQuestion.extend({ among: z.array(index).optional() })).handler(async (call) => {
    const suggestions = Object.entries((await adviceOn(call, call.input.questionId)).suggestions);
    const among = call.input.among && new Set(call.input.among.map(String));
    return drawSample(Object.fromEntries(suggestions.filter(([id]) => among?.has(id) ?? true)));
  }),

  /** `population` counts the answers that the sample was drawn from, the sample among them. */
  agreement: route
    .input(sampleCounts)
    .handler(({ input: { agreed, size, population } }) => sampleAgreement(agreed, size, population)),
};
