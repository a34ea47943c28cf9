// The responses report has the two names, the site's profile fields, the state, the start, the end and the duration,
// then perhaps the grade and feedback, and last up to three columns for each question.

import { looksLikeTime } from '../../times/worded-times';
import { type ColumnShapes, headingsFrom } from '../column-shapes';
import { withoutNumber } from '../numbered-questions';
import { holdsMoodleTimes, profileHeadings } from './columns';
import { saysResponse, saysRightAnswer } from './words';

/** "Grade/10.00", and in the report of grades "Q. 1 /2.00". */
const OUT_OF = /\/\s?\p{Nd}/u;
/** "10 mins 5 secs", or "-" for an attempt that goes on. */
const DURATION = /^-$|\p{Nd}.*\p{L}|\p{L}.*\p{Nd}/u;

/** Which of a question's three columns the report shows. Undefined unless the response is certainly among them. */
function rolesOf(columns: ColumnShapes, positions: number[], words: string[]): string[] | undefined {
  if (words.length === 3) return ['Question', 'Response', 'Right answer'];
  const isQuestion = columns.translated[positions[0]].startsWith('Question');
  if (words.length === 1) return isQuestion || saysRightAnswer(words[0]) ? undefined : ['Response'];
  if (words.length !== 2) return undefined;
  if (saysResponse(words[1])) return ['Question', 'Response'];
  // In most languages "right answer" has "answer" in it.
  if (saysResponse(words[0]) || words[1].includes(words[0])) return ['Response', 'Right answer'];
  if (saysRightAnswer(words[1])) return undefined;
  // Students' responses differ more than the questions and right answers do.
  const distinctValues = (offset: number): number => {
    const own = positions.filter((_, at) => at % 2 === offset);
    return new Set(own.flatMap((at) => columns.values(at)).filter((value) => value !== '-')).size;
  };
  const left = distinctValues(0);
  const right = distinctValues(1);
  const slots = positions.length / 2;
  if (left > slots && right <= slots) return ['Response', 'Right answer'];
  return right > slots && left === slots ? ['Question', 'Response'] : undefined;
}

function questionHeadings(columns: ColumnShapes, after: number): [number, string][] {
  const { headings } = columns;
  const first = headings.findIndex((heading, at) => at > after && /\p{Nd}/u.test(heading) && !OUT_OF.test(heading));
  if (first < 0) return [];
  // A teacher may have added columns at the end.
  const all = headings.map(withoutNumber);
  const last = all.findLastIndex(
    (word, at) => /\p{Nd}/u.test(headings[at]) || saysRightAnswer(word) || all.indexOf(word, first) < at,
  );
  const repeating = all.slice(first, last + 1);
  const words = [...new Set(repeating)];
  const repeats =
    repeating.length % words.length === 0 && repeating.every((word, at) => word === words[at % words.length]);
  const roles = repeats ? rolesOf(columns, columns.positions.slice(first, last + 1), words) : undefined;
  if (!roles) return [];
  // Italian leaves the number off its right answers, so each takes that of the question's first column.
  return repeating.map((_, at) => {
    const number = /\d+[a-z]?\b/.exec(headings[first + at - (at % roles.length)])?.[0];
    return [first + at, `${roles[at % roles.length]} ${number ?? Math.floor(at / roles.length) + 1}`];
  });
}

export function responsesHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  if (columns.has('first name', 'completed')) return undefined;
  const start = columns.positions.find(
    (at) => at >= 3 && holdsMoodleTimes(columns, at) && columns.values(at).some(looksLikeTime),
  );
  if (start === undefined || !holdsMoodleTimes(columns, start + 1)) return undefined;
  const duration = start + 2;
  const questions = questionHeadings(columns, duration);
  const hasGrade = OUT_OF.test(columns.headings[duration + 1] ?? '');
  // A teacher's own table may have a start, an end and a duration too, and then "Q1" and "Q2".
  const hasMoodleQuestions = questions.some(
    ([at, heading]) => !heading.startsWith('Response') || saysResponse(withoutNumber(columns.headings[at])),
  );
  if (!columns.holds(duration, DURATION) || !(hasGrade || hasMoodleQuestions)) return undefined;
  return new Map([
    ...headingsFrom(0, ['Last name', 'First name']),
    ...profileHeadings(columns, [0, 1], columns.positions.slice(2, start - 1)),
    ...headingsFrom(start - 1, ['Status', 'Started', 'Completed', 'Duration']),
    ...questions,
  ]);
}
