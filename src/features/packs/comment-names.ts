// Finds the students that a marker's comments name. Once the lead has deleted one, only the marker still knows the name.
import { NAME, withMasks } from '../../classroom/privacy/masks';
import { NameFinder } from '../../classroom/privacy/name-finder';
import type { FoundName } from '../../classroom/privacy/roster-search';
import type { ReturnedAnswer } from '../../classroom/team/types';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';

/** Enough to tell a subject's words from names, and few enough to be quick. */
const ANSWERS_READ = 300;

function searchIn(
  workspace: Workspace,
  packId: string,
  isWanted: (id: number) => boolean,
): (text: string) => FoundName[] {
  const classes = classesIn(workspace);
  const assignments = classes.assignments(packId).map(({ id }) => {
    const { answers, ...assignment } = classes.assignmentRecord(id);
    const step = Math.ceil(answers.length / ANSWERS_READ);
    return { ...assignment, answers: answers.filter((_, place) => place % step === 0) };
  });
  const finder = new NameFinder({ ...classes.get(packId), students: classes.students(packId), assignments });
  return (text) => finder.mentionsOf(isWanted, text).filter(({ isLikely }) => isLikely);
}

/** For a pack with names. */
export function withNamesInComments(workspace: Workspace, packId: string, answers: ReturnedAnswer[]): ReturnedAnswer[] {
  const texts = new Set(answers.flatMap(({ comments }) => comments));
  if (texts.size === 0) return answers;
  const search = searchIn(workspace, packId, () => true);
  const found = new Map([...texts].map((text) => [text, search(text)]));
  const rows = workspace.database.all<{ id: number; key: string }>('SELECT student_id AS id, key FROM opened_students');
  const keys = new Map(rows.map(({ id, key }) => [id, key]));
  return answers.map((answer) => {
    const names = answer.comments.flatMap((text, comment) =>
      (found.get(text) ?? []).map(({ start, end, studentIds }) => ({
        comment,
        start,
        end,
        studentKeys: studentIds.flatMap((id) => keys.get(id) ?? []),
      })),
    );
    return names.length > 0 ? { ...answer, names } : answer;
  });
}

/** Before students leave a pack with names, after which nothing could find them. A name that one who stays shares is kept. */
export function maskLeavers(workspace: Workspace, packId: string, leaverIds: readonly number[]): void {
  if (leaverIds.length === 0) return;
  const classes = classesIn(workspace);
  const isLeaving = (id: number): boolean => leaverIds.includes(id);
  const search = searchIn(workspace, packId, isLeaving);
  for (const question of classes.assignments(packId).flatMap(({ questions }) => questions)) {
    for (const { id, text } of classes.comments(question.id)) {
      const names = search(text).filter(({ studentIds }) => studentIds.every(isLeaving));
      const masked = withMasks(
        text,
        names.map((name) => ({ ...name, mask: NAME })),
      );
      if (masked !== text) workspace.database.run('UPDATE comments SET text = ? WHERE id = ?', masked, id);
    }
  }
}
