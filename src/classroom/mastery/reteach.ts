import { groupBy } from '../../common/group-by';
import { mean } from '../../statistics/summary';
import type { Passage } from '../review/types';
import { isInSection, type SectionFilter } from '../sections';
import { masteryOf } from './class-mastery';
import { basisOf } from './basis';
import type { ClassInteraction } from './interactions';
import { missedQuestions } from './missed-questions';
import { textbookPartsFor } from './textbook-parts';
import type { TracedClass } from './trace-class';
import type { ClassRow, Reteach, SectionMastery, SkillResult } from './types';

/** As many as a lesson can hold. */
const MAX_SKILLS = 3;
/** A skill is not worth the whole class's time once its mean chance reaches this. */
const MASTERED_CHANCE = 0.8;
const RECENT_ANSWERS = 3;

/** The latest answer was wrong, and so were most of the last three. It needs no model, so a teacher can check it. */
function isStuck(responses: readonly ClassInteraction[]): boolean {
  const recent = responses.slice(-RECENT_ANSWERS).map(({ correct }) => correct);
  return recent.at(-1) === 0 && mean(recent) < 0.5;
}

function resultOn(
  column: number,
  rows: ClassRow[],
  interactions: ClassInteraction[],
): Omit<SkillResult, 'skill' | 'bySection'> {
  const byStudent = groupBy(interactions, ({ studentId }) => studentId);
  const practised = rows.filter(({ attempts }) => attempts[column] > 0);
  return {
    chance: mean(practised.map(({ chances }) => chances[column])),
    students: practised.length,
    right: interactions.filter(({ correct }) => correct).length,
    responses: interactions.length,
    stuck: practised
      .filter(({ studentId }) => isStuck(byStudent.get(studentId) ?? []))
      .sort((a, b) => a.chances[column] - b.chances[column])
      .map(({ index, student, studentId, right, attempts }) => ({
        index,
        student,
        studentId,
        right: right[column],
        attempts: attempts[column],
      })),
  };
}

function weakestFirst(sections: SectionMastery[], column: number): SkillResult['bySection'] {
  return sections
    .flatMap(({ section, skills }) => {
      const { chance } = skills[column];
      return chance === null ? [] : { section, chance };
    })
    .sort((a, b) => a.chance - b.chance);
}

/** A note for the next lesson, with the whole class or one section. `paragraphs` are those of the class's textbooks. */
export function reteachOf(traced: TracedClass, paragraphs: readonly Passage[], section?: SectionFilter): Reteach {
  const { record, method } = traced;
  const { skills, rows: everyone, bySection } = masteryOf(traced);
  const rows = everyone.filter((row) => isInSection(row, section));
  const ids = new Set(rows.map(({ studentId }) => studentId));
  const interactions = traced.interactions.filter(({ studentId }) => ids.has(studentId));
  const compared = section === undefined ? bySection : [];
  const interactionsOn = (skill: string): ClassInteraction[] =>
    interactions.filter(({ skills }) => skills.includes(skill));
  const results = skills
    .map((skill, column) => ({
      skill,
      ...resultOn(column, rows, interactionsOn(skill)),
      bySection: weakestFirst(compared, column),
    }))
    .filter(({ responses }) => responses > 0)
    .sort((a, b) => a.chance - b.chance);
  const weakest = results
    .filter(({ chance, right, responses }) => chance < MASTERED_CHANCE && right < responses)
    .slice(0, MAX_SKILLS);
  return {
    ...basisOf(record, interactions, method, (id) => ids.has(id)),
    section,
    students: record.students.map(({ section }) => ({ section })),
    hasTextbook: paragraphs.length > 0,
    skills: weakest.map((result) => {
      const questions = missedQuestions(record, interactionsOn(result.skill));
      return { ...result, questions, textbookParts: textbookPartsFor(result.skill, questions, paragraphs) };
    }),
    otherSkills: results.filter((result) => !weakest.includes(result)),
  };
}
