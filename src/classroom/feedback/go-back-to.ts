// The skills on which a student lost points, and where the textbook teaches them.
import { groupBy } from '../../common/group-by';
import type { AnswerResult } from '../export/results';
import { textbookPartsFor } from '../mastery/textbook-parts';
import type { TextbookPart } from '../mastery/types';
import { holdsWork } from '../points';
import { isSetAside } from '../policies';
import type { Passage } from '../review/types';
import type { ClassQuestion } from '../types';

const MOST_PARTS = 3;

export interface Revision {
  /** Empty for questions that have none. */
  skill: string;
  /** Such as "Q2". */
  titles: string[];
  parts: TextbookPart[];
}

/** Leaving out a bonus question costs nothing, and an absent student has shown nothing. */
function lostPoints({ question, answer, points }: AnswerResult): boolean {
  if (points === null || isSetAside(question, answer) || answer.status === 'absent') return false;
  return points < question.points && (!question.bonus || holdsWork(answer.status));
}

/** The textbook is searched once for each question, however many students ask. */
export function revisionFinder(paragraphs: readonly Passage[]): (answers: AnswerResult[]) => Revision[] {
  const found = new Map<string, TextbookPart[]>();

  function partsFor(skill: string, { id, text, references: [reference = ''] }: ClassQuestion): TextbookPart[] {
    const key = `${id} ${skill}`;
    if (!found.has(key)) found.set(key, textbookPartsFor(skill, [{ text, reference }], paragraphs));
    return found.get(key) as TextbookPart[];
  }

  function revisionOf(skill: string, answers: AnswerResult[]): Revision {
    const byQuestion = answers.map(({ question }) => partsFor(skill, question));
    const bestFirst = [...byQuestion.flatMap((parts) => parts.slice(0, 1)), ...byQuestion.flat()];
    const parts = [...groupBy(bestFirst, ({ textbook, headings }) => JSON.stringify([textbook, headings])).values()]
      .slice(0, MOST_PARTS)
      .map((same) => ({ ...same[0], pages: [...new Set(same.flatMap(({ pages }) => pages))].sort((a, b) => a - b) }));
    return { skill, titles: answers.map(({ title }) => title), parts };
  }

  return (answers) => {
    const missed = answers.filter(lostPoints);
    const skills = new Set(missed.flatMap(({ question }) => question.skills));
    const withSkill = (skill: string): AnswerResult[] =>
      missed.filter(({ question }) => question.skills.includes(skill));
    const withNone = missed.filter(({ question }) => question.skills.length === 0);
    return [
      ...[...skills].map((skill) => revisionOf(skill, withSkill(skill))),
      ...withNone.map((answer) => revisionOf('', [answer])).filter(({ parts }) => parts.length > 0),
    ];
  };
}
