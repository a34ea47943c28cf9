/** The XML parts of an xlsx file that its worksheets depend on. */
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { type NumberFormat, numberFormat } from './number-cell';

const PIECE_BYTES = 1 << 16;
const DAYS_FROM_1900_TO_1904 = 1462;
const WORKBOOK = 'xl/workbook.xml';

type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix. */
export interface XmlListener {
  open?(tag: string, attributes: Attributes): void;
  /** @param text What lies between the last tag that opened and this one. */
  close?(tag: string, text: string): void;
}

export interface Workbook {
  sheets: { name: string; path: string }[];
  sharedStrings: string[];
  /** One for each cell style. */
  formats: NumberFormat[];
  dayOffset: number;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function readPart(zip: Uint8Array, path: string, listener: XmlListener): void {
  const bytes = unzipSync(zip, { filter: ({ name }) => name === path })[path];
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

/** Gathers the runs of one string, without the phonetic guides that Japanese text carries. */
export class RichText {
  private text = '';
  private beforeGuide = '';

  open(tag: string): void {
    if (tag === 'rPh') this.beforeGuide = this.text;
  }

  close(tag: string, text: string): void {
    if (tag === 't') this.text += text;
    else if (tag === 'rPh') this.text = this.beforeGuide;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return unescapeText(text);
  }
}

/** Excel writes a control character as _x000D_. Line ends become those of a CSV cell. */
export function unescapeText(text: string): string {
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n');
}

/** @param entries The names in the archive. Some programs list a part that they had no need to write. */
export function readWorkbook(zip: Uint8Array, entries: Set<string>): Workbook {
  const listed: { name: string; id?: string }[] = [];
  let dayOffset = 0;
  readPart(zip, WORKBOOK, {
    open(tag, attributes) {
      if (tag === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) dayOffset = DAYS_FROM_1900_TO_1904;
      if (tag !== 'sheet') return;
      const id = Object.entries(attributes).find(([name]) => localName(name) === 'id')?.[1];
      listed.push({ name: attributes.name ?? '', id });
    },
  });

  const parts: { id?: string; type: string; path: string }[] = [];
  readPart(zip, 'xl/_rels/workbook.xml.rels', {
    open(_, { Id: id, Type: type = '', Target: target = '' }) {
      parts.push({ id, type: posix.basename(type), path: posix.resolve('/xl', target).slice(1) });
    },
  });
  const worksheets = new Map(parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const [strings, styles] = ['sharedStrings', 'styles'].map((wanted) =>
    parts.find(({ type, path }) => type === wanted && entries.has(path)),
  );
  return {
    sheets: listed.flatMap(({ name, id }) => {
      const path = worksheets.get(id);
      return path === undefined ? [] : { name, path };
    }),
    sharedStrings: strings ? readSharedStrings(zip, strings.path) : [],
    formats: styles ? readFormats(zip, styles.path, dayOffset) : [],
    dayOffset,
  };
}

function readSharedStrings(zip: Uint8Array, path: string): string[] {
  const strings: string[] = [];
  const richText = new RichText();
  readPart(zip, path, {
    open: (tag) => richText.open(tag),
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
