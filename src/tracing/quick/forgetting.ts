// The logistic model with two more weights, which all skills share: the loss after a long break, and the ease of a first
// sitting, which has no break before it.
import { sigmoid } from '../../statistics/sigmoid';
import { designMatrix, type EmitFeature } from '../../statistics/sparse-logistic';
import { type Log, NO_ITEM } from '../log';
import { Breaks, fadedAfter } from './breaks';
import { type Follow, forEachRow } from './follower';
import { fitLogistic, type LogisticModel } from './logistic';
import { Counts, type Layout, layoutOf } from './logistic-features';

/** The loss is this many times its weight, so its prior is this many times as wide as an item's. */
const LOSS_SCALE = 3;

const lossFeature = ({ size }: Layout): number => size - 2;
const firstSittingFeature = ({ size }: Layout): number => size - 1;

export interface ForgettingModel extends LogisticModel {
  /** When any of the students first met each skill. */
  firstMet: Float64Array;
}

class History {
  readonly counts: Counts;
  private readonly breaks = new Breaks();

  constructor(private readonly layout: Layout) {
    this.counts = new Counts(layout);
  }

  features(skills: readonly number[], item: number, time: number, emit: EmitFeature): void {
    this.counts.features(skills, item, emit);
    for (const skill of skills) {
      const { earlier, faded } = this.breaks.sittingAt(skill, time);
      if (earlier === 0) emit(firstSittingFeature(this.layout), 1 / skills.length);
      else emit(lossFeature(this.layout), (-LOSS_SCALE * faded) / skills.length);
    }
  }

  add(skills: readonly number[], correct: number, time: number): void {
    this.counts.add(skills, correct);
    this.breaks.add(skills, time);
  }
}

export function fitForgetting(log: Log, students: readonly number[]): ForgettingModel {
  const plain = layoutOf(log);
  const layout = { ...plain, size: plain.size + 2 };
  const firstMet = new Float64Array(log.skills.length).fill(Infinity);
  const design = designMatrix((emit, endRow) => {
    for (const student of students) {
      const history = new History(layout);
      forEachRow(log, student, (row, skills) => {
        history.features(skills, log.item[row], log.time[row], emit);
        endRow(log.correct[row]);
        history.add(skills, log.correct[row], log.time[row]);
        for (const skill of skills) if (log.time[row] < firstMet[skill]) firstMet[skill] = log.time[row];
      });
    }
  });
  const model = fitLogistic(log, students, layout, design);
  model.weights[lossFeature(layout)] = Math.max(0, model.weights[lossFeature(layout)]);
  return { ...model, firstMet };
}

export function followForgetting({ layout, weights, typicalItem, firstMet }: ForgettingModel): Follow {
  const loss = LOSS_SCALE * weights[lossFeature(layout)];
  function logitOf(writeFeatures: (emit: EmitFeature) => void): number {
    let logit = 0;
    writeFeatures((feature, value) => (logit += weights[feature] * value));
    return logit;
  }
  return () => {
    const history = new History(layout);
    // For mastery only a right answer ends a break. Otherwise a wrong one, or a blank, would raise it.
    const fadingSince = firstMet.slice();
    let now = -Infinity;
    return {
      predict: (skills, item) => sigmoid(logitOf((emit) => history.features(skills, item, now, emit))),
      mastery(skill) {
        const fresh = logitOf((emit) => history.counts.features([skill], NO_ITEM, emit)) + typicalItem[skill];
        return sigmoid(fresh - loss * fadedAfter(now - fadingSince[skill]));
      },
      evidence: (skill) => history.counts.evidence(skill),
      observe(skills, correct) {
        history.add(skills, correct, now);
        if (correct && Number.isFinite(now)) for (const skill of skills) fadingSince[skill] = now;
      },
      advanceTo(time) {
        if (time > now) now = time;
      },
    };
  };
}
