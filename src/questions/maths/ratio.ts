// Ratios, such as 3:1 and 9:3:3:1.
import type { Ruling } from '../types';
import type { Demands } from './demands';
import { greatestDivisor, isSameValue } from './formula';
import { right, unsure, wrong } from './rulings';

const RATIO = /(?<![\d./-])\d+(?:\.\d+)?(?:(?: ?: ?| to )\d+(?:\.\d+)?)+/gi;

interface Ratio {
  parts: number[];
  /** Nothing but a lead-in such as "the ratio is" stands beside it. */
  isAlone: boolean;
}

/** The ratio that the text ends with, after any working. */
export function readRatio(text: string): Ratio | null {
  const last = text.split(/[=→]|\bso\b/).at(-1) ?? '';
  const found = last.match(RATIO);
  if (!found) return null;
  const isAlone =
    found.length === 1 &&
    /^(?:\W|\b(?:the|a|ratio|answer|it|it's|its|is|of|about)\b)*$/i.test(
      last.replace(RATIO, '').replace(/[-<>≠]/, 'x'),
    );
  return { parts: found[0].split(/:|to/i).map(Number), isAlone };
}

export function ruleOnRatio(text: string, reference: number[], demands: Demands): Ruling {
  const wanted = reference.join(':');
  const ratio = readRatio(text);
  if (!ratio?.isAlone) return unsure('It could not be read as one ratio.');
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
    : unsure(`${shown} is in proportion to ${wanted}, but is not the same.`);
}
