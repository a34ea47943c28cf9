// Compares a class's sections. One model is fitted to the whole class, so these are means of the students' own figures.
import { mean } from '../../statistics/summary';
import { isInSection, sectionGroups } from '../sections';
import type { ClassRow, SectionMastery } from './types';

/** Empty for a class that is not divided. A student who has not answered on a skill is not in its mean. */
export function masteryBySection(rows: readonly ClassRow[], skills: readonly string[]): SectionMastery[] {
  return sectionGroups(rows).map((section) => {
    const members = rows.filter((row) => isInSection(row, section));
    return {
      section,
      skills: skills.map((_, column) => {
        const chances = members.filter(({ attempts }) => attempts[column] > 0).map(({ chances }) => chances[column]);
        return { chance: chances.length > 0 ? mean(chances) : null, students: chances.length };
      }),
    };
  });
}
