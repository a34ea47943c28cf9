// A subject is what a network takes a response to be about: its combination of skills, or its item.
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { setting } from '../../common/settings';
import type { Log } from '../log';
import { typicalItem, type Vocabulary } from '../vocabulary';

export const subjectSetting = setting(
  z.enum(['auto', 'skill', 'item']),
  'auto',
  'Subject',
  'What a response is said to be about. Auto takes items in a fixed course such as Statics, and skills otherwise.',
);

export type SubjectChoice = { subject: z.infer<typeof subjectSetting> };
export type SubjectOf = (skill: number, item: number) => number;

export interface Subjects {
  /** Including the unknown one. */
  count: number;
  of: SubjectOf;
  notes: string[];
}

export function checkSubject({ subject }: SubjectChoice, { items }: Pick<Log, 'items'>): void {
  if (subject === 'item' && items.length === 0)
    throw new Refusal('The subject is set to "item", but this log has no items.');
}

/** @param title Of the model, for its note. */
export function chooseSubjects(title: string, { subject }: SubjectChoice, vocabulary: Vocabulary): Subjects {
  if (subject === 'skill' || (subject === 'auto' && !vocabulary.fixedCourse)) {
    return { count: vocabulary.skillSets.length + 1, of: (skill) => skill, notes: [] };
  }
  checkSubject({ subject }, vocabulary);
  return {
    count: vocabulary.items.length + 1,
    of: (skill, item) => item || typicalItem(vocabulary, skill),
    notes:
      subject === 'auto'
        ? [`The students work through much the same items, so ${title}'s subjects are items, not skills.`]
        : [],
  };
}
