// Builds a ready grader on a frozen entailment model. Each head is trained without some subjects, and is calibrated
// and scored on those, where it is as fallible as in use.
import { type FloatArrays, nest } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { Comparer } from '../../src/grading/entailment/comparison';
import type { Reader } from '../../src/grading/entailment/passage-reader';
import type { EntailmentSettings } from '../../src/grading/entailment/settings';
import { overlapWithReferences } from '../../src/grading/grader/kinds/word-overlap';
import type { SavedModel } from '../../src/grading/models/saved-model';
import { argMax, dot } from '../../src/statistics/softmax';
import type { Example } from './example';
import { evidenceDirection, fitCalibration, inputStatistics, sentenceChoices } from './fit-linear-parts';
import { type HeadOutput, KEY_POINT_BIAS, type ReadExample, runHead, trainHead } from './train-heads';

const FOLDS = 6;
/** `partial` is seldom the likeliest mark, even where it is right. This lean costs hardly any log loss. */
const PARTIAL_LEAN = [0, 0.2, 0];

export interface HeldOut {
  outputs: HeadOutput[];
  /** Whether the right sentence was picked, for each key point made in an answer of several. */
  sentencesFound: boolean[];
}

export async function readExamples(
  reader: Reader,
  examples: readonly Example[],
  overlapNames: readonly string[],
  onProgress: (fraction: number) => void,
): Promise<ReadExample[]> {
  const overlaps = overlapWithReferences(examples).map(([withFirst]) => withFirst);
  const texts = examples.map(({ question, text }, index) => ({
    question: question.text,
    answer: text,
    reference: question.references[0],
    index,
  }));
  const read: ReadExample[] = [];
  let done = 0;
  for await (const [{ index }, comparison] of new Comparer(reader).compare(texts)) {
    const example = examples[index];
    const isKeyPoint = Boolean(example.question.isKeyPoint);
    read[index] = { ...example, ...comparison, overlap: overlapNames.map((name) => overlaps[index][name]), isKeyPoint };
    onProgress(++done / examples.length);
  }
  return read;
}

/** Whole subjects are held out. Beetle is one subject, with too many questions for that. */
function foldsOf(examples: readonly Example[]): (example: Example) => number {
  const groupOf = ({ source, domain, question }: Example): string => (source === 'beetle' ? question.id : domain);
  const groups = [...new Set(examples.map(groupOf))];
  return (example) => groups.indexOf(groupOf(example)) % FOLDS;
}

export async function buildEntailment(
  read: readonly ReadExample[],
  settings: Omit<EntailmentSettings, 'heads' | 'calibration'>,
): Promise<{ model: Required<Pick<SavedModel, 'entailment' | 'changes'>>; heldOut: HeldOut }> {
  const device = await openDevice('cpu');
  const statistics = inputStatistics(read);
  const foldOf = foldsOf(read);
  const heldOut: HeldOut = { outputs: [], sentencesFound: [] };
  const evidence = evidenceDirection(read);
  const changes: FloatArrays = { ...statistics, evidence: { shape: [evidence.length], data: evidence } };
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = read.filter((example) => foldOf(example) !== fold);
    const unseen = read.filter((example) => foldOf(example) === fold);
    const weights = await trainHead(training, statistics, `head ${fold}`, device);
    Object.assign(changes, nest(`head${fold}`, weights));
    heldOut.outputs.push(...(await runHead(unseen, { ...statistics, ...weights }, device)));
    const direction = evidenceDirection(training);
    for (const { all, right } of sentenceChoices(unseen))
      heldOut.sentencesFound.push(all[argMax(all.map((sentence) => dot(sentence, direction)))] === right);
  }

  const ofKinds = (...kinds: string[]): HeadOutput[] =>
    heldOut.outputs.filter(({ example }) => kinds.includes(example.kind));
  const { scale, bias } = fitCalibration(ofKinds('real'), [0, 0, 0]);
  const calibration = {
    marks: { scale, bias: bias.map((value, mark) => value + PARTIAL_LEAN[mark]) },
    keyPoint: fitCalibration(ofKinds('key point', 'misconception'), KEY_POINT_BIAS),
  };
  return { model: { entailment: { ...settings, heads: FOLDS, calibration }, changes }, heldOut };
}
