import { Refusal } from '../../common/refusal';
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
  const parsed = model.settings.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    if (issue.code === 'unrecognized_keys') {
      const known = Object.keys(model.settings.shape).join(', ');
      return `${model.title} has no setting "${issue.keys.join('" or "')}". Its settings are: ${known}.`;
    }
    const key = String(issue.path[0]);
    return `The setting ${key} cannot be ${JSON.stringify(given[key]) ?? 'left at its default'} (${issue.message}).`;
  });
  throw new Refusal(faults.join(' '));
}
