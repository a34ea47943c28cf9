import { openDevice } from '../engine/devices';
import type { Log } from './log';
import { buildTrained } from './models';
import { predictionsCsv } from './predictions-csv';
import { findProtocol, logUnder } from './protocols';
import { predictResponses, responsesOf, separateUnknown } from './scoring';
import type { TrainedModel } from './trained-model';
import { tokenise } from './vocabulary';

/** Predicts every response of the log whose skill the model knows. */
export async function predictLog(model: TrainedModel, given: Log): Promise<{ csv: Iterable<string>; notes: string[] }> {
  const log = logUnder(model.protocol, given);
  const { known, unknown } = separateUnknown(log, model.vocabulary, responsesOf(log, [...log.students.keys()]));
  const { chunkLength, slides } = findProtocol(model.protocol);
  const predictor = buildTrained(model, await openDevice('cpu')).predictor();
  try {
    const scorer = { log, tokens: tokenise(log, model.vocabulary), chunkLength, slides, predictor };
    const predictions = await predictResponses(scorer, model.weights, known);
    return { csv: predictionsCsv(log, predictions), notes: unknown ? [`Left out ${unknown}.`] : [] };
  } finally {
    await predictor.release();
  }
}
