// True or false, and yes or no.
import { setOf } from '../../text/spellings';
import { forTeacher, quoted, right, wrong } from '../rulings';
import { isNoAnswer, withoutLeadIn } from '../terms/lead-in';
import { unpunctuated } from '../terms/words';
import type { OptionReading, Rule } from '../types';

const YES = setOf('true t yes y yeah yep correct right ture tru vrai v oui wahr richtig ja verdadero cierto sí si ✓ ✔');
const NO = setOf('false f no n nope incorrect wrong untrue flase fasle fals faux non falsch nein falso ✗ ✘');

function truthOfWord(word: string): boolean | undefined {
  if (YES.has(word)) return true;
  return NO.has(word) || /^not (?:true|correct)$/.test(word) ? false : undefined;
}

/** Undefined unless the text is such a word and no more. */
export const truthOf = (text: string): boolean | undefined =>
  truthOfWord(
    withoutLeadIn(unpunctuated(text))
      .toLowerCase()
      .replace(/^(?:that|this|the statement)(?: i|')s |[()]/g, ''),
  );

function namesBoth(text: string): boolean {
  const named = new Set(text.split(/[^\p{L}']+/u).map(truthOfWord));
  return named.has(true) && named.has(false);
}

/** As `truthOf`, but a reason may follow the word. */
function truthGivenBy(text: string): boolean | undefined {
  const [opening, ...rest] = text.split(/[,.;:!] ?| - | (?=(?:because|since|as|it|they|he|she|there) )/);
  const isHedged = namesBoth(text) || /\b(?:but|unless|if|only)\b/.test(rest.join(' '));
  return truthOf(text) ?? (isHedged ? undefined : truthOf(opening));
}

export function yesOrNoRule(reference: string): Rule {
  const wanted = truthOf(reference);
  return (answer) => {
    const text = unpunctuated(answer).toLowerCase();
    const given = truthGivenBy(text);
    if (given !== undefined)
      return given === wanted ? right(`Matches ${quoted(reference)}.`) : wrong(`The answer is ${quoted(reference)}.`);
    if (isNoAnswer(text)) return wrong('Gives no answer.');
    if (namesBoth(text) && /^\p{L}+(?: or | and | ?\/ ?)\p{L}+$/u.test(text)) return wrong('Offers both answers.');
    return forTeacher('It does not plainly say one or the other.');
  };
}

export function yesOrNoOptions(reference: string): OptionReading {
  const words = /\b(?:yes|no|y|n|oui|non|ja|nein)\b/i.test(reference) ? ['Yes', 'No'] : ['True', 'False'];
  const options = words.map((text) => ({ label: '', text }));
  const read = (answer: string): OptionReading['options'] => {
    const given = truthGivenBy(unpunctuated(answer).toLowerCase());
    return given === undefined ? [] : [options[given ? 0 : 1]];
  };
  return { options, right: read(reference), read };
}
