export interface Restored {
  /** The backup of the workspace as it was before. */
  before: string;
  /** For the user, if suggestions now come from another grader than before, or than the chosen one. */
  graderNews: string | null;
}
