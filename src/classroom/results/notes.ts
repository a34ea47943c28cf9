// The signs that a question, its reference or its marks deserve another look.
import type { OptionCounts, QuestionAnalysis, QuestionNote } from './types';

/** A correlation just below 0 is what chance gives a question that has nothing to do with the others. */
const REVERSED_BELOW = -0.1;
const FEW_POINTS_BELOW = 0.15;
const DISTRACTOR = { students: 3, share: 0.25 };

/** A wrong option that draws many of the strongest students, and them more than the weakest. */
function distractorNotes({ options, strongest }: OptionCounts): QuestionNote[] {
  if (!options.some(({ isRight }) => isRight)) return [];
  return options.flatMap((option) => {
    const { isRight, shares } = option;
    if (isRight || !shares || shares.strongest <= shares.weakest) return [];
    const chosen = Math.round(shares.strongest * strongest);
    const isMany = chosen >= DISTRACTOR.students && shares.strongest >= DISTRACTOR.share;
    return isMany ? { kind: 'distractor', option, chosen, strongest } : [];
  });
}

export function notesOn(question: Omit<QuestionAnalysis, 'notes'>): QuestionNote[] {
  const { isConclusive, meanShare, discrimination, options, bonus } = question;
  if (!isConclusive) return [];
  const notes: QuestionNote[] = [];
  if (!bonus && meanShare !== null && meanShare < FEW_POINTS_BELOW) notes.push({ kind: 'few-points' });
  if (typeof discrimination === 'string' || !question.isDiscriminationConclusive) return notes;
  if (Math.round(discrimination.correlation * 100) / 100 < REVERSED_BELOW) notes.push({ kind: 'reversed' });
  return options ? [...notes, ...distractorNotes(options)] : notes;
}
