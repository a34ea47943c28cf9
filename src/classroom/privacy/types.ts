export const TRACE_KINDS = [
  'job',
  'grader',
  'run',
  'study',
  'answer-set',
  'dataset',
  'reference',
  'comment',
  'backup',
] as const;

/** Whose answers were copied out of a class. */
export interface ClassOrigin {
  classId: string;
  studentIds: number[];
}

/** Something that would still hold a student's data once the student is deleted. */
export interface Trace {
  kind: (typeof TRACE_KINDS)[number];
  id: string;
  name: string;
  /** What was found there, or why it could not be checked. */
  reason: string;
}
