import { countsOf } from '../../../text/counts';
import type { Changes } from '../draft';
import { countWords } from '../prose';
import type { BodyStyle, Line } from './line';

const PAGE_NUMBER =
  /^[-–—[(|\s]*(?:page |p\. ?)?(?:\d{1,4}|(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|\/) ?\d+)?[-–—\])|\s]*$/i;
/** Headers and footers are at most this many rows deep. */
const DEEPEST = 3;

/** The outermost row of a page, at its top or its bottom. */
interface Edge {
  pageIndex: number;
  lines: Line[];
  text: string;
  /** Smaller is further out. */
  depth: number;
  /** Whether white space sets it, perhaps with one more row, apart from the body. */
  apart: boolean;
}

/**
 * Removes running headers, footers and page numbers. They are known by their place: outside the text of nearly every
 * page, where most rows repeat or count the pages. So one that appears only once goes too.
 */
export function withoutRunningHeaders(pages: Line[][], body: BodyStyle, changes: Changes): Line[][] {
  let remaining = pages;
  for (const direction of [1, -1]) {
    for (let layer = 0; layer < DEEPEST; layer++) {
      const edges = remaining.flatMap((lines, index) => edgeOf(lines, index, direction, body) ?? []);
      const headers = findHeaders(edges, body, layer === 0);
      if (headers.length === 0) break;
      for (const { text } of headers)
        changes.add(PAGE_NUMBER.test(text) ? 'pageNumber' : 'header', PAGE_NUMBER.test(text) ? '' : text);
      const removed = new Set(headers.flatMap(({ lines }) => lines));
      remaining = remaining.map((lines) => lines.filter((line) => !removed.has(line)));
    }
  }
  return remaining;
}

function edgeOf(page: Line[], pageIndex: number, direction: number, body: BodyStyle): Edge | undefined {
  const sorted = page.toSorted((a, b) => (a.y - b.y) * direction);
  if (sorted.length === 0) return undefined;
  const lines = sorted.filter(({ y }) => Math.abs(y - sorted[0].y) < body.size * 0.5).sort((a, b) => a.left - b.left);
  const rows = [sorted[0], ...sorted.slice(lines.length, lines.length + 2)];
  const apart = rows.length < 3 || rows.slice(1).some(({ y }, at) => Math.abs(y - rows[at].y) > body.leading * 1.4);
  // Pages of plain text differ in length, but a footer is always the last row.
  const depth = body.isPlainText ? 0 : sorted[0].y * direction;
  const text = lines.map((line) => line.text).join(' ');
  return { pageIndex, lines, text: text.replace(/\s+/g, ' '), depth, apart };
}

function findHeaders(edges: Edge[], body: BodyStyle, outermost: boolean): Edge[] {
  // The printed number less the page's place in the file is the same from page to page.
  const offsetsOf = ({ text, pageIndex }: Edge): string[] =>
    [/^\W*(?:page )?(\d{1,4})(?![.\d]*\.)\b/i, /(?<![.\d])(\d{1,4})(?: ?(?:of|\/) ?\d+)?\W*$/].flatMap((pattern) => {
      const number = pattern.exec(text)?.[1];
      return number === undefined ? [] : `offset ${Number(number) - pageIndex}`;
    });
  const isLarge = ({ lines }: Edge): boolean => lines.every(({ size }) => size > body.size * 1.15);
  const isChapter = (edge: Edge): boolean =>
    isLarge(edge) && /^(?:chapter|part|unit|lesson|section)\b|^\d+\.\d/i.test(edge.text);
  const signaturesOf = (edge: Edge): string[] =>
    isChapter(edge)
      ? [edge.text]
      : [...new Set([edge.text.replace(/\d+/g, isLarge(edge) ? '$&' : '#'), ...offsetsOf(edge)])];
  const counts = countsOf(edges.flatMap(signaturesOf));
  const recurs = (edge: Edge): boolean => signaturesOf(edge).some((signature) => (counts.get(signature) ?? 0) > 1);
  const evident = new Set(edges.filter((edge) => edge.apart && (recurs(edge) || PAGE_NUMBER.test(edge.text))));

  return edges.filter((edge) => {
    const peers = edges.filter(({ depth }) => Math.abs(depth - edge.depth) < body.size * 0.4);
    const beyond = edges.filter((other) => other.depth < edge.depth - body.size && !evident.has(other));
    const inMargin = beyond.length <= edges.length * 0.2;
    if (PAGE_NUMBER.test(edge.text)) return (recurs(edge) && inMargin) || (outermost && edge.apart && !isLarge(edge));
    const share = peers.filter((peer) => evident.has(peer)).length / peers.length;
    if (!inMargin || share < 0.5 || peers.length < edges.length * 0.2) return false;
    const readsAsHeader = !isLarge(edge) && countWords(edge.text) < 12 && !edge.text.endsWith('.');
    return evident.has(edge) || (edge.apart && !body.isPlainText && readsAsHeader);
  });
}
