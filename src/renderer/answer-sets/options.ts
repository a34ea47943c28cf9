import type { AnswerRole, MarkedAnswerOptions } from '../../api/types';

/** The user's corrections to how the files are read. Columns go by position. */
export interface AnswerImportOptions extends Omit<MarkedAnswerOptions, 'columns'> {
  columns?: Partial<Record<AnswerRole, number | null>>;
}
