// The headings of the columns that are neither the student nor an answer: times, attempts, sections and bookkeeping.
import { columnKey, findColumn, hasAnyColumn } from '../../tables/header';
import { positionsOf } from '../cells';
import { headingKey, withoutNumber } from './heading-words';

const TIME_NAMES = [
  ...['submitted', 'submitted at', 'submitted on', 'date submitted', 'submission time', 'submission date'],
  ...['completion time', 'completed', 'timestamp', 'date and time', 'date time', 'date', 'time'],
];
const ATTEMPT_NAMES = ['attempt', 'attempt number', 'attempt no', 'try'];
export const POINTS_NAMES = [
  'max points',
  'maximum points',
  'points possible',
  'possible points',
  'max marks',
  'out of',
];
export const SKILL_NAMES = ['skills', 'skill', 'topics', 'topic', 'standards', 'standard', 'objective', 'concept'];

const SECTION =
  /^(?:wh(?:ich|at))?(?:class|section|group|period|classperiod|form|set|cohort|homeroom|tutorgroup|division)s?(?:names?|id|number|membership|areyouin)?$/;

/** What a system records about each attempt. */
const ATTEMPT_DETAIL =
  /^(?:status|state|started|startedon|starttime|lastmodifiedtime|duration|timetaken|timespent|lastaccess|ipaddress)$/;

/** What a class list or a mark book keeps beside the answers. */
const BOOKKEEPING = [
  /^(?:teachers?|quiz)?(?:notes?|comments?|remarks?|feedback)$/,
  /^(?:year|yeargroup|gradelevel|course|house|team|seat|room|teacher|tutor|school|institution|department|role)s?(?:name|id|number)?$/,
  /^(?:total|overall|final)?(?:total|score|mark|grade|point|percent|percentage|result)s?\d*$/,
  /^(?:absent|present|attendance|late|gradepostedtime|availability|datemarked|marker|markedby|language)$/,
  ATTEMPT_DETAIL,
  /^(?:numberof|n|no|total)(?:in)?correct(?:answers)?$/,
  /^(?:gender|sex|age|dob|dateofbirth|birthday|phone|phonenumber|middlename|preferredname|nickname|pronouns)$/,
  /^(?:(?:parent|guardian|carer|mother|father)s?\d?(?:or)?)+(?:first|last|full|name|e?mail|address|id|phone|mobile|contact|number|signature|\d)*$/,
];
/** "Q1 mark", or "Score for question 2". */
const BESIDE_A_QUESTION =
  /^(?:(?:q|question)\d+[a-z]?(?:mark|score|point|grade|comment|feedback)s?|(?:mark|score|point|grade|comment|feedback)s?(?:for)?(?:q|question)\d+[a-z]?)$/;

export const findTimeColumn = (header: string[]): number | undefined => findColumn(header, ...TIME_NAMES) ?? undefined;
export const findAttemptColumn = (header: string[]): number | undefined =>
  findColumn(header, ...ATTEMPT_NAMES) ?? undefined;

const isSection = (heading: string): boolean =>
  SECTION.test(headingKey(heading)) || /^(?:class|section)$/.test(headingKey(withoutNumber(heading)));

/**
 * Of several, the likeliest to divide the class. "Class" beside "Period" or "Section" is the subject or the year, and
 * a "Group" is a team. Where a row is one answer, "Section" may be a part of the paper, so it has no such lead.
 */
export function findSectionColumn(header: string[], { hasRowPerAnswer = false } = {}): number | undefined {
  const rank = (position: number): number => {
    const key = headingKey(header[position]);
    if (/^(?:wh(?:ich|at))?(?:group|set)|id$/.test(key)) return 2;
    return key.includes('period') || (key.includes('section') && !hasRowPerAnswer) ? 0 : 1;
  };
  return positionsOf(header, isSection).sort((a, b) => rank(a) - rank(b))[0];
}

export const isAttemptDetail = (heading: string): boolean => ATTEMPT_DETAIL.test(headingKey(heading));

export function isBookkeeping(heading: string): boolean {
  const key = headingKey(heading);
  return (
    columnKey(heading) === '' ||
    hasAnyColumn([key], ...TIME_NAMES, ...ATTEMPT_NAMES) ||
    isSection(heading) ||
    [...BOOKKEEPING, BESIDE_A_QUESTION].some((pattern) => pattern.test(key))
  );
}

/** Makes labels such as "Explain" and "Explain (2)" for headings that repeat. */
export function distinctLabels(): (heading: string) => string {
  const used = new Set<string>();
  return (heading) => {
    const plain = heading.replace(/\s+/g, ' ').trim();
    let label = plain;
    for (let copy = 2; used.has(label.toLowerCase()); copy++) label = `${plain} (${copy})`;
    used.add(label.toLowerCase());
    return label;
  };
}
