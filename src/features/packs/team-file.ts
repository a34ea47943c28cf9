// What a pack and a file of returned marks have in common. docs/team-files.md describes both.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { safePart } from '../../classroom/feedback/file-names';
import type { MarkingGuide, PackLabel } from '../../classroom/team/types';
import { sha256Of } from '../../common/hash';
import { plainIssue } from '../../common/plain-issue';
import { Refusal } from '../../common/refusal';
import { storable } from '../../common/storable';
import { decodeWhole } from '../../tables/text';
import { id, index, name } from '../inputs';

const FORMAT = 1;
const MOST_MEGABYTES = 100;

const KINDS = {
  pack: {
    type: 'tracemark-marking-pack',
    extension: 'tracemark-pack',
    between: 'pack for',
    noun: 'a marking pack',
    use: 'Its marker opens it by dropping it on Tracemark.',
    remedy: 'Ask the lead to save it again.',
  },
  marks: {
    type: 'tracemark-returned-marks',
    extension: 'tracemark-marks',
    between: 'marks from',
    noun: 'a file of returned marks',
    use: 'The lead merges it by dropping it on Tracemark.',
    remedy: 'Ask the marker to send it again.',
  },
} as const;

type Kind = keyof typeof KINDS;

export const hash = z.string().regex(/^[0-9a-f]{24}$/);
export const time = z.int().min(0).max(Date.UTC(10_000, 0));

export const labelFields = {
  packId: id,
  assignmentId: id,
  assignmentName: z.string().min(1),
  className: z.string().min(1),
  lead: name,
  marker: name,
  handedOutAt: time,
} satisfies Record<keyof PackLabel, z.ZodType>;

export const questionFields = {
  id: index,
  digests: z.strictObject({
    text: hash,
    points: hash,
    references: hash,
    rubric: hash,
    kind: hash,
    rightOrWrong: hash,
  } satisfies Record<keyof MarkingGuide, z.ZodType>),
};

const envelope = z.looseObject({ type: z.string() });

const withStorableTexts = (_: string, value: unknown): unknown => (typeof value === 'string' ? storable(value) : value);

export function fileNameFor(
  kind: Kind,
  { assignmentName, marker }: Pick<PackLabel, 'assignmentName' | 'marker'>,
): string {
  return `${safePart(assignmentName)} ${KINDS[kind].between} ${safePart(marker)}.${KINDS[kind].extension}`;
}

/** The checksum is of the values and not of the bytes, so it survives a mail program that changes the line endings. */
export function encodeTeamFile(kind: Kind, content: object): Buffer<ArrayBuffer> {
  const checksum = sha256Of(JSON.stringify(content, withStorableTexts));
  const bytes = Buffer.from(
    `${JSON.stringify({ type: KINDS[kind].type, format: FORMAT, checksum, content }, withStorableTexts, 1)}\n`,
  );
  if (bytes.length > MOST_MEGABYTES * 1e6)
    throw new Refusal(`The file would have more than ${MOST_MEGABYTES} MB. Hand the work out in smaller packs.`);
  return bytes;
}

function checkSize(kind: Kind, name: string, size: number): void {
  if (size > MOST_MEGABYTES * 1e6)
    throw new Refusal(`${name} is too large to be ${KINDS[kind].noun}, which has at most ${MOST_MEGABYTES} MB.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, withStorableTexts);
  } catch {
    return undefined;
  }
}

/** @param name Of the file, for messages. */
export function decodeTeamFile<Content>(
  kind: Kind,
  schema: z.ZodType<Content>,
  bytes: Uint8Array,
  name: string,
): Content {
  const { type, noun, remedy } = KINDS[kind];
  const damaged = (fault: string): Refusal => new Refusal(`${name} is damaged: ${fault}. ${remedy}`);
  checkSize(kind, name, bytes.length);
  if (bytes.length === 0) throw new Refusal(`${name} is empty. ${remedy}`);
  const text = decodeWhole(bytes);
  const { data: file } = envelope.safeParse(parseJson(text));
  const found = Object.values(KINDS).find((each) =>
    file ? file.type === each.type : text.slice(0, 200).includes(each.type),
  );
  if (!found) throw new Refusal(`${name} is not ${noun}. Tracemark saves those as .${KINDS[kind].extension} files.`);
  if (found.type !== type) throw new Refusal(`${name} is ${found.noun}, not ${noun}. ${found.use}`);
  const format = file?.format ?? Number(/"format":\s*(\d+)/.exec(text.slice(0, 200))?.[1]);
  if (typeof format === 'number' && format > FORMAT)
    throw new Refusal(`${name} was saved by a newer Tracemark, in format ${format}. Update Tracemark to open it.`);
  if (!file) throw damaged('it is cut short, or parts of it are garbled');
  if (format !== FORMAT || file.checksum !== sha256Of(JSON.stringify(file.content ?? null)))
    throw damaged('it has been changed since it was saved');
  const { data, error } = schema.safeParse(file.content, { error: plainIssue });
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw damaged(`${path.length > 0 ? `"${path.join('.')}" ` : 'it '}${message.replace(/\.$/, '')}`);
}

/** A file that is too large is refused unread. */
export async function bytesOfTeamFile(kind: Kind, path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) throw new Refusal(`${basename(path)} cannot be found. Open it again.`);
  checkSize(kind, basename(path), found.size);
  return readFile(path);
}
