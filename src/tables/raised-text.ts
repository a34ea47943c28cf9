// Writes superscripts and subscripts as plain text, so that 10³ never reads as 103.

/** Unicode noncharacters, which mark where a script starts and ends until the text around it is known. */
export const SUPERSCRIPT = '\uFDD0';
export const SUBSCRIPT = '\uFDD1';
export const SCRIPT_END = '\uFDD2';
const INNERMOST_SCRIPT = /([\uFDD0\uFDD1])([^\uFDD0-\uFDD2]*)\uFDD2/g;
const DEEPEST_SCRIPT = 4;
const ORDINAL_ENDING = /^(?:st|nd|rd|th)$/;

/** "x^2" and "H2O", with brackets wherever the text would otherwise mean something else: "x^(2)y", "log_(2)8". */
function writeInnermost(text: string): string {
  return text.replace(INNERMOST_SCRIPT, (whole, kind: string, inner: string, at: number) => {
    const script = inner.trim();
    if (script === '') return inner;
    const before = text.charAt(at - 1);
    const space = inner.endsWith(' ') ? ' ' : '';
    const after = space || text.charAt(at + whole.length);
    if (kind === SUBSCRIPT) {
      const needsBrackets = /\d/.test(before) || /\d/.test(after) || /[^\p{L}\d()]/u.test(script);
      return (needsBrackets ? `_(${script})` : script) + space;
    }
    if (/\d/.test(before) && ORDINAL_ENDING.test(script)) return script + space;
    const standsAlone = /^(?:[+−-]?(?:\d+(?:\.\d+)?|\p{L})|\d*[+−-])$/u.test(script) && !/[\p{L}\d]/u.test(after);
    return (standsAlone ? `^${script}` : `^(${script})`) + space;
  });
}

/** Replaces the markers with `^`, `_` and brackets. */
export function writeScripts(marked: string): string {
  let text = marked;
  for (let depth = 0; depth < DEEPEST_SCRIPT; depth++) text = writeInnermost(text);
  return text.replace(/[\uFDD0-\uFDD2]/g, '');
}
