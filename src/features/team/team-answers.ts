// Reads answers with all that decides their marks, and writes the marks that follow from it.
import { isDeepStrictEqual } from 'node:util';
import {
  type AnswerInTeam,
  currentRecordOf,
  type LeadRecord,
  withLatestFileMark,
} from '../../classroom/team/lead-record';
import { agreedMarkOf, marksAmong } from '../../classroom/team/opinions';
import { teamCommentsOf, teamMarkOf } from '../../classroom/team/team-mark';
import type { ClassAnswer, ClassQuestion, GivenMark } from '../../classroom/types';
import type { Database } from '../../workspace/database';
import type { WorkspaceTables } from '../../workspace/workspace';
import { classesIn, IS_EXCUSED } from '../classes/store';
import { readMarkings, writeMarkings } from '../marking/markings';
import type { Marking } from '../marking/types';
import { returnedFilesIn } from './returned-files';
import { TeamComments } from './team-comments';

export interface TeamAnswer extends AnswerInTeam, Pick<ClassAnswer, 'id' | 'status' | 'text' | 'excused'> {
  question: ClassQuestion;
  /** With whatever the lead has done to the mark on other screens. */
  record: LeadRecord;
  commentIds: number[];
}

type Row = Pick<ClassAnswer, 'id' | 'questionId' | 'status' | 'text'> &
  Record<'given' | 'fileMark' | 'record', string | null> & { commentIds: string; excused: number };

/** Without ids, every answer that a merge has touched. */
export function readTeamAnswers(
  workspace: WorkspaceTables,
  assignmentId: string,
  answerIds?: readonly number[],
): TeamAnswer[] {
  const questions = new Map(
    classesIn(workspace)
      .assignment(assignmentId)
      .questions.map((one) => [one.id, one]),
  );
  const opinions = returnedFilesIn(workspace).opinions(assignmentId, answerIds);
  const sql = `
    SELECT id, question_id AS questionId, status, text, given, ${IS_EXCUSED} AS excused,
      (SELECT mark FROM file_marks WHERE answer_id = answers.id) AS fileMark,
      (SELECT record FROM team_answers WHERE answer_id = answers.id) AS record,
      (SELECT json_group_array(comment_id) FROM answer_comments WHERE answer_id = answers.id) AS commentIds
    FROM answers WHERE id IN (SELECT value FROM json_each(?)) ORDER BY question_id, id`;
  return workspace.database.all<Row>(sql, JSON.stringify(answerIds ?? [...opinions.keys()])).flatMap((row) => {
    const { id, status, text } = row;
    const question = questions.get(row.questionId);
    if (!question) return [];
    const stored: AnswerInTeam = {
      given: JSON.parse(row.given ?? 'null'),
      fileMark: JSON.parse(row.fileMark ?? 'null'),
      record: JSON.parse(row.record ?? 'null'),
      opinions: opinions.get(id) ?? [],
    };
    const record = currentRecordOf(question, stored);
    const commentIds = JSON.parse(row.commentIds);
    return { ...stored, id, status, text, question, record, commentIds, excused: row.excused === 1 || undefined };
  });
}

/** A flag that she takes off stays off, and one that she had set herself outlasts the marker's. */
function flagAfter(
  { record, opinions }: TeamAnswer,
  flagged: boolean,
): Pick<LeadRecord, 'flag'> & Pick<Marking, 'flagged'> {
  if (!opinions.some((opinion) => opinion.flagged))
    return { flag: null, flagged: flagged && record.flag !== 'brought' };
  return record.flag ? { flag: record.flag, flagged } : { flag: flagged ? 'hers' : 'brought', flagged: true };
}

/**
 * A merge is no step of the marking screen's history. The markers' mark lies beneath hers, so undoing her own uncovers
 * theirs as it is now, and never one from a file that has been undone or replaced.
 */
function writeBeneathHistory(database: Database, beneath: { id: number; mark: GivenMark | null }[]): void {
  const hasMarker = (side: string): string => `${side} ->> '$.given.marker' IS NOT NULL`;
  const conditions = { before: `${hasMarker('before')} OR before ->> 'given' IS NULL`, after: hasMarker('after') };
  const sides = Object.entries(conditions).map(
    ([side, condition]) => `${side} = iif(${condition}, json_set(${side}, '$.given', json(beneath.mark)), ${side})`,
  );
  const sql = `
    WITH beneath AS MATERIALIZED (SELECT value ->> 'id' AS id, value -> 'mark' AS mark FROM json_each(?))
    UPDATE changes SET ${sides.join(', ')} FROM beneath
    WHERE answer_id = beneath.id AND before ->> 'given' IS NOT after ->> 'given'`;
  database.run(sql, JSON.stringify(beneath));
}

/**
 * Inside the caller's transaction. `change` alters the returned files, or the records of the answers that it is given.
 * Their marks, comments and flags are then derived anew.
 */
export function changeTeamAnswers(
  workspace: WorkspaceTables,
  assignmentId: string,
  answerIds: readonly number[],
  change: (answers: TeamAnswer[]) => void,
): void {
  const { database } = workspace;
  const answers = readTeamAnswers(workspace, assignmentId, answerIds);
  change(answers);
  const allOpinions = returnedFilesIn(workspace).opinions(assignmentId, answerIds);
  const markings = new Map(readMarkings(database, answerIds).map((marking) => [marking.id, marking]));
  const teamComments = new TeamComments(database, assignmentId);

  const derived = answers.map((stored) => {
    const answer = { ...stored, opinions: allOpinions.get(stored.id) ?? [] };
    const { id, question, opinions } = answer;
    const before = markings.get(id) as Marking;
    const record = withLatestFileMark(answer.record, answer);
    const { mark } = teamMarkOf(question, opinions, record);
    const hasOwnComments = ownCommentIdsOf(answer).length > 0;
    const wanted = teamCommentsOf(question, opinions, { record, mark, hasOwnComments });
    const { brought, commentIds } = teamComments.exchange(answer, wanted);
    const { flag, flagged } = flagAfter(answer, before.flagged);
    return {
      id,
      before,
      after: { ...before, given: mark, commentIds, flagged },
      record: { ...record, written: mark, comments: brought, flag } satisfies LeadRecord,
      beneath: mark?.marker === undefined ? agreedMarkOf(question, marksAmong(opinions)) : mark,
    };
  });

  writeMarkings(
    database,
    derived.flatMap(({ before, after }) => (isDeepStrictEqual(before, after) ? [] : after)),
  );
  teamComments.dropUnused();
  writeBeneathHistory(
    database,
    derived.map(({ id, beneath }) => ({ id, mark: beneath })),
  );
  const sql = `INSERT OR REPLACE INTO team_answers SELECT value ->> 'id', value ->> 'record' FROM json_each(?)`;
  database.run(sql, JSON.stringify(derived.map(({ id, record }) => ({ id, record }))));
}

export const ownCommentIdsOf = ({ commentIds, record }: TeamAnswer): number[] =>
  commentIds.filter((id) => !record.comments.some(({ commentId }) => commentId === id));
