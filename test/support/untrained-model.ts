import { Random } from '../../src/common/random';
import { mapValues } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import type { Log } from '../../src/tracing/log';
import { findModel, parseSettings } from '../../src/tracing/models';
import type { TrainedModel } from '../../src/tracing/trained-model';
import { buildVocabulary, tokenise } from '../../src/tracing/vocabulary';

/**
 * A model of the log without the cost of training: a network has random weights, and any other has had one epoch.
 * @param wanted Settings that the model lacks are left out.
 */
export async function untrainedModel(name: string, log: Log, wanted: object = {}): Promise<TrainedModel> {
  const model = findModel(name);
  const given = Object.entries(wanted).filter(([key]) => key in model.settings.shape);
  const settings = parseSettings(model, Object.fromEntries(given));
  const students = [...log.students.keys()];
  const vocabulary = buildVocabulary(log, students);
  const random = new Random('untrained model');
  const histories = students.map((student) => ({ start: log.starts[student], end: log.starts[student + 1] }));
  const built = model.build(settings, vocabulary, await openDevice('cpu'));
  const { learner } = built.training(tokenise(log, vocabulary), histories, random);
  if (model.classical) await learner.step({}, 0, random);
  // Weights that start at zero would hide the inputs that they multiply.
  const weights = mapValues(learner.weights(), ({ shape, data }, key) => {
    const isFitted = model.classical || key.startsWith('statistics/');
    return { shape, data: isFitted ? data : data.map((value) => value + 0.1 * random.normal()) };
  });
  await learner.release();
  return { model: name, settings, protocol: 'strict', vocabulary, trainedOn: log.students, validatedOn: [], weights };
}
