import { ownMarksOf } from '../../classroom/export/own-marks';
import { trainingLogOf } from '../../classroom/mastery/training-log';
import { NameFinder } from '../../classroom/privacy/name-finder';
import { withoutStudentNames } from '../../classroom/privacy/stand-ins';
import type { ClassRecord } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import type { MarkedAnswer, Question } from '../../grading/types';
import type { ImportedLog } from '../../tracing/import/types';
import { countLog } from '../../tracing/log';
import { reportOn } from '../answer-sets/tasks';
import type { AnswerSetReport } from '../answer-sets/types';

const PARTLY_RIGHT = { wrong: 'wrong', right: 'right', 'half-the-points': 'right if it earns half the points' };

export function logOfClass(record: ClassRecord): ImportedLog {
  const log = trainingLogOf(record);
  const notes = [
    `These are the class's marks on questions with skills, as they were when this copy was made. A partly right answer counts as ${PARTLY_RIGHT[record.partialCredit]}.`,
    'Students have codes in place of their names, here and in saved models, predictions and studies. Model mastery looks the names up in the class.',
  ];
  const counts = countLog(log);
  const format = { format: 'class', formatTitle: 'A class’s marks' };
  return { log, report: { ...format, rowsRead: counts.interactions, counts, changes: [], notes } };
}

export function answersOfClass(record: ClassRecord): { answers: MarkedAnswer[]; report: AnswerSetReport } {
  const marks = ownMarksOf(record);
  if (marks.length === 0) {
    throw new Refusal(
      `"${record.name}" has no marks of your own on a question with a reference. Mark some answers first.`,
    );
  }
  const finder = new NameFinder(record);
  const mask = (text: string): string => withoutStudentNames(finder, text);
  const questions = new Map<Question, Question>();
  for (const question of new Set(marks.map(({ question }) => question))) {
    questions.set(question, { ...question, text: mask(question.text), references: question.references.map(mask) });
  }
  const answers = marks.map(({ question, text, mark, domain }) => ({
    question: questions.get(question) as Question,
    text: mask(text),
    mark,
    domain,
  }));
  const notes = [
    'Accepted suggestions, blanks, and questions with no reference were left out.',
    'Students’ names in the texts are masked.',
  ];
  const origin = { classId: record.id, studentIds: [...new Set(marks.map(({ studentId }) => studentId))] };
  return { answers, report: { ...reportOn({ answers, notes }), origin } };
}
