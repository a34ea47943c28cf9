// Recognises files in which other students, such as those of the next section, sat a quiz that is already stored.
import { sectionKey } from '../../answers/students/section-names';
import { sectionsIn } from '../sections';
import type { Student } from '../types';
import { assignmentName, workDate } from './assignment-defaults';
import { isGeneric } from './generic-wording';
import { type AssignmentMatch, fractionPassing } from './recognise';

/** Sections sit a quiz within days of each other. Any later, and it is the next term's or the next year's. */
const LONGEST_GAP = 45 * 24 * 60 * 60 * 1000;

/** Files that give no times are taken to be of today's work. */
function mayBeFromAnotherTerm({ assignment, submissions }: AssignmentMatch): boolean {
  const stored = workDate(assignment) ?? assignment.date;
  return Math.abs((workDate(submissions) ?? Date.now()) - stored) > LONGEST_GAP;
}

/** Only the times of both sets of answers can show it. */
export const isFromAnotherTerm = (match: AssignmentMatch): boolean =>
  workDate(match.assignment) !== null && workDate(match.submissions) !== null && mayBeFromAnotherTerm(match);

/** Whether the files name sections, and the class has others. */
function bringsNewSections({ submissions }: AssignmentMatch, students: readonly Student[]): boolean {
  const known = sectionsIn(students).map(sectionKey);
  const incoming = sectionsIn(submissions.students).map(sectionKey);
  return known.length > 0 && incoming.length > 0 && !incoming.some((section) => known.includes(section));
}

/** Only lasting ids show that it is the very same quiz. Without them, the wording must agree and the section be new. */
export function isSameQuizForOthers(match: AssignmentMatch, students: readonly Student[]): boolean {
  const { hasLastingIds } = match.submissions.traits;
  if (mayBeFromAnotherTerm(match) || !(hasLastingIds || bringsNewSections(match, students))) return false;
  const fraction = fractionPassing(
    match,
    ({ stored, sameLabel, sameWording }) =>
      sameLabel && Boolean(sameWording) && (hasLastingIds || !isGeneric(stored.text)),
  );
  return fraction > 0.5;
}

/** "Quiz 3 9C.csv" and the assignment "Quiz 3 9A", where headings such as "Q1" do not say which quiz it is. */
export function isNamedForAnotherSection(match: AssignmentMatch, students: readonly Student[]): boolean {
  const { assignment, submissions } = match;
  const sections = sectionsIn([...students, ...submissions.students]).map(sectionKey);
  const title = (name: string): string =>
    sections.reduce((rest, section) => rest.replace(` ${section} `, ' '), ` ${sectionKey(name)} `);
  const name = assignmentName(submissions);
  return (
    sectionKey(name) !== sectionKey(assignment.name) &&
    title(name) === title(assignment.name) &&
    !mayBeFromAnotherTerm(match) &&
    fractionPassing(match, (pair) => pair.sameLabel && pair.sameWording !== false && pair.sameAnswers === null) === 1
  );
}
