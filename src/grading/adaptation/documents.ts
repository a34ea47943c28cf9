// Turns paragraphs and questions into the tokenised documents that adaptation draws its examples from.
import { groupBy } from '../../common/group-by';
import { Random } from '../../common/random';
import { Refusal } from '../../common/refusal';
import { splitSentences } from '../../text/sentences';
import { groupByQuestion } from '../answer-groups';
import type { PairTokenizer } from '../bert/tokenizer';
import type { MarkedAnswer } from '../types';

const HELD_OUT_SHARE = 0.1;
/** Each side needs two, since a second segment must be able to come from another. */
const FEWEST_GROUPS = 4;

export interface AdaptationText {
  paragraphs: readonly string[];
  answers: readonly MarkedAnswer[];
}

export interface Document {
  kind: 'paragraph' | 'question';
  /** Documents of one group are never each other's false continuation, nor on both sides of the split. */
  group: string;
  /** Two or more runs of tokens. A pair's segments meet between two of them. */
  parts: number[][];
}

function paragraphDocuments(paragraphs: readonly string[], tokenizer: PairTokenizer): Document[] {
  return [...new Set(paragraphs)].flatMap((text) => {
    const sentences = splitSentences(text)
      .map((sentence) => tokenizer.ids(sentence))
      .filter((ids) => ids.length > 0);
    if (sentences.length > 1) return [{ kind: 'paragraph', group: text, parts: sentences }];
    // A paragraph of one sentence is cut in half.
    const ids = sentences.flat();
    const middle = Math.floor(ids.length / 2);
    return middle === 0 ? [] : [{ kind: 'paragraph', group: text, parts: [ids.slice(0, middle), ids.slice(middle)] }];
  });
}

/** Each question with each of its references and correct answers. Other answers would teach the model mistakes. */
function questionDocuments(answers: readonly MarkedAnswer[], tokenizer: PairTokenizer): Document[] {
  return groupByQuestion(answers).flatMap((group) => {
    const { question } = group[0];
    const questionIds = tokenizer.ids(question.text);
    const correctTexts = [
      ...question.references,
      ...group.filter(({ mark }) => mark === 'correct').map(({ text }) => text),
    ];
    const pairs = [...new Set(correctTexts)].map((text) => [questionIds, tokenizer.ids(text)]);
    return pairs
      .filter((parts) => parts.every((ids) => ids.length > 0))
      .map((parts): Document => ({ kind: 'question', group: question.text, parts }));
  });
}

/** The documents to train on, and a tenth of the paragraphs and of the questions to measure on. */
export function splitDocuments(
  { paragraphs, answers }: AdaptationText,
  tokenizer: PairTokenizer,
): Record<'training' | 'heldOut', Document[]> {
  const sources = [
    { given: paragraphs, documents: paragraphDocuments(paragraphs, tokenizer), what: 'different paragraphs' },
    { given: answers, documents: questionDocuments(answers, tokenizer), what: 'questions whose text is given' },
  ].filter(({ given }) => given.length > 0);
  if (sources.length === 0) throw new Refusal('Adaptation needs a textbook, marked answers, or both.');

  const splits = sources.map(({ documents, what }) => {
    const groups = new Random('held-out text').shuffled(groupBy(documents, ({ group }) => group).values());
    if (groups.length < FEWEST_GROUPS)
      throw new Refusal(`Adaptation needs at least ${FEWEST_GROUPS} ${what}, and has ${groups.length}.`);
    const heldOutCount = Math.max(FEWEST_GROUPS / 2, Math.round(groups.length * HELD_OUT_SHARE));
    return { training: groups.slice(heldOutCount).flat(), heldOut: groups.slice(0, heldOutCount).flat() };
  });
  return { training: splits.flatMap(({ training }) => training), heldOut: splits.flatMap(({ heldOut }) => heldOut) };
}
