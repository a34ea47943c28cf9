// Searches a textbook's paragraphs by BM25.
import { mean } from '../../statistics/summary';
import { countsOf } from '../../text/counts';
import { contentStems } from '../../text/words';
import type { Passage } from './types';

const K1 = 1.2;
const B = 0.75;
/** A paragraph bears on a query if it has this share of the query's terms, each weighted by its IDF. */
const LEAST_COVERED = 0.25;

interface Document {
  passage: Passage;
  frequencies: Map<string, number>;
  length: number;
}

const documents = new WeakMap<Passage, Document>();

function documentOf(passage: Passage): Document {
  if (!documents.has(passage)) {
    const stems = contentStems(`${passage.heading} ${passage.text}`);
    documents.set(passage, { passage, frequencies: countsOf(stems), length: stems.length });
  }
  return documents.get(passage) as Document;
}

/** At most `count` paragraphs that bear on the query, the best first. Asking again of the same paragraphs is quick. */
export function findPassages(query: string, paragraphs: readonly Passage[], count: number): Passage[] {
  const all = paragraphs.map(documentOf);
  const meanLength = mean(all.map(({ length }) => length));
  const terms = [...new Set(contentStems(query))].map((stem) => {
    const documentFrequency = all.filter(({ frequencies }) => frequencies.has(stem)).length;
    return { stem, idf: Math.log((all.length + 1) / (Math.max(documentFrequency, 1) - 0.5)) };
  });
  const totalIdf = (some: typeof terms): number => some.reduce((sum, { idf }) => sum + idf, 0);
  const neededIdf = LEAST_COVERED * totalIdf(terms);

  const scored = all.flatMap(({ passage, frequencies, length }) => {
    const matched = terms.filter(({ stem }) => frequencies.has(stem));
    if (matched.length < (terms.length === 1 ? 1 : 2) || totalIdf(matched) < neededIdf) return [];
    const damping = K1 * (1 - B + (B * length) / meanLength);
    const score = matched.reduce((sum, { stem, idf }) => sum + idf / (1 + damping / (frequencies.get(stem) ?? 0)), 0);
    return { passage, score };
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ passage }) => passage);
}
