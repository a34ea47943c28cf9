// A classic quiz joins the parts of an answer (blanks, ticks, matches) with commas, and writes "\," for a comma in one.

const SEPARATOR = /(?<!\\),/;
const BLANK_IN_QUESTION = /\[[\w-]+\]/g;
/** A formula question gives its variables and then the answer: "d=>36,t=>3,12". */
const VARIABLE = /^\w+=>-?\d[\d.e+-]*$/;

const unescaped = (part: string): string => part.replaceAll('\\,', ',').trim();

/** The answer with "; " between its parts, or '' if every part is empty. Prose stays as it is. */
export function canvasAnswer(cell: string, question: string): string {
  const parts = cell.trim().split(SEPARATOR).map(unescaped);
  if (parts.every((part) => part === '') || (parts.length > 1 && parts.every((part) => part.endsWith('=>')))) return '';

  const variables = parts.slice(0, -1);
  const last = parts[parts.length - 1];
  if (variables.length > 0 && variables.every((part) => VARIABLE.test(part)) && !last.includes('=>')) {
    return last && `${last} (${variables.map((part) => part.replace('=>', ' = ')).join(', ')})`;
  }

  // Prose has a space after its commas, and LaTeX has "\," among its other commands.
  const isProse = /(?<!\\),\s|\\[a-z([]/i.test(cell);
  const hasParts = cell.includes('\\,') || (question.match(BLANK_IN_QUESTION) ?? []).length > 1;
  return hasParts && !isProse ? parts.map((part) => part || '(blank)').join('; ') : cell;
}
