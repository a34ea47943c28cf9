// Lays the sheets out as one HTML page that needs no other file, and prints each student on a new sheet.
import { escapeUTF8 as escape } from 'entities';
import type { FeedbackSheet, SheetParagraph, SheetSection, Span } from './types';

const STYLE = `
  @page { margin: 16mm; }
  * { margin: 0; box-sizing: border-box; }
  body { max-width: 46rem; margin: auto; color: #111; font: 10.5pt/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
  article + article { break-before: page; }
  header, .question { display: flex; justify-content: space-between; align-items: baseline; gap: 1.5em; }
  header { padding-bottom: 0.6em; border-bottom: 2px solid; }
  h1 { font-size: 1.5em; }
  h2 { font-size: 1em; }
  section { padding: 0.7em 0; border-bottom: 1px solid #bbb; break-inside: avoid; }
  section > * + * { margin-top: 0.35em; }
  blockquote { padding-left: 0.8em; border-left: 3px solid #bbb; }
  bdi, blockquote { white-space: pre-wrap; }
  .points { flex: none; font-weight: 600; }
  .points::first-letter { text-transform: uppercase; }
  header .points { font-size: 1.5em; }
  .bold { font-weight: 600; }
  .quiet { color: #555; }
  @media screen { article { padding: 2.5rem 1rem; } }`;

/** Each is isolated, so that a name or a comment in Arabic does not reorder what is around it. */
const inline = (spans: Span[]): string =>
  spans.map(({ text, look }) => `<bdi${look ? ` class="${look}"` : ''}>${escape(text)}</bdi>`).join('');

const paragraph = ({ spans, isAnswer }: SheetParagraph): string =>
  isAnswer
    ? `<blockquote dir="auto">${spans.map(({ text }) => escape(text)).join('')}</blockquote>`
    : `<p>${inline(spans)}</p>`;

const section = ({ heading, points, paragraphs }: SheetSection): string => `<section>
    <div class="question"><h2>${inline(heading)}</h2><p class="points">${escape(points)}</p></div>
    ${paragraphs.map(paragraph).join('\n    ')}
  </section>`;

const article = ({ name, about, total, sections }: FeedbackSheet): string => `<article>
    <header>
      <div><h1>${inline([{ text: name }])}</h1><p class="quiet">${inline(about)}</p></div>
      <p class="points">${escape(total)}</p>
    </header>
    ${sections.map(section).join('')}
  </article>`;

export function htmlSheets(title: string, sheets: readonly FeedbackSheet[]): string {
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <meta name="viewport" content="width=device-width">
  <title>${escape(title)}: feedback</title>
  <style>${STYLE}</style>
</head>
<body>${sheets.map(article).join('\n')}</body>
</html>
`;
}
