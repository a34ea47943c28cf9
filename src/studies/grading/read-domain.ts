import type { Domain } from '../../grading/domain';
import type { DataStore } from '../data-hash';
import type { GradingStudy } from '../study';
import { answersKindOf } from './choices';
import { domainOf } from './domains';

/** One of a study's domains, from the study's own copy of its data. */
export async function readDomain(folder: DataStore, set: GradingStudy['sets'][number]): Promise<Domain> {
  const kind = answersKindOf(set);
  return domainOf({
    ...set,
    answers: set.answers && (await folder.readData(kind, set.answers.hash)),
    test: set.test && (await folder.readData(kind, set.test.hash)),
    paragraphs: set.textbook && (await folder.readData('textbook', set.textbook.hash)),
  });
}
