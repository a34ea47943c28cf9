// BKT with levels of student, item difficulty and forgetting, fitted by expectation maximisation.
import { type FloatArrays, mapValues } from '../../../engine/arrays';
import { grownWeights } from '../../../engine/grow-weights';
import { logOdds, sigmoid } from '../../../statistics/sigmoid';
import { softmax } from '../../../statistics/softmax';
import { mean, sum } from '../../../statistics/summary';
import { type Log, NO_ITEM } from '../../log';
import type { FittedParameters } from '../../mastery-types';
import type { Vocabulary } from '../../vocabulary';
import type { BuiltModel } from '../model';
import { asWeights, buildClassical, type ModelFollower, type TrainingLog } from './classical-model';
import { KNOWLEDGE_COLUMNS, parameterTable } from './parameters';

/** What is added to plain BKT. */
interface Extensions {
  levels: number;
  ability: boolean;
  itemDifficulty: boolean;
  forgetting: boolean;
}

/**
 * Every chance is the sigmoid of two or three terms: the skill's, the student's level's, and for a response the item's.
 * These are the skills' priors. `right0` and `right1` are the chances of a right answer without and with knowing.
 */
const PRIOR = mapValues({ known: 0.5, learn: 0.15, forget: 0.03, right0: 0.35, right1: 0.88 }, logOdds);
const LEVEL_TERM: Record<string, string> = {
  known: 'levelKnown',
  learn: 'levelLearn',
  right0: 'ability',
  right1: 'ability',
};
const PRECISION = { skill: 0.5, item: 1.2, level: 1 };
/** Terms that overlap are all updated at once, so each takes only a part of its Newton step. */
const DAMPING = 0.5;

/** The weights by name. `share` is the fraction of students at each level. */
type Terms = Record<string, Float32Array>;
const termsOf = (weights: FloatArrays): Terms => mapValues(weights, ({ data }) => data);

function startingTerms({ levels, ability, forgetting }: Extensions, log: Log): FloatArrays {
  const places = Array.from({ length: levels }, (_, level) => (levels > 1 ? (4 * level) / (levels - 1) - 2 : 0));
  const densities = places.map((place) => Math.exp(-(place ** 2) / 2));
  return asWeights({
    ...mapValues(PRIOR, (prior, name) => log.skills.map(() => (name === 'forget' && !forgetting ? -Infinity : prior))),
    item: log.items.map(() => 0),
    // Levels that started alike would stay alike.
    ability: places.map((place) => (ability ? 0.7 * place : 0)),
    levelKnown: places.map((place) => (ability ? 0 : 0.7 * place)),
    levelLearn: places.map((place) => (ability ? 0 : 0.7 * place)),
    share: densities.map((density) => density / mean(densities) / levels),
  });
}

function chanceOf(terms: Terms, name: string, skill: number, level: number, item = NO_ITEM): number {
  return sigmoid(
    terms[name][skill] + (terms[LEVEL_TERM[name]]?.[level] ?? 0) + (item === NO_ITEM ? 0 : terms.item[item]),
  );
}

/** One response's effect at one level: its likelihood, and the chance of knowing `given` it and at the `next` step. */
function update(
  terms: Terms,
  skill: number,
  level: number,
  item: number,
  correct: number,
  known: number,
): { likelihood: number; given: number; next: number } {
  const right0 = chanceOf(terms, 'right0', skill, level, item);
  const right1 = chanceOf(terms, 'right1', skill, level, item);
  const ifKnown = known * (correct ? right1 : 1 - right1);
  const likelihood = ifKnown + (1 - known) * (correct ? right0 : 1 - right0);
  const given = ifKnown / likelihood;
  const next =
    given * (1 - chanceOf(terms, 'forget', skill, level)) + (1 - given) * chanceOf(terms, 'learn', skill, level);
  return { likelihood, given, next: Math.min(next, 1 - 1e-9) };
}

function logSumExp(values: number[]): number {
  const highest = Math.max(...values);
  return highest + Math.log(sum(values.map((value) => Math.exp(value - highest))));
}

/** A new student's level is unknown, so each is followed, and weighed by how well it explains the history. */
function follow(weights: FloatArrays): () => ModelFollower {
  const terms = termsOf(weights);
  return () => {
    const evidence = Array.from(terms.share, Math.log);
    const states = new Map<number, number[]>();
    const stateOf = (skill: number): number[] =>
      states.get(skill) ?? evidence.map((_, level) => chanceOf(terms, 'known', skill, level));
    const expected = (
      skills: readonly number[],
      value: (skill: number, level: number, known: number) => number,
    ): number => {
      const posterior = softmax(evidence);
      const overLevels = (skill: number): number =>
        sum(stateOf(skill).map((known, level) => posterior[level] * value(skill, level, known)));
      return mean(skills.map(overLevels));
    };
    return {
      predict: (skills, item) =>
        expected(skills, (skill, level, known) => update(terms, skill, level, item, 1, known).likelihood),
      knowing: (skills) => expected(skills, (_skill, _level, known) => known),
      observe(skills, correct, item) {
        for (const skill of skills) {
          const updates = stateOf(skill).map((known, level) => update(terms, skill, level, item, correct, known));
          updates.forEach(({ likelihood }, level) => (evidence[level] += Math.log(likelihood) / skills.length));
          const nextState = updates.map(({ next }) => next);
          states.set(skill, nextState);
        }
      },
    };
  };
}

/** For each term, the slope and the curvature of the expected log likelihood. */
class Derivatives {
  readonly slopes: Record<string, Float64Array>;
  readonly curvatures: Record<string, Float64Array>;

  constructor(private readonly terms: Terms) {
    this.slopes = mapValues(terms, ({ length }) => new Float64Array(length));
    this.curvatures = structuredClone(this.slopes);
  }

  /** Counts an event that was expected to happen `events` times in `trials`. */
  count(name: string, skill: number, level: number, events: number, trials: number, item = NO_ITEM): void {
    const chance = chanceOf(this.terms, name, skill, level, item);
    const slope = events - trials * chance;
    const curvature = trials * chance * (1 - chance);
    this.add(name, skill, slope, curvature);
    if (LEVEL_TERM[name]) this.add(LEVEL_TERM[name], level, slope, curvature);
    if (item !== NO_ITEM) this.add('item', item, slope, curvature);
  }

  private add(name: string, index: number, slope: number, curvature: number): void {
    this.slopes[name][index] += slope;
    this.curvatures[name][index] += curvature;
  }
}

function rowsBySkill(log: Log, student: number): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (let row = log.starts[student]; row < log.starts[student + 1]; row++)
    for (const skill of log.skillSets[log.skillSet[row]]) if (!rows.get(skill)?.push(row)) rows.set(skill, [row]);
  return rows;
}

/** Adds one student's forward and backward passes, at every level that is at all likely. Returns their log likelihood. */
function addExpectations(terms: Terms, log: Log, student: number, sums: Derivatives): number {
  const practice = [...rowsBySkill(log, student)];
  const weightOf = (row: number): number => 1 / log.skillSets[log.skillSet[row]].length;
  const evidence = Array.from(terms.share, Math.log);
  const passes = evidence.map((_, level) =>
    practice.map(([skill, rows]) => {
      let known = chanceOf(terms, 'known', skill, level);
      return rows.map((row) => {
        const step = update(terms, skill, level, log.item[row], log.correct[row], known);
        evidence[level] += weightOf(row) * Math.log(step.likelihood);
        known = step.next;
        return step;
      });
    }),
  );
  softmax(evidence).forEach((share, level) => {
    sums.slopes.share[level] += share;
    if (share < 1e-3) return;
    practice.forEach(([skill, rows], run) => {
      const steps = passes[level][run];
      const learn = chanceOf(terms, 'learn', skill, level);
      const forget = chanceOf(terms, 'forget', skill, level);
      let known = steps[steps.length - 1].given;
      for (let index = rows.length - 1; index >= 0; index--) {
        const row = rows[index];
        const { given, next } = steps[index];
        if (index < rows.length - 1) {
          const learnt = (known * (1 - given) * learn) / next;
          const forgotten = ((1 - known) * given * forget) / (1 - next);
          known += forgotten - learnt;
          sums.count('learn', skill, level, share * learnt, share * (1 - known));
          sums.count('forget', skill, level, share * forgotten, share * known);
        }
        const knowing = share * weightOf(row) * known;
        const notKnowing = share * weightOf(row) * (1 - known);
        sums.count('right1', skill, level, knowing * log.correct[row], knowing, log.item[row]);
        sums.count('right0', skill, level, notKnowing * log.correct[row], notKnowing, log.item[row]);
      }
      sums.count('known', skill, level, share * known, share);
    });
  });
  return logSumExp(evidence);
}

/** One round of expectation maximisation, with a Newton step for each term. */
function emRound(settings: Extensions, log: TrainingLog, weights: FloatArrays): { weights: FloatArrays; loss: number } {
  const terms = termsOf(weights);
  const sums = new Derivatives(terms);
  const likelihood = sum(log.students.map((_, student) => addExpectations(terms, log, student, sums)));
  const next = mapValues(terms, (values, name) =>
    values.map((value, index) => {
      const slope = sums.slopes[name][index];
      if (name === 'ability' && !settings.ability) return value;
      const saved = log.earlier?.weights[name].data[index];
      const evidence = saved === undefined ? 0 : (log.earlier?.evidence ?? 0);
      if (name === 'share')
        return ((slope + 1) / (log.students.length + values.length) + evidence * (saved ?? 0)) / (1 + evidence);
      if ((name === 'item' && !settings.itemDifficulty) || (name === 'forget' && !settings.forgetting)) return value;
      const curvature = sums.curvatures[name][index];
      const usual = name in PRIOR ? PRECISION.skill : name === 'item' ? PRECISION.item : PRECISION.level;
      const precision = usual + evidence * curvature;
      const step = (slope - precision * (value - (saved ?? PRIOR[name] ?? 0))) / (curvature + precision);
      return value + DAMPING * Math.max(-2, Math.min(2, step));
    }),
  );
  // Otherwise the two states could swap their meanings.
  next.right1 = next.right1.map((right, skill) => Math.max(right, next.right0[skill]));
  return { weights: asWeights(next), loss: -likelihood / log.correct.length };
}

/** Each skill's chances for an average item, as means over the levels. */
function parametersOf({ forgetting }: Extensions, vocabulary: Vocabulary, weights: FloatArrays): FittedParameters {
  const terms = termsOf(weights);
  const overLevels = (name: string) => (skill: number) =>
    terms.share.reduce((total, share, level) => total + share * chanceOf(terms, name, skill, level), 0);
  const { known, learn, guess, slip } = KNOWLEDGE_COLUMNS;
  const forget = { name: 'Forget', meaning: 'The chance of losing it at each response.', of: overLevels('forget') };
  return parameterTable(vocabulary, [
    { ...known, of: overLevels('known') },
    { ...learn, of: overLevels('learn') },
    ...(forgetting ? [forget] : []),
    { ...guess, of: overLevels('right0') },
    { ...slip, of: (skill) => 1 - overLevels('right1')(skill) },
  ]);
}

export function buildExtendedBkt(extensions: Extensions, vocabulary: Vocabulary, roundsPerEpoch = 1): BuiltModel {
  return buildClassical(vocabulary, {
    initialWeights(log) {
      const fresh = startingTerms(extensions, log);
      return log.earlier ? grownWeights(log.earlier.weights, fresh) : fresh;
    },
    fit(log, weights) {
      let fitted = { weights, loss: NaN };
      for (let round = 0; round < roundsPerEpoch; round++) fitted = emRound(extensions, log, fitted.weights);
      return fitted;
    },
    follow,
    hasKnowing: true,
    parameters: (weights) => parametersOf(extensions, vocabulary, weights),
  });
}
