import type { AnswerFormat } from '../format';
import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvasClassic } from './canvas/classic';
import { canvasGradebook } from './canvas/gradebook';
import { canvasNewQuizzes } from './canvas/new-quizzes';
import { editedExport } from './edited-export';
import { googleForms } from './forms/google';
import { microsoftForms } from './forms/microsoft';
import { longTable } from './long';
import { moodleResponses } from './moodle/responses';
import { moodleWorksheet } from './moodle/worksheet';
import { questionList } from './question-list';
import { wideTable } from './wide';

/** The first that recognises a file reads it. Add an LMS at the top: the plain tables below accept most files. */
export const FORMATS: AnswerFormat[] = [
  canvasClassic,
  canvasNewQuizzes,
  canvasGradebook,
  moodleResponses,
  moodleWorksheet,
  blackboard,
  brightspace,
  longTable,
  microsoftForms,
  googleForms,
  questionList,
  editedExport,
  wideTable,
];
