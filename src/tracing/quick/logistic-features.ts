import { type DesignMatrix, designMatrix, type EmitFeature } from '../../statistics/sparse-logistic';
import { type Log, NO_ITEM } from '../log';
import { forEachRow } from './follower';

/** Where each kind of feature starts among the weights. Those from `allRight` up to `bias` are on counts. */
export type Layout = Record<'allRight' | 'allWrong' | 'right' | 'wrong' | 'bias' | 'skill' | 'item' | 'size', number>;

export function layoutOf({ skills: { length: skills }, items }: Pick<Log, 'skills' | 'items'>): Layout {
  const bias = 2 + 2 * skills;
  const item = bias + 1 + skills;
  return {
    allRight: 0,
    allWrong: 1,
    right: 2,
    wrong: 2 + skills,
    bias,
    skill: bias + 1,
    item,
    size: item + items.length,
  };
}

/** A student's right and wrong responses so far, overall and on each skill. */
export class Counts {
  private readonly counts: Uint32Array;

  constructor(private readonly layout: Layout) {
    this.counts = new Uint32Array(layout.bias);
  }

  add(skills: readonly number[], correct: number): void {
    const { allRight, allWrong, right, wrong } = this.layout;
    this.counts[correct ? allRight : allWrong]++;
    for (const skill of skills) this.counts[(correct ? right : wrong) + skill]++;
  }

  evidence(skill: number): { own: number; others: number } {
    const { allRight, allWrong, right, wrong } = this.layout;
    const own = this.counts[right + skill] + this.counts[wrong + skill];
    return { own, others: this.counts[allRight] + this.counts[allWrong] - own };
  }

  /** The features of the next response. Wrong responses count negatively, and several skills share one's weight. */
  features(skills: readonly number[], item: number, emit: EmitFeature): void {
    const { layout, counts } = this;
    const emitCount = (feature: number, scale: number): void => emit(feature, scale * Math.log1p(counts[feature]));
    emit(layout.bias, 1);
    if (item !== NO_ITEM) emit(layout.item + item, 1);
    emitCount(layout.allRight, 1);
    emitCount(layout.allWrong, -1);
    for (const skill of skills) {
      emit(layout.skill + skill, 1 / skills.length);
      emitCount(layout.right + skill, 1 / skills.length);
      emitCount(layout.wrong + skill, -1 / skills.length);
    }
  }
}

export function designMatrixOf(log: Log, students: readonly number[], layout: Layout): DesignMatrix {
  return designMatrix((emit, endRow) => {
    for (const student of students) {
      const counts = new Counts(layout);
      forEachRow(log, student, (row, skills) => {
        counts.features(skills, log.item[row], emit);
        counts.add(skills, log.correct[row]);
        endRow(log.correct[row]);
      });
    }
  });
}
