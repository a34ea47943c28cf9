import { Check, Minus, X } from '@lucide/svelte';
import type { Mark } from '../../api/types';

/** In the order of every list of chances, and of a confusion matrix's rows and columns. */
export const MARKS: Mark[] = ['correct', 'partial', 'incorrect'];

export const MARK_LOOKS = {
  correct: { label: 'Correct', tone: 'good', icon: Check },
  partial: { label: 'Partial', tone: 'warning', icon: Minus },
  incorrect: { label: 'Incorrect', tone: 'danger', icon: X },
} as const;
