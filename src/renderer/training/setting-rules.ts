import type { SettingSchema } from '../../api/types';
import { whole } from '../shared/format';

export const SEED = {
  type: 'integer',
  title: 'Seed',
  description: 'The same seed gives the same result.',
  default: 1,
  minimum: 0,
} satisfies SettingSchema;

export const FOLD_COUNT = {
  type: 'integer',
  title: 'Number of folds',
  description: 'Unless the log’s own split is used.',
  default: 5,
  minimum: 2,
} satisfies SettingSchema;

export const valueText = (value: unknown): string => (value === true ? 'on' : value === false ? 'off' : String(value));

const limitText = (limit: number): string => (Number.isInteger(limit) ? whole(limit) : String(limit));

/** "1 to 512", "above 0, up to 1", or nothing when any number will do. */
export function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: SettingSchema): string {
  // The schema of an unbounded integer carries the limits of a double.
  const stated = (limit?: number): limit is number => limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER;
  if (stated(minimum) && stated(maximum)) return `${limitText(minimum)} to ${limitText(maximum)}`;
  return [
    stated(minimum) && `at least ${limitText(minimum)}`,
    stated(exclusiveMinimum) && `above ${limitText(exclusiveMinimum)}`,
    stated(maximum) && `up to ${limitText(maximum)}`,
    stated(exclusiveMaximum) && `below ${limitText(exclusiveMaximum)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export interface Setting {
  name: string;
  schema: SettingSchema;
  value: unknown;
}

/** The schemas with other defaults, such as a preset's. */
export const withDefaults = (
  schemas: Record<string, SettingSchema>,
  defaults: Record<string, unknown> = {},
): Record<string, SettingSchema> =>
  Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, { ...schema, default: defaults[name] ?? schema.default }]),
  );

/** Every setting of the schemas, at its changed value or else its default. */
export const settingsOf = (schemas: Record<string, SettingSchema>, changed: Record<string, unknown>): Setting[] =>
  Object.entries(schemas).map(([name, schema]) => ({
    name,
    schema,
    value: name in changed ? changed[name] : schema.default,
  }));

/** The titles of the settings whose values are not allowed, such as "Seed and Dropout". Empty if there are none. */
export const invalidTitles = (settings: Omit<Setting, 'name'>[]): string =>
  settings
    .filter(({ schema, value }) => problemWith(value, schema))
    .map(({ schema }) => schema.title)
    .join(' and ');

/** What is wrong with a number by itself. Settings that clash with each other are refused by the run's plan. */
export function problemWith(value: unknown, schema: SettingSchema): string | undefined {
  if (schema.enum || (schema.type !== 'number' && schema.type !== 'integer')) return undefined;
  if (typeof value !== 'number') return 'Enter a number.';
  if (schema.type === 'integer' && !Number.isSafeInteger(value)) return 'Enter a whole number.';
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const inRange = value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
  return inRange ? undefined : `Must be ${rangeOf(schema)}.`;
}
