import type { FittedParameters } from '../../mastery-types';
import type { Vocabulary } from '../../vocabulary';
import { singleSkillsOf } from '../single-skills';

type ParameterColumn = FittedParameters['columns'][number] & { of(skill: number): number };

export const KNOWLEDGE_COLUMNS = {
  known: { name: 'Known at first', meaning: 'The chance of knowing the skill before any practice.' },
  learn: { name: 'Learn', meaning: 'The chance of coming to know it at each response.' },
  guess: { name: 'Guess', meaning: 'The chance of a right answer without knowing it.' },
  slip: { name: 'Slip', meaning: 'The chance of a wrong answer despite knowing it.' },
};

/** A row for each skill that the model knows, the most practised first. */
export function parameterTable(
  vocabulary: Vocabulary,
  columns: ParameterColumn[],
  shared: FittedParameters['shared'] = [],
): FittedParameters {
  const rows = singleSkillsOf(vocabulary).names.map((skill, index) => ({
    skill,
    values: columns.map(({ of }) => of(index)),
  }));
  return { columns: columns.map(({ name, meaning }) => ({ name, meaning })), rows: rows.slice(1), shared };
}
