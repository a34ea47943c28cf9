import type { Passage } from '../../classroom/review/types';
import type { Workspace } from '../../workspace/workspace';
import { textbooksIn } from '../textbooks/store';
import { classesIn } from './store';

/** The paragraphs of a class's textbooks, without those that were excluded. A deleted textbook is passed over. */
export function classPassages(workspace: Workspace, classId: string): Passage[] {
  const classes = classesIn(workspace);
  const textbooks = textbooksIn(workspace);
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
