import type { Timeline } from '../../api/types';
import { type CsvRow, csvRowsOf } from '../shared/save';
import type { Lane } from './lanes';

/** A row for each step at which a skill has a chance or a response. The chance is the one after that response. */
export function timelineRows({ clockTimes, role, plainCounts }: Timeline, lanes: Lane[], student: string): CsvRow[] {
  const rows = lanes.flatMap((lane) => {
    const chances = new Map(lane.chances.map((point) => [point.step, point]));
    const responses = new Map(lane.responses.map((response) => [response.number, response]));
    const steps = [...new Set([...chances.keys(), ...responses.keys()])].sort((a, b) => a - b);
    return steps.map((step) => {
      const { correct, item = null, time = null } = responses.get(step) ?? {};
      const when = clockTimes && time !== null ? new Date(time).toISOString() : time;
      const { chance = null, range, knowing } = chances.get(step) ?? {};
      return {
        student,
        role,
        skill: lane.skill,
        responses_so_far: step,
        [plainCounts ? 'share_right' : 'chance']: chance,
        ...range,
        knowing,
        correct: correct === undefined ? null : +correct,
        item,
        time: when,
      };
    });
  });
  return csvRowsOf(rows);
}
