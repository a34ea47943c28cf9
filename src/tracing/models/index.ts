import { Refusal } from '../../common/refusal';
import { checkSettings } from '../../common/settings';
import { bidkt } from './bidkt';
import type { TracingModel } from './model';
import type { TrainingSettings } from './settings';

export const tracingModels: TracingModel[] = [bidkt];

export function findModel(name: string): TracingModel {
  const model = tracingModels.find((candidate) => candidate.name === name);
  if (model) return model;
  throw new Refusal(
    `There is no model called "${name}". The models are: ${tracingModels.map((known) => known.name).join(', ')}.`,
  );
}

/** The given settings with the defaults filled in, or a refusal that names each bad one. */
export function parseSettings(model: TracingModel, given: Record<string, unknown> = {}): TrainingSettings {
  return checkSettings(model.title, model.settings, given);
}
