// An answer in the student's own words, which is the grader's to read. It is also the kind of whatever no other recognises.
import { z } from 'zod';
import { asksForExplanation } from './asking';
import { lookPicked } from './evidence';
import { listedOptions } from './options/listed-options';
import { optionReader } from './options/read-option';
import { contextOf } from './terms/context';
import type { KindDefinition, KindEvidence } from './types';

const schema = z.strictObject({ name: z.literal('written') });

/** However short its reference, a question that asks why wants reasons, unless it offers them as options. */
function recognises({ text, references, answers, isScoredByLms }: KindEvidence): boolean {
  if (!asksForExplanation(text)) return false;
  const read = optionReader(listedOptions(text), contextOf(text, true));
  const [sample = ''] = references.length > 0 ? references : answers;
  const isOnlyWhy = !asksForExplanation(text.replace(/^why\b/i, ''));
  const offersOptions = read(sample).length > 0 || (isScoredByLms && lookPicked(answers, 5));
  return !(isOnlyWhy && offersOptions);
}

export const written: KindDefinition<typeof schema> = { title: 'Written answer', schema, recognises, ruleFor: null };
