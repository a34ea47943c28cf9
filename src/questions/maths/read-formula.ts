// Reads a formula as people write it: with products unmarked, and with brackets left out.
import { EULER, type Formula, FUNCTIONS, parseFormula } from './formula';

/**
 * Notation that reads two ways. The usual reading is first.
 * - `coefficient`: 1/2x is half of x, or 1/(2x)
 * - `divisor`: a/2b is a/(2b), or half of ab
 * - `digit`: x2 is x^2, or twice x
 * - `exponent`: e^2x is e^(2x), or x times e^2; and x^1/2 is a root, or a half
 * - `root`: √2x is x times √2, or √(2x)
 */
export type Ambiguity = 'coefficient' | 'divisor' | 'digit' | 'exponent' | 'root';

export interface Conventions {
  /** Whether an x between two spaces is a times sign. */
  xIsTimes?: boolean;
  /** What a symbol stands for, where that is not itself: X for x, m1 for m_1, or e for Euler's number. */
  meanings?: ReadonlyMap<string, string>;
  /** The ambiguities that take their less usual reading. */
  unusual?: readonly Ambiguity[];
  /** Is told of each ambiguity that the text has. */
  met?: Set<Ambiguity>;
}

interface Token {
  type: 'number' | 'symbol' | 'group' | 'function' | 'operator';
  text: string;
  /** No space comes before it. */
  isJoined: boolean;
}

const DEEPEST_BRACKETS = 12;

const ALIASES = new Map(
  Object.entries({
    '√': 'sqrt',
    root: 'sqrt',
    '∛': 'cbrt',
    csc: 'cosec',
    pi: 'π',
    theta: 'θ',
    lambda: 'λ',
    alpha: 'α',
    beta: 'β',
    omega: 'ω',
    rho: 'ρ',
    delta: 'Δ',
  }),
);

const NAMES = [...Object.keys(FUNCTIONS), ...ALIASES.keys()].sort((one, other) => other.length - one.length).join('|');
const ANY_NAME = new RegExp(NAMES, 'gi');
const TOKEN = new RegExp(
  String.raw`( ?)(?:(\d+(?:\.\d+)?|\.\d+)|(${NAMES})|([a-zα-ω](?:_(?:\d+|[a-z]))?)|([-+*/÷^|()[\]{}]))`,
  'iy',
);

/** What is left of a text without the names of functions and Greek letters. */
export const withoutNames = (text: string): string => text.replace(ANY_NAME, ' ');

export function readFormula(text: string, conventions: Conventions = {}): Formula | null {
  const explicit = explicitText(text.trim(), conventions);
  return explicit ? parseFormula(explicit) : null;
}

const endsOperand = (token?: Token): boolean => token !== undefined && !['operator', 'function'].includes(token.type);

function explicitText(text: string, conventions: Conventions): string | null {
  const open: { tokens: Token[]; isBar: boolean; isJoined: boolean }[] = [];
  const meaningOf = (symbol: string): string => conventions.meanings?.get(symbol) ?? symbol;
  let tokens: Token[] = [];
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match) return null;
    const [, space, number, name, letter, sign] = match;
    const isJoined = !space;
    const last = tokens.at(-1);
    if (number) {
      const subscripted = isJoined && last?.type === 'symbol' && conventions.meanings?.get(last.text + number);
      if (last && subscripted) last.text = subscripted;
      else tokens.push({ type: 'number', text: number, isJoined });
    } else if (name) {
      const known = ALIASES.get(name.toLowerCase()) ?? name.toLowerCase();
      const isFunction = Object.hasOwn(FUNCTIONS, known);
      tokens.push({ type: isFunction ? 'function' : 'symbol', text: meaningOf(known), isJoined });
    } else if (letter) {
      const isTimes = conventions.xIsTimes && /^x [\w(√π.]/i.test(text.slice(at + 1)) && space && endsOperand(last);
      tokens.push({ type: isTimes ? 'operator' : 'symbol', text: isTimes ? '*' : meaningOf(letter), isJoined });
    } else if (')]}'.includes(sign) || (sign === '|' && open.at(-1)?.isBar && endsOperand(last))) {
      const outer = open.pop();
      const inside = spellOut(tokens, conventions);
      if (!outer || !inside || outer.isBar !== (sign === '|')) return null;
      tokens = outer.tokens;
      tokens.push({ type: 'group', text: outer.isBar ? `(abs(${inside}))` : `(${inside})`, isJoined: outer.isJoined });
    } else if ('([{|'.includes(sign)) {
      if (open.push({ tokens, isBar: sign === '|', isJoined }) > DEEPEST_BRACKETS) return null;
      tokens = [];
    } else {
      tokens.push({ type: 'operator', text: sign === '÷' ? '/' : sign, isJoined });
    }
  }
  return open.length === 0 ? spellOut(tokens, conventions) : null;
}

/** Puts in the times signs and brackets that the tokens imply. */
function spellOut(tokens: Token[], { unusual, met }: Conventions): string | null {
  let at = 0;
  let isBroken = false;

  function readsUsually(ambiguity: Ambiguity): boolean {
    met?.add(ambiguity);
    return !unusual?.includes(ambiguity);
  }
  const take = (text: string): boolean => tokens[at]?.text === text && Boolean(++at);
  const joins = (...types: Token['type'][]): boolean => tokens[at]?.isJoined && types.includes(tokens[at].type);

  function withJoined(first: string, ...types: Token['type'][]): string {
    let product = first;
    while (joins(...types)) product += `*${factor()}`;
    return `(${product})`;
  }

  function exponentOf(base: Token): string {
    const sign = take('-') ? '-' : '';
    const first = tokens[at];
    const exponent = sign + factor();
    const isExponential = base.type === 'number' || base.text === EULER;
    if (isExponential && joins('symbol') && readsUsually('exponent')) return withJoined(exponent, 'symbol');
    const isRoot = first?.text === '1' && tokens[at]?.text === '/' && tokens[at + 1]?.type === 'number';
    if (isRoot && readsUsually('exponent') && take('/')) return `(${exponent}/${factor()})`;
    return `(${exponent})`;
  }

  function call(name: string): string {
    const exponent = take('^') ? tokens[at++]?.text : '';
    // sin^-1 is an inverse and not a power.
    if (exponent === '-' && take('1')) return call(`arc${name}`);
    let argument = tokens[at]?.type === 'group' ? tokens[at++].text : '';
    if (!argument) {
      argument = factor();
      const isRoot = name.endsWith('rt');
      if (joins('symbol') && !(isRoot && readsUsually('root'))) argument = withJoined(argument, 'symbol');
    }
    return exponent ? `(${name}(${argument})^${exponent})` : `${name}(${argument})`;
  }

  function factor(): string {
    const token = tokens[at++];
    if (!token || token.type === 'operator') {
      isBroken = true;
      return '';
    }
    const base = token.type === 'function' ? call(token.text) : token.text;
    if (take('^')) return `(${base}^${exponentOf(token)})`;
    if (token.type !== 'number' && joins('number')) return `(${base}${readsUsually('digit') ? '^' : '*'}${factor()})`;
    return base;
  }

  function divisor(): string {
    const isFraction = tokens[at - 2]?.type === 'number' && tokens[at]?.type === 'number';
    const first = (take('-') ? '-' : '') + factor();
    if (!joins('symbol', 'group', 'function')) return first;
    const dividesByAll = isFraction ? !readsUsually('coefficient') : readsUsually('divisor');
    return dividesByAll ? withJoined(first, 'symbol', 'group', 'function') : first;
  }

  let text = '';
  while (at < tokens.length && !isBroken) {
    if (take('/')) text += `/${divisor()}`;
    else if (tokens[at].type === 'operator') text += tokens[at++].text;
    // Two numbers side by side are not a product.
    else if (tokens[at].type === 'number' && endsOperand(tokens[at - 1])) return null;
    else text += (endsOperand(tokens[at - 1]) ? '*' : '') + factor();
  }
  return isBroken ? null : text;
}
