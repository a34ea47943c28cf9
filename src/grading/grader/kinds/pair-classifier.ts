// The paper's grader: a fine-tuned BERT reads an answer beside a reference. Its combiner may add word overlap.
import { openDevice } from '../../../engine/devices';
import type { Device } from '../../../engine/program';
import type { Bert } from '../../bert/load';
import type { TokenPair } from '../../bert/tokenizer';
import { Classifier, type EncoderOutput, type Order, pairInOrder, questionIds } from '../../classifier';
import type { OpenModel } from '../../models/open-model';
import type { Answer } from '../../types';
import { type Combiner, encoderFeatures, kindestJudgement } from '../combiner';
import type { Grader, Judgement } from '../grader';
import { memoize } from '../memoize';
import { overlapWithReferences } from './word-overlap';

/** No grader was trained on a longer answer. */
const LONGEST_TOKENS = 256;

/** The pair itself if it fits, and otherwise half-overlapping windows that cover the whole answer. */
export function windowsOf(
  { tokenizer, config }: Bert,
  order: Order,
  reference: number[],
  answer: number[],
  question: number[] = [],
): { pairs: TokenPair[]; fits: boolean } {
  const longest = Math.min(config.longest, LONGEST_TOKENS + reference.length);
  const room = longest - tokenizer.overhead;
  const size = Math.max(room - reference.length, Math.floor(room / 2));
  const stride = Math.ceil(size / 2);
  const count = 1 + Math.max(0, Math.ceil((answer.length - size) / stride));
  const pairs = Array.from({ length: count }, (_, index) => {
    const window = answer.slice(index * stride, index * stride + size);
    return pairInOrder(tokenizer, order, { question, reference, answer: window }, longest);
  });
  return { pairs, fits: reference.length + answer.length <= room };
}

export class PairClassifier implements Grader {
  private readonly classifier: Classifier;

  constructor(
    private readonly bert: Bert,
    private readonly grading: { order: Order; readsQuestion?: boolean; combiner: Combiner },
    device: Device,
  ) {
    this.classifier = new Classifier(bert, device);
  }

  async judge(answers: readonly Answer[], onProgress?: (fraction: number) => void): Promise<Judgement[]> {
    const { order, readsQuestion, combiner } = this.grading;
    const idsOf = memoize((text) => this.bert.tokenizer.ids(text));
    const askedIn = memoize((text) => (readsQuestion ? questionIds(this.bert.tokenizer, text) : []));
    const overlaps = overlapWithReferences(answers);
    const referencesByAnswer = answers.map(({ question, text }, answerIndex) =>
      question.references.map((reference, referenceIndex) => ({
        overlap: overlaps[answerIndex][referenceIndex],
        ...windowsOf(this.bert, order, idsOf(reference), idsOf(text), askedIn(question.text)),
      })),
    );
    const allPairs = referencesByAnswer.flat().flatMap(({ pairs }) => pairs);
    const outputs = await this.classifier.read(allPairs, onProgress);

    return referencesByAnswer.map((references) => {
      const comparisons = references.flatMap(({ overlap, pairs }) =>
        pairs.map((pair) => {
          const { logits, embedding } = outputs.get(pair) as EncoderOutput;
          return { features: { ...overlap, ...encoderFeatures(logits) }, embedding };
        }),
      );
      return { ...kindestJudgement(combiner, comparisons), tooLong: references.some(({ fits }) => !fits) };
    });
  }

  release(): Promise<void> {
    return this.classifier.release();
  }
}

export async function openPairClassifier({ bert, saved }: OpenModel, deviceName: string): Promise<Grader | undefined> {
  return bert && saved.grading && new PairClassifier(bert, saved.grading, await openDevice(deviceName, 'large'));
}
