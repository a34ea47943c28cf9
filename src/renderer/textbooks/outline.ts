import type { TextbookParagraph } from '../../api/types';

export interface Section {
  /** Its place among all sections, which no edit changes. */
  key: number;
  title: string;
  /** Its paragraphs, with those of its children, run from `start` up to `end`. */
  start: number;
  end: number;
  excluded: number;
  children: Section[];
}

interface Outline {
  chapters: Section[];
  /** By key. */
  sections: Section[];
}

const NO_HEADING = ['Without a heading'];

export function outlineOf(paragraphs: readonly TextbookParagraph[]): Outline {
  const outline: Outline = { chapters: [], sections: [] };
  const open: Section[] = [];
  paragraphs.forEach(({ headings, excluded }, index) => {
    const titles = headings.length > 0 ? headings : NO_HEADING;
    const differs = open.findIndex(({ title }, depth) => title !== titles[depth]);
    if (differs >= 0) open.length = differs;
    for (const title of titles.slice(open.length)) {
      const section = { key: outline.sections.length, title, start: index, end: index, excluded: 0, children: [] };
      (open.at(-1)?.children ?? outline.chapters).push(section);
      outline.sections.push(section);
      open.push(section);
    }
    for (const section of open) {
      section.end++;
      section.excluded += Number(excluded);
    }
  });
  return outline;
}

export const headingPath = (paragraph: TextbookParagraph): string => paragraph.headings.join(' › ');
