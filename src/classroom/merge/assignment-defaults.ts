// The name and the date that a new assignment gets from its files.
import type { Submissions } from '../../answers/types';

/** What the systems add to a quiz's title when they name its export, and what a browser adds to a second download. */
const EXPORT_WORDS = /\b(?:quiz student analysis report|student analysis(?: report)?|responses)\b|\(\d+(?:-\d+)?\)/gi;
const LONGEST_NAME = 180;

/** A name for a new assignment, from the file that holds its answers. */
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

/** The median time, which late work does not move. Null if the files give none. */
export function workDate({ answers }: { answers: readonly { submittedAt: number | null }[] }): number | null {
  const times = answers.flatMap(({ submittedAt }) => submittedAt ?? []).sort((a, b) => a - b);
  return times[Math.floor(times.length / 2)] ?? null;
}
