import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { plainIssue } from '../common/plain-issue';
import { Refusal } from '../common/refusal';

const stepOf = (key: PropertyKey): string => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`);

/** A checked copy of what a caller gave, or a refusal that names the place, as in "responses[2].correct is missing." */
export function checkInput<Schema extends z.ZodType>(name: string, schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given, { error: plainIssue });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal(`${name}${path.map(stepOf).join('')} ${message}.`);
}

/** As `checkInput`, for one value or a list of them. */
export function checkOneOrMore<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  given: unknown,
): z.output<Schema>[] {
  if (!Array.isArray(given)) return [checkInput(name, schema, given)];
  return Array.from(given, (value, index) => checkInput(`${name}s[${index}]`, schema, value));
}

export function pathOf(file: unknown): string {
  if (typeof file === 'string' && file !== '') return file;
  const { href } = Object(file);
  if (typeof href === 'string' && href.startsWith('file:')) return fileURLToPath(href);
  throw new Refusal('Give the path of a model file on this computer.');
}
