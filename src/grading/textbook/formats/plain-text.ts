import type { Draft, ReadContext } from '../draft';
import { layOut } from '../layout/lay-out';
import type { Line } from '../layout/line';
import { BULLET, countWords, endsSentence, startsInLowerCase } from '../prose';

/** No one wraps lines at more characters than this. */
const WIDEST_WRAP = 135;
const CHARACTER_WIDTH = 0.5;
const RULE = /^\s*([=\-~*_])(?: ?\1){2,}\s*$/;
const CHAPTER =
  /^(?:chapter|part|unit|appendix|lesson|book) (?:\d+|[IVXLC]+|[A-Z]|one|two|three|four|five|six|seven|eight|nine|ten)\b/i;

/** Gives each row a position, on pages that form feeds divide, so that it can be laid out as a PDF's lines are. */
export function readPlainText(text: string, { changes }: ReadContext): Draft {
  const sheets = text
    .replace(/\f\s*$/, '')
    .split('\f')
    .map((sheet) => sheet.split('\n'));
  const longRows = sheets.flat().filter((row) => row.length > WIDEST_WRAP);
  const isWrapped = longRows.join('').length < text.length / 4;

  const pages = sheets.map((rows, index) =>
    rows.flatMap((row, at): Line | [] => {
      if (row.trim() === '' || RULE.test(row)) return [];
      const spaced = row.replaceAll('\t', '    ').trimEnd();
      const content = spaced.trimStart().replace(/ {3,}/g, '\t');
      const size = headingSize(rows, at, isWrapped) ?? 1;
      return {
        text: size > 1 ? content.replace(/^#+ /, '') : content,
        page: sheets.length > 1 ? index + 1 : null,
        left: (spaced.length - spaced.trimStart().length) * CHARACTER_WIDTH,
        right: spaced.length * CHARACTER_WIDTH,
        y: at * (isWrapped ? 1 : 3),
        size,
        font: '',
        fixedWidth: false,
      };
    }),
  );
  return { title: '', blocks: layOut(pages, changes, { leading: 1, isPlainText: true }) };
}

/** The size that a typesetter would have given the row, if it is a heading. */
function headingSize(rows: string[], at: number, isWrapped: boolean): number | undefined {
  const above = rows[at - 1] ?? '';
  const row = rows[at].trim();
  const below = rows[at + 1] ?? '';
  const words = countWords(row);
  if (words === 0 || words > 12 || row.length > 90 || BULLET.test(row) || /=|\S {3,}\S|\.{4}/.test(row))
    return undefined;
  const startsAfresh = above.trim() === '' || RULE.test(above) || endsSentence(above) || CHAPTER.test(above.trim());
  if (!startsAfresh || startsInLowerCase(row)) return undefined;
  if (RULE.test(below) && Math.abs(below.trim().length - row.length) < 9) return below.includes('=') ? 3 : 2;

  const hashes = /^#+(?= )/.exec(row)?.[0].length;
  if (hashes) return 1 + 2 / hashes;
  const depth = /^\d+((?:\.\d+)+)\.? \p{Lu}/u.exec(row)?.[1].split('.').length;
  const isCapitals = row === row.toUpperCase() && row !== row.toLowerCase();
  const alone = !isWrapped || below.trim() === '';
  if (!alone && (row.length > 50 || startsInLowerCase(below.trim()))) return undefined;
  if (CHAPTER.test(row) && (words <= 2 || isCapitals || !/[.,;]$/.test(row))) return 3;
  if (/[.,;:!]["”’)]?$/.test(row) && !(isCapitals && row.endsWith('.'))) return undefined;
  if (depth) return 1 + 2 / depth;
  if (isCapitals) return 2.5;
  // Any other row is a heading only if it stands alone before a paragraph.
  const next = rows.slice(at + 1, at + 5).find((other) => other.trim() !== '') ?? '';
  const leadsParagraph = countWords(next) > 5 && !startsInLowerCase(next.trim());
  return alone && (!isWrapped || above.trim() === '') && leadsParagraph ? 1.25 : undefined;
}
