// For networks that split a response's combination of skills into the single ones.
import * as tf from '@tensorflow/tfjs';
import { lookup } from '../../../engine/layers/lookup';
import type { Vocabulary } from '../../vocabulary';
import { singleSkillsOf } from '../single-skills';

export interface StepSkills {
  /** [steps, most]: each step's single skills, padded to the most that any has. */
  indices: tf.Tensor;
  /** [steps, most]: 1 for a skill, and 0 for padding. */
  present: tf.Tensor;
  /** The mean over each step's skills: [steps * most, width] to [steps, width]. */
  mean(values: tf.Tensor): tf.Tensor;
  /** The mean of their rows in a table. */
  embed(table: tf.Tensor): tf.Tensor;
}

export interface SkillLists {
  /** Of single skills, including the unknown one. */
  count: number;
  /** For each skill token, its single skills. */
  sets: number[][];
  of(skillTokens: tf.Tensor): StepSkills;
}

export function skillListsOf(vocabulary: Vocabulary): SkillLists {
  const { names, sets } = singleSkillsOf(vocabulary);
  const most = sets.reduce((longest, { length }) => Math.max(longest, length), 1);
  const padded = (entry: (set: number[], place: number) => number): number[] =>
    sets.flatMap((set) => Array.from({ length: most }, (_, place) => (place < set.length ? entry(set, place) : 0)));
  const allIndices = Int32Array.from(padded((set, place) => set[place]));
  const allShares = Float32Array.from(padded((set) => 1 / set.length));

  return {
    count: names.length,
    sets,
    of(skillTokens) {
      const [indices, shares] = [allIndices, allShares].map((values) =>
        tf.gather(tf.tensor(values, [sets.length, most]), skillTokens.reshape([-1])),
      );
      const mean: StepSkills['mean'] = (values) => {
        if (most === 1) return values;
        const bySkill = values.reshape([skillTokens.size, most, -1]);
        return shares.expandDims(1).matMul(bySkill).reshape([skillTokens.size, -1]);
      };
      return { indices, present: shares.step(0), mean, embed: (table) => mean(lookup(table, indices)) };
    },
  };
}
