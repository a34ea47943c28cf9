// Reads the XML parts of an xlsx file that its worksheets depend on.
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { type NumberFormat, numberFormat } from './number-cell';
import { RichText } from './rich-text';

const PIECE_BYTES = 1 << 16;
const DAYS_FROM_1900_TO_1904 = 1462;
const WORKBOOK = /^xl\/workbook\d*\.xml$/;

type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix. */
interface XmlListener {
  open?(tag: string, attributes: Attributes): void;
  /** @param text What lies between the last tag that opened and this one. */
  close?(tag: string, text: string): void;
}

export interface Workbook {
  /** Hidden sheets come last, so that a visible one is chosen first. */
  sheets: { name: string; path: string }[];
  sharedStrings: string[];
  /** One for each cell style. */
  formats: NumberFormat[];
  dayOffset: number;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Excel ignores the case of a part's name, and takes a backslash for a slash. */
const partName = (entry: string): string => entry.toLowerCase().replaceAll('\\', '/');

export function readPart(zip: Uint8Array, path: string, listener: XmlListener): void {
  const [bytes] = Object.values(unzipSync(zip, { filter: ({ name }) => partName(name) === path }));
  if (!bytes) throw new Error(`it lacks ${path}`);
  let text = '';
  let ended = false;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        text = '';
        listener.open?.(localName(tag), attributes);
      },
      ontext: (piece) => void (text += piece),
      onclosetag(tag) {
        if (ended) throw new Error(`${path} is cut short`);
        listener.close?.(localName(tag), text);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    parser.write(decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true }));
  ended = true;
  parser.end();
}

/** @param entries The names in the archive. Some programs list a part and then leave it out. */
export function readWorkbook(zip: Uint8Array, entries: string[]): Workbook {
  const present = entries.map(partName);
  const main = present.find((path) => WORKBOOK.test(path)) ?? 'xl/workbook.xml';
  const listed: { name: string; id?: string; isHidden: boolean }[] = [];
  let dayOffset = 0;
  readPart(zip, main, {
    open(tag, attributes) {
      if (tag === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) dayOffset = DAYS_FROM_1900_TO_1904;
      if (tag !== 'sheet') return;
      const id = Object.entries(attributes).find(([name]) => localName(name) === 'id')?.[1];
      listed.push({ name: attributes.name ?? '', id, isHidden: /hidden/i.test(attributes.state ?? '') });
    },
  });

  const parts: { id?: string; type: string; path: string }[] = [];
  readPart(zip, `xl/_rels/${posix.basename(main)}.rels`, {
    open(_, { Id: id, Type: type = '', Target: target = '' }) {
      parts.push({ id, type: posix.basename(type), path: posix.resolve('/xl', partName(target)).slice(1) });
    },
  });
  const worksheets = new Map(parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const pathOf = (wanted: string): string | undefined =>
    parts.find(({ type, path }) => type === wanted && present.includes(path))?.path;
  const strings = pathOf('sharedStrings');
  const styles = pathOf('styles');
  listed.sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  return {
    sheets: listed.flatMap(({ name, id }) => {
      const path = worksheets.get(id);
      return path === undefined ? [] : { name, path };
    }),
    sharedStrings: strings ? readSharedStrings(zip, strings) : [],
    formats: styles ? readFormats(zip, styles, dayOffset) : [],
    dayOffset,
  };
}

function readSharedStrings(zip: Uint8Array, path: string): string[] {
  const strings: string[] = [];
  const richText = new RichText();
  readPart(zip, path, {
    open: (tag, attributes) => richText.open(tag, attributes),
    close: (tag, text) => (tag === 'si' ? strings.push(richText.take()) : richText.close(tag, text)),
  });
  return strings;
}

function readFormats(zip: Uint8Array, path: string, dayOffset: number): NumberFormat[] {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  // Named styles and conditional formats use the same tags in lists of their own.
  let list = '';
  readPart(zip, path, {
    open(tag, { numFmtId = '0', formatCode }) {
      if (tag === 'numFmts' || tag === 'cellXfs') list = tag;
      else if (list === 'numFmts' && tag === 'numFmt') codes.set(Number(numFmtId), formatCode);
      else if (list === 'cellXfs' && tag === 'xf') ids.push(Number(numFmtId));
    },
    close(tag) {
      if (tag === list) list = '';
    },
  });
  return ids.map((id) => numberFormat(id, codes.get(id), dayOffset));
}
