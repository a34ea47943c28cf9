import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { HeatMap, SkillTimeline, Timeline } from '../tracing/mastery-types';
import type { RunResult } from '../tracing/run-types';
import { scoreRows } from './run-in-terminal';

const STYLE = `
  :root { color-scheme: light dark; --line: light-dark(#1d5fb4, #7db4ff); --faint: light-dark(#d9dde3, #3a404a) }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .25rem .7rem; text-align: center; border-bottom: 1px solid var(--faint) }
  .heat th { font-size: .8rem; white-space: normal } .heat tbody th { white-space: nowrap }
  .timelines { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1rem }
  figure { margin: 0 } figcaption { font-weight: 600 }
  svg text { fill: currentColor; font-size: 10px; dominant-baseline: middle }`;

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
const cells = (tag: string, texts: string[]): string =>
  texts.map((text) => `<${tag}>${escapeHtml(text)}</${tag}>`).join('');

function timelineFigure({ skill, chances }: SkillTimeline, { responses }: Timeline, trueMastery: Float32Array): string {
  const x = (step: number): string => (34 + (276 * step) / responses.length).toFixed(1);
  const y = (chance: number): string => (130 - 110 * chance).toFixed(1);
  const grid = [0, 0.5, 1].map(
    (chance) =>
      `<path d="M34 ${y(chance)}H310" stroke="var(--faint)"/><text y="${y(chance)}">${percent(chance)}</text>`,
  );
  const marks = responses.flatMap(({ skills, correct }, step) =>
    skills.includes(skill)
      ? `<circle cx="${x(step)}" cy="${y(trueMastery[step])}" r="2" fill="#c26a00"/>
         <text x="${x(step)}" y="${correct ? 10 : 140}" text-anchor="middle">${correct ? '✓' : '✗'}</text>`
      : [],
  );
  const line = chances.map(({ step, chance }) => `${x(step)},${y(chance)}`).join(' ');
  return `<figure><figcaption>${escapeHtml(skill)}</figcaption>
    <svg viewBox="0 0 320 150" role="img" aria-label="Mastery of ${escapeHtml(skill)} over ${responses.length} responses">
    ${grid.join('')}<polyline points="${line}" fill="none" stroke="var(--line)" stroke-width="1.5"/>${marks.join('')}</svg></figure>`;
}

function heatMapTable({ skills, rows }: HeatMap): string {
  const body = rows.map(({ student, chances, attempts }) => {
    const values = chances.map((chance, skill) =>
      chance === null || attempts[skill] === 0
        ? '<td>–</td>'
        : `<td style="background: rgb(60 135 230 / ${percent(chance * 0.7)})">${percent(chance)}</td>`,
    );
    return `<tr>${cells('th', [student])}${values.join('')}</tr>`;
  });
  return `<table class="heat"><thead><tr>${cells('th', ['Student', ...skills])}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

/** A page that stands alone. `trueMastery` starts at the first response of the timeline's student. */
export function demoReport(result: RunResult, timeline: Timeline, trueMastery: Float32Array, heatMap: HeatMap): string {
  const [header, ...rows] = scoreRows(result);
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Tracemark demo</title><style>${STYLE}</style>
<h1>Tracemark demo</h1>
<p>BiDKT was trained on the sample class, which is simulated, and tested on students that it had not seen.
The protocol is <b>${result.protocol}</b>, on the first of ${escapeHtml(result.split)}.</p>
<table><tr>${cells('th', header)}</tr>${rows.map((row) => `<tr>${cells('td', row)}</tr>`).join('')}</table>
<h2>Mastery timelines of ${escapeHtml(timeline.student)}</h2>
<p>The line is the predicted chance of a right answer, over all ${timeline.responses.length} of the student's responses.
Dots are the simulation's true chance. ✓ and ✗ are the responses on that skill.</p>
<div class="timelines">${timeline.skills.map((skill) => timelineFigure(skill, timeline, trueMastery)).join('')}</div>
<h2>The test students after their last response</h2>
<p>A dash marks a skill that the student has not practised.</p>
${heatMapTable(heatMap)}
</html>
`;
}
