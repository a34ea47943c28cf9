// A mark scheme as a file. docs/reuse.md describes the format.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { reviseQuestion } from '../../classroom/revise-question';
import type { SchemeQuestion } from '../../classroom/reuse/types';
import { sha256Of } from '../../common/hash';
import { plainIssue } from '../../common/plain-issue';
import { messageOf, Refusal } from '../../common/refusal';
import { storable } from '../../common/storable';
import { decodeWhole } from '../../tables/text';
import { questionDetails } from '../classes/routes';
import { commentText } from '../marking/routes';

const KIND = 'tracemark-mark-scheme';
const FORMAT = 1;
const MOST_MEGABYTES = 5;
const MOST_QUESTIONS = 1000;
const MOST_COMMENTS = 2000;

const heading = z.object({ type: z.literal(KIND), format: z.unknown().optional() });

/** A key point's id is the workspace's own, so the file has none. */
function withKeyPointIds(rubric: unknown): unknown {
  if (!Array.isArray(rubric)) return rubric;
  return rubric.map((entry, place) => ({ ...entry, id: sha256Of(JSON.stringify([place, entry?.text])).slice(0, 24) }));
}

const question = questionDetails
  .omit({ voided: true })
  .partial({ kind: true, rightOrWrong: true, bonus: true })
  .extend({
    rubric: z.preprocess(withKeyPointIds, questionDetails.shape.rubric),
    comments: z.array(commentText).max(MOST_COMMENTS),
  });

const scheme = z.strictObject({
  type: z.literal(KIND),
  format: z.literal(FORMAT),
  questions: z.array(question).min(1, 'It has no questions.').max(MOST_QUESTIONS),
});

export function encodeScheme(questions: readonly SchemeQuestion[]): string {
  const withoutIds = (key: string, value: unknown): unknown => (key === 'id' ? undefined : value);
  return `${JSON.stringify({ type: KIND, format: FORMAT, questions }, withoutIds, 2)}\n`;
}

const notAScheme = (name: string): Refusal =>
  new Refusal(`${name} is not a mark scheme. One is saved from an assignment’s screen in Tracemark.`);

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => (typeof value === 'string' ? storable(value) : value));
  } catch {
    if (!text.includes(KIND)) throw notAScheme(name);
    throw new Refusal(`${name} is damaged: it is cut short, or is no longer valid JSON. Ask for it to be saved again.`);
  }
}

function placeOf([list, position, field]: readonly PropertyKey[]): string {
  if (typeof position !== 'number') return list ? ` in "${String(list)}"` : '';
  return ` in question ${position + 1}${field ? `, "${String(field)}"` : ''}`;
}

/** @param name Of the file, for messages. */
function decodeScheme(name: string, text: string): SchemeQuestion[] {
  const content = parseJson(name, text);
  const { success, data: { format } = {} } = heading.safeParse(content);
  if (!success) throw notAScheme(name);
  if (typeof format === 'number' && format > FORMAT)
    throw new Refusal(`${name} was saved by a newer Tracemark, in format ${format}. Update Tracemark to open it.`);
  const { data, error } = scheme.safeParse(content, { error: plainIssue });
  if (!data) throw new Refusal(`${name} is damaged${placeOf(error.issues[0].path)}: ${error.issues[0].message}`);
  return data.questions.map((each, position) => {
    try {
      return reviseQuestion({ ...each, comments: [...new Set(each.comments)] }, { rubric: each.rubric });
    } catch (cause) {
      throw new Refusal(`${name} is damaged${placeOf(['questions', position, 'rubric'])}: ${messageOf(cause)}`);
    }
  });
}

export async function readScheme(path: string): Promise<SchemeQuestion[]> {
  const name = basename(path);
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) throw new Refusal(`${name} cannot be found. Open the mark scheme again.`);
  if (found.size > MOST_MEGABYTES * 1e6)
    throw new Refusal(`${name} is too large to be a mark scheme, which has at most ${MOST_MEGABYTES} MB.`);
  return decodeScheme(name, decodeWhole(await readFile(path)));
}
