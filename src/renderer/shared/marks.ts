import { Check, Minus, X } from '@lucide/svelte';

export const MARK_LOOKS = {
  correct: { label: 'Correct', tone: 'good', icon: Check },
  partial: { label: 'Partial', tone: 'warning', icon: Minus },
  incorrect: { label: 'Incorrect', tone: 'danger', icon: X },
} as const;
