import type { Domain } from '../../grading/domain';
import { answersKindOf } from '../../studies/grading/choices';
import { domainOf } from '../../studies/grading/domains';
import type { GradingStudy } from '../../studies/study';
import type { StudyFolder } from './study-folder';

/** One of a study's domains, from the study's own copy of its data. */
export async function readDomain(folder: StudyFolder, set: GradingStudy['sets'][number]): Promise<Domain> {
  const kind = answersKindOf(set);
  return domainOf({
    ...set,
    answers: set.answers && (await folder.readData(kind, set.answers.hash)),
    test: set.test && (await folder.readData(kind, set.test.hash)),
    paragraphs: set.textbook && (await folder.readData('textbook', set.textbook.hash)),
  });
}
