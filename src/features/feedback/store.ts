import type { FeedbackSource } from '../../classroom/feedback/sheet';
import type { Workspace } from '../../workspace/workspace';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { readMarkBook } from '../exports/store';
import type { MarkBookChoice } from '../exports/types';
import { schemeSourceOf } from '../mark-schemes/scheme-source';

export function readFeedbackSource(workspace: Workspace, choice: MarkBookChoice): FeedbackSource {
  const book = readMarkBook(workspace, choice);
  const { questions, classIds } = schemeSourceOf(workspace, choice.assignmentId);
  return {
    book,
    writing: { questions, records: classIds.map((id) => classesIn(workspace).record(id)) },
    paragraphs: classPassages(workspace, book.assignment.classId),
  };
}
