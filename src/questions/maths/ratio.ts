// Ratios, such as 3:1 and 9:3:3:1.
import type { Ruling } from '../types';
import type { Demands } from './demands';
import { greatestDivisor, isSameValue } from './formula';
import { forTeacher, right, wrong } from '../rulings';

const RATIO = /\d+(?:\.\d+)?(?:(?: \p{L}+){0,2}?(?: ?: ?| to )\d+(?:\.\d+)?)+/giu;
const LEAD_IN = /^(?:the|a|ratio|answer|it|it's|its|is|of|about|to)$/;

export interface Ratio {
  parts: number[];
  /** The words in and around it, as in "3 tall : 1 short". */
  names: string[];
}

/** The one ratio that the text ends with, after any working. */
export function readRatio(text: string): Ratio | null {
  const last = text.split(/[=→]|\bso\b/).at(-1) ?? '';
  const [found, ...others] = last.match(RATIO) ?? [];
  if (!found || others.length > 0 || /[-\d/<>≠^]/.test(last.replace(found, ''))) return null;
  const names = (last.toLowerCase().match(/[\p{L}']+/gu) ?? []).filter((word) => !LEAD_IN.test(word));
  return { parts: (found.match(/[\d.]+/g) ?? []).map(Number), names };
}

/** Names must come in the order of the reference's, or else of the question's. */
function areInOrder(names: string[], source: string): boolean {
  const places = names.map((name) => source.toLowerCase().lastIndexOf(name));
  return (
    places.every((place, index) => place > (places[index - 1] ?? -1)) &&
    !names.some((name) => /^(?:not?|or)$/.test(name))
  );
}

export function ruleOnRatio(text: string, { parts: reference, names }: Ratio, demands: Demands): Ruling {
  const wanted = reference.join(':');
  const ratio = readRatio(text);
  if (!ratio) return forTeacher('It could not be read as one ratio.');
  if (!areInOrder(ratio.names, names.join(' ') || demands.text)) return forTeacher('It names its parts differently.');
  const { parts } = ratio;
  const shown = parts.join(':');
  if (shown === wanted) return right(`${shown} is the reference.`);
  const scale = Math.max(...parts) / Math.max(...reference);
  const isInProportion =
    parts.length === reference.length && parts.every((part, place) => isSameValue(part, reference[place] * scale));
  if (!isInProportion || scale === 0) return wrong(`${shown} is not ${wanted}.`);
  if (demands.text.replaceAll(' ', '').includes(shown)) return wrong('It only repeats the question.');
  if (demands.wantsSimplest || /\bform (?:1 ?: ?n|n ?: ?1)/.test(demands.text))
    return wrong(`${shown} is not in the form asked for.`);
  // A reference that is not in its lowest terms gives shares or a time, and not a proportion.
  const isProportion = reference.includes(1) || reference.reduce(greatestDivisor) === 1;
  return isProportion
    ? right(`${shown} is ${wanted}.`)
    : forTeacher(`${shown} is in proportion to ${wanted}, but is not the same.`);
}
