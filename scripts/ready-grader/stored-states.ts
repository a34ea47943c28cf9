import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkpoint } from '../../src/grading/bert/load';
import {
  type Passage,
  PassageReader,
  type PassageStates,
  type Reader,
} from '../../src/grading/entailment/passage-reader';
import type { Depth } from '../../src/grading/entailment/settings';

/**
 * A reader that keeps each passage's states in a file, so that a long run resumes, and another one reads nothing twice.
 * @param model Whatever decides the states, apart from the passage.
 */
export class StoredStates implements Reader {
  readonly tokenizer: Reader['tokenizer'];
  readonly width: number;

  constructor(
    private readonly reader: Reader,
    private readonly folder: string,
    private readonly model: unknown,
  ) {
    this.tokenizer = reader.tokenizer;
    this.width = reader.width;
    mkdirSync(folder, { recursive: true });
  }

  async *read<Given extends Passage>(passages: readonly Given[]): AsyncGenerator<[Given, PassageStates]> {
    const unread: Given[] = [];
    for (const passage of passages) {
      if (!existsSync(this.pathOf(passage))) {
        unread.push(passage);
        continue;
      }
      const states = new Float32Array(new Uint8Array(readFileSync(this.pathOf(passage))).buffer);
      const answerEnd = passage.answer.length * this.width;
      yield [passage, { answer: states.subarray(0, answerEnd), reference: states.subarray(answerEnd) }];
    }
    for await (const [passage, states] of this.reader.read(unread)) {
      const path = this.pathOf(passage);
      const pieces = [states.answer, states.reference].map((rows) => new Uint8Array(rows.slice().buffer));
      writeFileSync(`${path}.partial`, Buffer.concat(pieces));
      renameSync(`${path}.partial`, path);
      yield [passage, states];
    }
  }

  release(): Promise<void> {
    return this.reader.release();
  }

  pathOf({ question, answer, reference }: Passage): string {
    const key = JSON.stringify([this.model, question, answer, reference]);
    return join(this.folder, createHash('sha256').update(key).digest('hex'));
  }
}

/** @param folder Where the states are kept. Without one, none are. */
export async function openReader(
  checkpoint: Checkpoint,
  revision: string,
  depth: Depth,
  folder?: string,
): Promise<Reader> {
  const reader = await PassageReader.open(checkpoint, depth);
  return folder ? new StoredStates(reader, folder, [revision, depth.layers, depth.sharedLayers]) : reader;
}
