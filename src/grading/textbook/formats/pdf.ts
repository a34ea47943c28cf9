import { getDocumentProxy } from 'unpdf';
import { messageOf, Refusal } from '../../../common/refusal';
import { countOf } from '../../../common/wording';
import { countLetters, type Draft, type ReadContext } from '../draft';
import { layOut } from '../layout/lay-out';
import { type TextRun, toLines } from '../layout/text-runs';
import { damaged } from './archive';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A scan may still carry a stamp or a page number as text. */
const LETTERS_OF_A_STAMP = 20;
const RIGHT_ANGLES = [0, 90, 180, 270];

export async function readPdf(bytes: Buffer, context: ReadContext): Promise<Draft> {
  const { name, changes } = context;
  const refuse = (error: unknown): never => {
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new Refusal(`${name} is encrypted, and needs a password to open. Save a copy without one.`);
    }
    throw damaged(name, messageOf(error));
  };
  // PDF.js would print its warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(refuse);
  try {
    const pages: TextRun[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await readRuns(pdf, number, context).catch(refuse));
      await context.reportProgress(number / pdf.numPages);
    }
    checkLegible(pages, name);
    const blocks = layOut(toLines(pages, changes), changes);
    checkNotScanned(pages, countLetters(blocks.map(({ text }) => text).join('')), context);
    const { info } = await pdf.getMetadata().catch(refuse);
    const title = String((info as { Title?: string }).Title ?? '').replace(/^"(.*)"$/, '$1');
    return { title: /^\(?(?:untitled|anonymous)\)?$|\.(?:docx?|pdf|dvi|tex|indd)$/i.test(title) ? '' : title, blocks };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readRuns(pdf: Pdf, number: number, { changes }: ReadContext): Promise<TextRun[]> {
  const page = await pdf.getPage(number);
  const { items, styles } = await page.getTextContent();
  const all = items.flatMap((item) => ('str' in item && item.str !== '' ? item : []));
  const angleOf = ({ transform }: (typeof all)[number]): number =>
    (Math.round((Math.atan2(transform[1], transform[0]) * 18) / Math.PI) * 10 + 360) % 360;
  const lengthAt = (angle: number): number =>
    all.reduce((sum, item) => sum + (angleOf(item) === angle ? item.str.length : 0), 0);
  // The page is turned so that most of its text is level.
  const [rotation] = RIGHT_ANGLES.toSorted((a, b) => lengthAt(b) - lengthAt(a));
  const viewport = page.getViewport({ scale: 1, rotation });
  page.cleanup();
  return all.flatMap((item) => {
    if (angleOf(item) !== rotation) {
      if (item.str.trim() !== '') changes.add('sideways', item.str);
      return [];
    }
    const [left, y] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
    const size = Math.round(item.height * 10) / 10;
    const fixedWidth = styles[item.fontName]?.fontFamily === 'monospace';
    return { text: item.str, left, right: left + item.width, y, size, font: item.fontName, fixedWidth };
  });
}

function checkNotScanned(pages: TextRun[][], letters: number, { name, changes }: ReadContext): void {
  const textless = pages.flatMap((runs, index) =>
    countLetters(runs.map(({ text }) => text).join('')) === 0 ? index + 1 : [],
  );
  if (letters === 0 || (pages.length > 2 && letters < pages.length * LETTERS_OF_A_STAMP)) {
    throw new Refusal(
      `${name} has no text to read: its pages seem to be scanned pictures. Run it through text recognition (OCR) first.`,
    );
  }
  if (textless.length === 0) return;
  const list = textless.slice(0, 10).join(', ') + (textless.length > 10 ? ', …' : '');
  changes.warnings.push(
    `${countOf(textless.length, 'page has', 'pages have')} no text (${list}). Any that are scanned need text recognition (OCR) first.`,
  );
}

/** A font without a table of its characters gives control codes in place of letters. */
function checkLegible(pages: TextRun[][], name: string): void {
  const text = pages.flatMap((runs) => runs.map((run) => run.text)).join('');
  if (text.replace(/[^\p{Cc}\p{Co}\ufffd]/gu, '').length <= text.length / 5) return;
  throw new Refusal(
    `The fonts of ${name} do not say which letters they show, so its text is garbled. Run it through text recognition (OCR) first.`,
  );
}
