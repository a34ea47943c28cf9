import type { HandOutPreview, PackOpening } from '../../api/types';
import { countOf } from '../../common/wording';
import { listOf, whole } from '../shared/format';

const REASONS_TO_STAY: Record<keyof HandOutPreview['staying'], string> = {
  marked: 'marked already',
  alreadyOut: 'out in another pack',
  withoutText: 'on paper or in a file, which a marker needs names to find',
  withoutMarker: 'given to no marker',
};

export function describeHandOut({ going, overlap, staying }: HandOutPreview): string {
  const twice = overlap > 0 ? `, ${whole(overlap)} of them to two markers` : '';
  const goes =
    going > 0 ? `${countOf(going, 'answer goes', 'answers go')} out${twice}.` : 'There is nothing to hand out.';
  const reasons = Object.entries(REASONS_TO_STAY).flatMap(([reason, words]) => {
    const count = staying[reason as keyof typeof staying];
    return count > 0 ? `${whole(count)} ${words}` : [];
  });
  return reasons.length > 0 ? `${goes} Left out: ${reasons.join('; ')}.` : goes;
}

/** Null for a new pack, which needs no explaining. */
export function describeOpening({
  outcome,
  changedQuestions,
  changedAnswers,
  marksDropped,
  lookAgain,
}: PackOpening): string | null {
  if (outcome === 'new') return null;
  if (outcome === 'same') return 'You have opened this pack before. Your marks are as you left them.';
  if (outcome === 'older') return 'That file is an earlier version of this pack, so nothing was changed.';
  const changes = [
    changedQuestions > 0 && `changed ${countOf(changedQuestions, 'question')}`,
    changedAnswers > 0 && `replaced or taken out ${countOf(changedAnswers, 'answer')}`,
  ];
  return [
    `The lead has ${listOf(changes.filter((change) => change !== false))}.`,
    marksDropped > 0
      ? `${countOf(marksDropped, 'mark')} went with the old text, and the rest are kept.`
      : 'Your marks are kept.',
    lookAgain > 0 ? `${countOf(lookAgain, 'mark needs', 'marks need')} another look.` : '',
  ]
    .join(' ')
    .trim();
}
