// The kinds of file that commands write. A command replaces only a file of its own kind.

export interface OutputKind {
  /** Completes "The file is not …". */
  description: string;
  /** Matches the first bytes of such a file, unpacked if it is gzipped, as Latin-1. */
  start: RegExp;
}

export const PREDICTIONS: OutputKind = {
  description: 'predictions that Tracemark wrote',
  start: /^student,step,skill,correct,predicted[,\n]/,
};

/** A fold to which a column of predictions has been added is the user's work, and is not one. */
export const FOLD: OutputKind = {
  description: 'a fold as Tracemark wrote it',
  start: /^id,part,scored,[\w,]+_number\n/,
};

export const FOLD_INDEX: OutputKind = {
  description: 'an index of folds that Tracemark wrote',
  start: /^file,data_set,basis,fold,scored_valid,scored_test\n/,
};

/** A model opens with its version and the name of its producer. */
export const ONNX_MODEL: OutputKind = {
  description: 'an ONNX model that Tracemark wrote',
  start: /^[^ -~]{4}Tracemark/,
};

export const TRACING_MODEL: OutputKind = {
  description: 'a tracing model that Tracemark saved',
  start: /^[^]{8}\{"__metadata__":\{"tracemarkFormat":"\d+","tracing":/,
};

export const GRADING_MODEL: OutputKind = {
  description: 'a grading model that Tracemark saved',
  start: /^[^]{8}\{"__metadata__":\{"tracemarkFormat":"\d+","grading":/,
};

/** A tar file whose first entry is the database. */
export const WORKSPACE_FILE: OutputKind = {
  description: 'a workspace that Tracemark exported',
  start: /workspace\.db\0[^]+SQLite format 3\0/,
};

export const DEMO_REPORT: OutputKind = {
  description: 'a report of "tracemark demo"',
  start: /^<!doctype html>[^]*<title>Tracemark demo<\/title>/,
};
