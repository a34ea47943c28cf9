// Rows that have no response yet. They are sorted with their students' responses, and then taken out.
import type { Draft } from './draft';
import { UNANSWERED } from './draft-rows';
import { simultaneousRows } from './sequences';
import type { AskedQuestion } from './types';

/**
 * The questions among the sorted sequences, in the order of their files and lines.
 * @param keys What the sequences were sorted by.
 * @param isInLog Whether a response has a row of its own in the log.
 */
export function questionsAsked(
  draft: Draft,
  sequences: Uint32Array[],
  keys: Float64Array[],
  isInLog: (row: number) => boolean,
): AskedQuestion[] {
  const { rows } = draft;
  const isAsked = (row: number): boolean => rows.correct[row] === UNANSWERED;
  const hasKey = (row: number): boolean => keys.some((key) => !Number.isNaN(key[row]));
  const skillsIn = (row: number): string[] => draft.skillsOf(draft.skillCells.list[rows.skill[row]]);
  const questions = new Map<number, AskedQuestion>();

  for (const [student, sequence] of sequences.entries()) {
    const responses = sequence.filter((row) => !isAsked(row) && isInLog(row));
    const isSorted = responses.some(hasKey);
    let step = 0;
    for (const row of sequence) {
      if (row === responses[step]) step++;
      if (!isAsked(row)) continue;
      questions.set(row, {
        student,
        // Among dated responses, a question without a date is about now, wherever its line is.
        step: isSorted && !hasKey(row) ? responses.length : step,
        skills: skillsIn(row),
        item: draft.items.list[rows.item[row]],
        time: rows.time[row],
        file: draft.files[draft.files.findLastIndex(({ firstRow }) => firstRow <= row)].name,
        line: rows.line[row],
      });
    }
    // An item that is listed once for each of its skills is one question, though each line gets its answer.
    for (const copies of simultaneousRows(sequence.filter(isAsked), rows)) {
      const asked = copies.flatMap((row) => questions.get(row) ?? []);
      if (asked[0].item === '') continue;
      const skills = [...new Set(copies.flatMap(skillsIn))];
      for (const question of asked) question.skills = skills;
    }
  }
  return [...questions].sort(([a], [b]) => a - b).map(([, question]) => question);
}
