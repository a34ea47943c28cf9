import { ATTEMPT_NAMES } from '../marked/answer-table';
import { columnKey, findColumn } from '../../tables/header';
import { headingKey } from './student-columns';

const TIME_NAMES = [
  ...['submitted', 'submitted at', 'submitted on', 'date submitted', 'submission time', 'submission date'],
  ...['completion time', 'completed', 'timestamp', 'date and time', 'date time', 'date', 'time'],
];
export const POINTS_NAMES = [
  'max points',
  'maximum points',
  'points possible',
  'possible points',
  'max marks',
  'out of',
];
export const SKILL_NAMES = ['skills', 'skill', 'topics', 'topic', 'standards', 'standard', 'objective', 'concept'];

/** What a class list or a mark book keeps beside the answers. */
const BOOKKEEPING = [
  /^(?:teachers?|quiz)?(?:notes?|comments?|remarks?|feedback)$/,
  /^(?:class|section|group|period|classperiod|form|set|year|yeargroup|gradelevel|cohort|course|homeroom|tutorgroup|house|team|teacher|school|institution|department|role)s?(?:name|id|number)?$/,
  /^(?:total|overall|final)?(?:total|score|mark|grade|point|percent|percentage|result)s?\d*$/,
  /^(?:status|state|absent|present|attendance|late|started|startedon|starttime|lastmodifiedtime|gradepostedtime|duration|timetaken|language|ipaddress)$/,
  /^(?:gender|sex|age|dob|dateofbirth|birthday|phone|phonenumber|middlename|preferredname|pronouns|(?:parent|guardian)\w*)$/,
];
/** "Q1 mark", or "Score for question 2". */
const BESIDE_A_QUESTION =
  /^(?:(?:q|question)\d+[a-z]?(?:mark|score|point|grade|comment|feedback)s?|(?:mark|score|point|grade|comment|feedback)s?(?:for)?(?:q|question)\d+[a-z]?)$/;

export const findTimeColumn = (header: string[]): number | undefined => findColumn(header, ...TIME_NAMES) ?? undefined;
export const findAttemptColumn = (header: string[]): number | null => findColumn(header, ...ATTEMPT_NAMES);

export function isBookkeeping(heading: string): boolean {
  const key = headingKey(heading);
  return (
    columnKey(heading) === '' ||
    findColumn([key], ...TIME_NAMES, ...ATTEMPT_NAMES) !== null ||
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
