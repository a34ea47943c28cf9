import { joinDateAndTime } from './date-and-time';
import type { LogFormat } from './format';
import { columnReader, columnsNamed } from './read-columns';

const withIdAndName = (...nouns: string[]): string[] => nouns.flatMap((noun) => [`${noun} id`, noun, `${noun} name`]);
const withNameAndId = (...nouns: string[]): string[] => nouns.flatMap((noun) => [noun, `${noun} name`, `${noun} id`]);

/** Best first. Students go by id, since two can share a name; skills go by name, since people read them. */
const guessColumns = columnsNamed({
  student: [...withIdAndName('student', 'user', 'learner', 'pupil'), 'anon student id', 'uid', 'email', 'name'],
  skill: [
    ...withNameAndId('skill', 'kc', 'knowledge component', 'concept', 'topic', 'standard', 'objective', 'tag'),
    ...['skills', 'skill ids', 'kcs', 'concepts', 'topics', 'tags'],
  ],
  item: [...withIdAndName('item', 'problem', 'question', 'exercise', 'task'), 'qid'],
  time: [
    ...['timestamp', 'date time', 'date and time', 'start time', 'answered at', 'submitted at', 'created at'],
    ...['date answered', 'submitted', 'date', 'time'],
  ],
  order: ['order id', 'order', 'log id', 'row id', 'interaction id', 'response id'],
  correct: [
    ...['correct', 'is correct', 'correctness', 'answered correctly', 'right', 'success', 'outcome', 'result'],
    ...['score', 'mark', 'grade', 'points', 'label', 'response'],
  ],
});

export const anyTable: LogFormat = {
  name: 'table',
  title: 'Table with one row per response',
  recognises(header) {
    const { student, skill, item, correct } = guessColumns(header);
    return student !== null && correct !== null && (skill ?? item) !== null;
  },
  guessColumns,
  read: columnReader(joinDateAndTime),
};
