// A formula as a small tree, and its value. jsep only parses: nothing that a student wrote is ever run.
import jsep from 'jsep';

export const FUNCTIONS = {
  sqrt: Math.sqrt,
  cbrt: Math.cbrt,
  abs: Math.abs,
  exp: Math.exp,
  ln: Math.log,
  log: Math.log10,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  sec: (angle: number) => 1 / Math.cos(angle),
  cosec: (angle: number) => 1 / Math.sin(angle),
  cot: (angle: number) => 1 / Math.tan(angle),
  arcsin: Math.asin,
  arccos: Math.acos,
  arctan: Math.atan,
};

type FunctionName = keyof typeof FUNCTIONS;

export type Formula =
  | { type: 'number'; value: number }
  | { type: 'symbol'; name: string }
  | { type: 'sum' | 'product'; parts: Formula[] }
  | { type: 'negative'; parts: [Formula] }
  | { type: 'quotient' | 'power'; parts: [Formula, Formula] }
  | { type: 'call'; name: FunctionName; parts: [Formula] };

export const EULER = 'euler';

const CONSTANTS = new Map([
  ['π', Math.PI],
  [EULER, Math.E],
]);

/**
 * Null unless the text is arithmetic on symbols and the functions above. Every product must have its *, and every power
 * its brackets, since jsep binds ^ loosely.
 */
export function parseFormula(explicit: string): Formula | null {
  try {
    return formulaOf(jsep(explicit));
  } catch {
    return null;
  }
}

function formulaOf(expression: jsep.Expression): Formula {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Identifier') return { type: 'symbol', name: node.name };
  if (node.type === 'Literal') return { type: 'number', value: Number(node.value) };
  if (node.type === 'UnaryExpression') return operationOf(node.operator, [node.argument]);
  if (node.type === 'BinaryExpression') return operationOf(node.operator, [node.left, node.right]);
  if (node.type === 'CallExpression') {
    const name = node.callee.name as FunctionName;
    if (Object.hasOwn(FUNCTIONS, name) && node.arguments.length === 1) {
      return { type: 'call', name, parts: [formulaOf(node.arguments[0])] };
    }
  }
  throw new SyntaxError(`${node.type} is not arithmetic.`);
}

function operationOf(op: string, operands: jsep.Expression[]): Formula {
  const [left, right] = operands.map(formulaOf);
  if (op === '+') return right ? { type: 'sum', parts: [...termsOf(left), ...termsOf(right)] } : left;
  if (op === '-') return right ? { type: 'sum', parts: [...termsOf(left), negativeOf(right)] } : negativeOf(left);
  if (op === '*') return { type: 'product', parts: [...factorsOf(left), ...factorsOf(right)] };
  if (op === '/') return { type: 'quotient', parts: [left, right] };
  if (op === '^') return { type: 'power', parts: [left, right] };
  throw new SyntaxError(`${op} is not arithmetic.`);
}

export const negativeOf = (formula: Formula): Formula => ({ type: 'negative', parts: [formula] });
export const termsOf = (formula: Formula): Formula[] => (formula.type === 'sum' ? formula.parts : [formula]);
const factorsOf = (formula: Formula): Formula[] => (formula.type === 'product' ? formula.parts : [formula]);

/** The formula and everything in it. */
export function nodesOf(formula: Formula, nodes: Formula[] = []): Formula[] {
  nodes.push(formula);
  if ('parts' in formula) for (const part of formula.parts) nodesOf(part, nodes);
  return nodes;
}

export function variablesOf(...formulas: Formula[]): string[] {
  const variables: string[] = [];
  function gather(node: Formula): void {
    if (node.type === 'number') return;
    if (node.type !== 'symbol') node.parts.forEach(gather);
    else if (!CONSTANTS.has(node.name) && !variables.includes(node.name)) variables.push(node.name);
  }
  formulas.forEach(gather);
  return variables;
}

export function renamed(formula: Formula, from: string[], to: string[]): Formula {
  if (formula.type === 'number') return formula;
  if (formula.type === 'symbol') return { type: 'symbol', name: to[from.indexOf(formula.name)] ?? formula.name };
  return { ...formula, parts: formula.parts.map((part) => renamed(part, from, to)) } as Formula;
}

export type Point = (variable: string) => number;

/** In floating point, so a huge power costs no more than a small one. NaN outside the formula's domain. */
export function valueOf(formula: Formula, point: Point = () => NaN): number {
  switch (formula.type) {
    case 'number':
      return formula.value;
    case 'symbol':
      return CONSTANTS.get(formula.name) ?? point(formula.name);
    case 'sum':
      return formula.parts.reduce((sum, term) => sum + valueOf(term, point), 0);
    case 'product':
      return formula.parts.reduce((product, factor) => product * valueOf(factor, point), 1);
    case 'negative':
      return -valueOf(formula.parts[0], point);
    case 'quotient':
      return valueOf(formula.parts[0], point) / valueOf(formula.parts[1], point);
    case 'power':
      return power(valueOf(formula.parts[0], point), valueOf(formula.parts[1], point));
    case 'call':
      return FUNCTIONS[formula.name](valueOf(formula.parts[0], point));
  }
}

/** A negative number has a cube root, which ** does not know. */
function power(base: number, exponent: number): number {
  const inThirds = base < 0 && !Number.isInteger(exponent) && Number.isInteger(exponent * 3);
  return inThirds ? Math.cbrt(base) ** (exponent * 3) : base ** exponent;
}

/** Equal but for the errors of floating point. */
export const isSameValue = (one: number, other: number): boolean =>
  Number.isFinite(one - other) && Math.abs(one - other) <= 1e-12 * Math.max(Math.abs(one), Math.abs(other));

export const greatestDivisor = (one: number, other: number): number =>
  other >= 1 ? greatestDivisor(other, one % other) : one;
