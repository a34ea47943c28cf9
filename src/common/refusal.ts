/** An error that the user can act on. Its message is shown as it is, without a stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `catch`: a refusal becomes undefined, and any other error goes on. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

export const noLongerStored = (what: string): Refusal => new Refusal(`That ${what} is no longer in the workspace.`);

/** The first of what a search of the workspace found. */
export function firstOrRefusal<Row>(found: Row[], what: string): Row {
  if (found.length === 0) throw noLongerStored(what);
  return found[0];
}
