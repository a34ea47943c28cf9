// The grading worker keeps the answers to the last few questions, so that each is sent to it once.
import { Adviser } from '../../classroom/review/adviser';
import { findPassages } from '../../classroom/review/passages';
import type { Advice, MarksById, Passage, SimilarAnswer } from '../../classroom/review/types';
import type { Assessment } from '../../grading/grader/assess';
import type { Question } from '../../grading/types';
import { unreadableAmong } from '../../grading/unreadable';
import { type GraderSource, suggesterFor } from '../graders/suggestion-tasks';

/** Other calls wait for a slice, so it is short. */
const SLICE_MS = 150;
const ANSWERS_AT_ONCE = 16;
const QUESTIONS_KEPT = 8;
const PASSAGES_SHOWN = 3;

export interface WrittenAnswer {
  id: number;
  text: string;
}

export interface QuestionRequest extends GraderSource {
  question: Question;
  /** Stands for the written answers, and changes when they do. */
  answersHash: string;
}

interface KeptQuestion {
  request: QuestionRequest;
  answers: WrittenAnswer[];
  /** Each text once, the shortest first, so that texts read together need little padding. */
  texts: string[];
  /** By text. */
  assessments: Map<string, Assessment>;
  whenRead?: { adviser: Adviser; unreadable: number[] };
}

/** By question id, the most recently used last. */
const keptQuestions = new Map<string, KeptQuestion>();

const keyOf = ({ graderFile, question, answersHash }: QuestionRequest): string =>
  JSON.stringify([graderFile, question, answersHash]);

/** Undefined if the answers are neither sent nor kept. Another grader or reference starts the reading again. */
function keptQuestionFor(request: QuestionRequest, sent?: WrittenAnswer[]): KeptQuestion | undefined {
  const { id } = request.question;
  let kept = keptQuestions.get(id);
  if (!kept || keyOf(kept.request) !== keyOf(request)) {
    const answers = kept?.request.answersHash === request.answersHash ? kept.answers : sent;
    if (!answers) return undefined;
    const texts = [...new Set(answers.map(({ text }) => text))].sort((a, b) => a.length - b.length);
    kept = { request, answers, texts, assessments: new Map() };
  }
  keptQuestions.delete(id);
  keptQuestions.set(id, kept);
  if (keptQuestions.size > QUESTIONS_KEPT) keptQuestions.delete([...keptQuestions.keys()][0]);
  return kept;
}

/** Reads for a moment. Returns the fraction of the answers that have been read, or null if they must be sent. */
export async function readSlice(request: QuestionRequest & { answers?: WrittenAnswer[] }): Promise<number | null> {
  const kept = keptQuestionFor(request, request.answers);
  if (!kept) return null;
  if (kept.whenRead) return 1;
  const { question } = request;
  const { answers, texts, assessments } = kept;
  const suggester = await suggesterFor(request);
  const deadline = Date.now() + SLICE_MS;
  while (assessments.size < texts.length) {
    if (Date.now() > deadline) return assessments.size / texts.length;
    const batch = texts.slice(assessments.size, assessments.size + ANSWERS_AT_ONCE).map((text) => ({ question, text }));
    for (const assessment of await suggester.assess(batch)) assessments.set(assessment.text, assessment);
  }
  const assessed = answers.map(({ id, text }) => ({ id, ...(assessments.get(text) as Assessment) }));
  const allTexts = answers.map(({ text }) => text);
  const isUnreadable = await unreadableAmong(allTexts, question, suggester.languages);
  kept.whenRead = {
    adviser: new Adviser(question, assessed),
    unreadable: answers.filter((_, index) => isUnreadable[index]).map(({ id }) => id),
  };
  return 1;
}

/** Null until the answers have been read. */
export function advise(request: QuestionRequest & { marks: MarksById }): (Advice & { unreadable: number[] }) | null {
  const read = keptQuestionFor(request)?.whenRead;
  return read ? { ...read.adviser.advise(request.marks), unreadable: read.unreadable } : null;
}

/** Null until the answers have been read. */
export function similar(request: QuestionRequest & { marks: MarksById; answerId: number }): SimilarAnswer[] | null {
  return keptQuestionFor(request)?.whenRead?.adviser.similarTo(request.answerId, request.marks) ?? null;
}

export function passages({ query, paragraphs }: { query: string; paragraphs: Passage[] }): Passage[] {
  return findPassages(query, paragraphs, PASSAGES_SHOWN);
}
