import { z } from 'zod';
import { plainIssue } from './plain-issue';
import { Refusal } from './refusal';

export type SettingsSchema<Settings> = z.ZodType<Settings> & Pick<z.ZodObject, 'shape'>;

/** One line of a schema of settings: the form, the `--set` flag and the reference page all come from it. */
export function setting<Schema extends z.ZodType>(
  schema: Schema,
  byDefault: z.util.NoUndefined<z.output<Schema>>,
  title: string,
  description: string,
): z.ZodDefault<Schema> {
  return schema.default(byDefault).meta({ title, description });
}

export const wholeUpTo = (most: number): z.ZodInt => z.int().min(1).max(most);

/** The given settings with the defaults filled in, or a refusal that names each bad one. */
export function checkSettings<Settings>(
  owner: string,
  schema: SettingsSchema<Settings>,
  given: Record<string, unknown> = {},
): Settings {
  const parsed = schema.safeParse(given, { error: plainIssue });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return `${owner} has no setting "${issue.keys.join('" or "')}". Its settings are: ${Object.keys(schema.shape).join(', ')}.`;
    }
    const key = String(issue.path[0]);
    return `The setting ${key} cannot be ${JSON.stringify(given[key]) ?? 'left at its default'} (${issue.message}).`;
  });
  throw new Refusal(faults.join(' '));
}

/** The JSON Schema of one setting. */
export interface SettingSchema {
  type?: 'number' | 'integer' | 'boolean' | 'string';
  title?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

export interface SettingsForm {
  properties: Record<string, SettingSchema>;
}

export const formOf = (schema: z.ZodType): SettingsForm => z.toJSONSchema(schema, { io: 'input' }) as SettingsForm;
