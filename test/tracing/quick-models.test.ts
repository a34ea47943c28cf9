import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { minimise } from '../../src/statistics/minimise';
import type { Log } from '../../src/tracing/log';
import { type BktParameters, fitBkt, followBkt } from '../../src/tracing/quick/bkt';
import { compareModels, quickModels } from '../../src/tracing/quick/choose';
import { type Follow, predictStudent } from '../../src/tracing/quick/follower';
import { fitLogistic } from '../../src/tracing/quick/logistic';
import { logOf } from '../support/logs';
import { sigmoid } from '../support/simulated-class';

const everyone = (log: Log) => [...log.students.keys()];

/** `student` makes one student, who is then asked for each of their responses in turn. */
function simulate(students: number, length: number, student: (random: Random) => (step: number) => string) {
  const random = new Random('quick models');
  const history = () => {
    const respond = student(random);
    return Array.from({ length }, (_, step) => respond(step)).join(' ');
  };
  return logOf(Object.fromEntries(Array.from({ length: students }, (_, index) => [`s${index}`, history()])));
}

function chancesOf(follow: Follow, log: Log, student: number) {
  const chances = new Float32Array(log.correct.length);
  predictStudent(follow, log, student, chances);
  return [...chances.subarray(log.starts[student], log.starts[student + 1])];
}

const BKT_TRUTH: BktParameters[] = [
  { known: 0.15, learn: 0.3, guess: 0.1, slip: 0.05 },
  { known: 0.6, learn: 0.06, guess: 0.33, slip: 0.2 },
];
const bktLog = (students: number) =>
  simulate(students, 20, (random) => {
    const knows = BKT_TRUTH.map(({ known }) => random.chance(known));
    return (step) => {
      const { learn, guess, slip } = BKT_TRUTH[step % 2];
      const correct = random.chance(knows[step % 2] ? 1 - slip : guess);
      knows[step % 2] ||= random.chance(learn);
      return `k${step % 2}::${Number(correct)}`;
    };
  });

const LOGISTIC_TRUTH = { ease: [-1.5, 1, 0, 1.5, -1, 0.5], right: 0.9, wrong: 0.2, allRight: 0.25, allWrong: 0.6 };
const logisticLog = (students: number) =>
  simulate(students, 16, (random) => {
    const { ease, ...weight } = LOGISTIC_TRUTH;
    const [right, wrong] = [0, 1].map(() => [0, 0]);
    return () => {
      const item = random.below(ease.length);
      const skill = item % 2;
      const onSkill = weight.right * Math.log1p(right[skill]) - weight.wrong * Math.log1p(wrong[skill]);
      const overall =
        weight.allRight * Math.log1p(right[0] + right[1]) - weight.allWrong * Math.log1p(wrong[0] + wrong[1]);
      const correct = random.chance(sigmoid(ease[item] + onSkill + overall));
      (correct ? right : wrong)[skill]++;
      return `k${skill}:i${item}:${Number(correct)}`;
    };
  });

describe.each(Object.entries(quickModels))('%s', (_, fit) => {
  const SKILLS = ['a', 'b', 'a+b', 'b+c', 'c'];
  const log = simulate(12, 15, (random) => (step) => `${SKILLS[step % 5]}:i${step}:${Number(random.chance(0.6))}`);
  const follow = fit(log, everyone(log));

  it('never lets a response, or anything after it, change its prediction, however many skills it has', () => {
    const original = chancesOf(follow, log, 0);
    for (let step = 0; step < 14; step++) {
      const changed = chancesOf(
        follow,
        {
          ...log,
          correct: log.correct.map((correct, row) => (row >= step ? 1 - correct : correct)),
          skillSet: log.skillSet.map((skillSet, row) => (row > step ? (skillSet + 1) % 5 : skillSet)),
          item: log.item.map((item, row) => (row > step ? (item + 1) % 15 : item)),
        },
        0,
      );
      expect(changed.slice(0, step + 1)).toEqual(original.slice(0, step + 1));
      expect(changed.slice(step + 1)).not.toEqual(original.slice(step + 1));
    }
  });

  it('learns from the given students alone', () => {
    const flipped = {
      ...log,
      correct: log.correct.map((correct, row) => (row < log.starts[1] ? 1 - correct : correct)),
    };
    const fittedTo = (given: Log, students: number[]) => chancesOf(fit(given, students), log, 0);
    expect(fittedTo(flipped, everyone(log).slice(1))).toEqual(fittedTo(log, everyone(log).slice(1)));
    expect(fittedTo(flipped, everyone(log))).not.toEqual(fittedTo(log, everyone(log)));
  });

  it('raises mastery with every right response, in any class', () => {
    const responses = fc.array(fc.tuple(fc.constantFrom(...SKILLS), fc.boolean()), { minLength: 1, maxLength: 10 });
    const property = fc.property(fc.array(responses, { minLength: 1, maxLength: 8 }), (students) => {
      const written = students.map((own) =>
        own.map(([skills, right], step) => `${skills}:i${step}:${+right}`).join(' '),
      );
      const given = logOf(Object.fromEntries(written.entries()));
      const follower = fit(given, everyone(given))();
      for (let row = 0; row < given.starts[1]; row++) {
        const skills = given.skillSets[given.skillSet[row]];
        const before = skills.map(follower.mastery);
        follower.observe(skills, given.correct[row]);
        if (given.correct[row])
          skills.forEach((skill, at) => expect(follower.mastery(skill)).toBeGreaterThan(before[at]));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([0, 1])('stays short of certainty when every response is %i', (correct) => {
    const same = simulate(20, 60, () => () => `a::${correct}`);
    const distances = chancesOf(fit(same, everyone(same)), same, 0).map((chance) => Math.abs(chance - correct));
    expect(Math.min(...distances)).toBeGreaterThan(0);
    expect(Math.max(...distances)).toBeLessThan(0.3);
  });
});

describe('BKT', () => {
  it('follows the textbook update', () => {
    const follow = followBkt([{ known: 0.5, learn: 0.2, guess: 0.25, slip: 0.1 }]);
    const known = 0.45 / 0.575 + (1 - 0.45 / 0.575) * 0.2;
    expect(chancesOf(follow, logOf({ s: 'a::1 a::0' }), 0)).toEqual([
      expect.closeTo(0.575, 6),
      expect.closeTo(known * 0.9 + (1 - known) * 0.25, 6),
    ]);
  });

  it('recovers the parameters that made the log', () => {
    const log = bktLog(4000);
    fitBkt(log, everyone(log)).forEach((fitted, skill) => {
      for (const name of ['known', 'learn', 'guess', 'slip'] as const) {
        expect(Math.abs(fitted[name] - BKT_TRUTH[skill][name]), name).toBeLessThan(0.03);
      }
    });
  });
});

it('the logistic model recovers the weights that made the log', () => {
  const log = logisticLog(4000);
  const { layout, weights } = fitLogistic(log, everyone(log));
  const { ease, right, wrong, allRight, allWrong } = LOGISTIC_TRUTH;
  const expectNear = (fitted: number, truth: number) => expect(Math.abs(fitted - truth)).toBeLessThan(0.1);
  ease.forEach((truth, item) => {
    const skill = log.skills.indexOf(`k${item % 2}`);
    expectNear(
      weights[layout.bias] + weights[layout.skill + skill] + weights[layout.item + log.items.indexOf(`i${item}`)],
      truth,
    );
    expectNear(weights[layout.right + skill], right);
    expectNear(weights[layout.wrong + skill], wrong);
  });
  expectNear(weights[layout.allRight], allRight);
  expectNear(weights[layout.allWrong], allWrong);
});

describe('cross-validation', () => {
  it('picks the kind of model that made the log', () => {
    expect(compareModels(bktLog(100))[0].model).toBe('bkt');
    expect(compareModels(logisticLog(100))[0].model).toBe('logistic');
  });

  it('finds no model better than a coin on coin tosses, though each item could be learnt by heart', () => {
    let item = 0;
    const tosses = simulate(60, 20, (random) => () => `a:i${item++}:${Number(random.chance(0.5))}`);
    expect(compareModels(tosses)[0].logLoss).toBeGreaterThan(Math.LN2 - 0.005);
  });
});

it("the minimiser finds the bottom of Rosenbrock's valley", () => {
  const best = minimise(
    ([x, y]) => ({
      value: (1 - x) ** 2 + 100 * (y - x * x) ** 2,
      gradient: Float64Array.of(2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)),
    }),
    Float64Array.of(1, 1),
  );
  expect([...best]).toEqual([expect.closeTo(1, 4), expect.closeTo(1, 4)]);
});
