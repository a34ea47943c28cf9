import type { Passage } from '../classroom/review/types';
import type { Workspace } from '../workspace/workspace';

/** The paragraphs of a class's textbooks, without those that were excluded. A deleted textbook is passed over. */
export function classPassages({ classes, textbooks }: Workspace, classId: string): Passage[] {
  const { textbookIds } = classes.get(classId);
  return textbooks
    .list()
    .filter(({ id }) => textbookIds.includes(id))
    .flatMap(({ id, name }) =>
      textbooks
        .get(id)
        .paragraphs.filter(({ excluded }) => !excluded)
        .map(({ heading, headings, page, text }) => ({ heading, headings, page, text, textbook: name })),
    );
}
