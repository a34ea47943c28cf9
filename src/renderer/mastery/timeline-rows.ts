import type { Timeline } from '../../api/types';
import { groupBy } from '../../common/group-by';
import { type CsvRow, csvRowsOf } from '../shared/save';
import { savedTime } from './as-of';
import type { Lane } from './lanes';

/**
 * A row for each of a skill's chances and responses. A response shares the row of the first chance after it.
 * `as_of` is when that chance was asked about, if not straight after the response.
 */
export function timelineRows(timeline: Timeline, lanes: Lane[], student: string): CsvRow[] {
  const { clockTimes, role, plainCounts, asOf, byDate } = timeline;
  const saved = (time?: number | null): string | number | null =>
    time === undefined || time === null ? null : savedTime(time, clockTimes);
  const rows = lanes.flatMap((lane) => {
    const chances = groupBy(lane.chances, ({ step }) => step);
    const responses = new Map(lane.responses.map((response) => [response.number, response]));
    const steps = [...new Set([...chances.keys(), ...responses.keys()])].sort((a, b) => a - b);
    return steps.flatMap((step) =>
      (chances.get(step) ?? [undefined]).map((point, index) => {
        const response = index === 0 ? responses.get(step) : undefined;
        return {
          student,
          role,
          skill: lane.skill,
          responses_so_far: step,
          [plainCounts ? 'share_right' : 'chance']: point?.chance ?? null,
          ...point?.range,
          knowing: point?.knowing,
          correct: response ? +response.correct : null,
          item: response?.item ?? null,
          time: saved(response?.time),
          as_of: byDate || asOf !== undefined ? saved(point?.time) : undefined,
        };
      }),
    );
  });
  return csvRowsOf(rows);
}
