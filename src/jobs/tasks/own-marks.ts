import type { MarkedAnswer } from '../../grading/types';
import { writeAnswers } from '../../workspace/answer-files';
import type { AnswerSetReport } from '../../workspace/grading-types';
import { reportOn } from './marked-answers';

export async function storeOwnMarks({
  answers,
  folder,
}: {
  answers: MarkedAnswer[];
  folder: string;
}): Promise<AnswerSetReport> {
  await writeAnswers(folder, answers);
  return reportOn({ answers, notes: ['Accepted suggestions, blanks, and questions with no reference were left out.'] });
}
