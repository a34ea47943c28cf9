// Compares a class's sections on one assignment.
import { mean } from '../../statistics/summary';
import { awaitsMark } from '../points';
import { isInSection, notSittingAssignment, sectionGroups } from '../sections';
import { maximaOf, resultsOf, scaledTotal, type StudentResult } from './results';
import type { MarkBook, MeanPoints, SectionMeans } from './types';

/** A blank has its 0 from the start, so a mean says little until most of the others are marked too. */
function meanOf(entries: { points: number | null; isWaiting: boolean }[]): MeanPoints {
  const points = entries.flatMap(({ points }) => points ?? []);
  const waiting = entries.filter(({ isWaiting }) => isWaiting).length;
  return { mean: points.length > waiting ? mean(points) : null, students: points.length, waiting };
}

/** Empty unless two sections sat it. Absent and excused students have no points, and so are in no mean. */
export function meansBySection(book: MarkBook): SectionMeans {
  const results = resultsOf(book);
  const { sections: away } = notSittingAssignment(book.students, book.assignment.answers);
  const sections = sectionGroups(book.students).filter((section) => !away.includes(section));
  if (sections.length < 2) return { sections: [], rows: [] };
  const groups = sections.map((section) => results.filter(({ student }) => isInSection(student, section)));
  const meansOf = (entryOf: (result: StudentResult) => Parameters<typeof meanOf>[0][number]): MeanPoints[] =>
    groups.map((members) => meanOf(members.map(entryOf)));

  const questions = book.assignment.questions.map((question, place) => ({
    title: `Q${place + 1}`,
    text: question.text,
    outOf: question.points,
    means: meansOf(({ answers }) => ({
      points: answers[place].points,
      isWaiting: awaitsMark(question, answers[place].answer),
    })),
  }));
  // Students who drew questions that are worth less are compared out of the same maximum.
  const [highest = null] = maximaOf(results);
  const total = meansOf((result) => ({
    points: scaledTotal(result, highest),
    isWaiting: result.standing === 'unmarked',
  }));
  return {
    sections,
    rows: [
      ...questions.filter((_, place) => !book.assignment.questions[place].voided),
      { title: 'Total', text: '', outOf: highest, means: total },
    ],
  };
}
