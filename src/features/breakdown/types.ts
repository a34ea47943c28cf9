import type { StudyRun } from '../../studies/runs';

/** Narrows a breakdown to one fold or seed. By default all are pooled. */
export interface Narrowing {
  fold?: number;
  seed?: number;
}

/** One cell of a study's tables that has finished runs. */
export interface StudyCell {
  row: string;
  set: string;
  runs: Pick<StudyRun, 'key' | 'fold' | 'seed'>[];
  /** How many it will have. */
  planned: number;
}

/** A row and a data set need naming only if the study has several. */
export type StudyChoice = Partial<Pick<StudyCell, 'row' | 'set'>> & Narrowing;
