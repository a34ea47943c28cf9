// Gathers what an assignment's mark scheme is made from, and what it is checked against.
import type { SchemeSource } from '../../classroom/reuse/scheme-parts';
import type { Workspace } from '../../workspace/workspace';
import { earlierQuestionsIn } from '../classes/earlier-questions';
import { fieldSourcesIn } from '../classes/field-sources';
import { classesIn } from '../classes/store';

export function schemeSourceOf(
  workspace: Workspace,
  assignmentId: string,
): { questions: SchemeSource['questions']; classIds: string[] } {
  const classes = classesIn(workspace);
  const { classId, questions: stored } = classes.assignment(assignmentId);
  const classIds = new Set([classId]);
  const questions = stored.map((question) => {
    const others = earlierQuestionsIn(workspace).worded(question.text, classId);
    for (const other of others) classIds.add(other.classId);
    const sittings = [question, ...others.filter(({ id }) => id !== question.id)];
    return {
      question,
      comments: classes.comments(question.id).map(({ text }) => text),
      answers: sittings.flatMap(({ id }) => classes.answers(id)).flatMap(({ text }) => text || []),
      fromFiles: sittings
        .filter(({ id, assignmentId }) => fieldSourcesIn(workspace.database, assignmentId)[id]?.references === 'file')
        .flatMap(({ references }) => references),
    };
  });
  return { questions, classIds: [...classIds] };
}
