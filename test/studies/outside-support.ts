import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { temporaryFolder } from '../support/temporary-folder';

export type Line = Record<string, string>;

export const parseCsv = (csv: Iterable<string>) =>
  Papa.parse<Line>([...csv].join(''), { header: true, skipEmptyLines: true }).data;

export const scoredIn = (lines: Line[], part = 'test') =>
  lines.filter((line) => line.scored === '1' && line.part === part);

/** Better than chance, and the same for a row whichever file it is in. */
export const guess = ({ id, correct, step }: Line): Line => ({
  id,
  predicted: String((1 + 2 * Number(correct) + (Number(step) % 5)) / 8),
});

export function saved(content: Line[] | string | Uint8Array, name = 'mine.csv', folder = temporaryFolder()) {
  writeFileSync(join(folder, name), Array.isArray(content) ? Papa.unparse(content) : content);
  return join(folder, name);
}
