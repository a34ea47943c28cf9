import type { Paragraph } from '../../grading/types';
import type { Job } from '../../jobs/types';
import type { Stored } from '../../workspace/stored-folders';

export interface TextbookJob extends Job {
  kind: 'textbook';
  path: string;
  /** Set once the job is done. */
  textbookId: string | null;
}

export interface TextbookSummary extends Stored {
  /** With the excluded ones. */
  paragraphCount: number;
  excludedCount: number;
}

export interface TextbookParagraph extends Paragraph {
  /** Stands for this very text: a merge or a split gives new ids, so an edit made on a stale view is refused. */
  id: number;
  /** Kept in the book, but not trained on. */
  excluded: boolean;
}

export interface Textbook extends Stored {
  /** What reading the file removed or changed. */
  notes: string[];
  paragraphs: TextbookParagraph[];
}
