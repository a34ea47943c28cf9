// The advice worker keeps what was read of the last few questions, so that each is sent to it once. It holds no grader.
import { Adviser, type AssessedAnswer } from '../../classroom/review/adviser';
import { findPassages } from '../../classroom/review/passages';
import type { Advice, MarksById, Passage, RubricMarks, SimilarAnswer } from '../../classroom/review/types';
import { analyseText } from '../../grading/grader/overlap';
import type { Question } from '../../grading/types';
import type { Readability } from '../../grading/unreadable';
import type { JudgedEarlierAnswer } from '../reading/earlier-reading';
import type { JudgedAnswer } from '../reading/question-reading';

const QUESTIONS_KEPT = 8;
const PASSAGES_SHOWN = 3;

export interface QuestionRequest {
  question: Question;
  /** Stands for the graders, the question, its written answers and the earlier marks, and changes when they do. */
  revision: string;
  /** These two are needed only if the worker does not have this revision. */
  answers?: JudgedAnswer[];
  earlier?: JudgedEarlierAnswer[];
  marks: MarksById;
  rubricMarks: RubricMarks;
}

/** The ids of the answers that the current grader cannot read, by which grader can. */
type ForeignAnswers = Record<Exclude<Readability, 'own'>, number[]>;

interface KeptQuestion {
  revision: string;
  adviser: Adviser;
  foreign: ForeignAnswers;
}

/** By question id, the most recently used last. */
const keptQuestions = new Map<string, KeptQuestion>();

function assess({ id, text, judgement, points }: JudgedAnswer): AssessedAnswer {
  const words = { text, analysed: analyseText(text) };
  return { id, ...judgement, ...words, points: points.map((point) => ({ ...point, ...words })) };
}

function prepare({ question, revision, earlier = [] }: QuestionRequest, answers: JudgedAnswer[]): KeptQuestion {
  const marked = earlier.map((answer) => ({ ...assess(answer), given: answer.given, verdict: answer.verdict }));
  const idsOf = (wanted: Readability): number[] =>
    answers.filter(({ readability }) => readability === wanted).map(({ id }) => id);
  const foreign = { multilingual: idsOf('multilingual'), none: idsOf('none') };
  return { revision, adviser: new Adviser(question, answers.map(assess), marked), foreign };
}

/** Undefined if the answers are neither sent nor kept. */
function keptQuestionFor(request: QuestionRequest): KeptQuestion | undefined {
  const { id } = request.question;
  const kept = request.answers ? prepare(request, request.answers) : keptQuestions.get(id);
  keptQuestions.delete(id);
  if (kept?.revision !== request.revision) return undefined;
  keptQuestions.set(id, kept);
  if (keptQuestions.size > QUESTIONS_KEPT) keptQuestions.delete([...keptQuestions.keys()][0]);
  return kept;
}

/** Null if the answers must be sent. */
export function advise(request: QuestionRequest): (Advice & { foreign: ForeignAnswers }) | null {
  const kept = keptQuestionFor(request);
  return kept ? { ...kept.adviser.advise(request.marks, request.rubricMarks), foreign: kept.foreign } : null;
}

/** Null if the answers must be sent. */
export function similar(request: QuestionRequest & { answerId: number }): SimilarAnswer[] | null {
  return keptQuestionFor(request)?.adviser.similarTo(request.answerId, request.marks) ?? null;
}

export function passages({ query, paragraphs }: { query: string; paragraphs: Passage[] }): Passage[] {
  return findPassages(query, paragraphs, PASSAGES_SHOWN);
}
