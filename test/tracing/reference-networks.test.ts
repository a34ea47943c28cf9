// Each network against its equations, written as plain loops that share none of the engine's layers or short cuts.
import { expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { type FloatArrays, mapValues } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { initialWeights } from '../../src/engine/weights';
import { logOdds, sigmoid } from '../../src/statistics/sigmoid';
import { softmax } from '../../src/statistics/softmax';
import { mean, sum } from '../../src/statistics/summary';
import { lpkt, lpktNetwork } from '../../src/tracing/models/lpkt';
import { queryOfRow, type TracingModel } from '../../src/tracing/models/model';
import type { NextStepNetwork } from '../../src/tracing/models/next-step/network';
import { qikt, qiktNetwork } from '../../src/tracing/models/qikt';
import type { TrainingSettings } from '../../src/tracing/models/settings';
import { simpleKt, simpleKtNetwork } from '../../src/tracing/models/simple-kt';
import { singleSkillsOf } from '../../src/tracing/models/single-skills';
import type { Tokens, Vocabulary } from '../../src/tracing/vocabulary';

const WIDTH = 4;
// Forty skills, of which the history meets six, some of them together, and an unknown one.
const vocabulary: Vocabulary = {
  skillSets: [['k0', 'k1', 'k2'], ['k1', 'k3'], ...Array.from({ length: 40 }, (_, skill) => [`k${skill}`])].map(
    (skills) => ({ skills, typicalItem: 1 }),
  ),
  items: ['a', 'b', 'c', 'd'],
  fixedCourse: false,
  times: {},
  details: ['duration'],
};
const { names, sets } = singleSkillsOf(vocabulary);
const seconds = Float64Array.of(0, 50, 200, 230, 9000, 9100, 400_000, 400_020, 400_500);
const durations = Float32Array.of(12, 3, NaN, 40, 7, 7, 100, 5000, 2);
const tokens: Tokens = {
  skill: Int32Array.of(1, 4, 2, 20, 0, 1, 30, 4, 2),
  item: Int32Array.of(1, 2, 3, 0, 4, 1, 2, 2, 3),
  correct: Uint8Array.of(1, 0, 0, 1, 1, 0, 1, 1, 0),
  clock: { answered: seconds, asked: seconds },
  details: { duration: durations },
};
const rows = [...tokens.correct.keys()];

type Vector = number[];
const zeros = (length = WIDTH): Vector => Array(length).fill(0);
const plus = (...vectors: Vector[]): Vector => vectors[0].map((_, at) => sum(vectors.map((vector) => vector[at])));
const times = (a: Vector, b: Vector): Vector => a.map((value, at) => value * b[at]);
const scaled = (vector: Vector, factor: number): Vector => vector.map((value) => value * factor);
const relu = (vector: Vector): Vector => vector.map((value) => Math.max(value, 0));

function arithmeticOf(weights: FloatArrays) {
  const row = (name: string, index = 0): Vector => {
    const width = weights[name].shape.at(-1)!;
    return [...weights[name].data.subarray(index * width, (index + 1) * width)];
  };
  const product = (x: Vector, name: string): Vector => plus(...x.map((value, at) => scaled(row(name, at), value)));
  const dense = (x: Vector, name: string): Vector => plus(product(x, `${name}.kernel`), row(`${name}.bias`));
  const skillsOf = (at: number): number[] => sets[tokens.skill[at]];
  const concept = (at: number): Vector =>
    plus(...skillsOf(at).map((skill) => scaled(row('concepts', skill), 1 / skillsOf(at).length)));
  return { row, product, dense, skillsOf, concept };
}

async function expectSameAs<Settings extends TrainingSettings>(
  model: TracingModel<Settings>,
  networkOf: (settings: Settings, vocabulary: Vocabulary) => NextStepNetwork,
  given: object,
  reference: (arithmetic: ReturnType<typeof arithmeticOf>) => number[],
) {
  const settings = model.settings.parse({ width: WIDTH, ...given });
  const specs = mapValues(networkOf(settings, vocabulary).weights, ({ shape }) => ({ shape, standardDeviation: 0.6 }));
  const weights = initialWeights(specs, new Random(model.name));
  const predictor = model.build(settings, vocabulary, await openDevice('cpu')).predictor();
  const queries = rows.map((end) => queryOfRow(tokens, { start: 0, end }));
  const chances = [...(await predictor.predict(weights, tokens, queries))];
  await predictor.release();
  expect(chances).toEqual(reference(arithmeticOf(weights)).map((chance) => expect.closeTo(chance, 4)));
  expect(Math.max(...chances) - Math.min(...chances)).toBeGreaterThan(0.02);
}

it('simpleKT attends from each question to the earlier ones alone', () =>
  expectSameAs(simpleKt, simpleKtNetwork, { heads: 2, layers: 2, hiddenWidth: 6, headWidth: 8 }, ({ row, dense }) => {
    const place = (at: number): Vector => [Math.sin(at), Math.cos(at), Math.sin(at / 100), Math.cos(at / 100)];
    const normalised = (x: Vector, name: string): Vector => {
      const centred = x.map((value) => value - mean(x));
      const unit = scaled(centred, 1 / Math.sqrt(mean(times(centred, centred)) + 1e-5));
      return plus(times(unit, row(`${name}.gain`)), row(`${name}.bias`));
    };
    const concepts = rows.map((at) => row('concepts', tokens.skill[at]));
    const questions = rows.map((at) =>
      plus(concepts[at], times(row('difficulty', tokens.item[at]), row('conceptVariations', tokens.skill[at]))),
    );
    const interactions = rows.map((at) => plus(concepts[at], row('responses', 1 + tokens.correct[at]), place(at)));
    let states = rows.map((at) => plus(questions[at], place(at)));
    for (const layer of ['layer0', 'layer1']) {
      const keys = states.map((state) => dense(state, `${layer}.key`));
      const values = interactions.map((interaction) => dense(interaction, `${layer}.value`));
      states = states.map((state, at) => {
        const mixed = [0, 2].flatMap((first) => {
          const ofHead = (vector: Vector): Vector => vector.slice(first, first + 2);
          const scores = keys.slice(0, at).map((key) => sum(ofHead(times(key, keys[at]))) / Math.SQRT2);
          return plus(zeros(2), ...softmax(scores).map((share, earlier) => scaled(ofHead(values[earlier]), share)));
        });
        const x = normalised(plus(state, dense(mixed, `${layer}.mix`)), `${layer}.attentionNorm`);
        const update = dense(relu(dense(x, `${layer}.expand`)), `${layer}.contract`);
        return normalised(plus(x, update), `${layer}.outputNorm`);
      });
    }
    const hidden = rows.map((at) => relu(dense(relu(dense([...states[at], ...questions[at]], 'hidden')), 'hidden2')));
    return hidden.map((x) => sigmoid(dense(x, 'output')[0]));
  }));

it('QIKT adds up the scores of the question, of its skills, and of both', () =>
  expectSameAs(qikt, qiktNetwork, {}, ({ row, product, dense, skillsOf, concept }) => {
    const question = (at: number): Vector => [...row('questions', tokens.item[at]), ...concept(at)];
    const statesOf = (name: string, embed: (at: number) => Vector): Vector[] => {
      let [output, cell] = [zeros(), zeros()];
      return rows.map((at) => {
        const none = zeros(embed(at).length);
        const halves = at === 0 ? [none, none] : tokens.correct[at - 1] ? [none, embed(at - 1)] : [embed(at - 1), none];
        const gates = plus(dense(halves.flat(), `${name}.input`), product(output, `${name}.recurrent`));
        const [input, forget, out, candidate] = [0, 1, 2, 3].map((gate) =>
          gates.slice(gate * WIDTH, (gate + 1) * WIDTH).map(gate < 3 ? sigmoid : Math.tanh),
        );
        cell = plus(times(forget, cell), times(input, candidate));
        return (output = times(out, cell.map(Math.tanh)));
      });
    };
    const score = (name: string, x: Vector, outputs: number[]): number => {
      const hidden = relu(dense(x, `${name}.hidden`));
      const own = (index: number): number =>
        sum(times(hidden, row(`${name}.outputs`, index))) + row(`${name}.outputBias`, index)[0];
      return logOdds(mean(outputs.map((index) => sigmoid(own(index) + dense(hidden, `${name}.shared`)[0]))));
    };
    const [byQuestion, byConcept] = [statesOf('questionLstm', question), statesOf('conceptLstm', concept)];
    return rows.map((at) =>
      sigmoid(
        score('acquisition', byQuestion[at], [tokens.item[at]]) +
          score('mastery', byConcept[at], skillsOf(at)) +
          score('solving', [...question(at), ...byConcept[at]], skillsOf(at)),
      ),
    );
  }));

it("LPKT's few slots give what a row for every skill does", () =>
  expectSameAs(lpkt, lpktNetwork, { timeBins: 'linear' }, ({ row, product, dense, skillsOf, concept }) => {
    const exercise = (at: number): Vector => plus(row('questions', tokens.item[at]), concept(at));
    const weightOf = (skill: number, at: number): number => (skillsOf(at).includes(skill) ? 1 : 0.03);
    let matrix = names.map(() => zeros());
    let lastLearning = zeros();
    return rows.map((at) => {
      const related = plus(...matrix.map((state, skill) => scaled(state, weightOf(skill, at))));
      const chance = mean(dense([...exercise(at), ...related], 'output').map(sigmoid));

      const interval = row('interval', at === 0 ? 0 : 1 + Math.floor((seconds[at] - seconds[at - 1]) / 60));
      const duration = row('duration', 1 + Math.min(durations[at], 3600) || 0);
      const response = row('responses', 1 + tokens.correct[at]);
      const learning = plus(dense([...exercise(at), ...duration], 'learning'), response);
      const gates = plus(
        dense([...lastLearning, ...learning, ...interval], 'gates'),
        product(related, 'readingToGates'),
      );
      const size = gates.slice(0, WIDTH).map((value) => (Math.tanh(value) + 1) / 2);
      const gain = times(size, gates.slice(WIDTH).map(sigmoid));
      const terms = [product(gain, 'gainToForgetting'), product(interval, 'intervalToForgetting')];
      matrix = matrix.map((state, skill) => {
        const retained = plus(product(state, 'slotToForgetting'), ...terms, row('forgettingBias')).map(sigmoid);
        return plus(times(retained, state), scaled(gain, weightOf(skill, at)));
      });
      lastLearning = learning;
      return chance;
    });
  }));
