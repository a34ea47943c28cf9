import { route } from './route';

/** What these delete is in the database alone, and undo does not bring it back. */
const HELD_BY_BACKUPS = ['assignments', 'questions', 'textbooks'];

/** Backs up before every route that is called `delete`, and before an import that could replace answers and marks. */
export const backUpFirst = route.middleware(async ({ context: { workspace }, path, next }, input) => {
  const [feature, action] = path;
  if (action === 'delete') {
    if (HELD_BY_BACKUPS.includes(feature)) return workspace.backups.before('deletion', () => next());
    // These go even if the backup fails, since deleting a data set is how a full disk gets room.
    await workspace.backups.saveIfChanged();
  }
  if (feature === 'classImports' && action === 'store' && Object(input).assignmentId) {
    return workspace.backups.before('import', () => next());
  }
  return next();
});
