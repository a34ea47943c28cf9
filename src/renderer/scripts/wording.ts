import type { AnswerStatus, ScriptAnswer } from '../../api/types';
import { ORIGIN_WORDS, SOURCE_WORDS, whoGave } from '../marking/wording';
import { dateTime } from '../shared/format';
import { STATUS_WORDS } from '../shared/status-words';

/** Stands in the place of an answer that has no text. */
export const WITHOUT_TEXT: Record<Exclude<AnswerStatus, 'answered'>, string> = {
  attachment: 'A picture or file was handed in. Look at it where it was handed in.',
  paper: 'This was done on paper, so there is no text to show.',
  blank: STATUS_WORDS.blank.explanation,
  absent: STATUS_WORDS.absent.explanation,
  'not-asked': STATUS_WORDS['not-asked'].explanation,
};

/** Who gave the mark, how and when. */
export function describeOrigin({ given }: ScriptAnswer): string {
  if (!given) return '';
  const how = given.origin === 'single' ? '' : `, ${ORIGIN_WORDS[given.origin]}`;
  const by = (!given.marker && SOURCE_WORDS[given.origin]) || `Marked by ${whoGave([given]) || 'you'}${how}`;
  return `${by} · ${dateTime(given.markedAt)}`;
}

/** Empty unless the answer adds something else to the total than its mark earns. */
export function describeCounting({ excused, question, status, counted }: ScriptAnswer): string {
  if (status === 'not-asked') return '';
  if (excused) return 'The student is excused, so this does not count.';
  if (!question.voided) return '';
  return counted === null ? 'This does not count.' : `This counts as ${counted}, whatever its mark.`;
}
