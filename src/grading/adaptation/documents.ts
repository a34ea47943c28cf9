// Turns paragraphs and questions into the tokenised documents that adaptation draws its examples from.
import { groupBy } from '../../common/group-by';
import { Random } from '../../common/random';
import { Refusal } from '../../common/refusal';
import { splitSentences } from '../../text/sentences';
import { isFunctionWord, wordsOf } from '../../text/words';
import { groupByQuestion } from '../answer-groups';
import type { PairTokenizer } from '../bert/tokenizer';
import type { AdaptationSettings } from '../settings';
import type { MarkedAnswer } from '../types';

const HELD_OUT_SHARE = 0.1;
/** Questions are few, and their false continuations come only from each other. */
const HELD_OUT_QUESTIONS = 0.2;
/** Each side needs two, since a second segment must be able to come from another. */
const FEWEST_GROUPS = 4;

export interface AdaptationText {
  paragraphs: readonly string[];
  answers: readonly MarkedAnswer[];
}

export interface Document {
  kind: 'paragraph' | 'question';
  /** Documents of one group are never each other's false continuation. */
  group: string;
  /** The same for answers that say the same in nearly the same words. Those are never on both sides of the split. */
  gist: string;
  /** Two or more runs of tokens. A pair's segments meet between two of them. */
  parts: number[][];
}

function paragraphDocuments(paragraphs: readonly string[], tokenizer: PairTokenizer): Document[] {
  return [...new Set(paragraphs)].flatMap((text) => {
    const sentences = splitSentences(text)
      .map((sentence) => tokenizer.ids(sentence))
      .filter((ids) => ids.length > 0);
    if (sentences.length > 1) return [{ kind: 'paragraph', group: text, gist: text, parts: sentences }];
    // A paragraph of one sentence is cut in half.
    const ids = sentences.flat();
    const middle = Math.floor(ids.length / 2);
    return middle === 0
      ? []
      : [{ kind: 'paragraph', group: text, gist: text, parts: [ids.slice(0, middle), ids.slice(middle)] }];
  });
}

/** Single letters stay, since they name things, as in "bulb A". */
function gistOf(text: string): string {
  const telling = wordsOf(text).filter((word) => word.length === 1 || !isFunctionWord(word));
  return [...new Set(telling)].sort().join(' ') || text;
}

/** Each question with each of its references and correct answers. Other answers would teach the model mistakes. */
function questionDocuments(answers: readonly MarkedAnswer[], tokenizer: PairTokenizer): Document[] {
  const documents = groupByQuestion(answers).flatMap((toQuestion) => {
    const { question } = toQuestion[0];
    const questionIds = tokenizer.ids(question.text);
    const correctTexts = [
      ...question.references,
      ...toQuestion.filter(({ mark }) => mark === 'correct').map(({ text }) => text),
    ];
    return [...new Set(correctTexts)].map((text): Document => ({
      kind: 'question',
      // Questions that the model cannot tell apart are one.
      group: questionIds.join(),
      gist: gistOf(text),
      parts: [questionIds, tokenizer.ids(text)],
    }));
  });
  const distinct = new Map(documents.map((document) => [document.parts.join('|'), document]));
  return [...distinct.values()].filter(({ parts }) => parts.every((ids) => ids.length > 0));
}

type Split = Record<'training' | 'heldOut', Document[]>;

const groupCount = (documents: Document[]): number => new Set(documents.map(({ group }) => group)).size;

function splitBy(key: 'group' | 'gist', documents: Document[], share: number): Split {
  const units = new Random('held-out text').shuffled(groupBy(documents, (document) => document[key]).values());
  const heldOutCount = Math.max(FEWEST_GROUPS / 2, Math.round(units.length * share));
  return { training: units.slice(heldOutCount).flat(), heldOut: units.slice(0, heldOutCount).flat() };
}

/** Whole questions are also held out where the answers are too few to leave two questions on each side. */
function splitPairs(documents: Document[], holdOut: AdaptationSettings['holdOut']): Split {
  const byAnswer = splitBy('gist', documents, HELD_OUT_SHARE);
  const isEnough = Object.values(byAnswer).every((side) => groupCount(side) >= FEWEST_GROUPS / 2);
  return holdOut === 'answers' && isEnough ? byAnswer : splitBy('group', documents, HELD_OUT_QUESTIONS);
}

function withEnoughGroups(documents: Document[], what: string): Document[] {
  const count = groupCount(documents);
  if (count >= FEWEST_GROUPS) return documents;
  throw new Refusal(`Adaptation needs at least ${FEWEST_GROUPS} ${what}, and has ${count}.`);
}

/** The documents to train on, and those to measure on. */
export function splitDocuments(
  { paragraphs, answers }: AdaptationText,
  tokenizer: PairTokenizer,
  holdOut: AdaptationSettings['holdOut'],
): Split {
  const splits: Split[] = [];
  if (paragraphs.length > 0) {
    const documents = withEnoughGroups(paragraphDocuments(paragraphs, tokenizer), 'different paragraphs');
    splits.push(splitBy('group', documents, HELD_OUT_SHARE));
  }
  if (answers.length > 0) {
    const documents = withEnoughGroups(questionDocuments(answers, tokenizer), 'questions whose text is given');
    splits.push(splitPairs(documents, holdOut));
  }
  if (splits.length === 0) throw new Refusal('Adaptation needs a textbook, marked answers, or both.');
  return { training: splits.flatMap(({ training }) => training), heldOut: splits.flatMap(({ heldOut }) => heldOut) };
}
