import type { z } from 'zod';
import { countOf, someOf } from './wording';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

function limitInWords(bound: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `must have ${bound} ${countOf(Number(limit), 'character')}`;
  if (origin === 'array' || origin === 'set') return `must have ${bound} ${countOf(Number(limit), 'entry', 'entries')}`;
  return `must be ${bound} ${limit.toLocaleString('en', { maximumFractionDigits: 20 })}`;
}

/** What is wrong with a value, to follow its name. For the checks that have no message of their own. */
export function plainIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? 'of another kind'}`;
    case 'too_small':
      return limitInWords(issue.inclusive ? 'at least' : 'more than', issue.minimum, issue.origin);
    case 'too_big':
      return limitInWords(issue.inclusive ? 'at most' : 'less than', issue.maximum, issue.origin);
    case 'invalid_value':
      return `must be one of ${someOf(issue.values.map(String), 20)}`;
    case 'unrecognized_keys':
      return `cannot have ${someOf(issue.keys)}`;
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    default:
      return 'is not one of the allowed values';
  }
}
