import { Random } from '../src/common/random';
import { type FloatArrays, floats, mapValues, nest } from '../src/engine/arrays';
import { inGroupsOf } from '../src/engine/batching';
import { writeSafetensors } from '../src/engine/safetensors';
import { importLog } from '../src/tracing/import/import-log';
import { bidktPlus, bidktPlusNetwork } from '../src/tracing/models/bidkt-plus';
import type { Span } from '../src/tracing/models/model';
import type { Features } from '../src/tracing/models/next-step/network';
import { type Describer, stepBatch } from '../src/tracing/models/next-step/step-batch';
import { queryWindows, trainingWindows, type Window } from '../src/tracing/models/next-step/windows';
import { planRun } from '../src/tracing/plan';
import { buildVocabulary, tokenise } from '../src/tracing/vocabulary';

/** Writes `bidkt-plus`'s windows and features for a log in Gervet's layout, so that the peer has only the network to run. */
export async function writePeerInputs(folder: string, file: string): Promise<void> {
  const { log, folds } = planRun((await importLog([folder])).log, { model: 'bidkt-plus', protocol: 'gervet' });
  const settings = bidktPlus.settings.parse({});
  const { maxLength } = settings;
  const vocabulary = buildVocabulary(log, folds[0].train);
  const tokens = tokenise(log, vocabulary);
  const network = bidktPlusNetwork(settings, vocabulary);
  const features = network.features as Features;
  const spans = (students: number[]): Span[] =>
    students.map((student) => ({ start: log.starts[student], end: log.starts[student + 1] }));

  function inputs(windows: Window[], describer: Describer): FloatArrays {
    const source = { tokens, subjectOf: network.subjects.of, features: { count: features.count, describer } };
    const batch = stepBatch(source, inGroupsOf(1, windows), windows.length, maxLength, 1);
    const asked = floats(windows.length, maxLength);
    windows.forEach(({ start, queriesByRow }, index) =>
      queriesByRow?.forEach((_, row) => (asked.data[index * maxLength + row - start] = 1)),
    );
    return { ...mapValues(batch, ({ shape, data }) => ({ shape, data: Float32Array.from(data) })), asked };
  }

  const random = new Random('bench');
  const fitted = features.fit(tokens, spans(folds[0].train));
  function scored(students: number[]): FloatArrays {
    const queries = spans(students).flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, step) => {
        return { start, end: start + step, skill: tokens.skill[start + step], item: tokens.item[start + step] };
      }),
    );
    return inputs(queryWindows(tokens, queries, maxLength, false), features.describer(fitted.statistics));
  }
  const training = trainingWindows(spans(folds[0].train), Infinity, maxLength, random);
  await writeSafetensors(file, {
    arrays: {
      ...nest('train', inputs(training, fitted.ofEpoch(random))),
      ...nest('valid', scored(folds[0].valid)),
      ...nest('test', scored(folds[0].test)),
    },
    metadata: {},
  });
}
