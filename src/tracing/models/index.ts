import { Refusal } from '../../common/refusal';
import { checkSettings } from '../../common/settings';
import type { Device } from '../../engine/program';
import type { RunRequest } from '../run-types';
import type { TrainedModel } from '../trained-model';
import { akt } from './akt';
import { bidkt } from './bidkt';
import { bidktPlus } from './bidkt-plus';
import { bkt } from './bkt';
import { bktPlus } from './bkt-plus';
import { das3h } from './das3h';
import { dkt } from './dkt';
import { dktPlus } from './dkt-plus';
import { dkvmn } from './dkvmn';
import { irt } from './irt';
import { logistic } from './logistic';
import { lpkt } from './lpkt';
import type { BuiltModel, TracingModel } from './model';
import { pfa } from './pfa';
import { qikt } from './qikt';
import { sakt } from './sakt';
import type { TrainingSettings } from './settings';
import { simpleKt } from './simple-kt';

export const tracingModels: TracingModel[] = [
  bidkt,
  bidktPlus,
  bkt,
  bktPlus,
  irt,
  pfa,
  das3h,
  logistic,
  dkt,
  dktPlus,
  dkvmn,
  sakt,
  akt,
  simpleKt,
  qikt,
  lpkt,
];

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

/** The given settings, on top of those of any preset. */
export function withPreset<Given extends RunRequest['settings']>(
  model: TracingModel,
  { preset, settings }: Pick<RunRequest, 'preset'> & { settings?: Given },
): Given {
  if (preset && !model.asPublished) {
    const published = tracingModels.filter(({ asPublished }) => asPublished).map(({ name }) => name);
    throw new Refusal(
      `${model.title} has no paper, and so no preset "${preset}". These models have one: ${published.join(', ')}.`,
    );
  }
  return { ...(preset && model.asPublished), ...settings } as Given;
}

/** Settings of masked recovery, or any that only BiDKT accepts, ask for BiDKT whatever the log's size. */
export function defaultModel(interactions: number, given: Record<string, unknown> = {}): TracingModel {
  if ('maskRate' in given || 'fineTuneRate' in given) return bidkt;
  const suits = ({ defaultFrom = Infinity, settings }: TracingModel): boolean =>
    interactions >= defaultFrom && (settings.safeParse(given).success || !bidkt.settings.safeParse(given).success);
  return tracingModels.find(suits) ?? bidkt;
}

export function buildTrained({ model: name, settings, vocabulary }: TrainedModel, device: Device): BuiltModel {
  const model = findModel(name);
  return model.build(parseSettings(model, settings), vocabulary, device);
}
