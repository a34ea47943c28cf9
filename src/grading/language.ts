// Names the language of answers that a grader cannot read.
import { countOf } from '../common/wording';
import { countsOf } from '../text/counts';
import { tokensOf } from '../text/tokens';

/** Four words in a row. Anything shorter, or a list of terms, can look like any language. */
const PHRASE = /(?:[\p{L}\p{M}'’]+\s+){3}\p{L}/u;
/** How far another language's score must lead that of the best language the grader knows. */
const CLEAR_LEAD = 0.15;
/** Scripts that the detector has no language for. */
const OTHER_SCRIPTS = 'Khmer Myanmar Sinhala Tibetan Thaana Mongolian Syriac Cherokee Tifinagh'.split(' ');

/** The code for a language that the detector does not have, but that is plainly none of the grader's. */
const UNNAMED = 'und';

type Detector = (typeof import('eld/small'))['eld'];

/** Says how many of `total` answers a grader cannot read, and in which languages they are. */
export async function languageWarning(unreadable: string[], total: number, trainedOn: string[]): Promise<string> {
  const { eld } = await import('eld/small');
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const detected = unreadable.flatMap((text) => foreignLanguage(text, trainedOn, eld) ?? []);
  const foreign = detected.length > 0 ? detected : [UNNAMED];
  // Close languages are taken for each other now and then, so the rarest guesses are not named.
  const languages = [...countsOf(foreign)]
    .sort((a, b) => b[1] - a[1])
    .flatMap(([language, count], rank) => (rank === 0 || count >= foreign.length / 5 ? language : []));
  const nameOf = (code: string): string => {
    if (code === UNNAMED) return 'another language';
    return OTHER_SCRIPTS.includes(code) ? `the ${code} script` : (names.of(code) ?? code);
  };
  const list = (codes: string[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat('en-GB', { type }).format(codes.map(nameOf));
  const known =
    trainedOn.length > 3 ? 'was not trained on that' : `was trained only on ${list(trainedOn, 'conjunction')}`;
  const seem = unreadable.length === 1 ? 'seems' : 'seem';
  return `${unreadable.length.toLocaleString('en')} of ${countOf(total, 'answer')} ${seem} to be in ${list(languages, 'disjunction')}. The grader ${known}, so it suggests no mark there.`;
}

/** How far the detected language's score is ahead of the best of the `known` languages. */
export function leadOverKnown(result: ReturnType<Detector['detect']>, known: readonly string[]): number {
  const scores: Record<string, number> = result.getScores();
  return (scores[result.language] ?? 0) - Math.max(0, ...known.map((language) => scores[language] ?? 0));
}

/** The language that a text is plainly in, if that is none of `trainedOn`. */
export function foreignLanguage(text: string, trainedOn: string[], eld: Detector): string | undefined {
  const words = tokensOf(text).filter((token) => /^\p{L}./u.test(token));
  // A Greek letter or two is a symbol, as in ΔT or μF, and one foreign word among many is a name or a quotation.
  const otherScript = words.filter((word) => !/\p{sc=Latin}|^\p{sc=Greek}{1,3}$/u.test(word)).join(' ');
  if (otherScript.length * 2 > words.join(' ').length) {
    const script = OTHER_SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(otherScript));
    const { language } = eld.detect(otherScript);
    if (script || language) return trainedOn.includes(language) ? undefined : (script ?? language);
  }
  if (new Set(words).size < 3 || !PHRASE.test(text)) return undefined;
  const result = eld.detect(text);
  const lead = leadOverKnown(result, trainedOn);
  if (result.isReliable()) return lead > CLEAR_LEAD ? result.language : undefined;
  return lead > 2 * CLEAR_LEAD && new Set(words).size > 4 ? UNNAMED : undefined;
}
