/** The clitic of "doesn't". */
export const CONTRACTED_NOT = /n['’]t\b/gi;

/** In the order in which they apply. Students often leave the apostrophe out. */
const CONTRACTIONS: [pattern: RegExp, inFull: string][] = [
  [/\bcan(?:['’]?t|not)\b/gi, 'can not'],
  [/\bwon['’]?t\b/gi, 'will not'],
  [CONTRACTED_NOT, ' not'],
  [/\b(do|does|did|is|are|was|were|has|have|had|could|would|should)nt\b/gi, '$1 not'],
  // After other words, 's may be a possessive, or "has": "she's attacked".
  [/\b(it|that|there|what)['’]s\b/gi, '$1 is'],
  [/\b(I)['’]m\b/gi, '$1 am'],
  [/(?<=[a-z]{2})['’]re\b/gi, ' are'],
  [/(?<=[a-z]{2}|\bI)['’]ve\b/gi, ' have'],
  [/(?<=[a-z]{2}|\bI)['’]ll\b/gi, ' will'],
  [/\b(I|you|he|she|it|we|they|that)['’]d\b/gi, '$1 would'],
];

export function expandContractions(text: string): string {
  return CONTRACTIONS.reduce((expanded, [pattern, inFull]) => expanded.replace(pattern, inFull), text);
}
