import { basename } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { readStart } from '../../tables/bytes';
import type { Row } from '../../tables/table';
import { decodeWhole } from '../../tables/text';
import { type Draft, splitSkills } from '../import/draft';
import { fileStemOf, findCompanion } from './file-names';
import type { LogFile, LogFormat } from './format';

const SKILL_NAMES = 'skill.json';
const LARGEST_SKILL_LIST = 20e6;
const skillIdsByName = z.record(z.string(), z.union([z.number(), z.string()]));

/** Each student is a block of lines: a heading, the items (only in blocks of four), the skills and the responses. */
export const ghosh: LogFormat = {
  name: 'ghosh',
  title: 'Three or four lines per student',
  companion: SKILL_NAMES,
  keepsEveryRow: true,
  recognises: (header, following) => layoutOf([header, ...following]) !== null,
  async read(files, draft, companions) {
    const taken = new Set<string>();
    for await (const file of files) await readBlocks(file, draft, taken);
    const namesPath = findCompanion(SKILL_NAMES, companions);
    if (namesPath) await nameSkills(draft, namesPath);
    return namesPath ? [namesPath] : [];
  },
};

interface Layout {
  linesPerStudent: number;
  /** Whether a heading ends with the number of responses, as in the classic files, or with the student's id. */
  headingHasCount: boolean;
}

/** Trailing commas, or a spreadsheet's padding, are not values. */
function valuesOf(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

function isHeading(values: string[]): boolean {
  return values.length <= 2 && /^\s*\d+\s*$/.test(values[values.length - 1]);
}

/** The size of block that explains more of the first lines. The first block need not be whole to be recognised. */
function layoutOf(head: string[][]): Layout | null {
  const lines = head.map(valuesOf);
  if (!isHeading(lines[0])) return null;
  const [best] = [3, 4]
    .map((size) => ({ size, blocks: leadingBlocks(lines, size) }))
    .sort((a, b) => b.size * b.blocks.length - a.size * a.blocks.length);
  if (best.blocks.length === 0) return null;
  const counting = best.blocks.filter(([heading, list]) => Number(heading.at(-1)) === list.length);
  return { linesPerStudent: best.size, headingHasCount: counting.length > best.blocks.length / 2 };
}

function leadingBlocks(lines: string[][], size: number): string[][][] {
  const blocks: string[][][] = [];
  for (let start = 0; start + size <= lines.length; start += size) {
    const block = lines.slice(start, start + size);
    const responses = block[size - 1];
    if (!isHeading(block[0]) || !responses.every((cell) => Math.abs(Number(cell)) <= 1)) break;
    const even = block.slice(1).every((list) => list.length === responses.length);
    if (even || start === 0) blocks.push(block);
    if (!even) break;
  }
  return blocks;
}

async function readBlocks(file: LogFile, draft: Draft, taken: Set<string>): Promise<void> {
  const { linesPerStudent, headingHasCount } = layoutOf(file.head.map(({ cells }) => cells)) as Layout;
  let block: Row[] = [file.head[0]];
  let position = 0;
  let renamed = 0;
  for await (const batch of file.rows) {
    for (const row of batch) {
      if (block.push(row) < linesPerStudent) continue;
      const [heading, ...lists] = checkBlock(block, headingHasCount, file.name);
      position++;
      const id = heading.at(headingHasCount ? -2 : -1)?.trim() ?? `${fileStemOf(file.path)}-${position}`;
      let student = id;
      for (let copy = 2; taken.has(student); copy++) student = `${id} (${copy})`;
      taken.add(structuredClone(student));
      if (student !== id) renamed++;

      const [responses, skills, items] = lists.reverse();
      responses.forEach((correct, step) =>
        draft.add({ student, skill: skills[step], item: items?.[step] ?? '', time: '', order: '', correct }, row.line),
      );
      block = [];
    }
  }
  if (block.length > 0) {
    throw new Refusal(
      `${file.name} ends in the middle of the student on line ${block[0].line}, who needs ${linesPerStudent} lines.`,
    );
  }
  if (renamed > 0) {
    draft.notes.add(
      `${countOf(renamed, 'student')} in ${file.name} had an id already in use. They are kept apart, with a number in brackets.`,
    );
  }
}

function checkBlock(block: Row[], headingHasCount: boolean, name: string): string[][] {
  const lines = block.map(({ cells }) => valuesOf(cells));
  const [heading, firstList] = lines;
  if (!isHeading(heading)) {
    throw new Refusal(
      `Line ${block[0].line} of ${name} should start a student, with an id or a count. Is a line missing?`,
    );
  }
  const uneven = lines.findIndex((list, index) => index > 0 && list.length !== firstList.length);
  if (uneven >= 0) {
    throw new Refusal(
      `Line ${block[uneven].line} of ${name} has ${countOf(lines[uneven].length, 'value')}, but line ${block[1].line} has ${firstList.length}. A student's lists must be equally long.`,
    );
  }
  if (headingHasCount && Number(heading.at(-1)) !== firstList.length) {
    throw new Refusal(
      `Line ${block[0].line} of ${name} announces ${heading.at(-1)} responses, but the student has ${firstList.length}.`,
    );
  }
  return lines;
}

async function nameSkills(draft: Draft, path: string): Promise<void> {
  const { bytes } = await readStart(path, LARGEST_SKILL_LIST);
  let ids: z.infer<typeof skillIdsByName>;
  try {
    ids = skillIdsByName.parse(JSON.parse(decodeWhole(bytes)));
  } catch {
    throw new Refusal(`${path} should be a JSON object from skill names to ids, such as {"Area": 1}.`);
  }
  const names = new Map<string, string>();
  const used = new Set<string>();
  for (const [name, id] of Object.entries(ids)) {
    const label = name.trim() || String(id);
    names.set(String(id), used.has(label) ? `${label} (${id})` : label);
    used.add(label);
  }
  draft.skillsOf = (cell) => splitSkills(cell).map((id) => names.get(id) ?? id);
  draft.notes.add(`Skills were named from ${basename(path)}.`);
}
