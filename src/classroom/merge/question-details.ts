// What the files give a new question, and what they may change in a stored one.
import type { SubmittedQuestion } from '../../answers/types';
import { unusedName } from '../../common/wording';
import type { QuestionDetails } from '../types';
import { isSameText } from './compare-texts';
import type { FieldSource, FieldSources, FileField, PlannedQuestion } from './types';

export const FILE_FIELDS: readonly FileField[] = ['text', 'points', 'references', 'skills'];
const DEFAULT_POINTS = 1;

export type PlannedDetails = Pick<PlannedQuestion, 'details' | 'change' | 'disputed' | 'sources'>;

const isEmpty = (value: SubmittedQuestion[FileField]): boolean =>
  value === null || (typeof value !== 'number' && value.length === 0);

/** This version records a source for every part of a question that it stores. */
export const isFromEarlierVersion = (sources: FieldSources = {}): boolean =>
  FILE_FIELDS.some((field) => !(field in sources));

export function newQuestion(question: SubmittedQuestion, takenLabels: readonly string[]): PlannedDetails {
  const { label, text, points, references, skills } = question;
  return {
    details: {
      label: unusedName(label, takenLabels),
      text,
      points: points ?? DEFAULT_POINTS,
      references,
      skills,
      rubric: [],
    },
    change: {},
    disputed: {},
    sources: Object.fromEntries(FILE_FIELDS.map((field) => [field, isEmpty(question[field]) ? 'nobody' : 'file'])),
  };
}

/** What a file has that the stored question lacks: another text or points, or more references or skills. */
function differences(stored: QuestionDetails, question: SubmittedQuestion): Partial<QuestionDetails> {
  const { text, points } = question;
  const found: Partial<QuestionDetails> = {};
  if (text && !isSameText(stored.text, text)) found.text = text;
  if (points !== null && points !== stored.points) found.points = points;
  for (const list of ['references', 'skills'] as const) {
    const added = question[list].filter((entry) => !stored[list].some((known) => isSameText(known, entry)));
    if (added.length > 0) found[list] = [...stored[list], ...new Set(added)];
  }
  return found;
}

interface UpdateContext {
  sources: FieldSources;
  /** The files hold no answers. */
  tableAlone: boolean;
  /** The teacher has marked some answer out of the question's points. */
  marked: boolean;
  /** The teacher has asked for the file's values in place of her own. */
  overwrite: boolean;
}

/**
 * What a file does to a stored question. What the teacher set stays. A file of answers only fills gaps. A table of
 * questions, imported by itself, also corrects what earlier files gave.
 */
export function updatedQuestion(
  stored: QuestionDetails,
  question: SubmittedQuestion,
  { sources, tableAlone, marked, overwrite }: UpdateContext,
): PlannedDetails {
  // Nothing says who set the parts of a question that an earlier version stored, so any of them may be hers.
  const sourceOf = (field: FileField): FieldSource => sources[field] ?? (isEmpty(stored[field]) ? 'nobody' : 'teacher');
  // Once she has marked out of the default points, they are no longer a gap.
  const isGap = (field: FileField): boolean =>
    ['nobody', 'inferred'].includes(sourceOf(field)) && !(field === 'points' && marked);
  const mayChange = (field: FileField): boolean => {
    // Her key points add up to the points, so these are hers too.
    if (field === 'points' && stored.rubric.length > 0) return false;
    return tableAlone ? sourceOf(field) !== 'teacher' : isGap(field);
  };
  // A file's references take the place of inferred ones, since the LMS's key may be what the file corrects.
  const known = sources.references === 'inferred' ? { ...stored, references: [] } : stored;
  const found = Object.entries(differences(known, question)) as [FileField, unknown][];
  const filled = Object.fromEntries(found.filter(([field]) => mayChange(field)));
  // Two systems seldom word a question alike, so of a file of answers only other points are worth her attention.
  const disputed = Object.fromEntries(
    found.filter(([field]) => !mayChange(field) && (tableAlone || field === 'points')),
  );
  const change = { ...filled, ...(overwrite && disputed) };
  const given = FILE_FIELDS.filter((field) => field in change || (mayChange(field) && !isEmpty(question[field])));
  return {
    details: { ...stored, ...change },
    change,
    disputed,
    sources: Object.fromEntries(given.map((field) => [field, 'file'])),
  };
}
