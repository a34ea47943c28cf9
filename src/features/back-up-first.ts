import { route } from './route';

/** For a route that deletes what undo cannot bring back. If the backup fails, nothing is deleted. */
export const backUpFirst = route.middleware(({ context, next }) =>
  context.workspace.backups.before('deletion', () => next()),
);

/** Goes on even if the backup fails, since deleting a data set is how a full disk gets room. */
export const tryToBackUpFirst = route.middleware(async ({ context, next }) => {
  await context.workspace.backups.saveIfChanged();
  return next();
});
