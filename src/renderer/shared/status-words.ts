import type { AnswerStatus } from '../../api/types';

/** What the screens say of an answer that has no text, in the order in which the review lists such answers. */
export const STATUS_WORDS = {
  attachment: {
    label: 'Picture or file',
    heading: 'with a picture or file: for you to mark',
    explanation:
      'A picture or file was handed in, which the export leaves out. Look at it where it was handed in. S shows whose it is.',
  },
  paper: {
    label: 'On paper',
    heading: 'on paper',
    explanation: 'This was done on paper, so there is no text to show. S shows whose it is.',
  },
  blank: {
    label: 'Blank',
    heading: 'blank: 0 points',
    explanation: 'Handed in with nothing written. It earns 0 points unless you mark it.',
  },
  absent: {
    label: 'Absent',
    heading: 'absent: no points recorded',
    explanation: 'Absent: nothing was handed in, so no points are recorded.',
  },
  'not-asked': {
    label: 'Not asked',
    heading: 'not asked: no part of their total',
    explanation: 'This student was not asked this question, so it is no part of their total.',
  },
} satisfies Record<Exclude<AnswerStatus, 'answered'>, object>;

/** The answer's text, or why it has none. */
export const textOrStatus = ({ status, text }: { status: AnswerStatus; text: string }): string =>
  status === 'answered' ? text : STATUS_WORDS[status].label;
