// What preparing a study needs, whichever its kind.
import { devDependencies, version } from '../../package.json';
import { Refusal } from '../common/refusal';
import { findModel, withPreset } from '../tracing/models';
import { configurationsOf } from './configurations';
import type { DataKind, DataKinds } from './data-hash';
import type { PredictionFinder } from './outside/outside-row';
import { hasPublishedSettings } from './published-settings';
import { type Arm, type Source, type StoredSource, type Study, STUDY_FORMAT, type StudyDraft } from './study';

export type Draft<Kind> = Extract<StudyDraft, { kind: Kind }>;
export type Settings = Arm['settings'];

export interface BaseSummary {
  revision: string;
  /** Of weights in its layers. */
  millions: number;
}

export interface StudyInputs {
  /** @param name Of the data set, for messages. */
  find<Kind extends DataKind>(
    kind: Kind,
    source: Source,
    name: string,
  ): Promise<{ data: DataKinds[Kind] } & StoredSource>;
  findPredictions: PredictionFinder;
  describeBase(model: string): Promise<BaseSummary>;
}

const currentVersions = (): Study['versions'] => ({
  tracemark: version,
  node: process.versions.node,
  onnxruntime: devDependencies['onnxruntime-node'],
  platform: `${process.platform}-${process.arch}`,
});

/** Starts any refusal with the part of the study that it is about. */
export function withSubject<Result>(subject: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${subject}: ${error.message}`) : error;
  }
}

/** Fills in every arm's defaults, and expands and checks the varied settings. */
export function expandDesign(
  draft: StudyDraft,
  complete: (model: string, settings: Settings) => object,
  secondsOf: (model: string, settings: Settings) => number[],
): Pick<Study, 'format' | 'versions' | 'arms' | 'configurations'> {
  const check = ({ label, model }: Arm, settings: Settings): Settings =>
    withSubject(label, () => complete(model, settings) as Settings);
  const givenFor = (arm: Arm): Settings =>
    withSubject(arm.label, () => {
      if (draft.kind === 'tracing') return withPreset(findModel(arm.model), arm);
      if (arm.preset) throw new Refusal('Only a tracing model has a preset.');
      return arm.settings;
    });
  const arms = draft.arms.map((arm) => ({ ...arm, settings: check(arm, givenFor(arm)) }));
  const configurations = configurationsOf(arms, draft.vary, check).map(({ arm, varied }) => {
    const { model } = arms[arm];
    const settings = { ...arms[arm].settings, ...varied };
    const asPublished = draft.kind === 'tracing' ? hasPublishedSettings(model, settings) : undefined;
    return { arm, varied, seconds: secondsOf(model, settings), asPublished };
  });
  return { format: STUDY_FORMAT, versions: currentVersions(), arms, configurations };
}
