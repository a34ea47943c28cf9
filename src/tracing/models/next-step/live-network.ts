// A next-step network's predictions for one student after another, with a row of the batch for each question.
import { type Arrays, filterKeys, type FloatArrays, floats, mapValues, nest, unnest } from '../../../engine/arrays';
import { inGroupsOf, paddedLength } from '../../../engine/batching';
import { resumingScans } from '../../../engine/layers/scan';
import type { Computation, Device, Tensors } from '../../../engine/program';
import { sigmoid } from '../../../statistics/sigmoid';
import type { Tokens } from '../../vocabulary';
import { fewRows } from '../live';
import type { Asked, LiveHistory, LivePredictor } from '../model';
import { ResumingDescriber } from './resuming-describer';
import { type BatchSource, replayStart, stepBatch } from './step-batch';
import { type Window, windowStart } from './windows';

/** A recurrent network catches up on a history in runs of these lengths, since padding would change its state. */
const RUN_LENGTHS = [64, 8, 1];

export interface LiveNetwork {
  /** As `NextStepNetwork.forward`, without dropout. */
  logits(weights: Tensors, batch: Tensors): Tensors[string];
  /** A `stepBatch`, with any further inputs that the network takes. */
  completed(batch: Arrays): Arrays;
  recurrent?: boolean;
  maxLength: number;
  /** With a describer of its own each time. */
  newSource(): Omit<BatchSource, 'tokens'>;
}

type Run = (inputs: Arrays) => Promise<FloatArrays>;

function resumingSource(network: LiveNetwork): Omit<BatchSource, 'tokens'> {
  const { features, ...source } = network.newSource();
  if (!features) return source;
  return { ...source, features: { ...features, describer: new ResumingDescriber(features.describer, features.count) } };
}

/** Asks each question in the last row of a window of its own. `read` gives the logits of a batch, [rows * length]. */
async function askEach(
  questions: readonly Asked[],
  window: Window,
  length: number,
  read: (rows: Window[][], rowCount: number) => Promise<Float32Array>,
): Promise<Float32Array> {
  const row = window.end - 1;
  const windowOf = (question: Asked, index: number): Window[] => [
    { ...window, queriesByRow: new Map([[row, { ...question, start: window.historyStart, end: row, index }]]) },
  ];
  const chances: number[] = [];
  for (const group of inGroupsOf(fewRows(questions.length), questions)) {
    const logits = await read(group.map(windowOf), fewRows(group.length));
    group.forEach((_, batchRow) => chances.push(sigmoid(logits[batchRow * length + row - window.start])));
  }
  return Float32Array.from(chances);
}

/** Reads the last window again for each question, but keeps its features. */
function followWindows(network: LiveNetwork, run: Run, historyStart: number): LiveHistory {
  const { maxLength } = network;
  let source = resumingSource(network);
  let replayedFrom = historyStart;
  return (tokens, end, questions) => {
    const window = { start: windowStart({ start: historyStart, end }, maxLength), end: end + 1, historyStart };
    if (replayStart(window) !== replayedFrom) source = resumingSource(network);
    replayedFrom = replayStart(window);
    const length = paddedLength(window.end - window.start, maxLength);
    return askEach(questions, window, length, async (rows, rowCount) => {
      return (await run(stepBatch({ ...source, tokens }, rows, rowCount, length))).logits.data;
    });
  };
}

/** Each row of a batch gets the one student's state. */
function repeated({ shape, data }: FloatArrays[string], rowCount: number): FloatArrays[string] {
  const copies = floats(rowCount * shape[0], ...shape.slice(1));
  for (let row = 0; row < rowCount; row++) copies.data.set(data, row * data.length);
  return copies;
}

/** Keeps the network's state after the history, so that a response and a question are one step each. */
function followStates(network: LiveNetwork, run: Run, historyStart: number): LiveHistory {
  const source = resumingSource(network);
  let states: FloatArrays = {};
  let unread = historyStart;

  function resume(tokens: Tokens, rows: Window[][], rowCount: number, length: number): Promise<FloatArrays> {
    const batch = stepBatch({ ...source, tokens }, rows, rowCount, length);
    batch.step.data.forEach((step, at, steps) => (steps[at] = step + unread - historyStart));
    const copies = mapValues(states, (state) => repeated(state, rowCount));
    return run({ ...batch, ...nest('states', copies) });
  }

  return async (tokens, end, questions) => {
    for (const length of RUN_LENGTHS) {
      for (; unread + length <= end; unread += length) {
        const window = { start: unread, end: unread + length, historyStart };
        states = unnest('states', await resume(tokens, [[window]], 1, length));
      }
    }
    const window = { start: end, end: end + 1, historyStart };
    return askEach(questions, window, 1, async (rows, count) => (await resume(tokens, rows, count, 1)).logits.data);
  };
}

export function liveNetwork(network: LiveNetwork, weights: FloatArrays, device: Device): LivePredictor {
  const computation: Computation = (inputs) => {
    const forward = (): Tensors[string] => network.logits(unnest('weights', inputs), inputs);
    if (!network.recurrent) return { logits: forward() };
    const { result, states } = resumingScans(unnest('states', inputs), forward);
    return { logits: result, ...nest('states', states) };
  };
  const program = device.load(computation);
  const learnt = filterKeys(weights, (name) => !name.startsWith('statistics/'));
  const held = nest('weights', learnt);
  const run: Run = (inputs) => program.run({ ...held, ...network.completed(inputs) });
  return {
    follow: (start) => (network.recurrent ? followStates : followWindows)(network, run, start),
    release: () => program.release(),
  };
}
