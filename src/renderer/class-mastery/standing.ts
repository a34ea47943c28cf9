import type { Method, Standing } from '../../api/types';
import { countOf } from '../../common/wording';
import { percent, whole } from '../shared/format';

export function describeStanding({ chance, right, responses }: Standing, method: Method): string {
  const record = `${whole(right)} of ${countOf(responses, 'answer')} right so far.`;
  return method.kind === 'counts'
    ? record
    : `${record} On average, ${percent(chance)} likely to get the next one right.`;
}
