import type { AnswerFormat } from '../format';
import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvasClassic } from './canvas/classic';
import { canvasGradebook } from './canvas/gradebook';
import { canvasNewQuizzes } from './canvas/new-quizzes';
import { editedExport } from './edited-export';
import { googleForms } from './forms/google';
import { long } from './long';
import { microsoftForms } from './forms/microsoft';
import { moodleResponses } from './moodle/responses';
import { moodleWorksheet } from './moodle/worksheet';
import { questionList } from './question-list';
import { wide } from './wide';

/** The first that recognises a file reads it, so the more particular come first. */
export const FORMATS: AnswerFormat[] = [
  canvasClassic,
  canvasNewQuizzes,
  canvasGradebook,
  moodleResponses,
  moodleWorksheet,
  blackboard,
  brightspace,
  long,
  microsoftForms,
  googleForms,
  questionList,
  editedExport,
  wide,
];
