// Compares a class's sections on one assignment.
import { maximaOf, type StudentResult } from '../export/results';
import type { MarkBook } from '../export/types';
import { isInSection, notSittingAssignment, sectionGroups } from '../sections';
import { meanPointsOf } from './enough';
import { itemsOf } from './items';
import { meanTotalOf } from './totals';
import type { SectionMeans } from './types';

/** Empty unless the whole class is asked for, and two sections sat it. */
export function meansBySection(book: MarkBook, results: readonly StudentResult[]): SectionMeans {
  const { sections: away } = notSittingAssignment(book.students, book.assignment.answers);
  const sections = sectionGroups(book.students).filter((section) => !away.includes(section));
  if (sections.length < 2 || book.section !== undefined) return { sections: [], rows: [] };
  const groups = sections.map((section) => results.filter(({ student }) => isInSection(student, section)));
  const itemsByGroup = groups.map((members) => itemsOf(book, members));

  const questions = itemsByGroup[0].flatMap(({ question, title, text, outOf }, place) => {
    const means = itemsByGroup.map((items) => meanPointsOf(items[place].responses));
    return question?.voided ? [] : { title, text, outOf, means };
  });
  const [outOf = null] = maximaOf(results);
  const means = groups.map((members) => meanTotalOf(members, outOf));
  return { sections, rows: [...questions, { title: 'Total', text: '', outOf, means }] };
}
