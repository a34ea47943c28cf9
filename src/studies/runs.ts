import { z } from 'zod';
import { groupBy } from '../common/group-by';
import { sha256Of } from '../common/hash';
import type { Scores } from '../statistics/scores';
import { sum } from '../statistics/summary';
import { taskIdentity } from './grading/choices';
import { keyedSettings } from './first-release';
import { splitKeyOf } from './set-split';
import type { Arm, Configuration, PredictionSource, SettingValue, Study } from './study';

/** The unit of work: one fold of one log, or one adaptation with the fine-tuning of every domain after it. */
export interface StudyRun {
  /** A hash of all that decides its result, so runs with one key are interchangeable, in any study. */
  key: string;
  configuration: number;
  /** The data sets that it scores. */
  sets: number[];
  fold: number | null;
  /** Outside predictions may have none. */
  seed?: number;
  model: string;
  settings: Record<string, SettingValue>;
  /** A guess, for one core. */
  seconds: number;
  /** Of an outside row: the hash of its predictions for each of `sets`. */
  predictions?: string[];
}

const score = z.number().nullable();

const setScores = z.object({
  /** By the data set's main measure. Null where only one outcome occurs, or there was nothing to validate on. */
  validation: score,
  test: score,
  /** Other measures on the test set, by name. */
  others: z.record(z.string(), score),
  count: z.int(),
  /** Of a tracing run: how many of `count` are copies of a response, and if any are, the test score without them. */
  copies: z.int().optional(),
  testWithoutCopies: score.optional(),
});
export type SetScores = z.infer<typeof setScores>;

export function copyScoresOf(
  count: number,
  withoutCopies: Scores | null = null,
): Pick<SetScores, 'copies' | 'testWithoutCopies'> {
  return withoutCopies
    ? { copies: count - withoutCopies.predictions, testWithoutCopies: withoutCopies.auc }
    : { copies: 0 };
}

/** Where no copies were scored, it is the test score itself. */
export const testWithoutCopiesOf = ({ test, testWithoutCopies = test }: SetScores): number | null => testWithoutCopies;

const objectiveScores = z.object({
  wordLoss: z.number(),
  wordAccuracy: z.number(),
  sentenceLoss: z.number(),
  sentenceAccuracy: z.number(),
});

/** What a finished run leaves beside its predictions. It has scores for each of the run's data sets. */
export const recordSchema = z.object({
  scores: z.array(setScores),
  seconds: z.number(),
  notes: z.array(z.string()),
  /** Of a grading run that adapted, on its held-out text. Version 0.1.0 did not store it. */
  adaptation: z.object({ before: objectiveScores, after: objectiveScores }).optional(),
});
export type RunRecord = z.infer<typeof recordSchema>;

/** Finished runs by their keys. */
export type RunRecords = ReadonlyMap<string, RunRecord>;

/** True of a tracing run that version 0.1.0 stored. */
export const lacksCopyScores = ({ scores }: RunRecord): boolean => scores[0].copies === undefined;

export const lacksFurtherScores = ({ scores }: RunRecord): boolean => !('rmse' in scores[0].others);

/** True of a grading run that version 0.1.0 prepared, if it adapts. */
export const hasEarlierAdaptation = ({ settings }: StudyRun): boolean =>
  (settings.textbooks === true || settings.pairs !== 'none') && !('adapt.holdOut' in settings);

export function describeVaried({ varied }: Configuration): string {
  return Object.entries(varied)
    .map(([key, value]) => `${key}=${value}`)
    .join(', ');
}

/** Tracemark cannot vouch for how an outside row was trained, so its name says what it is wherever it is shown. */
export const armLabel = ({ label, predictions }: Arm): string => (predictions ? `${label} (outside)` : label);

export function configurationLabel({ arms }: Study, configuration: Configuration): string {
  const varied = describeVaried(configuration);
  return armLabel(arms[configuration.arm]) + (varied && ` (${varied})`);
}

export function runLabel(study: Study, { configuration, sets, fold, seed }: StudyRun): string {
  const where = fold === null ? [] : [study.sets[sets[0]].name, `fold ${fold}`];
  const seeds = seed === undefined ? [] : [`seed ${seed}`];
  return [configurationLabel(study, study.configurations[configuration]), ...where, ...seeds].join(', ');
}

/** The folds or domains that one run covers. `data` identifies them in the run's key. */
function dataUnitsOf(study: Study, model: string): (Pick<StudyRun, 'sets' | 'fold'> & { data: unknown })[] {
  if (study.kind === 'grading') {
    const domains = study.sets.map((set) => [
      set.answers?.hash,
      set.test?.hash,
      set.textbook?.hash,
      set.seen,
      set.leaveOut,
      ...taskIdentity(set),
    ]);
    return [{ sets: [...study.sets.keys()], fold: null, data: [domains, study.revisions[model]] }];
  }
  return study.sets.flatMap(({ log, folds, ...split }, set) =>
    folds.map((fold) => ({
      sets: [set],
      fold,
      data: [log.hash, split.protocol, study.foldCount, fold, ...splitKeyOf(split)],
    })),
  );
}

/** Whether the seed decides which answers are scored, as it does where some are kept for giving marks. */
export const scoresBySeed = (study: Study): boolean =>
  study.kind === 'grading' && study.sets.some(({ reserved }) => reserved);

/** The predictions of each of an outside row's runs. The row has its own seeds, unless the study's are needed. */
function outsideUnitsOf(study: Study, sources: PredictionSource[]): PredictionSource[][] {
  if (study.kind === 'tracing') return sources.map((source) => [source]);
  if (!scoresBySeed(study)) return [...groupBy(sources, ({ seed }) => seed).values()];
  return study.seeds.map((seed) =>
    sources.flatMap((source) => ((source.seed ?? seed) === seed ? [{ ...source, seed }] : [])),
  );
}

/** A hash of predictions covers their data and its split. */
function outsideRunsOf(study: Study): StudyRun[] {
  const tasks = study.kind === 'grading' ? study.sets.map(taskIdentity) : [];
  return study.configurations.flatMap(({ arm, seconds }, configuration) => {
    const { model, predictions: sources } = study.arms[arm];
    return (sources ? outsideUnitsOf(study, sources) : []).map((unit): StudyRun => {
      const [{ fold = null, seed }] = unit;
      const sets = unit.map(({ set }) => study.sets.findIndex(({ name }) => name === set));
      const predictions = unit.map(({ hash }) => hash as string);
      const key = sha256Of(JSON.stringify([study.versions.tracemark, predictions, tasks, seed])).slice(0, 32);
      return { key, configuration, sets, fold, seed, model, settings: {}, seconds: seconds[sets[0]], predictions };
    });
  });
}

/** One seed after another, and one fold after another, so that an unfinished study has a whole table early. */
function trainedRunsOf(study: Study): StudyRun[] {
  return study.seeds.flatMap((seed) =>
    study.configurations
      .flatMap(({ arm, varied, seconds }, configuration) => {
        const { model, predictions } = study.arms[arm];
        if (predictions) return [];
        const settings = { ...study.arms[arm].settings, ...varied };
        const sorted = Object.entries(keyedSettings(study, { model, settings })).sort(([a], [b]) => (a < b ? -1 : 1));
        return dataUnitsOf(study, model).map(({ sets, fold, data }) => {
          const identity = JSON.stringify([study.versions.tracemark, data, model, sorted, seed]);
          const key = sha256Of(identity).slice(0, 32);
          const total = sum(sets.map((set) => seconds[set]));
          return { key, configuration, sets, fold, seed, model, settings, seconds: total };
        });
      })
      .sort((a, b) => (a.fold ?? 0) - (b.fold ?? 0)),
  );
}

export const runsOf = (study: Study): StudyRun[] => [...outsideRunsOf(study), ...trainedRunsOf(study)];

/** Two arms may ask for the same run. */
export function distinctRuns(study: Study): StudyRun[] {
  const keys = new Set<string>();
  return runsOf(study).filter(({ key }) => !keys.has(key) && keys.add(key));
}

/** Whether a study lacks what version 0.1.0 did not store, which `upgradeStudy` then fills in. */
export function needsUpgrade(study: Study, records: RunRecords): boolean {
  if (study.kind !== 'tracing') return false;
  const ownRecords = distinctRuns(study).flatMap(({ key }) => records.get(key) ?? []);
  return (
    study.configurations[0].asPublished === undefined ||
    ownRecords.some(lacksCopyScores) ||
    ownRecords.some(lacksFurtherScores)
  );
}
