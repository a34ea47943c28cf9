import type { PartialCredit, Tally } from '../../api/types';
import { countOf } from '../../common/wording';
import { whole } from '../shared/format';

/** Each completes "A partial mark counts as". */
export const PARTIAL_RULES: Record<PartialCredit, string> = {
  wrong: 'Wrong',
  right: 'Right',
  'half-the-points': 'Right if it earned at least half the points',
};

export const describeTally = ({ marked, partial, blank, unmarked, absent }: Tally): string =>
  `Counted: ${countOf(marked, 'mark')} (${whole(partial)} partial), and ${countOf(blank, 'blank')} as wrong. ` +
  `Not counted: ${whole(unmarked)} not yet marked, ${whole(absent)} absent, and suggestions.`;

export const nothingCounts = ({ marked, blank }: Tally): boolean => marked + blank === 0;
