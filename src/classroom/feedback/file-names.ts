// Names each student's PDF: to be handed out, or as Moodle or Canvas needs it. docs/feedback.md gives their rules.
import { basename } from 'node:path/posix';
import { englishHeaderOf } from '../../answers/english-headings';
import { moodleWorksheet } from '../../answers/layouts/moodle/worksheet';
import { Refusal } from '../../common/refusal';
import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import type { EditableCsv } from '../export/editable-csv';
import { matchRows } from '../export/match-rows';
import type { StudentResult } from '../export/results';
import type { DoubtfulRow } from './types';

/** By the student's id. A student who has none cannot be sent a file this way. */
export type FileNames = Map<number, string>;

/** With two such parts a name is within 255 bytes, and leaves room for its folder in Windows's 260 characters. */
const LONGEST_PART_BYTES = 90;
/** Marks of direction could disguise the extension. */
const UNSAFE = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** Windows takes what stands before the first dot for a device. */
const DEVICE = /^(con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *\./i;

/** A dot or a tilde at the start would hide the file. */
export function safePart(text: string): string {
  const plain = text.normalize().replace(UNSAFE, ' ').replace(/\s+/g, ' ');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_PART_BYTES));
  const trimmed = plain.slice(0, read).replace(/^[ .~]+|[ .]+$/g, '');
  return trimmed.replace(DEVICE, '$1 ') || 'Unnamed';
}

/** @param everyone The whole class, so that a name does not depend on who else gets a file. */
export function handOutNames(everyone: readonly StudentResult[]): FileNames {
  const taken = new Set<string>();
  return new Map(
    everyone.map(({ student, name }) => {
      let unique = safePart(name);
      // Windows and macOS do not tell capitals from small letters.
      for (let copy = 2; taken.has(unique.toUpperCase()); copy++) unique = `${safePart(name)} (${copy})`;
      taken.add(unique.toUpperCase());
      return [student.id, `${unique} - feedback.pdf`];
    }),
  );
}

/** Both systems split a name at its underscores, and Canvas gives a meaning to a number or "anon" in front. */
const lmsLabel = (name: string): string => safePart(name.replaceAll('_', ' ')).replace(/^(?:\d+|anon)$/, 'Student $&');

/** The number in "Participant 9307" belongs to one assignment, so only its worksheet has it. */
export function moodleNames(
  { name: fileName, rows: [header = { line: 1, cells: [] }, ...rows] }: Pick<EditableCsv, 'name' | 'rows'>,
  everyone: StudentResult[],
  chosen: Record<number, number | null>,
): { names: FileNames; doubtful: DoubtfulRow[] } {
  const cells = englishHeaderOf(header.cells, rows);
  const identifier = findColumn(cells, 'identifier');
  if (!moodleWorksheet.recognises(cells) || identifier === null) {
    throw new Refusal(`${fileName} is not a Moodle grading worksheet. Choose the CSV file as it was downloaded.`);
  }
  if (findColumn(cells, 'group') !== null) {
    throw new Refusal(
      `${fileName} is of an assignment that is handed in by groups, where Moodle gives a file to the whole group. Hand the PDFs out by name.`,
    );
  }
  const { attempts } = moodleWorksheet.read({
    name: fileName,
    header: { ...header, cells },
    rows,
    sheets: [],
    notes: [],
  });
  const participants = rows.map((row) => /\d+$/.exec(cellAt(row.cells, identifier).trim())?.[0]);
  const names: FileNames = new Map();
  const doubtful: DoubtfulRow[] = [];
  for (const [place, { result, doubt }] of matchRows(attempts, everyone, chosen).entries()) {
    const { line, identity } = attempts[place];
    const participant = participants[place];
    if (!participant) continue;
    if (participants.indexOf(participant) !== place) {
      throw new Refusal(
        `Line ${line} of ${fileName} repeats participant ${participant}. Download the worksheet again.`,
      );
    }
    if (result)
      names.set(result.student.id, `${lmsLabel(result.name)}_${participant}_assignsubmission_file_feedback.pdf`);
    const candidates = everyone
      .filter(({ student }) => doubt?.candidates.includes(student.id))
      .map(({ student: { id }, name }) => ({ id, name }));
    if (doubt && candidates.length > 0) doubtful.push({ line, name: identity.name, reason: doubt.reason, candidates });
  }
  return { names, doubtful };
}

/**
 * Canvas takes a file only in reply to one that the student uploaded, and shows it under that file's name. So only a
 * student who uploaded a PDF can be sent one that opens.
 *
 * @param entries The names in the zip of submissions that Canvas gave.
 */
export function canvasNames(fileName: string, entries: readonly string[], everyone: StudentResult[]): FileNames {
  const uploads = entries.flatMap((entry) => {
    const parts = basename(entry).split('_');
    const [userId, attachmentId] = parts.filter((part) => /^\d+$/.test(part));
    return attachmentId && /\.pdf$/i.test(entry) && parts[0] !== 'anon' ? { userId, attachmentId } : [];
  });
  if (uploads.length === 0) {
    throw new Refusal(
      `${fileName} has no PDF that is named after its student, as those of Download Submissions in Canvas are. Canvas cannot take feedback files for quizzes or typed answers, so hand the PDFs out by name.`,
    );
  }
  return new Map(
    uploads.flatMap(({ userId, attachmentId }): [number, string][] => {
      const [owner, ...others] = everyone.filter(({ student }) => student.canvasId === userId);
      if (!owner || others.length > 0) return [];
      return [[owner.student.id, `${lmsLabel(owner.name)}_${userId}_${attachmentId}_feedback.pdf`]];
    }),
  );
}
