// The ready graders: a frozen entailment model reads the question, the answer and a reference, and our heads judge that.
import { type FloatArrays, nest, unnest } from '../../../engine/arrays';
import { openDevice } from '../../../engine/devices';
import type { Device, Program } from '../../../engine/program';
import { sigmoid } from '../../../statistics/sigmoid';
import { argMax, dot } from '../../../statistics/softmax';
import { mean } from '../../../statistics/summary';
import { Comparer, type Comparison, meanOfRows } from '../../entailment/comparison';
import { head, headBatch, standardised } from '../../entailment/head';
import { PassageReader, type Reader } from '../../entailment/passage-reader';
import { calibrated, type EntailmentSettings } from '../../entailment/settings';
import type { OpenModel } from '../../models/open-model';
import type { Answer } from '../../types';
import { kindest } from '../combiner';
import type { Grader, Judgement } from '../grader';
import { overlapWithReferences } from './word-overlap';

const ROW_STEP = 64;

/** A word that was cut off the end of a long reference counts as not said. */
function chancesOfWords(wordLengths: readonly number[], logitsOfTokens: Float32Array): number[] {
  let end = 0;
  return wordLengths.map((length) => {
    const logits = [...logitsOfTokens.subarray(end, (end += length))];
    return logits.length > 0 ? sigmoid(mean(logits)) : 0;
  });
}

export class EntailmentGrader implements Grader {
  private readonly comparer: Comparer;
  private readonly heads: Program;

  constructor(
    private readonly reader: Reader,
    private readonly settings: EntailmentSettings,
    private readonly weights: FloatArrays,
    device: Device,
  ) {
    this.comparer = new Comparer(reader);
    this.heads = device.load((inputs, dropout) => {
      const weights = unnest('weights', inputs);
      const batch = standardised(inputs, weights);
      const outputs = Array.from({ length: settings.heads }, (_, index) =>
        head(unnest(`head${index}`, weights), batch, dropout),
      );
      const meanOf = (name: 'marks' | 'said'): (typeof inputs)[string] =>
        outputs
          .map((output) => output[name])
          .reduce((total, logits) => total.add(logits))
          .div(settings.heads);
      return { marks: meanOf('marks'), said: meanOf('said') };
    });
  }

  async judge(answers: readonly Answer[], onProgress?: (fraction: number) => void): Promise<Judgement[]> {
    const overlaps = overlapWithReferences(answers);
    const byReference = answers.map((): Judgement[] => []);
    const pairs = answers.flatMap(({ question, text }, answerIndex) =>
      question.references.map((reference, referenceIndex) => ({
        question: question.text,
        answer: text,
        reference,
        answerIndex,
        referenceIndex,
      })),
    );
    let done = 0;
    onProgress?.(0);
    for await (const [{ answerIndex, referenceIndex }, comparison] of this.comparer.compare(pairs)) {
      const isKeyPoint = Boolean(answers[answerIndex].question.isKeyPoint);
      const overlap = overlaps[answerIndex][referenceIndex];
      byReference[answerIndex][referenceIndex] = await this.judgementOf(
        comparison,
        overlap,
        referenceIndex,
        isKeyPoint,
      );
      onProgress?.(++done / pairs.length);
    }
    return byReference.map((judgements) => ({ tooLong: false, ...kindest(judgements) }));
  }

  async release(): Promise<void> {
    await this.heads.release();
    await this.reader.release();
  }

  private async judgementOf(
    comparison: Comparison,
    features: Record<string, number>,
    reference: number,
    isKeyPoint: boolean,
  ): Promise<Judgement> {
    const { tokens, answer, wordLengths, isWhole } = comparison;
    const { calibration } = this.settings;
    const overlap = this.settings.overlap.map((name) => features[name]);
    const batch = headBatch([{ tokens, answer, overlap, isKeyPoint }], 1, ROW_STEP);
    const { marks, said } = await this.heads.run({ ...nest('weights', this.weights), ...batch });
    const chances = chancesOfWords(wordLengths, said.data.subarray(0, tokens.length / answer.length));
    return {
      logits: calibrated(marks.data, isKeyPoint ? calibration.keyPoint : calibration.marks),
      tooLong: !isWhole,
      features,
      embedding: this.embeddingOf(comparison),
      support: { reference, chances },
      ...(isKeyPoint && { sentence: this.sentenceOf(comparison) }),
    };
  }

  /** What the answer did to the reference. It predicts a teacher's marks better than the answer's own states. */
  private embeddingOf({ tokens, answer }: Comparison): Float32Array {
    const centre = this.weights['tokens.centre'].data;
    const scale = this.weights['tokens.scale'].data;
    return meanOfRows(tokens, answer.length).map((value, column) => (value - centre[column]) * scale[column]);
  }

  private sentenceOf({ sentences }: Comparison): number {
    const scores = [...sentences.values()].map((sentence) => dot(sentence, this.weights.evidence.data));
    return [...sentences.keys()][argMax(scores)] ?? 0;
  }
}

/** Its 8-bit products run on the CPU alone, whichever device is asked for. */
export async function openEntailmentGrader({ checkpoint, saved }: OpenModel): Promise<Grader | undefined> {
  if (!checkpoint || !saved.entailment) return undefined;
  const reader = await PassageReader.open(checkpoint, saved.entailment);
  return new EntailmentGrader(reader, saved.entailment, saved.changes, await openDevice('cpu'));
}
