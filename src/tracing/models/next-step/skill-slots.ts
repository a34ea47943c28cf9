// LPKT keeps a row of state for every skill. The skills that a sequence never meets all have the same row, so one row can
// stand for them, and the cost depends on the sequence and not on how many skills the log has.
import * as tf from '@tensorflow/tfjs';
import { type Arrays, floats } from '../../../engine/arrays';
import { paddedLength } from '../../../engine/batching';
import type { Tensors } from '../../../engine/program';
import type { SkillLists } from './skill-lists';

/** Each size needs a graph of its own, and a smaller one than this saves nothing. */
const FEWEST_SLOTS = 8;

export interface SkillSlots {
  /** [steps, slots]: 1 in the slots of the previous interaction's skills. */
  practised: tf.Tensor;
  /** The same for the skills that are asked about. */
  asked: tf.Tensor;
  /** [slots]: how many skills each slot stands for. */
  counts: tf.Tensor;
}

/** Further inputs for a `stepBatch`, which number each sequence's skills as it meets them. The last slot is left free. */
export function assignSlots({ sets, count }: SkillLists, { step, subject, previousSubject }: Arrays): Arrays {
  const slotOf = new Map<number, number>();
  const slotsOf = (token: number): number[] =>
    sets[token].map((skill) => slotOf.get(skill) ?? slotOf.set(skill, slotOf.size).size - 1);
  let most = 0;
  const steps = Array.from(step.data, (place, at) => {
    if (place === 0) slotOf.clear();
    const used = { practised: slotsOf(previousSubject.data[at]), asked: slotsOf(subject.data[at]) };
    most = Math.max(most, slotOf.size);
    return used;
  });
  const slots = paddedLength(Math.max(most + 1, FEWEST_SLOTS), count);
  if (slots === count) return {};

  const practisedSlots = floats(steps.length, slots);
  const askedSlots = floats(steps.length, slots);
  steps.forEach(({ practised, asked }, at) => {
    for (const slot of practised) practisedSlots.data[at * slots + slot] = 1;
    for (const slot of asked) askedSlots.data[at * slots + slot] = 1;
  });
  return { practisedSlots, askedSlots };
}

/** Those slots, or one for each skill in a batch without them, as in an exported file. */
export function slotsIn(skills: SkillLists, batch: Tensors): SkillSlots {
  const ownSlots = (tokens: tf.Tensor): tf.Tensor => {
    const { indices, present } = skills.of(tokens);
    const oneHot = tf.oneHot(indices, skills.count, 1, 0, 'float32'); // [steps, most, skills]
    return present.expandDims(1).matMul(oneHot).squeeze([1]);
  };
  const practised = batch.practisedSlots ?? ownSlots(batch.previousSubject);
  const slots = practised.shape[1] as number;
  const counts = new Float32Array(slots).fill(1).fill(skills.count - slots + 1, -1);
  return { practised, asked: batch.askedSlots ?? ownSlots(batch.subject), counts: tf.tensor1d(counts) };
}
