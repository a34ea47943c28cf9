// Who is in each of the files that the Export screen saves, and with what.
import { foundInMoodle } from './moodle-import';
import { inChosenSection, isWholeQuiz, resultsOf, type StudentResult } from './results';
import { type Content, type SentExport, sentIn } from './sent';
import type { FileChoice, GradebookOptions, GradebookPreview, MarkBook } from './types';

const HELD_BY_TABLE: Record<'students' | 'answers' | 'workbook', Content[] | undefined> = {
  students: ['total', 'points', 'overall-comment'],
  answers: ['total', 'points', 'key-points', 'comments'],
  workbook: undefined,
};

const lacksTotal = ({ total }: StudentResult): boolean => total === null;

export function sentInFile(book: MarkBook, choice: FileChoice): SentExport {
  const everyone = resultsOf(book);
  const chosen = inChosenSection(book, everyone);
  if (choice.kind === 'moodle-import') {
    const results = inChosenSection(book, foundInMoodle(everyone, choice.identifier));
    return sentIn(book, { channel: 'lms', results, waiting: chosen.filter(lacksTotal) });
  }
  return sentIn(book, { channel: 'spreadsheet', results: chosen, holds: HELD_BY_TABLE[choice.kind] });
}

/** Only the rows that have our mark. A locked or doubtful one, or one whose mark was kept, was sent nothing. */
export function sentInGradebook(book: MarkBook, preview: GradebookPreview, options: GradebookOptions): SentExport {
  const source = isWholeQuiz(book, preview.source) ? 'total' : preview.source;
  const questionId = source === 'total' ? null : source;
  const withOurMark = new Set(
    preview.rows.filter(({ outcome }) => outcome === 'filled' || outcome === 'same').map(({ student }) => student?.id),
  );
  const chosen = inChosenSection(book, resultsOf(book, source));
  const results = chosen.filter(({ student }) => withOurMark.has(student.id));
  const waiting = chosen.filter((result) => lacksTotal(result) && !withOurMark.has(result.student.id));
  const sendsComments = preview.takesComments && options.comments !== 'none';
  return sentIn(
    book,
    { channel: 'lms', results, waiting, questionId },
    { channel: 'lms-comments', results: sendsComments ? results : [], questionId },
  );
}
