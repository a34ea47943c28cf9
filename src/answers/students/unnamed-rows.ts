import type { Attempt } from '../format';
import { notesOnRows } from '../notes';
import { namesSomeone, NOBODY } from './identifiers';
import type { Identity } from './identity';

/** A 0 stands for "no number", unless the students are numbered from it. */
function withoutZeroNumbers(identities: Identity[]): Identity[] {
  if (identities.some(({ number }) => /^0*1$/.test(number)) || identities.every(({ number }) => /^0*$/.test(number)))
    return identities;
  return identities.map((identity) => (/^0+$/.test(identity.number) ? { ...identity, number: '' } : identity));
}

/**
 * Who each row is from. Without names, the first answer to each question is taken as one student's, the second as
 * another's, and so on. `counts` runs on from file to file, by the positions in `places`, so that no answer replaces another.
 */
export function nameTheUnnamed(
  { name: file, attempts, places }: { name: string; attempts: Attempt[]; places: number[] },
  counts: Map<number | undefined, number>,
): { identities: Identity[]; notes: string[] } {
  const identities = withoutZeroNumbers(attempts.map(({ identity }) => identity));
  const unnamed = attempts.filter((_, at) => !namesSomeone(identities[at]));
  const everyone = unnamed.length === attempts.length;
  const names = new Map<Attempt, string>();
  for (const attempt of unnamed.toSorted((a, b) => a.line - b.line)) {
    const question = places[attempt.answers.size === 1 ? [...attempt.answers.keys()][0] : 0];
    counts.set(question, (counts.get(question) ?? 0) + 1);
    names.set(attempt, `${everyone ? 'Student' : 'Unnamed'} ${counts.get(question)}`);
  }
  const notes =
    everyone && unnamed.length > 0
      ? [
          `${file} names no students, so the first answer to each question is given to "${[...names.values()][0]}", and so on.`,
        ]
      : notesOnRows(file, unnamed, 'no student is named, so kept under "Unnamed 1" and so on');
  return {
    identities: attempts.map((attempt, at) => {
      const name = names.get(attempt);
      return name ? { ...NOBODY, name } : identities[at];
    }),
    notes,
  };
}
