import type { Bin, MarkingStanding, OptionCount, QuestionAnalysis, QuestionNote } from '../../../api/types';

export const points = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });

/** A correlation or an alpha. */
export const coefficient = (value: number): string => (Math.round(value * 100) / 100).toFixed(2).replace('-', '−');

/** Each follows a number of students. */
export const WITHOUT_TOTAL: Record<MarkingStanding, string> = {
  marked: '',
  unmarked: 'not yet fully marked',
  'points-unknown': 'with some points unknown',
  'partly-absent': 'partly absent',
  absent: 'absent',
  'not-asked': 'not asked any of it',
  excused: 'excused',
  voided: 'with only voided questions',
};

export function binLabel({ from, to, last }: Bin): string {
  if (last === null) return `${points(from)}–<${points(to)}`;
  return last === from ? points(from) : `${points(from)}–${points(last)}`;
}

/** The word of the first step that the value reaches, as it is shown: rounded to the hundredth. */
const wordFor = (value: number, steps: [number, string][], below: string): string =>
  steps.find(([least]) => Math.round(value * 100) / 100 >= least)?.[1] ?? below;

export const difficultyWord = (meanShare: number): string =>
  wordFor(
    meanShare,
    [
      [0.8, 'Easy'],
      [0.4, 'Moderate'],
    ],
    'Hard',
  );

export const discriminationWord = (correlation: number): string =>
  wordFor(
    correlation,
    [
      [0.3, 'Strong'],
      [0.15, 'Some'],
      [-0.1, 'Little'],
    ],
    'Reversed',
  );

export const alphaWord = (alpha: number): string =>
  wordFor(
    alpha,
    [
      [0.8, 'High'],
      [0.6, 'Moderate'],
    ],
    'Low',
  );

export const NO_DISCRIMINATION: Record<Extract<QuestionAnalysis['discrimination'], string>, string> = {
  unmarked: 'Needs more marks',
  'too-few': 'Too few students',
  'no-variance': 'Points do not vary',
  alone: 'No other question',
};

const optionName = ({ label, text }: OptionCount): string => label || `“${text}”`;

export function describeNote(note: QuestionNote): string {
  if (note.kind === 'distractor') {
    const { chosen, strongest, option } = note;
    return `${chosen} of the ${strongest} strongest students chose ${optionName(option)}. Could it be right too, or is it misleading?`;
  }
  return note.kind === 'reversed'
    ? 'Students who did well on the other questions did worse on this one. Check its wording, reference and marks.'
    : 'Hardly any points were earned. Check the reference, and whether this has been taught.';
}
