import { countOf } from '../../common/wording';
import { hasColumns } from '../../tables/header';
import { cellAt } from '../../tables/table';
import type { Draft } from '../import/draft';
import { EARLIEST_UNIX_SECOND } from '../import/times';
import { findCompanion } from './file-names';
import type { LogFormat } from './format';
import { readQMatrix } from './q-matrix';
import { columnsNamed, readColumns } from './read-columns';

const Q_MATRIX = 'q_mat.npz';
const COLUMNS = ['user_id', 'item_id', 'timestamp', 'correct', 'skill_id'];

const guessColumns = columnsNamed({
  student: 'user_id',
  skill: 'skill_id',
  item: 'item_id',
  time: 'timestamp',
  correct: 'correct',
});

/** `skill_id` numbers a combination of skills, and q_mat.npz lists the single skills of each item. */
export const gervet: LogFormat = {
  name: 'gervet',
  title: 'Gervet et al. (2020)',
  companion: Q_MATRIX,
  keepsEveryRow: true,
  // Anyone might use these column names. Only this benchmark numbers everything and counts time from its first row.
  recognises(header, following) {
    if (header.filter((name) => name.trim() !== '').length !== COLUMNS.length) return false;
    if (!hasColumns(header, ...COLUMNS)) return false;
    const { student, skill, item, time } = guessColumns(header);
    return following.every(
      (cells) =>
        [student, skill, item, time].every((column) => /^\s*[\d.]*\s*$/.test(cellAt(cells, column))) &&
        Number(cellAt(cells, time)) < EARLIEST_UNIX_SECOND,
    );
  },
  guessColumns,
  async read(files, draft, companions) {
    let matrixPath: string | undefined;
    let columnsAsGuessed = true;
    for await (const file of files) {
      matrixPath ??= findCompanion(Q_MATRIX, companions, file.path, ['.']);
      const { skill, item } = guessColumns(file.head[0].cells);
      columnsAsGuessed &&= file.columns.skill === skill && file.columns.item === item;
      await readColumns(file, draft);
    }
    if (!columnsAsGuessed) return [];
    if (matrixPath) splitCombinations(draft, await readQMatrix(matrixPath), matrixPath);
    else draft.notes.add('There is no q_mat.npz beside the log, so each combination of skills counts as one skill.');
    return matrixPath ? [matrixPath] : [];
  },
};

function splitCombinations(draft: Draft, matrix: number[][], matrixPath: string): void {
  const { rows, skillCells, items, notes } = draft;
  const skillsOfItem = items.list.map((item) => (item === '' ? '' : (matrix[Number(item)]?.join() ?? '')));
  const combinations = new Map<string, string>();
  let consistent = true;
  for (let row = 0; row < rows.length && consistent; row++) {
    const id = skillCells.list[rows.skill[row]];
    const skills = skillsOfItem[rows.item[row]];
    if (skills === '') continue;
    consistent = (combinations.get(id) ?? skills) === skills;
    combinations.set(id, skills);
  }
  if (!consistent || combinations.size === 0 || new Set(combinations.values()).size < combinations.size) {
    notes.add(`${matrixPath} was not used, because its rows do not match the log's skill_id one to one.`);
    return;
  }
  notes.add(`Each skill_id was replaced by its single skills, from ${matrixPath}.`);
  const unlisted = skillsOfItem.filter((skills) => skills === '').length;
  if (unlisted > 0) {
    notes.add(
      `${countOf(unlisted, 'item has', 'items have')} no skills in the Q-matrix. Each takes those of other items with its skill_id, or else the skill "combination <skill_id>".`,
    );
  }
  draft.skillsOf = (id) => combinations.get(id)?.split(',') ?? [`combination ${id}`];
}
