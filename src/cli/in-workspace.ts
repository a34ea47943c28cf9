import type { Workspace } from '../workspace/workspace';

/** Has the workspace open for as long as the work takes. */
export async function inWorkspace<Result>(work: (workspace: Workspace) => Result | Promise<Result>): Promise<Result> {
  const workspace = (await import('../workspace/workspace')).openWorkspace();
  try {
    return await work(workspace);
  } finally {
    workspace.close();
  }
}
