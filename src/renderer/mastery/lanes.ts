import type { SkillTimeline, Timeline } from '../../api/types';
import { percent } from '../shared/format';
import { timeText } from './as-of';
import { rangeText } from './heat-cells';

/** One skill's strip of a timeline. */
export interface Lane extends SkillTimeline {
  /** The student's responses on this skill. `number` counts all their responses, from 1. */
  responses: (Timeline['responses'][number] & { number: number })[];
  summary: string;
  /** Such as "80% now" or "80% on 2 Mar 2026". Empty for a skill that was not practised. */
  latestChance: string;
}

/** The skills that a timeline opens with: `first`, then the most practised. */
export function usualSkills({ practice }: Timeline, count: number, first?: string): string[] {
  const practised = practice.filter(({ skill, attempts }) => attempts > 0 && skill !== first).map(({ skill }) => skill);
  return (first === undefined ? practised : [first, ...practised]).slice(0, count);
}

export function lanesOf(timeline: Timeline): Lane[] {
  const numbered = timeline.responses.map((response, step) => ({ ...response, number: step + 1 }));
  const { asOf, clockTimes } = timeline;
  const when = asOf === undefined ? 'now' : `${clockTimes ? 'on' : 'at'} ${timeText(asOf, clockTimes)}`;
  return timeline.skills.map((skill) => {
    const responses = numbered.filter(({ skills }) => skills.includes(skill.skill));
    const right = responses.filter(({ correct }) => correct).length;
    const record = responses.length > 0 ? `${right} of ${responses.length} right` : 'Not practised';
    const latest = skill.chances.at(-1);
    const likely = latest?.range ? ` (likely ${rangeText(latest.range)})` : '';
    return {
      ...skill,
      responses,
      summary: skill.known ? record : `${record}. Unknown to the model`,
      latestChance:
        latest && responses.length > 0 && !timeline.plainCounts ? `${percent(latest.chance)} ${when}${likely}` : '',
    };
  });
}
