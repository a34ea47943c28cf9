// Which answers pass a filter, and the rows that list them.
import { markersOf } from '../../classroom/markers';
import { searchable } from '../../common/searchable';
import { countOf } from '../../common/wording';
import type { Confidence, Filter } from './filter';
import type { Row } from './rows';
import type { Search } from './search.svelte';
import { type Answer, lacksMark } from './sheet.svelte';

/** `student` if the search found it by who wrote it, and not by what it says. */
export type Matches = ReadonlyMap<Answer, 'answer' | 'student'>;

/** What the grader or the rule makes of an answer. */
interface Judge {
  confidenceOf(answer: Answer): Confidence | undefined;
  needsCheck(answer: Answer): boolean;
}

const searchableTexts = new WeakMap<Answer, string>();

function searchableTextOf(answer: Answer): string {
  if (!searchableTexts.has(answer)) searchableTexts.set(answer, searchable(answer.text));
  return searchableTexts.get(answer) as string;
}

/** Reads every text and name ahead of the first key, which would otherwise take twice as long as the others. */
export function prepareSearch(answers: readonly Answer[], search: Search): void {
  answers.forEach(searchableTextOf);
  search.studentsCalled('');
}

function passes(answer: Answer, { mark, origin, marker, confidence, flag }: Filter, judge: Judge): boolean {
  const { given, score, flagged } = answer.marking;
  if (mark && !(mark === 'none' ? lacksMark(answer) : score.verdict === mark)) return false;
  if (origin && given?.origin !== origin) return false;
  if (marker === null && (!given || given.marker !== undefined)) return false;
  if (marker && !markersOf(given).includes(marker)) return false;
  if (confidence && judge.confidenceOf(answer) !== confidence) return false;
  return !flag || (flag === 'to-check' ? judge.needsCheck(answer) : flagged === (flag === 'flagged'));
}

export function matchesAmong(answers: readonly Answer[], search: Search, judge: Judge): Matches {
  const { filter } = search;
  const typed = searchable(filter.text).trim();
  const studentIds = new Set(typed && filter.searchIn !== 'answers' ? search.studentsCalled(typed) : []);
  const matches = new Map<Answer, 'answer' | 'student'>();
  for (const answer of answers) {
    const isInText = !typed || (filter.searchIn !== 'students' && searchableTextOf(answer).includes(typed));
    if ((isInText || studentIds.has(answer.studentId)) && passes(answer, filter, judge))
      matches.set(answer, isInText ? 'answer' : 'student');
  }
  return matches;
}

/**
 * The rows with only the matches in them, so that no key can reach another answer. Those that were found by their
 * student come last and apart, since "rose" may be a word that she looks for and also someone's name.
 */
export function matchingRows(rows: readonly Row[], matches: Matches): Row[] {
  const byAnswer: Row[] = [];
  const byStudent: Row[] = [];
  let membersListed = 0;
  // A heading counts answers that may not match.
  for (const row of rows.map((row) => ({ ...row, heading: undefined }))) {
    const answers = row.answers.filter((answer) => matches.get(answer) === 'answer');
    const alone: Row = { ...row, kind: 'single', isPart: row.kind === 'member' };
    if (row.kind === 'group') {
      membersListed = answers.length;
      if (answers.length > 1) byAnswer.push({ ...row, answers, isPart: answers.length < row.answers.length });
    } else if (answers.length > 0) byAnswer.push(row.kind === 'member' && membersListed > 1 ? row : alone);
    else if (matches.has(row.answers[0])) byStudent.push({ ...alone, showsName: true });
  }
  if (byStudent.length > 0)
    byStudent[0].heading = `${countOf(byStudent.length, 'student')} with that name or identifier`;
  return [...byAnswer, ...byStudent];
}
