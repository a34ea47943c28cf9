import { DomHandler, Parser, type ParserOptions } from 'htmlparser2';
import { Refusal } from '../common/refusal';

/** In HTML, tags that are never closed nest thousands deep. Real XML stays under a hundred. */
export const DEEPEST = { html: 20_000, xml: 500 };

/** In XML. Excel allows 32,767 characters, and some readers' time grows with the square of a text's length. */
export const LONGEST_TEXT = 2e6;

export const textTooLong = (name: string): Refusal =>
  new Refusal(`${name} has a cell or a paragraph over the limit of ${LONGEST_TEXT / 1e6} MB. Shorten it.`);

export const tooDeep = (name: string, deepest: number): Refusal =>
  new Refusal(`${name} is nested deeper than the limit of ${deepest.toLocaleString('en')} levels. Save a fresh copy.`);

type Options = ParserOptions & { withStartIndices?: boolean; withEndIndices?: boolean };

/** A parser's work for each tag grows with its depth, so the depth is checked as it goes. */
export function parseMarkup(text: string, name: string, options: Options): DomHandler['root'] {
  const deepest = options.xmlMode ? DEEPEST.xml : DEEPEST.html;
  const handler = new (class extends DomHandler {
    override onopentag(...tag: Parameters<DomHandler['onopentag']>): void {
      if (this.tagStack.length > deepest) throw tooDeep(name, deepest);
      super.onopentag(...tag);
    }

    override ontext(piece: string): void {
      super.ontext(piece);
      const { lastNode } = this;
      if (options.xmlMode && lastNode && 'data' in lastNode && lastNode.data.length > LONGEST_TEXT)
        throw textTooLong(name);
    }
  })(undefined, options);
  new Parser(handler, options).end(text);
  return handler.root;
}
