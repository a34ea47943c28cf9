import type { Log } from '../log';
import { type Follow, forEachRow, skillFollower } from './follower';

/** Bayesian knowledge tracing for one skill: the chances of knowing it at first, and of learning it at each step. */
export interface BktParameters {
  known: number;
  learn: number;
  guess: number;
  slip: number;
}

/** One skill's responses, student after student. Each student's sequence ends at one of `ends`. */
interface Sequences {
  correct: Uint8Array;
  ends: number[];
}

/** The modes of the Beta priors, each worth `priorWeight` responses. */
const PRIOR: BktParameters = { known: 0.4, learn: 0.15, guess: 0.25, slip: 0.12 };
/** With a guess and a slip both below a half, a right response is always evidence of knowing. */
export const BKT_RESTRAINTS = { priorWeight: 6, mostGuessOrSlip: 0.45 };
export type BktRestraints = typeof BKT_RESTRAINTS;
const MOST_ITERATIONS = 100;
const TOLERANCE = 2e-4;

/** An earlier fit's parameters, and how many times the present data it is worth. */
interface Prior {
  modes: BktParameters;
  evidence: number;
}

// The state is the chance of NOT knowing: a run of right responses would round its complement to 1 for good.
function unknownGiven(correct: number, unknown: number, { guess, slip }: BktParameters): number {
  const ifUnknown = unknown * (correct ? guess : 1 - guess);
  return ifUnknown / (ifUnknown + (1 - unknown) * (correct ? 1 - slip : slip));
}

function sequencesBySkill(log: Log, students: readonly number[]): Sequences[] {
  const lengths = new Uint32Array(log.skills.length);
  for (const student of students) forEachRow(log, student, (_, skills) => skills.forEach((skill) => lengths[skill]++));
  const sequences = Array.from(lengths, (length): Sequences => ({ correct: new Uint8Array(length), ends: [] }));
  const lastStudent = new Int32Array(lengths.length).fill(-1);
  for (const student of students) {
    forEachRow(log, student, (row, skills) => {
      for (const skill of skills) {
        const { correct, ends } = sequences[skill];
        if (lastStudent[skill] !== student) ends.push(ends.at(-1) ?? 0);
        lastStudent[skill] = student;
        correct[ends[ends.length - 1]++] = log.correct[row];
      }
    });
  }
  return sequences;
}

/** One step of Baum-Welch. `filtered` is room for the forward pass. */
function reestimate(
  { correct, ends }: Sequences,
  current: BktParameters,
  filtered: Float64Array,
  { priorWeight, mostGuessOrSlip }: BktRestraints,
  { modes, evidence }: Prior,
): BktParameters {
  const stay = 1 - current.learn;
  const expected = { known: 0, learnt: 0, couldLearn: 0, unknown: 0, guesses: 0, slips: 0 };
  let start = 0;
  for (const end of ends) {
    for (let step = start; step < end; step++) {
      const before = step === start ? 1 - current.known : filtered[step - 1] * stay;
      filtered[step] = unknownGiven(correct[step], before, current);
    }
    let unknown = filtered[end - 1];
    for (let step = end - 1; step >= start; step--) {
      if (step < end - 1) {
        // Nothing is forgotten, so a student who did not know here either still does not, or learnt at this step.
        const learnt = ((1 - unknown) * filtered[step] * current.learn) / (1 - filtered[step] * stay);
        unknown += learnt;
        expected.learnt += learnt;
        expected.couldLearn += unknown;
      }
      expected.unknown += unknown;
      if (correct[step]) expected.guesses += unknown;
      else expected.slips += 1 - unknown;
    }
    expected.known += 1 - unknown;
    start = end;
  }
  const mode = (name: keyof BktParameters, events: number, chances: number): number => {
    const weight = priorWeight + evidence * chances;
    return chances + weight > 0 ? (events + weight * modes[name]) / (chances + weight) : modes[name];
  };
  return {
    known: mode('known', expected.known, ends.length),
    learn: mode('learn', expected.learnt, expected.couldLearn),
    guess: Math.min(mostGuessOrSlip, mode('guess', expected.guesses, expected.unknown)),
    slip: Math.min(mostGuessOrSlip, mode('slip', expected.slips, correct.length - expected.unknown)),
  };
}

function fitSkill(sequences: Sequences, restraints: BktRestraints, prior: Prior): BktParameters {
  const names = Object.keys(PRIOR) as (keyof BktParameters)[];
  const filtered = new Float64Array(sequences.correct.length);
  let current = prior.modes;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const previous = current;
    current = reestimate(sequences, previous, filtered, restraints, prior);
    if (names.every((name) => Math.abs(current[name] - previous[name]) < TOLERANCE)) break;
  }
  return current;
}

/** The parameters of each skill. A response on several skills is evidence for each of them. */
export const fitBkt = (
  log: Log,
  students: readonly number[],
  restraints = BKT_RESTRAINTS,
  priors: Prior[] = [],
): BktParameters[] =>
  sequencesBySkill(log, students).map((sequences, skill) =>
    fitSkill(sequences, restraints, priors[skill] ?? { modes: PRIOR, evidence: 0 }),
  );

export function followBkt(skills: readonly BktParameters[]): Follow {
  return () => {
    const unknown = Float64Array.from(skills, ({ known }) => 1 - known);
    return skillFollower(
      (skill) => unknown[skill] * skills[skill].guess + (1 - unknown[skill]) * (1 - skills[skill].slip),
      (skill, correct) => {
        unknown[skill] = unknownGiven(correct, unknown[skill], skills[skill]) * (1 - skills[skill].learn);
      },
    );
  };
}
