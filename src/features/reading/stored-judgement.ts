import type { ClassQuestion } from '../../classroom/types';
import type { Judgement } from '../../grading/grader/grader';
import type { Workspace } from '../../workspace/workspace';
import type { ReadingGraders } from './graders';
import { criterionOf, keyOf } from './question-texts';
import { judgementsIn } from './store';

/** What has been read of one answer against the question's references. It queries no other answer, so it is quick. */
export function storedJudgementOf(
  workspace: Workspace,
  { current, multilingual }: ReadingGraders,
  { id, text, references }: ClassQuestion,
  answerText: string,
): Judgement | undefined {
  const keys = { criterion: criterionOf({ id: String(id), text, references }).key, answer: keyOf(answerText) };
  const judgedBy = (grader: string): Judgement | undefined => judgementsIn(workspace).find(id, { ...keys, grader });
  // An answer in another language also has the current grader's, if it was read before the download.
  return (multilingual?.isDownloaded ? judgedBy(multilingual.key) : undefined) ?? judgedBy(current.key);
}
