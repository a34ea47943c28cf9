import { decodeHTMLStrict } from 'entities';

/** Most of TeX's symbols, such as \alpha and \le, have the same names in HTML. These do not. */
const SYMBOLS: Record<string, string> = {
  ...{ cdot: '·', ldots: '…', cdots: '…', dots: '…', infty: '∞', to: '→', neq: '≠', sim: '~', circ: '°' },
  ...{ subseteq: '⊆', partial: '∂', bmod: ' mod ', pmod: ' mod ', mid: '|', lt: '<', gt: '>', ell: 'l' },
};
const FUNCTION = /^(?:log|ln|lg|exp|min|max|lim|sinh?|cosh?|tanh?|det|gcd|mod|Pr|E)$/;
const GROUP = String.raw`\s*\{([^{}]*)\}`;
const TWO_PARTS = new RegExp(String.raw`\\[dt]?(frac|binom)${GROUP}${GROUP}`, 'g');
/** An innermost group, unless it is a part of a fraction that is still being worked out. */
const ONE_PART = /(?<!\\[dt]?(?:frac|binom)\s*)(\\sqrt|[_^])?\{([^{}]*)\}/g;

/** A formula within a sentence as it might be typed: `\frac{n}{2}\log n` becomes "n/2 log n". */
export function texToText(tex: string): string {
  let text = tex
    .replace(/\\(?:begin|end|label|[hv]space|color)\*?\{[^{}]*\}/g, '')
    .replace(/\\[\\,;:! ]|\\(?:q?quad|enspace)\b|~|(?<!\\)&/g, ' ')
    .replace(/\\([{}])/g, (_, brace: string) => (brace === '{' ? '⦃' : '⦄'))
    .replace(/\^\{?\\circ\b\}?/g, '°')
    .replace(/\\(?![dt]?frac|[dt]?binom|sqrt)([a-zA-Z]+)/g, (_, name: string) => symbolFor(name));
  const bracketed = (part: string): string =>
    /^-?[\p{L}\p{N}.]+$/u.test(part.trim()) ? part.trim() : `(${part.trim()})`;
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replace(TWO_PARTS, (_, kind: string, top: string, bottom: string) =>
      kind === 'frac' ? `${bracketed(top)}/${bracketed(bottom)}` : `(${top} choose ${bottom})`,
    );
    if (before !== text) continue;
    let done = false;
    // One at a time, since each may complete a fraction.
    text = text.replace(ONE_PART, (match: string, operator: string | undefined, part: string, at: number) => {
      if (done || /\\[dt]?(?:frac|binom)\s*\{[^{}]*\}\s*$/.test(before.slice(0, at))) return match;
      done = true;
      return operator ? operator.replace('\\sqrt', '√') + bracketed(part) : part;
    });
  }
  return text
    .replace(/\\sqrt/g, '√')
    .replace(/\\[a-zA-Z]*|[{}$]/g, '')
    .replace(/[⦃⦄]/g, (brace) => (brace === '⦃' ? '{' : '}'))
    .replace(/\s+/g, ' ')
    .replace(/(?<=[([{⌈⌊]) | (?=[)\]}_^,]|\.$)|(?<=[a-z]) (?=\()/g, '')
    .trim();
}

/** Commands that only style their argument, such as \mathrm, give nothing. */
function symbolFor(name: string): string {
  if (FUNCTION.test(name)) return ` ${name} `;
  if (Object.hasOwn(SYMBOLS, name)) return SYMBOLS[name];
  const symbol = decodeHTMLStrict(`&${name};`);
  return symbol.startsWith('&') ? '' : symbol;
}
