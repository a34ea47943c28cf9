// A task is a function that a feature exports from a file whose name ends in `tasks.ts`. Only a worker loads that file.

export type Work = (...parameters: never[]) => unknown;

/** Says where a worker finds the function. */
export interface Task<Perform extends Work = Work> {
  /** From `features/`, without the extension: `class-mastery/tasks`. */
  file: string;
  name: string;
  /** Never set: it carries the function's type. */
  perform?: Perform;
}

export type Tasks<Module> = { [Name in keyof Module]: Module[Name] extends Work ? Task<Module[Name]> : never };

export type TaskInput<Perform extends Work> = Parameters<Perform> extends [infer Input, ...unknown[]] ? Input : null;
export type TaskOutput<Perform extends Work> = Awaited<ReturnType<Perform>>;
export type ProgressListener<Perform extends Work> =
  Parameters<Perform> extends [unknown, infer Listener] ? Listener : never;

export interface CallOptions<Perform extends Work> {
  signal?: AbortSignal;
  onProgress?: ProgressListener<Perform>;
}

/** Names a file's tasks without loading it: `tasksIn<typeof import('./tasks')>('class-mastery/tasks')`. */
export function tasksIn<Module>(file: string): Tasks<Module> {
  return new Proxy({} as Tasks<Module>, { get: (_, name) => ({ file, name }) });
}
