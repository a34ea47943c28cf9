import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import { SCRIPT_END, SUBSCRIPT, SUPERSCRIPT, writeScripts } from '../tables/raised-text';

/** A plain answer such as "a<b and b>c" has no end tag. */
const MARKUP = /<\/[a-z][a-z\d]*>|<(?:br|hr) ?\/?>|<img\s|^\s*<(?:p|div)[\s>]/i;
const BLOCK = /^(?:p|div|li|[uod]l|d[td]|tr|table|h[1-6r]|blockquote|pre)$/;
/** Text that the student struck out, or that a browser never shows. */
const HIDDEN_TAG = /^(?:s|del|strike|script|style|annotation)$/;
const HIDDEN_STYLE = /text-decoration(?:-line)?\s*:[^;]*line-through|display\s*:\s*none/i;
const RECORDING = /^(?:video|audio|iframe|object|embed)$/;

export const hasMarkup = (text: string): boolean => MARKUP.test(text);

function scriptOf(tag: string, style: string): string | undefined {
  if (tag === 'sup' || /vertical-align\s*:\s*super/i.test(style)) return SUPERSCRIPT;
  return tag === 'sub' || /vertical-align\s*:\s*sub/i.test(style) ? SUBSCRIPT : undefined;
}

/** A formula is often a picture that carries its source. */
function pictureText({ alt = '', class: classes = '', ...attributes }: Record<string, string>): string {
  const formula = attributes['data-equation-content'] || (/\b(?:Wirisformula|texrender)\b/.test(classes) && alt);
  return formula || (alt ? `[image: ${alt}]` : '[image]');
}

/** An editor's HTML as plain text, with one line break for a paragraph's end or a <br>. */
export function htmlText(html: string): string {
  if (!hasMarkup(html)) return decodeHTMLStrict(html);
  const lines = [''];
  const openTags: { isHidden: boolean; preformatted: boolean; isScript: boolean }[] = [];
  const write = (text: string): void => {
    if (openTags.at(-1)?.isHidden) return;
    const line = lines[lines.length - 1];
    const collapsed = text.replace(/\s+/g, ' ');
    const followsSpace = line === '' || line.endsWith(' ');
    lines[lines.length - 1] += openTags.at(-1)?.preformatted ? text : followsSpace ? collapsed.trimStart() : collapsed;
  };
  const endBlock = (tag: string): void => {
    if (BLOCK.test(tag) && lines[lines.length - 1] !== '') lines.push('');
  };
  new Parser({
    onopentag(tag, attributes) {
      const { style = '' } = attributes;
      const script = scriptOf(tag, style);
      const isHidden = openTags.at(-1)?.isHidden || HIDDEN_TAG.test(tag) || HIDDEN_STYLE.test(style);
      openTags.push({
        isHidden,
        preformatted: openTags.at(-1)?.preformatted || tag === 'pre',
        isScript: script !== undefined,
      });
      endBlock(tag);
      if (script) write(script);
      if (tag === 'br' && !isHidden) lines.push('');
      if (tag === 'td' || tag === 'th') write(' ');
      if (tag === 'img') write(pictureText(attributes));
      if (RECORDING.test(tag)) {
        write('[recording]');
        // What it encloses is for browsers that cannot play it.
        openTags[openTags.length - 1].isHidden = true;
      }
    },
    onclosetag(tag) {
      if (openTags.at(-1)?.isScript) write(SCRIPT_END);
      openTags.pop();
      endBlock(tag);
    },
    ontext: write,
  }).end(html);

  return writeScripts(lines.map((line) => line.trimEnd()).join('\n')).trim();
}
