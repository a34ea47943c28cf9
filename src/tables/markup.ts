// Parses HTML and XML within limits, so that a damaged file is refused before it takes all time or memory.
import { DomHandler, type Handler, Parser, type ParserOptions } from 'htmlparser2';
import { Refusal } from '../common/refusal';

/** In HTML, tags that are never closed nest thousands deep. Real XML stays under a hundred. */
const DEEPEST = { html: 20_000, xml: 500 };

/** For one text in XML. Excel allows 32,767 characters, and some readers take time quadratic in a text's length. */
export const LONGEST_TEXT = 2e6;

export const textTooLong = (name: string): Refusal =>
  new Refusal(`${name} has a cell or a paragraph over the limit of ${LONGEST_TEXT / 1e6} MB. Shorten it.`);

export const tooDeep = (name: string, deepest: number): Refusal =>
  new Refusal(`${name} is nested deeper than the limit of ${deepest.toLocaleString('en')} levels. Save a fresh copy.`);

type Options = ParserOptions & { withStartIndices?: boolean; withEndIndices?: boolean };

/** Listeners for a parser, which throw as soon as a limit is passed. A parser's work for each tag grows with its depth. */
export function limitChecks(name: string, isXml = true): Pick<Handler, 'onopentagname' | 'onclosetag' | 'ontext'> {
  const deepest = isXml ? DEEPEST.xml : DEEPEST.html;
  let depth = 0;
  let textLength = 0;
  return {
    onopentagname() {
      textLength = 0;
      if (++depth > deepest) throw tooDeep(name, deepest);
    },
    onclosetag() {
      textLength = 0;
      depth--;
    },
    ontext(piece) {
      if (isXml && (textLength += piece.length) > LONGEST_TEXT) throw textTooLong(name);
    },
  };
}

export function parseMarkup(text: string, name: string, options: Options): DomHandler['root'] {
  const checks = limitChecks(name, options.xmlMode ?? false);
  const handler = new (class extends DomHandler {
    onopentagname = checks.onopentagname;

    override onclosetag(): void {
      checks.onclosetag('', false);
      super.onclosetag();
    }

    override ontext(piece: string): void {
      checks.ontext(piece);
      super.ontext(piece);
    }
  })(undefined, options);
  new Parser(handler, options).end(text);
  return handler.root;
}
