import { countOf } from '../../common/words';

const LINES_SHOWN = 10;

export interface Place {
  file: string;
  line: number;
}

/** One answer as a file gives it, before its question is looked up and its label is read. */
export interface AnswerRecord extends Place {
  student: string;
  questionId: string;
  questionText: string;
  references: string[];
  text: string;
  label: string;
  domain: string;
}

export function lineOf({ file, line }: Place): string {
  return `line ${line} of ${file}`;
}

/** One note for each file, such as "2 rows of quiz.csv (lines 3, 8): left out, because …". */
export function notesOn(places: Place[], what: string): string[] {
  return [...new Set(places.map(({ file }) => file))].map((name) => {
    const lines = places.filter(({ file }) => file === name).map(({ line }) => line);
    const shown = lines.slice(0, LINES_SHOWN).join(', ') + (lines.length > LINES_SHOWN ? ', …' : '');
    return `${countOf(lines.length, 'row')} of ${name} (${lines.length === 1 ? 'line' : 'lines'} ${shown}): ${what}.`;
  });
}

/** Nothing but spaces and characters that do not show. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Cf}]*$/u.test(text);
}

/** Texts that differ only in case, spacing or Unicode form have the same key. */
export function textKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
