import { sampleAssignments, sampleTextbook } from '../../classroom/sample-assignments';
import { MARKS } from '../../grading/types';
import type { Workspace } from '../../workspace/workspace';
import { classEditorIn } from '../classes/class-editor';
import { classImportsIn } from '../classes/import-store';
import { classesIn } from '../classes/store';
import { marksIn } from '../marking/store';
import { textbooksIn } from '../textbooks/store';

const NAME = 'Sample science class';
const BOOK_NOTE = 'A language model wrote this book for the sample class.';

function addTextbook(workspace: Workspace): string {
  const textbooks = textbooksIn(workspace);
  const { title, paragraphs } = sampleTextbook();
  const stored = textbooks.list().find(({ id, name }) => name === title && textbooks.get(id).notes.includes(BOOK_NOTE));
  return stored?.id ?? textbooks.add(title, paragraphs, [BOOK_NOTE]);
}

/** Gives the sample class's id, and stores the class if need be: every assignment marked but the last. */
export function openSampleClass(workspace: Workspace): string {
  const classes = classesIn(workspace);
  const classImports = classImportsIn(workspace);
  const classEditor = classEditorIn(workspace);
  const marks = marksIn(workspace);
  let classId = classes.list().find(({ sample }) => sample)?.id;
  if (classId) return classId;

  const assignments = sampleAssignments();
  for (const [week, { name, date, submissions, marks: labels }] of assignments.entries()) {
    const stored = classImports.store(submissions, {
      classId,
      className: NAME,
      assignmentName: name,
      date,
      borrows: false,
    });
    classId = stored.classId;
    if (week === assignments.length - 1) break;
    for (const [index, question] of classes.assignment(stored.assignmentId as string).questions.entries()) {
      const answers = classes.answers(question.id);
      for (const mark of MARKS) {
        const ids = answers.filter(({ text }) => labels[index].get(text) === mark).map(({ id }) => id);
        if (ids.length > 0) marks.give(ids, { mark, origin: 'group' });
      }
    }
  }
  // Last, so that a class left half made is never taken for the sample.
  classEditor.updateClass(classId as string, { sample: true, textbookIds: [addTextbook(workspace)] });
  return classId as string;
}
