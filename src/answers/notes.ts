// Words the notes that tell the user which rows were left out or changed.
import { groupBy } from '../common/group-by';
import { countOf } from '../common/wording';

const LINES_SHOWN = 10;

export interface Place {
  file: string;
  line: number;
}

export const lineOf = ({ file, line }: Place): string => `line ${line} of ${file}`;

/** One note for each file, such as "2 rows of quiz.csv (lines 3, 8): left out, because …". */
export function notesOn(places: Place[], what: string): string[] {
  return [...groupBy(places, ({ file }) => file)].map(([name, own]) => {
    const lines = own.map(({ line }) => line);
    const shown = lines.slice(0, LINES_SHOWN).join(', ') + (lines.length > LINES_SHOWN ? ', …' : '');
    return `${countOf(lines.length, 'row')} of ${name} (${lines.length === 1 ? 'line' : 'lines'} ${shown}): ${what}.`;
  });
}

export function notesOnRows(file: string, rows: { line: number }[], what: string): string[] {
  const places = rows.map(({ line }) => ({ file, line }));
  return notesOn(places, what);
}
