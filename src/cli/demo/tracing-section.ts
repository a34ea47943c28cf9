import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { HeatMap, SkillTimeline, Timeline } from '../../tracing/mastery-types';
import type { RunResult } from '../../tracing/run-types';
import { scoreRows } from '../run-in-terminal';
import { heatMapTable, percent, table } from './html';

function timelineFigure({ skill, chances }: SkillTimeline, { responses }: Timeline, trueMastery: Float32Array): string {
  const x = (step: number): string => (34 + (276 * step) / responses.length).toFixed(1);
  const y = (chance: number): string => (130 - 110 * chance).toFixed(1);
  const grid = [0, 0.5, 1].map(
    (chance) =>
      `<path d="M34 ${y(chance)}H310" stroke="var(--faint)"/><text y="${y(chance)}">${percent(chance)}</text>`,
  );
  const responseMarkers = responses.flatMap(({ skills, correct }, step) =>
    skills.includes(skill)
      ? `<circle cx="${x(step)}" cy="${y(trueMastery[step])}" r="2" fill="#c26a00"/>
         <text x="${x(step)}" y="${correct ? 10 : 140}" text-anchor="middle">${correct ? '✓' : '✗'}</text>`
      : [],
  );
  const line = chances.map(({ step, chance }) => `${x(step)},${y(chance)}`).join(' ');
  return `<figure><figcaption>${escapeHtml(skill)}</figcaption>
    <svg viewBox="0 0 320 150" role="img" aria-label="Mastery of ${escapeHtml(skill)} over ${responses.length} responses">
    ${grid.join('')}<polyline points="${line}" fill="none" stroke="var(--line)" stroke-width="1.5"/>${responseMarkers.join('')}</svg></figure>`;
}

/** `trueMastery` starts at the first response of the timeline's student. */
export function tracingSection(
  result: RunResult,
  timeline: Timeline,
  trueMastery: Float32Array,
  heatMap: HeatMap,
): string {
  return `<h2>From a log to mastery timelines</h2>
<p>BiDKT was trained on a term's log of a simulated maths class, and tested on students that it had not seen.
The protocol is <b>${result.protocol}</b>, on the first of ${escapeHtml(result.split)}.</p>
${table(scoreRows(result))}
<h3>Mastery timelines of ${escapeHtml(timeline.student)}</h3>
<p>The line is the predicted chance of a right answer, over all ${timeline.responses.length} of the student's responses.
Dots are the simulation's true chance. ✓ and ✗ are the responses on that skill.</p>
<div class="timelines">${timeline.skills.map((skill) => timelineFigure(skill, timeline, trueMastery)).join('')}</div>
<h3>The test students after their last response</h3>
<p>A dash marks a skill that the student has not practised.</p>
${heatMapTable(heatMap)}`;
}
