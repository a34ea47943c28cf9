import type { RowOutcome } from '../../api/types';
import { STATUS_WORDS } from '../shared/status-words';

type Look = { label: string; tone: 'neutral' | 'good' | 'warning' };

export const OUTCOME_LOOKS: Record<RowOutcome, Look> = {
  filled: { label: 'Filled in', tone: 'good' },
  same: { label: 'Already right', tone: 'neutral' },
  unmarked: { label: 'Not yet marked', tone: 'warning' },
  'points-unknown': { label: 'Some points unknown', tone: 'warning' },
  'not-asked': { label: STATUS_WORDS['not-asked'].label, tone: 'neutral' },
  'partly-absent': { label: 'Partly absent', tone: 'warning' },
  absent: { label: STATUS_WORDS.absent.label, tone: 'neutral' },
  kept: { label: 'Existing mark kept', tone: 'neutral' },
  excused: { label: 'Excused', tone: 'neutral' },
  voided: { label: 'Voided', tone: 'neutral' },
  'other-section': { label: 'Another section', tone: 'neutral' },
  'not-chosen': { label: 'Left as it is', tone: 'neutral' },
  'not-assigned': { label: 'Not assigned', tone: 'neutral' },
  locked: { label: 'Locked in Moodle', tone: 'warning' },
  'out-of-range': { label: 'Above the maximum', tone: 'warning' },
  'no-scale-word': { label: 'No word of the scale', tone: 'warning' },
  doubtful: { label: 'Who is this?', tone: 'warning' },
  unknown: { label: 'Not in this class', tone: 'neutral' },
};

/** A list in which a name that is written from right to left keeps its place. */
export const listOfNames = (people: { name: string }[]): string =>
  people.map(({ name }) => `\u2068${name}\u2069`).join('; ');
