import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { HeatMap } from '../../tracing/mastery-types';

const STYLE = `
  :root { color-scheme: light dark; --line: light-dark(#1d5fb4, #7db4ff); --faint: light-dark(#d9dde3, #3a404a) }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
  h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--faint) } h4 { margin-bottom: 0 }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .25rem .7rem; text-align: center; border-bottom: 1px solid var(--faint) }
  tr > :first-child { text-align: left } summary { cursor: pointer; margin: .5rem 0 }
  .heat th { font-size: .8rem; white-space: normal } .heat tbody th { white-space: nowrap }
  .timelines { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1rem }
  figure { margin: 0 } figcaption { font-weight: 600 }
  svg text { fill: currentColor; font-size: 10px; dominant-baseline: middle }`;

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

const cells = (tag: string, texts: (string | number)[]): string =>
  texts.map((text) => `<${tag}>${escapeHtml(String(text))}</${tag}>`).join('');

export const table = ([header, ...rows]: (string | number)[][]): string =>
  `<table><tr>${cells('th', header)}</tr>${rows.map((row) => `<tr>${cells('td', row)}</tr>`).join('')}</table>`;

export function heatMapTable({ skills, rows }: HeatMap): string {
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

/** A page that stands alone. */
export const page = (sections: string[]): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Tracemark demo</title><style>${STYLE}</style>
<h1>Tracemark demo</h1>
${sections.join('\n')}
</html>
`;
