import { Adviser } from '../../classroom/review/adviser';
import { findPassages } from '../../classroom/review/passages';
import type { Advice, Passage, Sheet, SimilarAnswer } from '../../classroom/review/types';
import type { Assessment } from '../../grading/grader/assess';
import { unreadableAmong } from '../../grading/unreadable';
import { type GraderSource, openGrader } from '../graders/suggestion-tasks';

/** Other calls wait for a slice, so it is short. */
const SLICE_MS = 150;
const ANSWERS_AT_ONCE = 16;
const QUESTIONS_KEPT = 8;
const PASSAGES_SHOWN = 3;

export type AdviceRequest = GraderSource &
  Sheet & {
    /** Answers that count as unmarked, but whose ticks no suggestion may replace. */
    lookAgain: number[];
  };

interface Reading {
  request: AdviceRequest;
  /** The shortest first, so that texts read together need little padding. */
  texts: string[];
  assessments: Map<string, Assessment>;
  done?: { adviser: Adviser; unreadable: boolean[] };
}

/** By question, the last used last. */
const readings = new Map<string, Reading>();

function hasSameTexts(a: AdviceRequest, b: AdviceRequest): boolean {
  return (
    JSON.stringify([a.graderFile, a.question, a.answers.length]) ===
      JSON.stringify([b.graderFile, b.question, b.answers.length]) &&
    a.answers.every(({ text }, place) => text === b.answers[place].text)
  );
}

function readingOf(request: AdviceRequest): Reading {
  const { id } = request.question;
  let reading = readings.get(id);
  if (!reading || !hasSameTexts(reading.request, request)) {
    const texts = [...new Set(request.answers.map(({ text }) => text))].sort((a, b) => a.length - b.length);
    reading = { request, texts, assessments: new Map() };
  }
  readings.delete(id);
  readings.set(id, reading);
  if (readings.size > QUESTIONS_KEPT) readings.delete([...readings.keys()][0]);
  return reading;
}

/** Reads for a moment, and returns the share of the answers that have been read. */
export async function readSome(request: AdviceRequest): Promise<number> {
  const { question, answers } = request;
  const reading = readingOf(request);
  const { texts, assessments } = reading;
  if (reading.done) return 1;
  const grader = await openGrader(request);
  for (const until = Date.now() + SLICE_MS; assessments.size < texts.length;) {
    if (Date.now() > until) return assessments.size / texts.length;
    const next = texts.slice(assessments.size, assessments.size + ANSWERS_AT_ONCE);
    const read = await grader.assess(next.map((text) => ({ question, text })));
    next.forEach((text, place) => assessments.set(text, read[place]));
  }
  reading.done = {
    adviser: new Adviser(
      request,
      answers.map(({ text }) => assessments.get(text) as Assessment),
    ),
    unreadable: await unreadableAmong(
      answers.map(({ text }) => text),
      question,
      grader.languages,
    ),
  };
  return 1;
}

/** Null until the answers have been read. */
export function advise(request: AdviceRequest): (Advice & { unreadable: number[] }) | null {
  const { done } = readingOf(request);
  if (!done) return null;
  const unreadable = request.answers.filter((_, place) => done.unreadable[place]).map(({ id }) => id);
  const advice = done.adviser.advise(request);
  const withheld = new Set([...unreadable, ...request.lookAgain]);
  const suggestions = Object.entries(advice.suggestions).filter(([id]) => !withheld.has(Number(id)));
  return { ...advice, suggestions: Object.fromEntries(suggestions), unreadable };
}

/** Null until the answers have been read. */
export function similar(request: AdviceRequest & { answerId: number }): SimilarAnswer[] | null {
  return readingOf(request).done?.adviser.similarTo(request, request.answerId) ?? null;
}

export function passages({ query, paragraphs }: { query: string; paragraphs: Passage[] }): Passage[] {
  return findPassages(query, paragraphs, PASSAGES_SHOWN);
}
