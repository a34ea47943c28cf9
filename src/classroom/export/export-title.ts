import { sectionLabel } from '../sections';
import type { MarkBook } from './types';

/** What the name of an exported file starts with. */
export function exportTitle({ assignment, section, studentIds }: MarkBook): string {
  const part = [...(section === undefined ? [] : [sectionLabel(section)]), ...(studentIds ? ['changed'] : [])];
  return part.length === 0 ? assignment.name : `${assignment.name} (${part.join(', ')})`;
}
