// Reads expressions, equations and inequalities out of an answer or a question.
import { type Formula, variablesOf } from './formula';
import { splitOutsideBrackets, THEREFORE } from './notation';
import { withoutSeparators } from './numerals';
import { type Conventions, readFormula, withoutNames } from './read-formula';

export type Relation = '=' | '≠' | '<' | '≤' | '>' | '≥';

/** An expression has one side and no relation. "1 < x ≤ 5" has three sides. */
export interface Statement {
  sides: Formula[];
  relations: Relation[];
}

export interface Clause extends Statement {
  /** What joins it to the clause before: "or", "and", ±, a comma or a semicolon. */
  after: string;
}

const IN_WORDS: [RegExp, string][] = [
  [/\b(?:is )?(?:(?:greater|more|bigger|larger) than or equal to|at least)\b|> or =/gi, '≥'],
  [/\b(?:is )?(?:(?:less|smaller) than or equal to|at most)\b|< or =/gi, '≤'],
  [/\b(?:is )?(?:greater|more|bigger|larger) than\b/gi, '>'],
  [/\b(?:is )?(?:less|smaller) than\b/gi, '<'],
  [/\b(?:is equal to|equals)\b/gi, '='],
  [/ ?squared\b/gi, '^2 '],
  [/ ?cubed\b/gi, '^3 '],
  [/ to the power (?:of )?/gi, '^'],
  [/\b(?:the )?square root(?: of)?\b/gi, '√'],
  [/\bplus\b/gi, '+'],
  [/\bminus\b/gi, '-'],
  [/\btimes\b/gi, '*'],
  [/\b(?:over|divided by)\b/gi, '/'],
];

const LEAD_IN = /^(?:[\p{L}' ]*\p{L}{2} ?(?:\bis\b:?|:)|it'?s\b|i (?:think|got)\b|=) ?/iu;
/** "f(x) =", "dy/dx =" and "Area =" only name what follows. */
const NAME =
  /^(?:[fgh](?:'+|\^\(?-1\)?)? ?\([a-z]\)|[fg]{2}\([a-z]\)|d(?:\^2)?[a-z] ?\/ ?d[a-z](?:\^2)?|[a-z]'+|[uat]_?n(?= ?=.*n)|[ut]\(n\)|([a-z][a-z ]{3,}?)) ?= ?/i;
const SEPARATOR = /,? ?\b(?:or|and|where)\b|[;,∪]/gi;
const INTERVAL = /([[(]) ?(-? ?(?:∞|inf\w*|[\d./]+)) ?[,;] ?([-+]? ?(?:∞|inf\w*|[\d./]+)) ?([\])])/gi;

/** Three small letters with a vowel among them are a word, unless they are all variables. */
export function hasWords(text: string, variables: readonly string[] = []): boolean {
  if (!/\p{L}{3}/u.test(text)) return false;
  const runs = withoutNames(text).match(/\p{L}{3,}/gu) ?? [];
  const isWord = (run: string): boolean =>
    run.length > 4 || (/^.[a-z]+$/.test(run) && /[aeiou]/i.test(run)) || /ay|ry|ly/.test(run);
  return runs.some((run) => isWord(run) && ![...run].every((letter) => variables.includes(letter)));
}

/** "(3, ∞)" as "3 < x". */
export function intervalsToInequalities(text: string, variable: string): string {
  return text
    .replace(/^\p{L} ?(?:∈|in\b) ?/u, '')
    .replace(/(?<=[\])]) ?u ?(?=[[(])/gi, ' or ')
    .replace(INTERVAL, (_, open: string, low: string, high: string, close: string) => {
      const from = /\d/.test(low) ? `${low} ${open === '[' ? '≤' : '<'} ` : '';
      return from + variable + (/\d/.test(high) ? ` ${close === ']' ? '≤' : '<'} ${high}` : '');
    });
}

export function readStatement(text: string, conventions: Conventions): Statement | null {
  const sides: Formula[] = [];
  for (const side of text.split(/[=≠<≤>≥]/)) {
    const formula = readFormula(side, conventions);
    if (!formula) return null;
    sides.push(formula);
  }
  return { sides, relations: (text.match(/[=≠<≤>≥]/g) ?? []) as Relation[] };
}

function withoutName(clause: string): string {
  const text = clause.replace(LEAD_IN, '');
  const name = NAME.exec(text);
  return name && (!name[1] || hasWords(name[1])) ? text.slice(name[0].length) : text;
}

/** The texts of the clauses that an answer concludes with. One with ± is two. */
export function clausesIn(plain: string): { part: string; after: string }[] {
  const inSymbols = /[a-z]{2}/i.test(plain)
    ? IN_WORDS.reduce((text, [words, sign]) => text.replace(words, sign), plain)
    : plain;
  const conclusion = withoutSeparators(inSymbols.split(THEREFORE).at(-1) ?? '', false)
    .replace(/ +/g, ' ')
    .replace(/^\{ ?\p{L} ?[:|](.*)\}$/u, '$1')
    .replace(/\.$/, '')
    .replace(/; ?=/g, ' =')
    .replace(/(?<![\w./^)] ?)(\d+) (\d+\/\d+)/g, '($1+$2)');
  return splitOutsideBrackets(conclusion, SEPARATOR)
    .filter(({ part }) => part !== '')
    .flatMap(({ part, after }) => {
      const text = withoutName(part);
      if (!text.includes('±')) return [{ part: text, after }];
      return [
        { part: text.replaceAll('±', '+'), after },
        { part: text.replaceAll('±', '-'), after: '±' },
      ];
    });
}

export function readClauses(texts: { part: string; after: string }[], conventions: Conventions): Clause[] | null {
  const clauses: Clause[] = [];
  for (const { part, after } of texts) {
    const statement = readStatement(part, conventions);
    if (!statement) return null;
    clauses.push({ ...statement, after: /or|∪/i.test(after) ? 'or' : after.replace(/^, ?(?=\w)/, '').toLowerCase() });
  }
  return clauses.length > 0 ? clauses : null;
}

/** The stretches of maths between the words of a question. */
export function mathsIn(question: string): string[] {
  const isWord = (word: string): boolean =>
    /^(?:of|in|is|if|to|by|as|at|an|on|or|it|be|we|do)$/i.test(word) || (/^\p{L}+$/u.test(word) && hasWords(word));
  return question
    .replace(/\p{L}{2,}/gu, (word, at: number) =>
      isWord(word) && !/(?:[\d^]|[+=*] ?)$/.test(question.slice(Math.max(0, at - 2), at)) ? ';' : word,
    )
    .split(/[;,:?$]|\.(?!\d)/)
    .map((stretch) => stretch.replace(/^[ )]+|[ (=]+$/g, ''))
    .filter(Boolean);
}

/** The variable that stands alone on one side and nowhere else, as y does in y = 2x + 1. */
export function isSolvedFor(variable: string, { sides }: Statement): boolean {
  const holding = sides.filter((side) => variablesOf(side).includes(variable));
  return sides.length > 1 && holding.length === 1 && holding[0].type === 'symbol';
}

export function subjectOf(statement: Statement): string | undefined {
  return variablesOf(...statement.sides).find((variable) => isSolvedFor(variable, statement));
}
