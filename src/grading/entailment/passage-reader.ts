// Reads "question answer [SEP] reference", so that the reference's states say how far the answer bears it out.
import { groupBy } from '../../common/group-by';
import type { Checkpoint } from '../bert/load';
import type { PairTokenizer } from '../bert/tokenizer';
import { FrozenEncoder, type Prefix, type States } from './frozen-encoder';
import type { Depth } from './settings';

const TOKENS_PER_BATCH = 512;

/** Token ids. */
export type Passage = Record<'question' | 'answer' | 'reference', readonly number[]>;
export type PassageStates = Record<'answer' | 'reference', States>;

export type Reader = Pick<PassageReader, 'tokenizer' | 'width' | 'read' | 'release'>;

interface ReadQuestion {
  key: string;
  prefix: Prefix;
  /** Of the first token and the question's, after the shared layers. */
  states: States;
}

function inBatches(passages: readonly Passage[]): Passage[][] {
  const batches: Passage[][] = [];
  let tokens = Infinity;
  for (const passage of passages) {
    if (tokens >= TOKENS_PER_BATCH) {
      batches.push([]);
      tokens = 0;
    }
    batches[batches.length - 1].push(passage);
    tokens += passage.answer.length + passage.reference.length;
  }
  return batches;
}

export class PassageReader {
  private lastQuestion?: ReadQuestion;

  private constructor(
    private readonly encoder: FrozenEncoder,
    readonly tokenizer: PairTokenizer,
    private readonly depth: Depth,
  ) {}

  static async open(checkpoint: Checkpoint, depth: Depth): Promise<PassageReader> {
    return new PassageReader(await FrozenEncoder.open(checkpoint, depth.layers), checkpoint.tokenizer, depth);
  }

  get width(): number {
    return this.encoder.config.width;
  }

  /** In any order. The states share their batch's memory, so keep only copies. */
  async *read<Given extends Passage>(passages: readonly Given[]): AsyncGenerator<[Given, PassageStates]> {
    const { encoder, width } = this;
    const { layers, sharedLayers } = this.depth;
    for (const toQuestion of groupBy(passages, ({ question }) => question.join()).values()) {
      const { prefix, states } = await this.readQuestion(toQuestion[0].question);
      for (const batch of inBatches(toQuestion) as Given[][]) {
        const rests = batch.map(({ answer, reference }) => this.tokenizer.pair(answer, reference).ids.slice(1));
        const lower = await encoder.advance(await encoder.embed(rests), { from: 0, to: sharedLayers, prefix });
        const wholes = lower.map((rest) => {
          const whole = new Float32Array(states.length + rest.length);
          whole.set(states);
          whole.set(rest, states.length);
          return whole;
        });
        const upper = await encoder.advance(wholes, { from: sharedLayers, to: layers });
        for (const [index, passage] of batch.entries()) {
          const rest = upper[index].subarray(states.length);
          const answerEnd = passage.answer.length * width;
          yield [passage, { answer: rest.subarray(0, answerEnd), reference: rest.subarray(answerEnd + width, -width) }];
        }
      }
    }
  }

  release(): Promise<void> {
    return this.encoder.release();
  }

  private async readQuestion(question: readonly number[]): Promise<ReadQuestion> {
    const key = question.join();
    if (this.lastQuestion?.key === key) return this.lastQuestion;
    const { encoder, width } = this;
    // It is read with a [SEP] at its end, as the model expects, and kept without it.
    const alone = this.tokenizer.pair(question, []).ids.slice(0, -1);
    const prefix: Prefix = [];
    const [states] = await encoder.advance(await encoder.embed([alone]), {
      from: 0,
      to: this.depth.sharedLayers,
      onProjected: ([projection]) => prefix.push(projection.slice(0, -3 * width)),
    });
    return (this.lastQuestion = { key, prefix, states: states.slice(0, -width) });
  }
}
