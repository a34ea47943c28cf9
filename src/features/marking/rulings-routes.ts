// The marking of closed questions. A ruling is derived each time, and becomes a mark only through `confirm`.
import { z } from 'zod';
import { isClosed } from '../../classroom/closed';
import { writtenTexts } from '../../classroom/infer-kind';
import { awaitsMark } from '../../classroom/points';
import { isSetAside } from '../../classroom/policies';
import { assessAnswers, distinctAnswers, distinctTextOf, type RuledText, ruleKeyOf } from '../../classroom/rulings';
import { isInSection } from '../../classroom/sections';
import type { ClassAnswer, ClassQuestion } from '../../classroom/types';
import { areDistinct } from '../../common/group-by';
import type { Call } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { Worker } from '../../jobs/worker';
import { classEditorIn } from '../classes/class-editor';
import { earlierQuestionsIn } from '../classes/earlier-questions';
import { fieldSourcesIn } from '../classes/field-sources';
import { classesIn } from '../classes/store';
import { id, index, mark, ofQuestion, points, tab } from '../inputs';
import { route } from '../route';
import { readFlags } from './markings';
import { marksIn } from './store';
import type { QuestionProgress, QuestionRulings } from './types';

const tasks = tasksIn<typeof import('./rulings-tasks')>('marking/rulings-tasks');

const RELEASED_AFTER_MS = 10 * 60_000;

export const rulesWorker = ({ context }: Call): Worker => context.workers.for('rules', RELEASED_AFTER_MS);

/** Empty for a written question. */
async function rulingsOn(call: Call, question: ClassQuestion, answers: ClassAnswer[]): Promise<RuledText[]> {
  const texts = [...distinctAnswers(answers).keys()];
  if (!isClosed(question) || texts.length === 0) return [];
  const earlierMarks = earlierQuestionsIn(call.context.workspace).marksFor(question.id);
  const earlier = new Map(earlierMarks.map((mark) => [distinctTextOf(mark), mark.given]));
  const request = { question: { text: question.text, references: question.references, kind: question.kind }, texts };
  const rulings = await rulesWorker(call).call(tasks.rule, request, { signal: call.signal });
  return rulings.map((ruling, place) => ({ ...ruling, text: texts[place], earlier: earlier.get(texts[place]) }));
}

async function currentRulings(call: Call, questionId: number): Promise<QuestionRulings> {
  const classes = classesIn(call.context.workspace);
  const question = classes.question(questionId);
  return { ruleKey: ruleKeyOf(question), rulings: await rulingsOn(call, question, classes.answers(questionId)) };
}

async function progressOf(call: Call, question: ClassQuestion, studentIds?: Set<number>): Promise<QuestionProgress> {
  const flags = readFlags(call.context.workspace.database, question.id);
  // Counting is far quicker than reading every answer of a large class.
  if (!studentIds && !isClosed(question) && flags.size === 0) {
    const { unmarked } = classEditorIn(call.context.workspace).counts(question.id);
    return { unmarked, toCheck: 0, flagged: 0, flaggedUnmarked: 0 };
  }
  const answers = classesIn(call.context.workspace).answers(question.id);
  const inSection = answers.filter(({ studentId }) => studentIds?.has(studentId) ?? true);
  const counted = inSection.filter((answer) => !isSetAside(question, answer));
  const unmarked = counted.filter((answer) => awaitsMark(question, answer));
  const marked = counted.filter(({ given }) => given);
  // Errors are ignored here: opening the question hits the same one and reports it.
  const rulings = marked.length > 0 ? await rulingsOn(call, question, answers).catch(() => []) : [];
  const assessments = assessAnswers(question, rulings, answers);
  return {
    unmarked: unmarked.length,
    toCheck: marked.filter(({ id }) => (assessments.get(id)?.standing ?? 'settled') !== 'settled').length,
    flagged: inSection.filter(({ id }) => flags.has(id)).length,
    flaggedUnmarked: unmarked.filter(({ id }) => flags.has(id)).length,
  };
}

export const rulingRoutes = {
  /** One for each distinct answer. */
  forQuestion: route.input(ofQuestion).handler((call) => currentRulings(call, call.input.questionId)),

  /** Takes what the screen showed for each answer. If that is no longer what any of them would get, none is marked. */
  confirm: route
    .input(
      z.strictObject({
        tab,
        questionId: index,
        shown: z
          .array(
            z.strictObject({
              answerId: index,
              points,
              verdict: mark,
              flagged: z.boolean().optional(),
              inConflict: z.boolean().optional(),
            }),
          )
          .min(1, 'There is nothing to confirm.')
          .refine((shown) => areDistinct(shown.map(({ answerId }) => answerId)), 'Each can be given only once.'),
      }),
    )
    .handler(async (call) => {
      const { tab, questionId, shown } = call.input;
      const rulings = await currentRulings(call, questionId);
      return marksIn(call.context.workspace, tab).confirm(questionId, shown, rulings);
    }),

  /** What each question of any kind still needs of the teacher, by its id. Without a section, for the whole class. */
  progress: route
    .input(z.strictObject({ assignmentId: id, section: z.string().optional() }))
    .handler(async (call): Promise<Record<number, QuestionProgress | undefined>> => {
      const classes = classesIn(call.context.workspace);
      const { classId, questions } = classes.assignment(call.input.assignmentId);
      const students = classes.students(classId).filter((student) => isInSection(student, call.input.section));
      const studentIds = call.input.section === undefined ? undefined : new Set(students.map(({ id }) => id));
      const entries = questions.map(async (question) => [question.id, await progressOf(call, question, studentIds)]);
      return Object.fromEntries(await Promise.all(entries));
    }),

  /** The closed kind that a question looks like, unless the teacher or a file has said which it is. Nothing is stored. */
  likelyKind: route.input(ofQuestion).handler((call) => {
    const classes = classesIn(call.context.workspace);
    const { id, assignmentId, text, references } = classes.question(call.input.questionId);
    const source = fieldSourcesIn(call.context.workspace.database, assignmentId)[id]?.kind;
    if (source === 'teacher' || source === 'file') return null;
    const answers = writtenTexts(classes.answers(id));
    return rulesWorker(call).call(tasks.likelyKind, { text, references, answers }, { signal: call.signal });
  }),
};
