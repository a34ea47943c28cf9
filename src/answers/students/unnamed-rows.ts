import type { Attempt } from '../format';
import { notesOnRows } from '../notes';
import { namesSomeone, NOBODY } from './identifiers';
import type { Identity } from './identity';

export type AttemptRow = Pick<Attempt, 'identity' | 'line' | 'time' | 'section' | 'sectionSource'> & {
  attempt: Attempt;
};

/** A 0 stands for "no number", unless the students are numbered from it. */
function withoutZeroNumbers(identities: Identity[]): Identity[] {
  if (identities.some(({ number }) => /^0*1$/.test(number)) || identities.every(({ number }) => /^0*$/.test(number)))
    return identities;
  return identities.map((identity) => (/^0+$/.test(identity.number) ? { ...identity, number: '' } : identity));
}

/**
 * The identity of each attempt. Among rows that name nobody, the first answer to each question is given to one student,
 * the second to another, and so on. `counts` is shared by all the files, so that no answer replaces another file's.
 */
export function nameUnnamedRows(
  { name: file, attempts, places }: { name: string; attempts: Attempt[]; places: number[] },
  counts: Map<number | undefined, number>,
): { rows: AttemptRow[]; notes: string[] } {
  const identities = withoutZeroNumbers(attempts.map(({ identity }) => identity));
  const unnamed = attempts.filter((_, at) => !namesSomeone(identities[at]));
  const everyone = unnamed.length === attempts.length;
  const names = new Map<Attempt, string>();
  for (const attempt of unnamed.toSorted((a, b) => a.line - b.line)) {
    const question = places[attempt.answers.size === 1 ? [...attempt.answers.keys()][0] : 0];
    counts.set(question, (counts.get(question) ?? 0) + 1);
    names.set(attempt, `${everyone ? 'Student' : 'Unnamed'} ${counts.get(question)}`);
  }
  const [first] = names.values();
  const notes =
    everyone && first
      ? [`${file} names no students, so the first answer to each question is given to "${first}", and so on.`]
      : notesOnRows(file, unnamed, 'no student is named, so kept under "Unnamed 1" and so on');
  const rows = attempts.map((attempt, at) => {
    const name = names.get(attempt);
    const { line, time, section, sectionSource } = attempt;
    return { attempt, line, time, section, sectionSource, identity: name ? { ...NOBODY, name } : identities[at] };
  });
  return { rows, notes };
}
