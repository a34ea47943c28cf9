import type { SkillTimeline, Timeline } from '../../api/types';
import { percent } from '../shared/format';

/** One skill's strip of a timeline. */
export interface Lane extends SkillTimeline {
  /** The student's responses on this skill. `number` counts all their responses, from 1. */
  responses: (Timeline['responses'][number] & { number: number })[];
  summary: string;
  /** The latest chance, where it rests on practice. */
  now: string;
}

export function lanesOf(timeline: Timeline): Lane[] {
  const numbered = timeline.responses.map((response, step) => ({ ...response, number: step + 1 }));
  return timeline.skills.map((skill) => {
    const responses = numbered.filter(({ skills }) => skills.includes(skill.skill));
    const right = responses.filter(({ correct }) => correct).length;
    const record = responses.length > 0 ? `${right} of ${responses.length} right` : 'Not practised';
    const latest = skill.chances.at(-1);
    return {
      ...skill,
      responses,
      summary: skill.known ? record : `${record}. Unknown to the model`,
      now: latest && responses.length > 0 ? `${percent(latest.chance)} now` : '',
    };
  });
}
