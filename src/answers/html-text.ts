import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import { LEVEL, LOWERED, RAISED, writeScripts } from '../tables/raised-text';

/** A plain answer such as "a<b and b>c" has no end tag. */
const MARKUP = /<\/[a-z][a-z\d]*>|<(?:br|hr) ?\/?>|<img\s|^\s*<(?:p|div)[\s>]/i;
const BLOCK = /^(?:p|div|li|[uod]l|d[td]|tr|table|h[1-6r]|blockquote|pre)$/;
/** What the student struck out is withdrawn, and the rest of these never shows. */
const UNSEEN_TAG = /^(?:s|del|strike|script|style|annotation)$/;
const UNSEEN_STYLE = /text-decoration(?:-line)?\s*:[^;]*line-through|display\s*:\s*none/i;
const RECORDING = /^(?:video|audio|iframe|object|embed)$/;

export const hasMarkup = (text: string): boolean => MARKUP.test(text);

function scriptOf(tag: string, style: string): string | undefined {
  if (tag === 'sup' || /vertical-align\s*:\s*super/i.test(style)) return RAISED;
  return tag === 'sub' || /vertical-align\s*:\s*sub/i.test(style) ? LOWERED : undefined;
}

/** A formula is often a picture that carries its source. */
function pictureText({ alt = '', class: classes = '', ...attributes }: Record<string, string>): string {
  const formula = attributes['data-equation-content'] || (/\b(?:Wirisformula|texrender)\b/.test(classes) && alt);
  return formula || (alt ? `[image: ${alt}]` : '[image]');
}

/** What an editor's HTML says, with one line break for a paragraph's end or a <br>. */
export function htmlText(html: string): string {
  if (!hasMarkup(html)) return decodeHTMLStrict(html);
  const lines = [''];
  const open: { unseen: boolean; preformatted: boolean; isScript: boolean }[] = [];
  const write = (text: string): void => {
    if (open.at(-1)?.unseen) return;
    const line = lines[lines.length - 1];
    const flowing = text.replace(/\s+/g, ' ');
    const opening = line === '' || line.endsWith(' ');
    lines[lines.length - 1] += open.at(-1)?.preformatted ? text : opening ? flowing.trimStart() : flowing;
  };
  const endBlock = (tag: string): void => {
    if (BLOCK.test(tag) && lines[lines.length - 1] !== '') lines.push('');
  };
  new Parser({
    onopentag(tag, attributes) {
      const { style = '' } = attributes;
      const script = scriptOf(tag, style);
      const unseen = open.at(-1)?.unseen || UNSEEN_TAG.test(tag) || UNSEEN_STYLE.test(style);
      open.push({ unseen, preformatted: open.at(-1)?.preformatted || tag === 'pre', isScript: script !== undefined });
      endBlock(tag);
      if (script) write(script);
      if (tag === 'br' && !unseen) lines.push('');
      if (tag === 'td' || tag === 'th') write(' ');
      if (tag === 'img') write(pictureText(attributes));
      if (RECORDING.test(tag)) {
        write('[recording]');
        // What it encloses is for browsers that cannot play it.
        open[open.length - 1].unseen = true;
      }
    },
    onclosetag(tag) {
      if (open.at(-1)?.isScript) write(LEVEL);
      open.pop();
      endBlock(tag);
    },
    ontext: write,
  }).end(html);

  return writeScripts(lines.map((line) => line.trimEnd()).join('\n')).trim();
}
