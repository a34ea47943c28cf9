// What the lead has done about an answer that markers have had. She can change its mark on any screen, and none of them
// tells the team, so that is read from the difference between the mark and the one that was last written here.
import { isDeepStrictEqual } from 'node:util';
import type { GivenMark, Scoring } from '../types';
import { agreedMarkOf, type FileVersion, marksAmong, type Opinion, signatureOf } from './opinions';

export interface Settlement {
  /** Null if she cleared the mark. */
  mark: GivenMark | null;
  /** The signatures of the marks that there were to choose from. */
  seen: string[];
  /** Set if she took a marker's mark. */
  source?: FileVersion & { packId: string; signature: string };
  /** She changed the mark with the merged comments before her, so those that she left stay. */
  keepsComments?: true;
}

export interface BroughtComment {
  digest: string;
  /** Null if the answer had that comment already, so that it is not the merge's to take away. */
  commentId: number | null;
}

export interface LeadRecord {
  /** The answer's mark when this record was made. */
  written: GivenMark | null;
  /** Her own mark, which taking back a settlement uncovers. */
  own: GivenMark | null;
  /** Her mark from before any marker's came in. Only this counts towards her agreement with them. */
  independent: GivenMark | null;
  /** The score from a file that she has had the chance to clear. */
  fileMark: GivenMark | null;
  settlement: Settlement | null;
  comments: BroughtComment[];
  /** Null unless a marker has flagged it. `hers` if it was flagged already. */
  flag: 'brought' | 'hers' | null;
}

export interface AnswerInTeam {
  given: GivenMark | null;
  /** The LMS's score, or the points from a sheet. */
  fileMark: GivenMark | null;
  opinions: Opinion[];
  record: LeadRecord | null;
}

const isFromFile = ({ origin }: GivenMark): boolean => origin === 'lms' || origin === 'paper';

/** A mark that covers many answers at once, such as an accepted suggestion, settles no conflict that it passes over. */
const settles = (given: GivenMark, { written, settlement }: LeadRecord): boolean =>
  given.origin === 'single' || (!isFromFile(given) && (written?.marker !== undefined || settlement !== null));

/** The record, with whatever she has done to the mark since it was made. */
export function currentRecordOf(question: Scoring, { given, fileMark, opinions, record }: AnswerInTeam): LeadRecord {
  const own = given?.marker === undefined ? given : null;
  const afresh = { written: given, own, independent: own, fileMark, settlement: null };
  if (!record) return { ...afresh, comments: [], flag: null };
  const marks = marksAmong(opinions);
  if (isDeepStrictEqual(given, record.written)) return marks.length > 0 ? record : { ...record, fileMark };
  if (marks.length === 0) return { ...record, ...afresh };

  const changed: LeadRecord = { ...record, written: given, fileMark, settlement: null };
  const settlement: Settlement = { mark: given, seen: marks.map(signatureOf), keepsComments: true };
  if (!given) return { ...changed, own: null, settlement: agreedMarkOf(question, marks) && settlement };
  // Undo on the marking screen has uncovered the markers' mark, or her own.
  if (!own || isDeepStrictEqual(own, record.own)) return { ...changed, own };
  return settles(own, record) ? { ...changed, settlement } : { ...changed, own };
}

/** A score that was imported while a marker's mark covered it shows once that mark has gone. */
export function withLatestFileMark(record: LeadRecord, { fileMark, opinions }: AnswerInTeam): LeadRecord {
  const followsFile = record.own ? isDeepStrictEqual(record.own, record.fileMark) : marksAmong(opinions).length === 0;
  return followsFile && !isDeepStrictEqual(fileMark, record.fileMark) ? { ...record, own: fileMark, fileMark } : record;
}
