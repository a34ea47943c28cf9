// Which answers count as identical: those with the same terms in the same order, but for light ones that one of them
// leaves out. No list of opposites could be complete, and this needs none.
import { groupBy } from '../../common/group-by';
import { keyOf, type Term, withoutLight } from './terms';

/** Keeps the work linear when thousands of answers differ only in their small words. */
const GROUPS_TRIED = 50;

/** Whether one is the other with terms left out. No term has then been replaced or moved. */
function oneIsSubsequence(a: readonly Term[], b: readonly Term[]): boolean {
  if (a.length > b.length) return oneIsSubsequence(b, a);
  let found = 0;
  for (const { key } of b) if (key === a[found]?.key) found++;
  return found === a.length;
}

interface AnswerTerms {
  index: number;
  text: string;
  terms: Term[];
}

const commonestFirst = (answers: AnswerTerms[], key: (answer: AnswerTerms) => string): AnswerTerms[][] =>
  [...groupBy(answers, key).values()].sort((a, b) => b.length - a.length);

/** Divides answers that differ only in light terms. A wording is all the answers that have the very same terms. */
function groupWordings(answers: AnswerTerms[]): AnswerTerms[][] {
  const groups: AnswerTerms[][][] = [];
  for (const wording of commonestFirst(answers, ({ terms }) => keyOf(terms))) {
    const fitting = groups
      .slice(0, GROUPS_TRIED)
      .find((group) => group.every(([{ terms }]) => oneIsSubsequence(terms, wording[0].terms)));
    if (fitting) fitting.push(wording);
    else groups.push([wording]);
  }
  return groups.map((group) => commonestFirst(group.flat(), ({ text }) => text.trim()).flat());
}

/** Indices in `texts`, with each group's commonest text first. */
export function groupAnswers(texts: readonly string[], terms: readonly Term[][]): number[][] {
  const answers = texts.map((text, index) => ({ index, text, terms: terms[index] }));
  const byMeaning = groupBy(answers, (answer) => keyOf(withoutLight(answer.terms)));
  return [...byMeaning.values()].flatMap(groupWordings).map((group) => group.map(({ index }) => index));
}
