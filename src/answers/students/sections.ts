// Which sections the files put each student in.
import { groupBy } from '../../common/group-by';
import type { Attempt } from '../format';
import type { FormatTraits, SectionSource, SubmittedStudent } from '../types';
import { isPlaceholder } from './identifiers';
import { joinSections, looseSectionKey, sectionKey, sectionsOf, splitSections } from './section-names';

interface FileWithSections {
  name: string;
  attempts: Attempt[];
  traits?: FormatTraits;
}

type GivenSection = Pick<SubmittedStudent, 'section' | 'sectionSource'>;

/** The most trusted last. */
const SOURCES: SectionSource[] = ['typed', 'table', 'lms'];
/** What Moodle writes for a student who is in no group. */
const NO_GROUP = /^(?:no (?:groups?|sections?)|default group)$/i;
/** With fewer students than this, each may well be the only one of a section. */
const FEWEST_TO_JUDGE = 8;

function sourceOf({ attempts, traits = {} }: FileWithSections): SectionSource {
  if (traits.isLmsQuiz || traits.isList) return 'lms';
  return attempts.some(({ time }) => time) && !traits.isWorksheet ? 'typed' : 'table';
}

const studentKey = ({ identity }: Attempt): string => JSON.stringify(identity);

/** A column headed "Section" may divide the paper: then a student is in several, and no question is in two. */
function dividesThePaper(attempts: Attempt[]): boolean {
  const placed = attempts.filter(({ section }) => section);
  const hasSeveral = (rows: Attempt[]): boolean => new Set(rows.map(({ section }) => section)).size > 1;
  if (placed.some(({ answers }) => answers.size > 1)) return false;
  const byQuestion = groupBy(
    placed.filter(({ answers }) => answers.size === 1),
    ({ answers }) => [...answers.keys()][0],
  );
  return (
    byQuestion.size > 1 &&
    ![...byQuestion.values()].some(hasSeveral) &&
    [...groupBy(placed, studentKey).values()].some(hasSeveral)
  );
}

/** As under "Group", where each student lists their partners. */
function isDifferentForMost(attempts: Attempt[]): boolean {
  const placed = attempts.filter(({ section }) => section);
  const students = new Set(placed.map(studentKey)).size;
  const sections = new Set(placed.map(({ section = '' }) => looseSectionKey(section))).size;
  return students >= FEWEST_TO_JUDGE && sections > students * 0.75;
}

/** Of the ways that a name is written: one with a capital, then the commonest, then the shortest. */
function bestSpelling(spellings: string[]): string {
  const hasCapital = (name: string): number => Number(/\p{Lu}/u.test(name));
  const [[best]] = [...groupBy(spellings, (name) => name)].sort(
    ([a, usesOfA], [b, usesOfB]) =>
      hasCapital(b) - hasCapital(a) || usesOfB.length - usesOfA.length || a.length - b.length,
  );
  return best;
}

/** The one of `known` that a name stands for. Outside an LMS, "9a" will do for "Science 9A" if it fits no other. */
export function sectionMeantBy(name: string, known: readonly string[], source?: SectionSource): string | undefined {
  const same = known.find((other) => sectionKey(other) === sectionKey(name));
  if (same !== undefined) return same;
  const key = looseSectionKey(name);
  const endsAlike = (other: string): boolean => {
    const [short, long] = [key, looseSectionKey(other)].sort((a, b) => a.length - b.length);
    return long.endsWith(` ${short}`) && /\d/.test(short) && !/\d/.test(long.slice(0, -short.length));
  };
  // "Period 3" is not "Group 3", though "3" may be either.
  const isShortFor = (other: string): boolean =>
    looseSectionKey(other) === key && (source === 'typed' || [name, other].some((each) => sectionKey(each) === key));
  const fitting = source === 'lms' ? [] : known.filter((other) => isShortFor(other) || endsAlike(other));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The file's attempts, with each section in one spelling. `known` are those of the more trusted files. */
function withOneSpelling(attempts: Attempt[], source: SectionSource, known: string[]): Attempt[] {
  const cells = attempts.map(({ section = '' }) => (isPlaceholder(section) || NO_GROUP.test(section) ? '' : section));
  const whole = new Set([...cells, ...known].map(sectionKey));
  const isSection = (name: string): boolean => whole.has(sectionKey(name));
  const lists = cells.map((cell, row) => splitSections(cell, isSection, attempts[row].sectionCount));
  const keyOf = source === 'typed' ? looseSectionKey : sectionKey;
  const names = new Map(
    [...groupBy(lists.flat(), keyOf)].map(([key, spellings]) => {
      const name = bestSpelling(spellings);
      return [key, sectionMeantBy(name, known, source) ?? name];
    }),
  );
  return attempts.map((attempt, row) => ({
    ...attempt,
    section: joinSections(lists[row].map((name) => names.get(keyOf(name)) as string)),
    sectionSource: source,
  }));
}

/** The files with their sections in one spelling, and without what only looks like a section. */
export function withTidySections<File extends FileWithSections & { notes: string[] }>(files: File[]): File[] {
  const tidied = new Map<File, File>();
  const known = new Set<string>();
  const trust = (file: File): number => SOURCES.indexOf(sourceOf(file));
  for (const file of files.toSorted((a, b) => trust(b) - trust(a))) {
    if (!file.attempts.some(({ section }) => section)) continue;
    const source = sourceOf(file);
    const doubt =
      source !== 'lms' &&
      ((dividesThePaper(file.attempts) && 'divides the questions') ||
        (isDifferentForMost(file.attempts) && 'differs for nearly every student'));
    const attempts = doubt
      ? file.attempts.map((attempt) => ({ ...attempt, section: undefined }))
      : withOneSpelling(file.attempts, source, [...known]);
    const notes = doubt ? [`No sections are taken from ${file.name}, because their column ${doubt}.`] : [];
    tidied.set(file, { ...file, attempts, notes: [...file.notes, ...notes] });
    for (const name of attempts.flatMap(sectionsOf)) known.add(name);
  }
  return files.map((file) => tidied.get(file) ?? file);
}

/** What one student's rows say: the most trusted file, and in it the last row. */
export function sectionGivenBy(rows: GivenSection[]): GivenSection {
  const trust = ({ sectionSource = 'table' }: GivenSection): number => SOURCES.indexOf(sectionSource);
  const best = rows
    .filter(({ section }) => section)
    .sort((a, b) => trust(a) - trust(b))
    .at(-1);
  return best ? { section: best.section, sectionSource: best.sectionSource } : {};
}
