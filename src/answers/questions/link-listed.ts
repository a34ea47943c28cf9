// Matches the questions in a class's answers to those in a table of questions.
import { groupBy } from '../../common/group-by';
import { someOf } from '../../common/wording';
import { columnKey } from '../../tables/header';
import { shorterFirst, textKey } from '../cells';
import type { SubmittedQuestion } from '../types';
import { distinctReferences } from './references';

type KeyOf = (question: SubmittedQuestion) => string | undefined;

/** "Q2 cart", "2. Why?", "Response 2", or a file called "quiz-q2". */
const NUMBERED = [
  /^(?:q|question|item|response|answer)[ _.#-]*(\d+(?:\.\d+)*[a-z]?)(?![\p{L}\p{N}])/iu,
  /^(\d+(?:\.\d+)*[a-z]?)(?:[.):]\s|[.)]?$)/i,
  /(?:^|[ _-])(?:q|question)[ _-]?(\d+[a-z]?)(?:[ _-]|$)/i,
];

export const numberIn = (label: string): string | undefined =>
  NUMBERED.map((pattern) =>
    pattern
      .exec(label)?.[1]
      .toLowerCase()
      .replace(/^0+(?=\d)/, ''),
  ).find(Boolean);
const wordsOf = ({ text }: SubmittedQuestion): string[] => textKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const unnumbered = (text: string): string => text.replace(/^(?:q|question)? ?\d+[a-z]?[.):]\s+/i, '');

/** Pairs of keys: one for a question in the answers, and one for a listed question. The most reliable pair is first. */
const KEYS: [KeyOf, KeyOf][] = [
  [({ label }) => textKey(label), ({ listedId }) => textKey(listedId ?? '')],
  [({ text }) => textKey(text), ({ text }) => textKey(text)],
  [({ text }) => columnKey(unnumbered(text)), ({ text }) => columnKey(unnumbered(text))],
];
const BY_NUMBER: [KeyOf, KeyOf] = [({ label }) => numberIn(label), ({ listedId }) => numberIn(listedId ?? '')];

/** Whether the two could be wordings of one question. A text of up to three words is too short to rule that out. */
function couldBeSameQuestion(a: SubmittedQuestion, b: SubmittedQuestion): boolean {
  const [shorter, longer] = shorterFirst(wordsOf(a), wordsOf(b));
  return shorter.length <= 3 || shorter.filter((word) => longer.includes(word)).length >= shorter.length * 0.6;
}

/**
 * Gives the questions that were answered the text, references, points and skills of those in a list.
 * `ordered` says that their order is the quiz's own, and not just the order in which files were given.
 */
export function linkToQuestionList(
  asked: SubmittedQuestion[],
  listed: SubmittedQuestion[],
  { file, ordered }: { file: string; ordered: boolean },
): { questions: SubmittedQuestion[]; notes: string[] } {
  const links = new Map<SubmittedQuestion, SubmittedQuestion>();
  const unlinked = (): SubmittedQuestion[] => asked.filter((question) => !links.has(question));
  const unused = (): SubmittedQuestion[] => {
    const used = new Set(links.values());
    return listed.filter((entry) => !used.has(entry));
  };
  const linkBy = ([askedKey, listedKey]: [KeyOf, KeyOf], allowed: typeof couldBeSameQuestion = () => true): void => {
    const entries = groupBy(unused(), listedKey);
    for (const [key, questions] of groupBy(unlinked(), askedKey)) {
      const found = (key && entries.get(key)) || [];
      // A text that is asked twice is linked in order.
      if (found.length !== questions.length || (found.length > 1 && !ordered)) continue;
      for (const [at, question] of questions.entries())
        if (allowed(question, found[at])) links.set(question, found[at]);
    }
  };
  for (const keys of KEYS) linkBy(keys);
  // Moodle adds the choices to a question's text, and Canvas cuts a long one short.
  for (const question of unlinked()) {
    const found = unused().filter((entry) => startsAlike(question.text, entry.text));
    if (found.length === 1) links.set(question, found[0]);
  }
  linkBy(BY_NUMBER, couldBeSameQuestion);

  const fitsPosition = (question: SubmittedQuestion, at: number): boolean =>
    links.has(question)
      ? links.get(question) === listed[at]
      : couldBeSameQuestion(question, listed[at]) && !numbersDiffer(question, listed[at]);
  const linkedByPosition = ordered && asked.length === listed.length && asked.every(fitsPosition) ? unlinked() : [];
  for (const question of linkedByPosition) links.set(question, listed[asked.indexOf(question)]);

  // Questions are named by their text, since an LMS's label is a number that the teacher has never seen.
  const namesOf = (questions: SubmittedQuestion[]): string => someOf(questions.map(({ label, text }) => text || label));
  const notes = [
    linkedByPosition.length > 0 &&
      `Linked to ${file} by position, since no id or text matches: ${namesOf(linkedByPosition)}. Check their references.`,
    unlinked().length > 0 && `Not found in ${file} by id or by text: ${namesOf(unlinked())}.`,
    unused().length > 0 && `Left out of ${file}, because no answers were found for them: ${namesOf(unused())}.`,
  ].filter((note) => note !== false);
  return { questions: asked.map((question) => withDetails(question, links.get(question))), notes };
}

function startsAlike(a: string, b: string): boolean {
  const [shorter, longer] = shorterFirst(columnKey(a), columnKey(b));
  return shorter.length >= 20 && longer.startsWith(shorter);
}

/** "Q4" is not "Q1", even in the same position. Long bare numbers are an LMS's own ids, and are not compared. */
function numbersDiffer({ label }: SubmittedQuestion, { listedId = '' }: SubmittedQuestion): boolean {
  const numbers = [label, listedId].map((name) => (/^\d{3,}$/.test(name) ? undefined : numberIn(name)));
  return numbers.every(Boolean) && numbers[0] !== numbers[1];
}

/** The question, with whatever `details` says in place of its own. References and skills are pooled. */
export function withDetails(question: SubmittedQuestion, details?: SubmittedQuestion): SubmittedQuestion {
  if (!details) return question;
  return {
    ...question,
    ...details,
    label: question.label,
    text: details.text || question.text,
    points: details.points ?? question.points,
    references: distinctReferences([...details.references, ...question.references]),
    skills: [...new Set([...details.skills, ...question.skills])],
  };
}
