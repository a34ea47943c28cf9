// Puts markers' comments on answers and takes them off again. Each is brought in once, so one that the lead has since
// taken off, reworded or deleted stays as she left it.
import type { BroughtComment, LeadRecord } from '../../classroom/team/lead-record';
import type { MarkerComment } from '../../classroom/team/opinions';
import type { ClassQuestion, Comment } from '../../classroom/types';
import type { Database } from '../../workspace/database';

/** For one transaction. */
export class TeamComments {
  private readonly byText = new Map<string, number>();
  private readonly byDigest = new Map<string, number>();
  private readonly takenOff = new Set<number>();

  constructor(
    private readonly database: Database,
    assignmentId: string,
  ) {
    const sql = `SELECT comments.id, question_id AS questionId, text, digest
      FROM comments JOIN questions ON questions.id = question_id LEFT JOIN team_comments ON comment_id = comments.id
      WHERE assignment_id = ?`;
    for (const { id, questionId, text, digest } of database.all<Comment & { digest: string | null }>(
      sql,
      assignmentId,
    )) {
      this.byText.set(`${questionId} ${text}`, id);
      if (digest !== null) this.byDigest.set(`${questionId} ${digest}`, id);
    }
  }

  /** The answer's comments once `wanted` have taken the place of those that were brought before. */
  exchange(
    { question, commentIds, record }: { question: ClassQuestion; commentIds: number[]; record: LeadRecord },
    wanted: readonly MarkerComment[],
  ): { brought: BroughtComment[]; commentIds: number[] } {
    const ids = new Set(commentIds);
    for (const { digest, commentId } of record.comments) {
      if (commentId === null || wanted.some((comment) => comment.digest === digest)) continue;
      ids.delete(commentId);
      this.takenOff.add(commentId);
    }
    const brought = wanted.map((comment): BroughtComment => {
      const earlier = record.comments.find(({ digest }) => digest === comment.digest);
      if (earlier) return earlier;
      const id = this.idOf(question.id, comment);
      const commentId = ids.has(id) ? null : id;
      ids.add(id);
      return { digest: comment.digest, commentId };
    });
    return { brought, commentIds: [...ids] };
  }

  /** After the answers are written: deletes the comments that a merge added, where their last use has just gone. */
  dropUnused(): void {
    const sql = `DELETE FROM comments WHERE id IN (SELECT value FROM json_each(?))
      AND id IN (SELECT comment_id FROM team_comments)
      AND NOT EXISTS (SELECT 1 FROM answer_comments WHERE comment_id = comments.id)`;
    this.database.run(sql, JSON.stringify([...this.takenOff]));
  }

  private idOf(questionId: number, { digest, text }: MarkerComment): number {
    const known = this.byDigest.get(`${questionId} ${digest}`) ?? this.byText.get(`${questionId} ${text}`);
    if (known !== undefined) return known;
    const sql = 'INSERT INTO comments (question_id, text) VALUES (?, ?) RETURNING id';
    const [{ id }] = this.database.all<{ id: number }>(sql, questionId, text);
    this.database.run('INSERT INTO team_comments VALUES (?, ?)', id, digest);
    this.byText.set(`${questionId} ${text}`, id);
    return id;
  }
}
