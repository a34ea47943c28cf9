// The many ways of typing one piece of maths, brought to one plain notation.

/** A longer answer is not parsed, which also bounds the time that any pattern in this folder can take. */
export const LONGEST_ANSWER = 300;

const LATEX_COMMANDS = new Map(
  Object.entries({
    times: '*',
    cdot: '*',
    div: '÷',
    pm: '±',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    lt: '<',
    gt: '>',
    ne: '≠',
    neq: '≠',
    approx: '≈',
    pi: 'π',
    mu: 'μ',
    Omega: 'Ω',
    circ: '°',
    degree: '°',
    left: '',
    right: '',
    text: '',
    mathrm: '',
  }),
);

function withoutLatex(latex: string): string {
  let text = latex
    .replace(/^\$+([^$]+)\$+$/, '$1')
    .replace(/\\[()[\]]|\\[,;! ]/g, ' ')
    .replace(/\^\{?\\circ\}?/g, '°')
    .replace(/\\([%$])/g, '$1')
    .replace(/\\(?:text|mathrm)\{([^{}]*)\}/g, ' $1')
    .replace(/\\([a-zA-Z]+)/g, (command, name: string) => LATEX_COMMANDS.get(name) ?? command);
  // Each pass resolves the innermost braces.
  for (let depth = 0; depth < 6 && text.includes('{'); depth++) {
    text = text
      .replace(/(?<=\d) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, ' $1/$2')
      .replace(/\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, '$1/$2 ')
      .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, '(($1)/($2))')
      .replace(/\\sqrt\[3\]\{([^{}]*)\}/g, '∛($1)')
      .replace(/\\sqrt\{([^{}]*)\}/g, '√($1)')
      .replace(/_\{(\w+)\}/g, '_$1')
      .replace(/\^\{([^{}]*)\}/g, '^($1)');
  }
  return text.replace(/\\(?=[a-zA-Z])/g, '');
}

function raised(superscript: string): string {
  const exponent = superscript.normalize('NFKC');
  return /^−?\d+$/.test(exponent) ? `^${exponent}` : `^(${exponent})`;
}

function withoutUnicode(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+/g, raised)
    .replace(/[₀-₉]+/g, '_$&')
    .replace(/\^([¼-¾⅐-⅞])/g, '^($1)')
    .replace(/(?<=\d)[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[¼-¾⅐-⅞](?=[\p{L}(])/gu, '$& ')
    .replace(/[º˚]/g, '°')
    .normalize('NFKC')
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[−‐-―]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/[‘’]/g, "'")
    .replace(/[×·⋅∙•✕∗]/g, '*')
    .replace(/[⇒⟹]/g, '→')
    .replace(/[⩽≦]/g, '≤')
    .replace(/[⩾≧]/g, '≥');
}

function withSigns(text: string): string {
  return text
    .replace(/\*\*/g, '^')
    .replace(/(?:\+\/-|(?<![\w)])\+-)(?=\s*[\d.√s(])|plus or minus/gi, '±')
    .replace(/=>(?=\s*[a-z])|--?>/gi, '→')
    .replace(/<=|=</g, '≤')
    .replace(/>=/g, '≥')
    .replace(/!=|=\/=/g, '≠');
}

/** Powers come out with ^, products with *, and line breaks as semicolons. */
export function plainNotation(typed: string): string {
  let text = typed.trim();
  // Most answers need none of these steps.
  if (/\\|\^\{|^\$.*\$$/.test(text)) text = withoutLatex(text);
  if (/[^ -~]/.test(text)) text = withoutUnicode(text).replace(/[\r\n]+/g, '; ');
  if (/[-+*<>=!][-*<>=/]|plus/i.test(text)) text = withSigns(text);
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** In plain notation, and without its "(2 marks)". */
export const questionText = (question: string): string =>
  plainNotation(question).replace(/[([]\d+(?: ?(?:marks?|points?|pts?)[)\]]|\]$)/gi, '');

/** The text, cut at each separator that is outside brackets. The separator must have the `g` flag. */
export function splitOutsideBrackets(text: string, separator: RegExp): { part: string; after: string }[] {
  const parts: { part: string; after: string }[] = [];
  let start = 0;
  let after = '';
  for (const { 0: found, index } of text.matchAll(separator)) {
    const part = text.slice(start, index);
    if (part.includes('(') && part.split('(').length > part.split(')').length) continue;
    parts.push({ part: part.trim(), after });
    after = found.trim();
    start = index + found.length;
  }
  return [...parts, { part: text.slice(start).trim(), after }];
}

/** What follows one of these is the conclusion, and what comes before it is working. */
export const THEREFORE = /→|∴|\b(?:so|therefore|hence|thus|then|giving|(?:which )?gives)\b/i;
