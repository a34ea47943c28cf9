import type * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../../../engine/program';
import type { Vocabulary } from '../../vocabulary';
import { chooseSubjects, type Subjects } from '../subjects';

/** What a network that needs both questions and skills takes as its questions. */
export interface Questions {
  /** Combinations of skills. */
  subjects: Subjects;
  /** Including the unknown one. */
  count: number;
  asked(batch: Tensors): tf.Tensor;
  previous(batch: Tensors): tf.Tensor;
}

/** @param title Of the model, for its note. */
export function questionsOf(title: string, vocabulary: Vocabulary): Questions {
  const subjects = chooseSubjects(title, { subject: 'skill' }, vocabulary);
  if (vocabulary.items.length > 0) {
    return {
      subjects,
      count: vocabulary.items.length + 1,
      asked: ({ item }) => item,
      previous: ({ previousItem }) => previousItem,
    };
  }
  return {
    subjects: { ...subjects, notes: [`This log has no items, so ${title} took its skills as its questions.`] },
    count: subjects.count,
    asked: ({ subject }) => subject,
    previous: ({ previousSubject }) => previousSubject,
  };
}
