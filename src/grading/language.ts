import { countOf } from '../common/words';

/** Four words in a row. Anything shorter, or a list of terms, can look like any language. */
const PHRASE = /(?:[\p{L}\p{M}'’]+\s+){3}\p{L}/u;
/** How far another language's score must lead that of the best language the grader knows. */
const CLEAR_LEAD = 0.15;
/** Short answers can still show their language together, so runs of this many are also read as one text. */
const POOLED = 10;
/** Scripts that the detector has no language for. */
const OTHER_SCRIPTS = [
  'Khmer',
  'Myanmar',
  'Sinhala',
  'Tibetan',
  'Thaana',
  'Mongolian',
  'Syriac',
  'Cherokee',
  'Tifinagh',
];

/** The code for a language that the detector does not have, but that is plainly none of the grader's. */
const UNNAMED = 'und';

export type Detector = (typeof import('eld/small'))['eld'];

/** A warning if any of the texts is clearly in a language other than `trainedOn`, which are ISO 639-1 codes. */
export async function languageWarning(texts: string[], trainedOn: string[]): Promise<string | undefined> {
  const { eld } = await import('eld/small');
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const answers = texts.filter((text) => /\p{L}/u.test(text));
  const found = answers.map((text) => foreignLanguage(text, trainedOn, eld));
  for (let start = 0; start < answers.length; start += POOLED) {
    const unsure = answers.slice(start, start + POOLED).filter((_, offset) => !found[start + offset]);
    const language =
      new Set(unsure).size < 4 ? undefined : foreignLanguage([...new Set(unsure)].join(' '), trainedOn, eld);
    for (let at = start; language && at < Math.min(answers.length, start + POOLED); at++) {
      if (!trainedOn.includes(eld.detect(answers[at]).language)) found[at] ??= language;
    }
  }

  const foreign = found.filter((language) => language !== undefined);
  if (foreign.length === 0) return undefined;
  const countIn = (language: string): number => foreign.filter((other) => other === language).length;
  // Close languages are taken for each other now and then, so the rarest guesses are not named.
  const languages = [...new Set(foreign)]
    .sort((a, b) => countIn(b) - countIn(a))
    .filter((language, rank) => rank === 0 || countIn(language) >= foreign.length / 5);
  const nameOf = (code: string): string => {
    if (code === UNNAMED) return 'another language';
    return OTHER_SCRIPTS.includes(code) ? `the ${code} script` : (names.of(code) ?? code);
  };
  const list = (codes: string[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat('en-GB', { type }).format(codes.map(nameOf));
  const known =
    trainedOn.length > 3 ? 'was not trained on that' : `was trained only on ${list(trainedOn, 'conjunction')}`;
  return `${foreign.length.toLocaleString('en')} of ${countOf(texts.length, 'answer')} ${foreign.length === 1 ? 'seems' : 'seem'} to be in ${list(languages, 'disjunction')}. The grader ${known}, so do not rely on its suggestions there.`;
}

/** The language that a text is plainly in, if that is none of `trainedOn`. */
export function foreignLanguage(text: string, trainedOn: string[], eld: Detector): string | undefined {
  const words = text.match(/\p{L}[\p{L}\p{M}]+/gu) ?? [];
  // A Greek letter or two is a symbol, as in ΔT or μF, and one foreign word among many is a name or a quotation.
  const otherScript = words.filter((word) => !/\p{sc=Latin}|^\p{sc=Greek}{1,3}$/u.test(word)).join(' ');
  if (otherScript.length * 2 > words.join(' ').length) {
    const script = OTHER_SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(otherScript));
    const { language } = eld.detect(otherScript);
    if (script || language) return trainedOn.includes(language) ? undefined : (script ?? language);
  }
  if (new Set(words).size < 3 || !PHRASE.test(text)) return undefined;
  const result = eld.detect(text);
  const scores: Record<string, number> = result.getScores();
  const lead = scores[result.language] - Math.max(0, ...trainedOn.map((language) => scores[language] ?? 0));
  if (result.isReliable()) return lead > CLEAR_LEAD ? result.language : undefined;
  return lead > 2 * CLEAR_LEAD && new Set(words).size > 4 ? UNNAMED : undefined;
}
