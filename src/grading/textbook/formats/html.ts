import { DomUtils } from 'htmlparser2';
import { parseMarkup } from '../../../tables/markup';
import type { Block, Change, Changes, Draft, ReadContext } from '../draft';
import { countWords, endsSentence, isProse } from '../prose';
import { texToText } from '../tex';

export type Element = ReturnType<typeof DomUtils.findAll>[number];
type Node = Element['children'][number];
/** A node to visit, text to write, or something to do on leaving an element. */
type Step = Node | string | (() => void);
type HtmlBlock = Block & { bold?: boolean };

const NOT_TEXT =
  /^(?:title|script|style|template|noscript|svg|button|select|textarea|iframe|object|video|audio|canvas|rt|rp|annotation(?:-xml)?)$/;
const BLOCK =
  /^(?:p|div|section|article|main|aside|header|footer|blockquote|[uod]l|li|d[td]|table|tr|caption|fig(?:ure|caption)|h[1-6r]|center|address|details|summary|body)$/;
const NAVIGATION_ROLE =
  /(?:^| )(?:navigation|search|banner|contentinfo|(?:doc-)?(?:toc|index|backlink)|landmarks|page-?list)(?: |$)/;
const NAVIGATION_NAME =
  /(?:^| )(?:toc|table-of-contents|nav|navbar|navigation|menu|breadcrumbs?|pagination|headerlink|skip-link|mw-editsection|footnote-back)(?: |$)/i;
const TEX = /\\\((.+?)\\\)|\\\[.+?\\\]|\$\$.+?\$\$/gs;

export function readHtml(html: string, { changes, name }: ReadContext): Draft {
  const { title, blocks } = htmlBlocks(html, changes, name);
  return { title, blocks: withBoldHeadings(blocks) };
}

export function htmlBlocks(html: string, changes: Changes, name: string): Draft & { blocks: HtmlBlock[] } {
  const document = parseMarkup(html, name, { recognizeSelfClosing: true });
  const walker = new Walker(changes);
  walker.walk(document.children);
  const title = DomUtils.textContent(DomUtils.getElementsByTagName('title', document, true, 1));
  return { title, blocks: walker.blocks };
}

/** Writers who use no heading styles make their headings bold. */
export function withBoldHeadings(blocks: HtmlBlock[]): Block[] {
  if (blocks.filter(({ kind }) => kind === 'heading').length > 1) return blocks;
  return blocks.map((block) => {
    const isHeading =
      block.bold && block.kind === 'paragraph' && countWords(block.text) <= 12 && !endsSentence(block.text);
    return isHeading ? { ...block, kind: 'heading', level: 7 } : block;
  });
}

/** Turns a document's nodes into blocks. */
class Walker {
  readonly blocks: HtmlBlock[] = [];
  private readonly ancestors: Element[] = [];
  /** The block being written: all its text, and the parts of it that are outside links and outside bold type. */
  private open = { text: '', unlinked: '', notBold: '' };

  constructor(private readonly changes: Changes) {}

  /** Without recursion: tags that are never closed nest thousands deep. */
  walk(nodes: Node[]): void {
    const pending: Step[] = nodes.toReversed();
    for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
      if (typeof step === 'string') this.write(step);
      else if (typeof step === 'function') step();
      else if (step.type === 'text') this.write(step.data);
      else if ('attribs' in step) for (const next of this.enter(step).toReversed()) pending.push(next);
    }
    this.close();
  }

  private close(): void {
    const { unlinked, notBold } = this.open;
    const text = this.open.text.replace(/^[\s;]+|(?<![\s;])[\s;]*; $/g, '').replace(TEX, (formula, inline?: string) => {
      if (inline === undefined) this.changes.add('formula', formula);
      return texToText(inline ?? '');
    });
    this.open = { text: '', unlinked: '', notBold: '' };
    if (text.trim() === '') return;
    const heading = this.ancestors.findLast(({ name }) => /^h[1-6]$/.test(name));
    const isOnlyLinks = /\p{L}/u.test(text) && !/\p{L}/u.test(unlinked) && !/[.!]\s*$/.test(text);
    const kind = this.within('li', 'tr', 'dd') ? 'item' : 'paragraph';
    if (heading) this.blocks.push({ kind: 'heading', level: Number(heading.name[1]), text, page: null });
    else if (isOnlyLinks) this.changes.add('navigation', text);
    else this.blocks.push({ kind, text, page: null, bold: notBold.trim() === '' });
  }

  /** Returns what is left to do for the element. */
  private enter(element: Element): Step[] {
    const name = element.name.replace(/^.*:/, '');
    if (NOT_TEXT.test(name) || 'hidden' in element.attribs || element.attribs['aria-hidden'] === 'true') return [];
    const removal = this.removalOf(element, name);
    if (removal) return [() => this.changes.add(removal, DomUtils.textContent(element))];
    if (name === 'pre') return [() => this.visitPreformatted(DomUtils.textContent(element))];
    if (name === 'br') return [this.followsBreak(element) ? () => this.close() : '\n'];

    // The blocks in a heading, or in a cell of a table of data, are parts of one line.
    const isBlock = BLOCK.test(name) && !this.isInOneLine(name);
    if (isBlock) this.close();
    // Without a sign, 10<sup>3</sup> would read as 103.
    if (name === 'sup' && /^[-−–+]?\d/.test(DomUtils.textContent(element)) && /[\w)]/.test(this.open.text.slice(-1)))
      this.write('^');
    this.ancestors.push(element);
    return [...contentOf(element, name), () => this.leave(name, isBlock)];
  }

  private leave(name: string, isBlock: boolean): void {
    if (isBlock) this.close();
    else if (BLOCK.test(name)) this.write(' ');
    const { text } = this.open;
    const endsCell = /^t[dh]$/.test(name) && text.trim() !== '' && !text.trimEnd().endsWith(';');
    if (endsCell) this.open.text = text.trimEnd() + (endsSentence(text) ? ' ' : '; ');
    this.ancestors.pop();
  }

  private removalOf(element: Element, name: string): Change | undefined {
    const { role = '', 'epub:type': type = '', class: classes = '', id = '', display, href = '' } = element.attribs;
    if (/pagebreak/.test(role + type) || /\bpage-?num/.test(classes)) return 'pageNumber';
    if (/noteref|footnote-ref/.test(role + type + classes)) return 'noteMark';
    if (name === 'sup' && DomUtils.existsOne(({ attribs }) => attribs.href?.includes('#') ?? false, element.children))
      return 'noteMark';
    if (name === 'math' && display === 'block') return 'formula';
    const isPageHeaderOrFooter =
      (name === 'footer' ||
        (name === 'header' && !DomUtils.existsOne((child) => /^h[1-6]$/.test(child.name), element.children))) &&
      !this.within('article', 'section', 'main', 'blockquote', 'figure');
    // A class or an id is weaker evidence than a role: a section about navigation may have that id.
    const isNamedAsNavigation =
      NAVIGATION_NAME.test(`${classes} ${id}`) &&
      !DomUtils.existsOne((child) => child.name === 'p' && isProse(DomUtils.textContent(child)), element.children) &&
      !/^(?:h[1-6]|p)$/.test(name);
    const isBackLink = href.startsWith('#') && /^[↑↩¶#]\ufe0e?$/u.test(DomUtils.textContent(element));
    const hasNavigationRole = name === 'nav' || NAVIGATION_ROLE.test(`${role} ${type}`);
    return hasNavigationRole || isPageHeaderOrFooter || isNamedAsNavigation || isBackLink ? 'navigation' : undefined;
  }

  private visitPreformatted(text: string): void {
    this.close();
    if (!isProse(text)) return this.changes.add('code', text);
    for (const paragraph of text.split(/\n\s*\n/)) {
      this.write(paragraph);
      this.close();
    }
  }

  /** Two line breaks in a row are how loose HTML ends a paragraph. */
  private followsBreak({ prev }: Element): boolean {
    const before = prev?.type === 'text' && prev.data.trim() === '' ? prev.prev : prev;
    return before !== null && 'name' in before && before.name === 'br';
  }

  private isInOneLine(name: string): boolean {
    const parent = this.ancestors.findLast((ancestor) => /^(?:h[1-6]|t[dh])$/.test(ancestor.name));
    // A long cell is a column of an old page layout.
    return parent !== undefined && /^(?:p|div)$/.test(name) && DomUtils.textContent(parent).length < 200;
  }

  private write(text: string): void {
    this.open.text += text;
    if (!this.ancestors.some(({ name, attribs }) => name === 'a' && 'href' in attribs)) this.open.unlinked += text;
    if (!this.within('b', 'strong')) this.open.notBold += text;
  }

  private within(...names: string[]): boolean {
    return this.ancestors.some(({ name }) => names.includes(name));
  }
}

/** An element's children, with the signs that MathML leaves to the layout. */
function contentOf({ children }: Element, name: string): Step[] {
  const parts = (): Element[] => children.filter((child): child is Element => 'attribs' in child);
  const grouped = (nodes: Node[]): Step[] =>
    /.[-+−=]./s.test(DomUtils.textContent(nodes).trim()) ? ['(', ...nodes, ')'] : nodes;
  if (name === 'msqrt') return ['√', ...grouped(children)];
  if (name !== 'msup' && name !== 'mfrac') return children;
  return [...grouped(parts().slice(0, 1)), name === 'msup' ? '^' : '/', ...grouped(parts().slice(1))];
}
