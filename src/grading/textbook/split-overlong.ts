import { splitSentences } from '../../text/sentences';

/** In characters: about 250 English words, which leaves room within BERT's 512 tokens. */
const LONGEST_PARAGRAPH = 1500;

/** Cuts a text into parts of similar length, between sentences. Only a sentence too long by itself is cut inside. */
export function splitOverlong(text: string): string[] {
  if (text.length <= LONGEST_PARAGRAPH) return [text];
  let end = 0;
  const sentenceEnds = splitSentences(text).map((sentence) => (end = text.indexOf(sentence, end) + sentence.length));
  const parts: string[] = [];
  let start = 0;
  while (text.length - start > LONGEST_PARAGRAPH) {
    const remaining = text.length - start;
    const ideal = start + remaining / Math.ceil(remaining / LONGEST_PARAGRAPH);
    const window = text.slice(start, start + LONGEST_PARAGRAPH);
    const after = (pattern: RegExp): number[] => [...window.matchAll(pattern)].map(({ index }) => start + index + 1);
    const within = sentenceEnds.filter((at) => at > start && at <= start + LONGEST_PARAGRAPH);
    const cuts =
      within.length > 0
        ? within
        : ([/; /g, /, /g, /\S /g, /[^\ud800-\udbff]/g].map(after).find((found) => found.length > 0) ?? []);
    const cut = cuts.reduce((best, at) => (Math.abs(at - ideal) < Math.abs(best - ideal) ? at : best));
    parts.push(text.slice(start, cut).trim());
    start = cut;
  }
  return [...parts, text.slice(start).trim()];
}
