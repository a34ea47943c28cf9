// "Changed since the last export": the difference between what each student was sent and their result now.
import { groupBy } from '../../common/group-by';
import type { Difference, PointsChange, Regrade, StudentChange } from './change-types';
import { differenceOf, isExcusedAnew, isOutOfDate } from './difference';
import { resultsOf, type StudentResult } from './results';
import { type Channel, type SentResult, type SentRow, sentResultOf } from './sent';
import type { MarkBook } from './types';

export interface DatedRow extends SentRow {
  sentAt: number;
}

/** The first file by a channel that was for the whole class or a whole section. */
export interface FirstSending extends Pick<DatedRow, 'channel' | 'questionId' | 'sentAt'> {
  lastStudentId: number;
}

export interface SentRecord {
  /** The oldest first. */
  rows: DatedRow[];
  firstSendings: FirstSending[];
  regrades: Regrade[];
}

interface OutOfDateRow extends DatedRow {
  /** The student's result now, added up as it was for the file. */
  now: StudentResult;
  difference: ReturnType<typeof differenceOf>;
}

type ResultFinder = (studentId: number, questionId: number | null, missedAsZero: boolean) => StudentResult;

/** Adds the class up once for each way in which it was sent. */
function resultFinderOf(book: MarkBook): ResultFinder {
  const known = new Map<string, Map<number, StudentResult>>();
  return (studentId, questionId, missedAsZero) => {
    const key = `${questionId} ${missedAsZero}`;
    if (!known.has(key)) {
      const results = resultsOf({ ...book, missedAsZero }, questionId ?? 'total');
      known.set(key, new Map(results.map((result) => [result.student.id, result])));
    }
    return known.get(key)?.get(studentId) as StudentResult;
  };
}

/** What stands for a student who was not yet in the class. */
function absenceOf(result: StudentResult): SentResult {
  const sent = sentResultOf(result, false, []);
  const answers = sent.answers.map((answer) => ({ ...answer, points: null, work: '', comments: [] }));
  return { ...sent, standing: 'absent', total: null, answers };
}

function rowsOfNewcomers({ students }: MarkBook, { rows, firstSendings }: SentRecord, find: ResultFinder): DatedRow[] {
  const keyOf = (studentId: number, channel: Channel, questionId: number | null): string =>
    `${studentId} ${channel} ${questionId}`;
  const known = new Set(rows.map(({ studentId, channel, questionId }) => keyOf(studentId, channel, questionId)));
  return firstSendings
    .filter(({ channel }) => channel !== 'lms-comments')
    .flatMap(({ channel, questionId, sentAt, lastStudentId }) =>
      students
        .filter(({ id }) => id > lastStudentId && !known.has(keyOf(id, channel, questionId)))
        .map(({ id }) => ({
          studentId: id,
          channel,
          questionId,
          sentAt,
          result: absenceOf(find(id, questionId, false)),
        })),
    );
}

/** `record` must be of the book's own students. */
export function outOfDateRows(book: MarkBook, record: SentRecord): OutOfDateRow[] {
  const find = resultFinderOf(book);
  return [...rowsOfNewcomers(book, record, find), ...record.rows].flatMap((row) => {
    const now = find(row.studentId, row.questionId, row.result.missedAsZero);
    const difference = differenceOf(row.result, now, row.sentAt);
    return isOutOfDate(difference, row.result.holds) ? { ...row, now, difference } : [];
  });
}

/** An adjustment brings its own reason, and a first mark needs none. */
function changedPointsIn({ difference, questionId, result }: OutOfDateRow): PointsChange[] {
  if (result.holds.length === 0) return [];
  const { before, after, questions, adjustment, leftOutPoints } = difference;
  const changed = questions.filter((change) => change.before !== null && change.before !== change.after);
  const isOfTotal =
    (isExcusedAnew(difference) && questionId === null) ||
    leftOutPoints !== null ||
    adjustment?.reason === '' ||
    changed.some(({ title }) => title === null);
  return [
    ...changed.filter(({ title }) => title).map(({ questionId, before, after }) => ({ questionId, before, after })),
    ...(isOfTotal ? [{ questionId: null, before: before.total, after: after.total }] : []),
  ];
}

function unexplainedIn(rows: OutOfDateRow[], regrades: Regrade[]): PointsChange[] {
  // The total may have moved again since its reason was given, by a change that has a reason of its own.
  const explains = (regrade: Regrade, { questionId, after }: PointsChange): boolean =>
    regrade.questionId === questionId && (questionId === null || regrade.after === after);
  const lacking = rows.flatMap((row) =>
    changedPointsIn(row).filter(
      (change) => !regrades.some((regrade) => regrade.givenAt >= row.sentAt && explains(regrade, change)),
    ),
  );
  return [...new Map(lacking.map((change) => [change.questionId, change])).values()];
}

function differencesIn(rows: OutOfDateRow[]): StudentChange['differences'] {
  const differenceFor = ({ difference, questionId, now }: OutOfDateRow): Difference => ({
    ...difference,
    questionTitle: questionId === null ? null : now.answers[0].title,
  });
  return [...groupBy(rows, (row) => JSON.stringify(differenceFor(row))).values()].map((alike) => ({
    ...differenceFor(alike[0]),
    outOfDate: alike.map(({ channel, sentAt }) => ({ channel, sentAt })),
  }));
}

/** The students to whom something should be sent again, in the class's order. */
export function changesSince(book: MarkBook, record: SentRecord): StudentChange[] {
  const regradesOf = groupBy(record.regrades, ({ studentId }) => studentId);
  return [...groupBy(outOfDateRows(book, record), ({ studentId }) => studentId)]
    .sort(([a], [b]) => a - b)
    .map(([studentId, rows]) => {
      const since = Math.min(...rows.map(({ sentAt }) => sentAt));
      const regrades = regradesOf.get(studentId)?.filter(({ givenAt }) => givenAt >= since) ?? [];
      const { name, student } = rows[0].now;
      return {
        studentId,
        name,
        section: student.section,
        differences: differencesIn(rows),
        regrades,
        unexplained: unexplainedIn(rows, regrades),
      };
    });
}
