// The name and the date that a new assignment gets from its files.
import { sectionKey } from '../../answers/students/section-names';
import type { Submissions } from '../../answers/types';
import { sectionsIn } from '../sections';

/** What the systems add to a quiz's title when they name its export, and what a browser adds to a second download. */
const EXPORT_WORDS = /\b(?:quiz student analysis report|student analysis(?: report)?|responses)\b|\(\d+(?:-\d+)?\)/gi;
/** As "9A". A bare number or letter is more likely to be the quiz's own. */
const SECTION_CODE = /^\d{1,2}\p{L}$/u;
const LONGEST_NAME = 180;

/** The title of the file that holds the answers. */
export function assignmentName({ files }: Submissions): string {
  const { name } = files.find(({ format }) => !/roster|gradebook|^questions$/i.test(format)) ?? files[0];
  const words = name
    .replace(/\.\w+(\.gz)?$/, '')
    .replace(/(?<=\D)-|-(?=\D)|_/g, ' ')
    .replace(EXPORT_WORDS, '')
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words.slice(0, LONGEST_NAME).replace(/^./u, (first) => first.toUpperCase()) || 'Assignment';
}

/** "Energy quiz" for "Energy quiz 9A 9B", if those are the students' sections, since another may join them. */
export function withoutSections(name: string, { students, traits }: Submissions): string {
  // A sheet of points has no wording, so its whole name must tell it from the next.
  if (traits.isPointsSheet) return name;
  const sections = sectionsIn(students).map((section) => ` ${sectionKey(section)} `);
  const isSection = (word: string): boolean =>
    SECTION_CODE.test(word) && sections.some((section) => section.includes(` ${sectionKey(word)} `));
  const words = name.split(' ');
  const codes = words.map((word) => isSection(word.replace(/^\(|[,)]$/g, '')));
  const joinsCodes = (place: number): boolean => codes[place - 1] && codes[place + 1];
  return words.filter((_, place) => !codes[place] && !joinsCodes(place)).join(' ') || name;
}

/** The median time, which late work does not move. Null if the files give none. */
export function workDate({ answers }: { answers: readonly { submittedAt: number | null }[] }): number | null {
  const times = answers.flatMap(({ submittedAt }) => submittedAt ?? []).sort((a, b) => a - b);
  return times[Math.floor(times.length / 2)] ?? null;
}
