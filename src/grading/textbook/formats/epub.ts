import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { DomUtils } from 'htmlparser2';
import { Refusal } from '../../../common/refusal';
import { parseMarkup } from '../../../tables/markup';
import { decodeMarkup } from '../../../tables/text';
import type { Block, Draft, ReadContext } from '../draft';
import { damaged, LARGEST_MARKUP, tooMuchText, unpack } from './archive';
import { type Element, htmlBlocks, withBoldHeadings } from './html';

/** Reads the chapters in the order of the book's spine. */
export async function readEpub(bytes: Buffer, context: ReadContext): Promise<Draft> {
  const { name, changes } = context;
  // A chapter can have any name, and be listed any number of times.
  let room = LARGEST_MARKUP;
  const textOf = (path: string, encoding?: string): string | undefined => {
    const content = unpack(bytes, name, (entry, size) => entry === path && (room -= size) >= 0).get(path);
    if (room < 0) throw tooMuchText(name);
    return content && decodeMarkup(content, encoding);
  };
  const elementsOf = (path: string): ((tag: string) => Element[]) => {
    const document = parseMarkup(textOf(path) ?? '', name, { xmlMode: true });
    return (tag) => DomUtils.findAll((element) => element.name.replace(/^.*:/, '') === tag, document);
  };

  const packagePath = elementsOf('META-INF/container.xml')('rootfile')[0]?.attribs['full-path'] ?? '';
  const inPackage = elementsOf(packagePath);
  const pathOf = ({ attribs }: Element): string => posix.join(posix.dirname(packagePath), unescape(attribs.href ?? ''));
  const manifest = new Map(inPackage('item').map((item) => [item.attribs.id, item]));
  const chapters = inPackage('itemref').flatMap(({ attribs }) => manifest.get(attribs.idref) ?? []);
  if (chapters.length === 0) throw damaged(name, 'it lists no chapters');

  // Fonts are often scrambled in books that are otherwise open.
  const ciphers = elementsOf('META-INF/encryption.xml')('CipherReference');
  const encrypted = ciphers.map(({ attribs }) => unescape(attribs.URI ?? ''));
  if (chapters.some((chapter) => encrypted.includes(pathOf(chapter)))) {
    throw new Refusal(`${name} is encrypted (DRM), so its text cannot be read. Use a copy without protection.`);
  }

  const listings = inPackage('reference')
    .filter(({ attribs }) => ['toc', 'index'].includes(attribs.type))
    .map(pathOf);
  const parts: Block[][] = [];
  for (const [index, chapter] of chapters.entries()) {
    await context.reportProgress(index / chapters.length);
    const path = pathOf(chapter);
    if (chapter.attribs['media-type']?.startsWith('image/')) continue;
    const html = textOf(path, context.encoding);
    if (html === undefined) throw damaged(name, `it lacks ${path}`);
    if (listings.includes(path) && chapters.length > 1) changes.add('navigation', posix.basename(path));
    else parts.push(htmlBlocks(html, changes, name).blocks);
  }
  return { title: DomUtils.textContent(inPackage('title').slice(0, 1)), blocks: withBoldHeadings(parts.flat()) };
}
