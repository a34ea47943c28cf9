import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';

/** A plain answer such as "a<b and b>c" has no end tag. */
const MARKUP = /<\/[a-z][a-z\d]*>|<(?:br|hr) ?\/?>|<img\s|^\s*<(?:p|div)[\s>]/i;
const BLOCK = /^(?:p|div|li|[uod]l|d[td]|tr|table|h[1-6r]|blockquote|pre)$/;
const UNSEEN = /^(?:script|style|annotation)$/;
const OPENERS = new Map([
  ['sup', '^'],
  ['td', ' '],
  ['th', ' '],
]);

export const hasMarkup = (text: string): boolean => MARKUP.test(text);

/** What an editor's HTML shows, with one line break for a paragraph's end or a <br>. */
export function htmlText(html: string): string {
  if (!hasMarkup(html)) return decodeHTMLStrict(html);
  const lines = [''];
  const depth = { unseen: 0, preformatted: 0 };
  const write = (text: string): void => {
    if (depth.unseen > 0) return;
    const line = lines[lines.length - 1];
    const flowing = text.replace(/\s+/g, ' ');
    const opening = line === '' || line.endsWith(' ');
    lines[lines.length - 1] += depth.preformatted > 0 ? text : opening ? flowing.trimStart() : flowing;
  };
  const cross = (tag: string, step: number): void => {
    if (UNSEEN.test(tag)) depth.unseen += step;
    if (tag === 'pre') depth.preformatted += step;
    if (BLOCK.test(tag) && lines[lines.length - 1] !== '') lines.push('');
  };
  new Parser({
    onopentag(tag, attributes) {
      cross(tag, 1);
      if (tag === 'br') lines.push('');
      // An answer that is only a picture or a formula is not blank.
      if (tag === 'img')
        write(attributes['data-equation-content'] || `[image${attributes.alt ? `: ${attributes.alt}` : ''}]`);
      write(OPENERS.get(tag) ?? '');
    },
    onclosetag: (tag) => cross(tag, -1),
    ontext: write,
  }).end(html);
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}
