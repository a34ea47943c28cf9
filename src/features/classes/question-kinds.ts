// The kinds of question as the screens offer them, and the kind that an edit of a stored question leads to.
import {
  hasTeachersMark,
  inferredKind,
  isOpenToInference,
  statedKindOf,
  writtenTexts,
} from '../../classroom/infer-kind';
import type { ClassQuestion } from '../../classroom/types';
import { formOf, type SettingSchema } from '../../common/settings';
import { KINDS, questionKind, type QuestionKind } from '../../questions';
import type { Database } from '../../workspace/database';
import { fieldSourcesIn } from './field-sources';
import { QuizQuestions } from './quiz-questions';
import type { Classes } from './store';

/** What a screen needs to offer a kind of question. */
export interface KindInfo {
  title: string;
  settings: Record<string, SettingSchema>;
  defaults: QuestionKind;
}

export function describeKinds(): KindInfo[] {
  return KINDS.map(({ title, schema }) => {
    const settings = formOf(schema).properties;
    delete settings.name;
    return { title, settings, defaults: questionKind.parse({ name: schema.shape.name.value }) };
  });
}

/** `question` is as the edit would leave it. Null if its kind is not open to inference. */
export function kindInferredFor(database: Database, classes: Classes, question: ClassQuestion): QuestionKind | null {
  const { id, assignmentId } = question;
  const source = fieldSourcesIn(database, assignmentId)[id]?.kind;
  const answers = classes.answers(id);
  if (!isOpenToInference(question, { source, marked: answers.some(hasTeachersMark) })) return null;
  return inferredKind(question, {
    answers: writtenTexts(answers),
    isScoredByLms: new QuizQuestions(database).isAutomatic(id),
    statedKind: statedKindOf(question, source),
  }).kind;
}
