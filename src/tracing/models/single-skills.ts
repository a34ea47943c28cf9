// A model's skill tokens stand for combinations of skills. This lists the single skills in them.
import type { Vocabulary } from '../vocabulary';

interface SingleSkills {
  /** The first stands for every unknown skill. */
  names: string[];
  /** For each skill token, its indices into `names`. */
  sets: number[][];
}

export function singleSkillsOf({ skillSets }: Vocabulary): SingleSkills {
  const known = [...new Set(skillSets.flatMap(({ skills }) => skills))];
  const indices = new Map(known.map((name, index) => [name, index + 1]));
  return {
    names: ['', ...known],
    sets: [[0], ...skillSets.map(({ skills }) => skills.map((name) => indices.get(name) as number))],
  };
}
