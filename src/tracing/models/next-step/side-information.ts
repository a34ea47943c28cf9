// BiDKT+'s features of each step, computed from the steps before it.
import { type FloatArrays, nest, unnest } from '../../../engine/arrays';
import { sigmoid } from '../../../statistics/sigmoid';
import { sum } from '../../../statistics/summary';
import { type Tokens, UNKNOWN, type Vocabulary } from '../../vocabulary';
import type { Span } from '../model';
import { singleSkillsOf } from '../single-skills';
import type { SubjectOf, Subjects } from '../subjects';
import { Ease, measureEase } from './difficulty';
import type { Features } from './network';
import { type FirstResiduals, measureRelations, RELATION_FEATURES, Relations } from './relations';
import type { Asked, Describer } from './step-batch';
import type { Window } from './windows';

/** The certainty that an item reaches after about fifty responses. */
const WELL_MEASURED = 0.88;
/** How far each response moves the two running means. */
const FAST_RATE = 0.4;
const SLOW_RATE = 0.1;
/** Brings the logs of counts near the range of the other features. */
const LOG_SCALE = 0.4;
const scaledLog = (count: number): number => LOG_SCALE * Math.log1p(count);

/** What a student has done so far: overall, on one skill or on one item. Results count as 1 and -1. */
class Practice {
  right = 0;
  wrong = 0;
  last = 0;
  fast = 0;
  slow = 0;
  streak = 0;
  lastStep = 0;
  residuals = 0;
  variance = 0;
  fastResidual = 0;
  slowResidual = 0;

  add(correct: number, expected: number, step: number): void {
    const result = 2 * correct - 1;
    const residual = correct - expected;
    this.right += correct;
    this.wrong += 1 - correct;
    this.streak = result === this.last ? this.streak + 1 : 1;
    this.last = result;
    this.lastStep = step;
    this.fast += FAST_RATE * (result - this.fast);
    this.slow += SLOW_RATE * (result - this.slow);
    this.residuals += residual;
    this.variance += expected * (1 - expected);
    this.fastResidual += FAST_RATE * (residual - this.fastResidual);
    this.slowResidual += SLOW_RATE * (residual - this.slowResidual);
  }

  /** How far above the expected the results have been, in log odds. */
  get ability(): number {
    return this.residuals / (this.variance + 1);
  }
}

const NO_PRACTICE = new Practice();

function practiceIn(practices: Map<number, Practice>, key: number): Practice {
  let practice = practices.get(key);
  if (!practice) practices.set(key, (practice = new Practice()));
  return practice;
}

interface FeatureChoice {
  sideInformation: boolean;
  measuredDifficulty: boolean;
  relatedSubjects: boolean;
}

const FEATURE_COUNTS: Record<keyof FeatureChoice, number> = {
  sideInformation: 15,
  measuredDifficulty: 17,
  relatedSubjects: RELATION_FEATURES,
};

/** What was measured on the training students. `without` gives the same with one of them left out. */
interface Measures {
  overAll: Ease;
  relations?: Relations;
  without?(student: number): { ease: Ease; own?: FirstResiduals };
}

class HistoryDescriber implements Describer {
  private ease!: Ease;
  private overall = new Practice();
  private readonly skills = new Map<number, Practice>();
  private readonly singles = new Map<number, Practice>();
  private readonly items = new Map<number, Practice>();
  private step = 0;
  private previous = { skill: -1, item: -1, ease: 0, surprise: 0 };

  constructor(
    private readonly choice: FeatureChoice,
    private readonly singleSkillSets: number[][],
    private readonly subjectOf: SubjectOf,
    private readonly measures: Measures,
  ) {}

  // Given a rare item's identity too, the network would work out which responses its measure leaves out.
  tokenOf(item: number): number {
    return this.choice.measuredDifficulty && this.measures.overAll.certainty(item) < WELL_MEASURED ? UNKNOWN : item;
  }

  begin({ owner = 0 }: Window): void {
    const { ease = this.measures.overAll, own } = this.measures.without?.(owner) ?? {};
    this.ease = ease;
    this.measures.relations?.begin(own);
    this.overall = new Practice();
    for (const records of [this.skills, this.singles, this.items]) records.clear();
    this.step = 0;
    this.previous = { skill: -1, item: -1, ease: 0, surprise: 0 };
  }

  observe(tokens: Tokens, row: number): void {
    const skill = tokens.skill[row];
    const item = tokens.item[row];
    const correct = tokens.correct[row];
    const ease = this.ease.ofSkill(skill) + this.ease.ofItem(item);
    const expected = sigmoid(ease);
    this.step++;
    const residual = correct - sigmoid(ease + this.overall.ability);
    this.measures.relations?.observe(this.subjectOf(skill, item), residual, this.step);
    this.overall.add(correct, expected, this.step);
    practiceIn(this.skills, skill).add(correct, expected, this.step);
    if (item) practiceIn(this.items, item).add(correct, expected, this.step);
    for (const single of this.singleSkillSets[skill])
      practiceIn(this.singles, single).add(correct, expected, this.step);
    this.previous = { skill, item, ease, surprise: correct - expected };
  }

  describe({ skill, item }: Asked, into: Float32Array, first: number): void {
    const { overall, previous, ease } = this;
    const onSkill = this.skills.get(skill) ?? NO_PRACTICE;
    const onItem = this.items.get(item) ?? NO_PRACTICE;
    this.measures.relations?.describe(this.subjectOf(skill, item), this.step, into, first);
    let at = first + (this.measures.relations ? RELATION_FEATURES : 0);
    if (this.choice.sideInformation) {
      for (const { right, wrong } of [onSkill, onItem, overall]) {
        into[at++] = scaledLog(right);
        into[at++] = scaledLog(wrong);
      }
      for (const { fast, slow } of [onSkill, overall]) {
        into[at++] = fast;
        into[at++] = slow;
      }
      into[at++] = onSkill.last;
      into[at++] = onItem.last;
      into[at++] = this.stepsSince(onSkill);
      into[at++] = Number(item > 0 && item === previous.item);
      into[at++] = 2 * previous.surprise;
    }
    if (!this.choice.measuredDifficulty) return;
    into[at++] = ease.ofSkill(skill) / 2;
    into[at++] = ease.ofItem(item);
    into[at++] = ease.certainty(item);
    into[at++] = previous.ease / 2;
    for (const practice of [onSkill, overall]) {
      into[at++] = practice.ability;
      into[at++] = 2 * practice.fastResidual;
      into[at++] = 4 * practice.slowResidual;
      into[at++] = practice.last * scaledLog(practice.streak);
    }
    into[at++] = Number(skill === previous.skill);
    into[at++] = this.stepsSince(onItem);
    const singles = this.singleSkillSets[skill];
    for (const single of singles) {
      const { ability, fastResidual, right, wrong } = this.singles.get(single) ?? NO_PRACTICE;
      into[at] += ability / singles.length;
      into[at + 1] += (2 * fastResidual) / singles.length;
      into[at + 2] += scaledLog(right + wrong) / singles.length;
    }
  }

  private stepsSince(practice: Practice): number {
    return practice === NO_PRACTICE ? 0 : scaledLog(1 + this.step - practice.lastStep);
  }
}

export function historyFeatures(
  choice: FeatureChoice,
  vocabulary: Vocabulary,
  subjects: Subjects,
): Features | undefined {
  const count = sum(
    Object.entries(FEATURE_COUNTS).map(([name, size]) => (choice[name as keyof FeatureChoice] ? size : 0)),
  );
  if (count === 0) return undefined;
  const { sets } = singleSkillsOf(vocabulary);
  const describer = (statistics: FloatArrays, relations?: FloatArrays, without?: Measures['without']): Describer =>
    new HistoryDescriber(choice, sets, subjects.of, {
      overAll: new Ease(statistics),
      relations: relations && new Relations(relations),
      without,
    });

  return {
    count,
    fit(tokens, students, earlier) {
      const { statistics, heldOut, residualAt } = measureEase(
        tokens,
        students,
        {
          skills: sets.length,
          items: vocabulary.items.length + 1,
        },
        earlier,
      );
      const firstResiduals = ({ start, end }: Span): FirstResiduals => {
        const firsts: FirstResiduals = new Map();
        for (let row = end - 1; row >= start; row--)
          firsts.set(subjects.of(tokens.skill[row], tokens.item[row]), residualAt(row));
        return firsts;
      };
      const ownResiduals = choice.relatedSubjects ? students.map(firstResiduals) : undefined;
      const relations =
        ownResiduals &&
        measureRelations(
          ownResiduals,
          subjects.count,
          earlier && { table: unnest('relations', earlier.statistics), repeated: earlier.repeated.map(firstResiduals) },
        );
      return {
        statistics: { ...statistics, ...nest('relations', relations?.stored ?? {}) },
        ofEpoch(random) {
          const easeOf = heldOut(random);
          return describer(statistics, relations?.training, (student) => ({
            ease: easeOf(student),
            own: ownResiduals?.[student],
          }));
        },
      };
    },
    describer: (statistics) =>
      describer(statistics, choice.relatedSubjects ? unnest('relations', statistics) : undefined),
  };
}
