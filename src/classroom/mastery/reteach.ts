import { groupBy } from '../../common/group-by';
import { mean } from '../../statistics/summary';
import type { Passage } from '../review/types';
import { isInSection, type SectionFilter } from '../sections';
import { masteryOf } from './class-mastery';
import { basisOf } from './basis';
import type { ClassInteraction } from './interactions';
import { missedQuestions } from './missed-questions';
import { ANSWERS_TO_TELL, isStuck, tallyAnswers } from './stuck';
import { textbookPartsFor } from './textbook-parts';
import type { TracedClass } from './trace-class';
import type { ClassRow, Reteach, SectionMastery, SkillResult } from './types';

/** As many as a lesson can hold. */
const MAX_SKILLS = 3;
/** A skill is not worth the whole class's time once its mean chance reaches this. */
const MASTERED_CHANCE = 0.8;

function resultOn(
  column: number,
  rows: ClassRow[],
  interactions: ClassInteraction[],
): Omit<SkillResult, 'skill' | 'bySection'> {
  const byStudent = groupBy(interactions, ({ studentId }) => studentId);
  const responsesOf = (studentId: number): ClassInteraction[] => byStudent.get(studentId) ?? [];
  const practised = rows.filter(({ attempts }) => attempts[column] > 0);
  return {
    chance: mean(practised.map(({ chances }) => chances[column])),
    students: practised.length,
    ...tallyAnswers(interactions),
    questionCount: new Set(interactions.map(({ questionId }) => questionId)).size,
    tooEarly: practised.filter(({ attempts }) => attempts[column] < ANSWERS_TO_TELL).length,
    stuck: practised
      .filter(({ studentId }) => isStuck(responsesOf(studentId)))
      .sort((a, b) => a.chances[column] - b.chances[column])
      .map(({ index, student, studentId }) => ({ index, student, studentId, ...tallyAnswers(responsesOf(studentId)) })),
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
  const { record } = traced;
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
    .filter(({ students }) => students > 0)
    .sort((a, b) => a.chance - b.chance);
  const weakest = results
    .filter(({ chance, partial, wrong }) => chance < MASTERED_CHANCE && partial + wrong > 0)
    .slice(0, MAX_SKILLS);
  return {
    ...basisOf(traced, interactions, (id) => ids.has(id)),
    section,
    students: record.students.map(({ section }) => ({ section })),
    hasTextbook: paragraphs.length > 0,
    answersToTell: ANSWERS_TO_TELL,
    skills: weakest.map((result) => {
      const questions = missedQuestions(record, interactionsOn(result.skill));
      return { ...result, questions, textbookParts: textbookPartsFor(result.skill, questions, paragraphs) };
    }),
    otherSkills: results.filter((result) => !weakest.includes(result)),
  };
}
