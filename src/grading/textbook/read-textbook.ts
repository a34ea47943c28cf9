import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../common/refusal';
import { readWithin, tooLarge } from '../../tables/bytes';
import { checkEncoding, decodeMarkup, decodeWhole } from '../../tables/text';
import type { Paragraph } from '../types';
import { Changes, type Draft, type ReadContext } from './draft';
import { LARGEST_BOOK, LARGEST_MARKUP, listArchive } from './formats/archive';
import { toParagraphs } from './paragraphs';

const FORMATS = 'PDF, EPUB, DOCX, HTML, Markdown or plain text';
/** Of the progress bar. The rest is for making paragraphs. */
const READING_SHARE = 0.9;

export interface ParsedTextbook {
  /** From the book itself, or else its file's name. */
  title: string;
  paragraphs: Paragraph[];
  /** What was removed or changed, and any warnings. */
  notes: string[];
}

interface TextbookOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** By default it is the one that the file declares, or else it is detected. */
  encoding?: string;
}

/** Reads a PDF, EPUB, DOCX, HTML, Markdown or plain text file, gzipped or not. */
export async function readTextbook(
  path: string,
  { signal, onProgress, encoding }: TextbookOptions = {},
): Promise<ParsedTextbook> {
  const name = basename(path);
  if (encoding !== undefined) checkEncoding(encoding);
  const bytes = await readWithin(path, LARGEST_BOOK);
  if (bytes.length === 0) throw new Refusal(`${name} is empty.`);

  const changes = new Changes();
  const reportProgress = async (fraction: number): Promise<void> => {
    onProgress?.(fraction * READING_SHARE);
    // Parsing never waits for anything, so a cancellation would otherwise not be heard.
    await setImmediate();
    signal?.throwIfAborted();
  };
  await reportProgress(0);
  const { title, blocks } = await readDraft(bytes, { name, changes, encoding, reportProgress });
  await reportProgress(1);
  const paragraphs = toParagraphs(blocks, changes);
  if (paragraphs.length === 0) throw new Refusal([`${name} has no paragraphs of text.`, ...changes.notes()].join(' '));
  onProgress?.(1);
  const ownTitle = title.replace(/\s+/g, ' ').trim();
  return { title: ownTitle || name.replace(/(?:\.[a-z]\w*)?(?:\.gz)?$/i, ''), paragraphs, notes: changes.notes() };
}

/** Each format's libraries are loaded only when it is met. */
async function readDraft(bytes: Buffer, context: ReadContext): Promise<Draft> {
  const { name } = context;
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(name.toLowerCase())?.[1] ?? '';
  const start = bytes.toString('latin1', 0, 1024);
  if (start.startsWith('%PDF-') || (extension === 'pdf' && start.includes('%PDF-')))
    return (await import('./formats/pdf')).readPdf(bytes, context);
  if (start.startsWith('PK\x03\x04')) {
    const entries = listArchive(bytes, name);
    if (entries.includes('META-INF/container.xml')) return (await import('./formats/epub')).readEpub(bytes, context);
    if (entries.some((entry) => entry.startsWith('word/')))
      return (await import('./formats/docx')).readDocx(bytes, context);
    throw new Refusal(`${name} is an archive, but not an EPUB or DOCX file. Unpack it, or save it as ${FORMATS}.`);
  }
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw new Refusal(`${name} is an old or password-protected Word file. Save it as DOCX, with no password.`);
  if (start.startsWith('{\\rtf')) throw new Refusal(`${name} is an RTF file. Save it as ${FORMATS}.`);
  if (['pdf', 'epub', 'docx'].includes(extension))
    throw new Refusal(`${name} is damaged, or is not the ${extension.toUpperCase()} file that its name says.`);

  if (bytes.length > LARGEST_MARKUP) throw tooLarge(name, LARGEST_MARKUP);
  const namedAsHtml = /^x?html?$/.test(extension);
  const decode = namedAsHtml || start.trimStart().startsWith('<') ? decodeMarkup : decodeWhole;
  const text = decode(bytes, context.encoding).replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new Refusal(`${name} has zero bytes, which text does not. Give a ${FORMATS} file, or choose its encoding.`);
  if (namedAsHtml || /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i.test(text))
    return (await import('./formats/html')).readHtml(text, context);
  if (/^(?:[rq]?md|markdown|mdx)$/.test(extension) || (text.match(/^#{1,6} \S.*\n\n/gm) ?? []).length > 1)
    return (await import('./formats/markdown')).readMarkdown(text, context);
  return (await import('./formats/plain-text')).readPlainText(text, context);
}
