import { escapeText } from 'entities';
import { Marked, type TokenizerAndRendererExtension } from 'marked';
import { tooDeep } from '../../../tables/markup';
import type { Changes, Draft, ReadContext } from '../draft';
import { texToText } from '../tex';
import { htmlBlocks, withBoldHeadings } from './html';

const FRONT_MATTER = /^---\n(\w[\w-]*:[^]*?)\n(?:---|\.\.\.)\n/;
const DISPLAYED = /\$\$(?:(?!\n\n)[^])+?\$\$|^\\\[[^]*?\\\]$|^\\begin\{(\w+\*?)\}[^]*?\\end\{\1\}/gm;
/** Pandoc's rule, by which "$5 and $10" is no formula. */
const INLINE = /^\$(?!\s)((?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)|^\\\((.+?)\\\)/s;
/** Attributes, fences of boxes and template tags, from the dialects of Pandoc, Kramdown and Jekyll. */
const DIALECT = / ?\{(?::|[#.][a-z]|-\})[^{}\n]*\}?(?<=\})|^:{3,}.*$|\{%[^\n]*?%\}/gim;
const NOTE_MARK = /\[\^[^\]\s]+\]:?/g;

const LONGEST_IN_A_SENTENCE = 50;

const inlineFormula: TokenizerAndRendererExtension = {
  name: 'formula',
  level: 'inline',
  start: (source) => /\$|\\\(/.exec(source)?.index,
  tokenizer(source) {
    const match = INLINE.exec(source);
    return match ? { type: 'formula', raw: match[0], text: match[1] ?? match[2] } : undefined;
  },
  renderer: ({ text }) => escapeText(texToText(text)),
};

export function readMarkdown(source: string, { changes, name }: ReadContext): Draft {
  const frontMatter = FRONT_MATTER.exec(source);
  const removing = (change: 'markup' | 'noteMark') => (match: string) => {
    changes.add(change, match);
    return '';
  };
  const withoutExtensions = (part: string): string =>
    withoutDisplayed(part, changes).replace(DIALECT, removing('markup')).replace(NOTE_MARK, removing('noteMark'));
  if (frontMatter) changes.add('markup', frontMatter[1]);
  // Formulas go first, since their lines can look like Markdown. Fenced code, at the odd places, is left alone.
  const body = source
    .slice(frontMatter?.[0].length ?? 0)
    .replace(/^(#+)\u00a0/gm, '$1 ')
    .split(/(^ *```[^]*?^ *```)/m)
    .map((part, index) => (index % 2 === 1 ? part : withoutExtensions(part)))
    .join('');
  const marked = new Marked({
    extensions: [inlineFormula],
    // `List<T>` is not a tag.
    renderer: { html: ({ text, block }) => (!block && /^<[A-Z](?:[a-z]\w*)?>$/.test(text) ? escapeText(text) : text) },
    tokenizer: { del: (text) => (text.startsWith('~~') ? false : undefined) },
  });
  const { blocks } = htmlBlocks(htmlOf(body, marked, name), changes, name);
  const chapters = blocks.filter(({ level }) => level === 1);
  const title = /^title: *["']?(.*?)["']? *$/m.exec(frontMatter?.[1] ?? '')?.[1];
  return { title: title ?? (chapters.length === 1 ? chapters[0].text : ''), blocks: withBoldHeadings(blocks) };
}

function htmlOf(markdown: string, marked: Marked, name: string): string {
  // Marked recurses, and copies the text again at each level.
  const isTooDeep = /^(?:[ \t]{0,3}(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){100}[^\n]*?[^-*\s]/m.test(markdown);
  if (isTooDeep) throw tooDeep(name, 100);
  return marked.parse(markdown, { async: false });
}

/** A formula that stands alone goes. One that is part of a sentence stays if it is short, or else leaves an ellipsis. */
function withoutDisplayed(source: string, changes: Changes): string {
  return source.replace(DISPLAYED, (formula: string, _: unknown, at: number) => {
    const text = texToText(formula.replace(/^\\\[|\\\]$/g, ''));
    const standsAlone = /(?:^|\n[ >]*\n)[ >]*$/.test(source.slice(Math.max(0, at - 20), at));
    if (!standsAlone && text.length <= LONGEST_IN_A_SENTENCE) return text.replace(/[*_<[|]/g, '\\$&');
    changes.add('formula', text);
    return standsAlone ? '' : `…${/[.,]$/.exec(text)?.[0] ?? ''}`;
  });
}
