// What the teacher can ask to have listed, and the words for it.
import type { Mark, MarkOrigin } from '../../api/types';
import { markersOf } from '../../classroom/markers';
import type { Choice } from '../shared/choices';
import type { Answer } from './sheet.svelte';

export type Confidence = 'low' | 'middle' | 'high';

/** A part that is undefined lets every answer through. */
export interface Filter {
  text: string;
  searchIn?: 'answers' | 'students';
  mark?: Mark | 'none';
  origin?: MarkOrigin;
  /** Null is whoever keeps the workspace. */
  marker?: string | null;
  confidence?: Confidence;
  flag?: 'flagged' | 'unflagged' | 'to-check';
}

type FilterPart = Exclude<keyof Filter, 'text'>;

interface FilterField {
  part: FilterPart;
  label: string;
  choices: Choice<Filter[FilterPart]>[];
}

export const NO_FILTER: Filter = { text: '' };

const NARROWING: FilterPart[] = ['mark', 'origin', 'marker', 'confidence', 'flag'];

export const partsSetIn = (filter: Filter): FilterPart[] => NARROWING.filter((part) => filter[part] !== undefined);

export const narrows = (filter: Filter): boolean => filter.text.trim() !== '' || partsSetIn(filter).length > 0;

/** By the percentage that the screen shows. */
export function confidenceOf(fraction: number): Confidence {
  const percentage = Math.round(fraction * 100);
  return percentage < 60 ? 'low' : percentage < 80 ? 'middle' : 'high';
}

const ORIGINS: Record<MarkOrigin, string> = {
  single: 'Singly or selected',
  group: 'By group',
  sample: 'Blind',
  accepted: 'By acceptance',
  rule: 'By rule',
  lms: 'By the LMS',
  paper: 'On paper',
};

const GRADER_CONFIDENCE = { low: 'Under 60% sure', middle: '60% to 79% sure', high: '80% sure or more' };
const RULE_CONFIDENCE = { low: 'The rule cannot tell', high: 'The rule can tell' };

function field(part: FilterPart, label: string, words: Record<string, string>, any = 'Any'): FilterField {
  const choices = Object.entries(words).map(([value, label]) => ({ value, label }));
  return { part, label, choices: [{ value: undefined, label: any }, ...choices] };
}

/** A filter goes with the teacher from question to question, so what it has chosen is always among the choices. */
export function filterFields(filter: Filter, answers: readonly Answer[], isClosed: boolean): FilterField[] {
  const markers = new Set([...answers.flatMap(({ marking }) => markersOf(marking.given)), filter.marker]);
  const names = [...markers].filter((name) => typeof name === 'string').sort((a, b) => a.localeCompare(b));
  const ruleConfidence = { ...(filter.confidence === 'middle' && GRADER_CONFIDENCE), ...RULE_CONFIDENCE };
  return [
    field('mark', 'Mark', { none: 'Not marked', correct: 'Correct', partial: 'Partial', incorrect: 'Incorrect' }),
    field('origin', 'How it was given', ORIGINS),
    {
      part: 'marker',
      label: 'Marker',
      choices: [
        { value: undefined, label: 'Anyone' },
        { value: null, label: 'You' },
        ...names.map((name) => ({ value: name, label: name })),
      ],
    },
    field('confidence', 'Confidence', isClosed ? ruleConfidence : GRADER_CONFIDENCE),
    field('flag', 'Flag', { flagged: 'Flagged', unflagged: 'Not flagged', 'to-check': 'Marks to check' }),
    field('searchIn', 'Search in', { answers: 'Answers only', students: 'Students only' }, 'Both'),
  ];
}
