// pyKT writes the same students in up to ten files side by side. Read together, each response would give itself away.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../common/group-by';
import { someOf } from '../../common/wording';
import { fileStemOf } from './file-names';

/** The endings of their names, the most complete first: a file of chunks lacks any last chunk of under three steps. */
const FORMS = [
  '',
  '_quelevel',
  '_window_sequences',
  '_window_sequences_quelevel',
  '_question_window_sequences',
  '_sequences',
  '_sequences_quelevel',
  '_question_sequences',
];

const PARTS = ['train_valid', 'test'];

const formsAmong = (paths: string[], part: string): string[] =>
  FORMS.flatMap((form) => paths.filter((path) => fileStemOf(path) === part + form));

/** A folder's best file of folds and its best test file, if it has both. */
export function pyktFilesAmong(paths: string[]): string[] | undefined {
  const best = PARTS.flatMap((part) => formsAmong(paths, part).slice(0, 1));
  return best.length === PARTS.length ? best : undefined;
}

export function withoutPyktRepeats(paths: string[], notes: string[]): string[] {
  const repeats = [...groupBy(paths, dirname).values()].flatMap((inFolder) =>
    PARTS.flatMap((part) =>
      formsAmong(inFolder, part).filter((path, _, [best]) => fileStemOf(path) !== fileStemOf(best)),
    ),
  );
  if (repeats.length > 0) {
    const names = someOf(repeats.map((path) => basename(path)));
    notes.push(`Left unread, because they repeat the students of another of pyKT's files: ${names}.`);
  }
  return paths.filter((path) => !repeats.includes(path));
}
