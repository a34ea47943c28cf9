// Says who gets a PDF, and why the others get none.
import type { StudentResult } from '../export/results';
import type { FileNames } from './file-names';
import { UNFINISHED } from './sheet';
import type { PassedOver } from './types';

export const isUnfinished = ({ standing }: StudentResult): boolean => standing in UNFINISHED;

function reasonForNone(result: StudentResult, names: FileNames, withUnfinished: boolean): PassedOver['reason'] | null {
  const { standing, student } = result;
  if (standing !== 'marked' && standing !== 'voided' && !(withUnfinished && isUnfinished(result))) return standing;
  return names.has(student.id) ? null : 'not-in-lms';
}

export function recipientsAmong(
  results: readonly StudentResult[],
  names: FileNames,
  withUnfinished: boolean,
): { recipients: StudentResult[]; passedOver: PassedOver[] } {
  const judged = results.map((result) => ({ result, reason: reasonForNone(result, names, withUnfinished) }));
  return {
    recipients: judged.filter(({ reason }) => !reason).map(({ result }) => result),
    passedOver: judged.flatMap(({ result: { name }, reason }) => (reason ? { name, reason } : [])),
  };
}
