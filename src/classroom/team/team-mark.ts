// The one place where the markers' opinions, the lead's own mark and what she has settled become an answer's mark and
// comments. It is never told in which order the files came, so that order cannot matter.
import type { GivenMark, Scoring } from '../types';
import type { LeadRecord, Settlement } from './lead-record';
import {
  agreedMarkOf,
  byMarker,
  compareVersions,
  disagree,
  type MarkedOpinion,
  type MarkerComment,
  marksAmong,
  type Opinion,
  signatureOf,
} from './opinions';

interface TeamMark {
  mark: GivenMark | null;
  /** `reopened` was settled, and then a marker's file disagreed anew. Her decision holds while she looks again. */
  standing: 'agreed' | 'conflict' | 'settled' | 'reopened';
}

/** A settlement lapses if the file that she took the mark from is undone, or if every mark that she cleared has gone. */
function holds({ mark, seen, source }: Settlement, opinions: readonly Opinion[], signatures: string[]): boolean {
  if (!source) return mark !== null || signatures.some((signature) => seen.includes(signature));
  const isStillMerged = opinions.some((one) => one.packId === source.packId && compareVersions(one, source) >= 0);
  return isStillMerged || signatures.includes(source.signature);
}

export function teamMarkOf(
  question: Scoring,
  opinions: readonly Opinion[],
  { own, settlement }: Pick<LeadRecord, 'own' | 'settlement'>,
): TeamMark {
  const marks = marksAmong(opinions);
  const signatures = marks.map(signatureOf);
  const dissentFrom = (mark: GivenMark | null): MarkedOpinion[] =>
    marks.filter(({ given }) => !mark || disagree(question, given, mark));

  if (settlement && holds(settlement, opinions, signatures)) {
    const { mark, seen, source } = settlement;
    const isDisowned = source !== undefined && !signatures.includes(source.signature);
    const isReopened = dissentFrom(mark).some((other) => isDisowned || !seen.includes(signatureOf(other)));
    return { mark, standing: isReopened ? 'reopened' : 'settled' };
  }
  if (own) return { mark: own, standing: dissentFrom(own).length > 0 ? 'conflict' : 'agreed' };
  const mark = agreedMarkOf(question, marks);
  return { mark, standing: !mark && marks.length > 0 ? 'conflict' : 'agreed' };
}

/**
 * One person's comments, so that the student never gets two that contradict each other: those of whoever gave the
 * mark, or else of a marker who does not disagree with it.
 */
export function teamCommentsOf(
  question: Scoring,
  opinions: readonly Opinion[],
  { record, mark, hasOwnComments }: { record: LeadRecord; mark: GivenMark | null; hasOwnComments: boolean },
): MarkerComment[] {
  if (record.settlement?.keepsComments && record.settlement.mark === mark) {
    const all = opinions.flatMap(({ comments }) => comments);
    const kept = record.comments.flatMap((brought) => all.find(({ digest }) => digest === brought.digest) ?? []);
    if (kept.length > 0) return kept;
  }
  const marks = marksAmong(opinions);
  if ((!mark && marks.length > 0) || (record.own && hasOwnComments)) return [];
  const agreeing = marks.filter(({ given }) => mark && !disagree(question, given, mark));
  const candidates = [
    ...agreeing.filter(({ marker }) => marker === mark?.marker),
    ...agreeing,
    ...opinions.filter(({ given }) => !given).sort(byMarker),
  ];
  return candidates.find(({ comments }) => comments.length > 0)?.comments ?? [];
}
