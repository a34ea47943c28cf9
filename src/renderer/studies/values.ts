import type { SettingSchema, SettingValue } from '../../api/types';
import { problemWith, valueText } from '../training/setting-rules';

const SWITCHES = new Map([
  ['on', true],
  ['true', true],
  ['off', false],
  ['false', false],
]);

export const valuesText = (values: SettingValue[]): string => values.map(valueText).join(', ');

function parseValue(word: string, schema: SettingSchema): { value: SettingValue; problem?: string } {
  if (schema.enum)
    return { value: word, problem: schema.enum.includes(word) ? undefined : `Use ${schema.enum.join(', ')}.` };
  if (schema.type === 'boolean')
    return { value: SWITCHES.get(word) ?? false, problem: SWITCHES.has(word) ? undefined : 'Use on or off.' };
  const value = Number.isFinite(Number(word)) ? Number(word) : word;
  return { value, problem: problemWith(value, schema) };
}

/** A list such as "0.1, 0.2 0.3". Throws an error that names the first value at fault. */
export function parseValues(title: string, text: string, schema: SettingSchema): SettingValue[] {
  if (schema.type === 'number' && /(^|[\s;])0,\d/.test(text))
    throw new Error(`${title}: write decimals with a point, and put a space after each comma.`);
  const words = text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (words.length === 0) throw new Error(`${title} needs at least one value.`);
  const values = words.map((word) => {
    const { value, problem } = parseValue(word, schema);
    if (problem) throw new Error(`${title} cannot be ${word}. ${problem}`);
    return value;
  });
  return [...new Set(values)];
}
