import { groupedBy } from '../../grading/answer-groups';

/** Places in `texts`. */
export function groupAnswers(texts: readonly string[]): number[][] {
  const plain = (place: number): string => texts[place].trim().toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
  return [...groupedBy([...texts.keys()], plain).values()];
}
