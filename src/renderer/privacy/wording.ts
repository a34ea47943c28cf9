import type { Mention, Trace } from '../../api/types';

export const TRACE_WORDS: Record<Trace['kind'], string> = {
  job: 'Unfinished job',
  grader: 'Grader',
  run: 'Run',
  study: 'Study',
  'answer-set': 'Marked answers',
  dataset: 'Data set',
  backup: 'Backup',
};

export const MENTION_WORDS: Record<Mention['kind'], [one: string, several: string]> = {
  class: ['class’s name', 'classes’ names'],
  section: ['section’s name', 'sections’ names'],
  assignment: ['assignment’s name', 'assignments’ names'],
  question: ['text of a question', 'texts of questions'],
  reference: ['reference', 'references'],
  'key-point': ['key point', 'key points'],
  answer: ['classmate’s answer', 'classmates’ answers'],
  comment: ['comment', 'comments'],
  title: ['title', 'titles'],
};
