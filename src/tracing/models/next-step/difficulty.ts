// BiDKT+'s measured difficulty: the ease of each skill and item among the training students.
import type { Random } from '../../../common/random';
import { type FloatArrays, floats } from '../../../engine/arrays';
import { paddedWeights } from '../../../engine/grow-weights';
import { logOdds, sigmoid } from '../../../statistics/sigmoid';
import type { Tokens } from '../../vocabulary';
import type { Span } from '../model';
import type { EarlierStatistics } from './network';

/** The precision of each normal prior, on the scale of log odds. */
const PRECISION = { item: 1.2, ability: 2 };
/** A skill's success rate starts from the overall one, which is worth this many responses. */
const SKILL_PRIOR = 4;
const PARTS = 10;

/** How easy skills and items were for some students, in log odds. An unseen item is as easy as its skill. */
export class Ease {
  private readonly skills: Float32Array;
  private readonly items: Float32Array;

  /** `skills` holds right responses and all of them. `items` holds summed residuals and their variance. */
  constructor({ skills, items }: FloatArrays) {
    let right = 1;
    let all = 2;
    for (let at = 0; at < skills.data.length; at += 2) {
      right += skills.data[at];
      all += skills.data[at + 1];
    }
    this.skills = new Float32Array(skills.shape[0]).map((_, skill) =>
      logOdds((skills.data[2 * skill] + (SKILL_PRIOR * right) / all) / (skills.data[2 * skill + 1] + SKILL_PRIOR)),
    );
    this.items = items.data;
  }

  ofSkill(skill: number): number {
    return this.skills[skill];
  }

  /** How much easier the item is than its skill. */
  ofItem(item: number): number {
    return this.items[2 * item] / (this.items[2 * item + 1] + PRECISION.item);
  }

  /** From 0 for an unseen item towards 1. */
  certainty(item: number): number {
    return 1 - PRECISION.item / (this.items[2 * item + 1] + PRECISION.item);
  }
}

export interface MeasuredEase {
  statistics: FloatArrays;
  /** How far a training row's response was above what its item and its student's ability predict. */
  residualAt(row: number): number;
  /**
   * For each training student, the ease as measured without a random tenth of the students that includes them. Their
   * own responses would give their labels away, and teach the network to trust a rare item's figure too much.
   */
  heldOut(random: Random): (student: number) => Ease;
}

/** Clears the sums that lost more than they had: a saved model's record of a student also covers what only validated it. */
function dropOverdrawn({ skills, items }: FloatArrays): void {
  for (let at = 0; at < skills.data.length; at += 2) {
    skills.data[at + 1] = Math.max(0, skills.data[at + 1]);
    skills.data[at] = Math.max(0, Math.min(skills.data[at], skills.data[at + 1]));
  }
  for (let at = 0; at < items.data.length; at += 2) if (items.data[at + 1] <= 0) items.data.fill(0, at, at + 2);
}

/** Allows for who answered: an item that only strong students met is harder than its success rate says. */
export function measureEase(
  tokens: Tokens,
  students: Span[],
  counts: { skills: number; items: number },
  earlier?: EarlierStatistics,
): MeasuredEase {
  const { skill, item, correct } = tokens;
  const expected = new Float32Array(correct.length);

  function add({ skills, items }: FloatArrays, { start, end }: Span, sign: number): void {
    for (let row = start; row < end; row++) {
      // A retry, or a copy of the response for another skill, says little about the item.
      if (item[row] && row > start && item[row] === item[row - 1]) continue;
      skills.data[2 * skill[row]] += sign * correct[row];
      skills.data[2 * skill[row] + 1] += sign;
      if (!item[row]) continue;
      items.data[2 * item[row]] += sign * (correct[row] - expected[row]);
      items.data[2 * item[row] + 1] += sign * expected[row] * (1 - expected[row]);
    }
  }
  function sums(): FloatArrays {
    let all: FloatArrays = { skills: floats(counts.skills, 2), items: floats(counts.items, 2) };
    if (earlier) {
      all = paddedWeights(earlier.statistics, all);
      for (const span of earlier.repeated) add(all, span, -1);
      dropOverdrawn(all);
    }
    for (const student of students) add(all, student, 1);
    return all;
  }

  const bySkill = new Ease(sums());
  for (const { start, end } of students) {
    let residuals = 0;
    let variance = PRECISION.ability;
    for (let row = start; row < end; row++) {
      const chance = sigmoid(bySkill.ofSkill(skill[row]));
      residuals = residuals + correct[row] - chance;
      variance += chance * (1 - chance);
    }
    for (let row = start; row < end; row++) expected[row] = sigmoid(bySkill.ofSkill(skill[row]) + residuals / variance);
  }
  const statistics = sums();
  const easeOverAll = new Ease(statistics);

  return {
    statistics,
    residualAt: (row) => correct[row] - sigmoid(logOdds(expected[row]) + easeOverAll.ofItem(item[row])),
    heldOut(random) {
      const partOf = students.map(() => random.below(PARTS));
      const others = Array.from({ length: PARTS }, () => structuredClone(statistics));
      students.forEach((student, index) => add(others[partOf[index]], student, -1));
      const eases = others.map((rest) => new Ease(rest));
      return (student) => eases[partOf[student]];
    },
  };
}
