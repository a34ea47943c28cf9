// Adds a row of outside predictions to a prepared study.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { scoresBySeed } from '../runs';
import type { Arm, Configuration, PredictionSource, Study } from '../study';
import { type SplitData, splitName } from './split-data';

/** Scoring takes next to no time, but a study's progress is a share of its seconds. */
const SCORING_SECONDS = 0.5;

export interface FoundPredictions {
  /** One for each data set, fold and seed, with its hash and without its paths. */
  sources: PredictionSource[];
  notes: string[];
}

/** Checks each line of the files, or finds the predictions by their hashes. */
export type PredictionFinder = (sources: PredictionSource[], sets: SplitData[]) => Promise<FoundPredictions>;

function checkClaims(sources: PredictionSource[], sets: SplitData[]): void {
  const names = sets.map(({ name }) => name);
  for (const { set, fold, paths, hash } of sources) {
    if (!paths && !hash) throw new Refusal('Its predictions need the paths of their files.');
    if (set !== undefined && !names.includes(set))
      throw new Refusal(`The study has no data set "${set}". It has ${someOf(names, 20)}.`);
    const meant = sets.filter(({ name }) => name === (set ?? name));
    if (fold !== undefined && !meant.some(({ lastFold }) => fold <= (lastFold ?? 0)))
      throw new Refusal(`Its predictions are given for fold ${fold}, which the data does not have.`);
  }
}

/** The sources in the study's order, if every seed has each fold once. A mean over fewer would not compare. */
function inOrder(sources: PredictionSource[], sets: SplitData[]): PredictionSource[] {
  const seeds = [...new Set(sources.map(({ seed }) => seed))].sort((a, b) => Number(a) - Number(b));
  if (seeds.length > 1 && seeds.includes(undefined))
    throw new Refusal('Some of its predictions have a seed, and some have none. Give a seed to all, or to none.');
  return (seeds.length > 0 ? seeds : [undefined]).flatMap((seed) =>
    sets.flatMap((data) =>
      data.splits.map(({ fold }) => {
        const found = sources.filter((one) => one.set === data.name && (one.fold ?? 1) === fold && one.seed === seed);
        if (found.length === 1) return found[0];
        const where = splitName(data, fold) + (seed === undefined ? '' : `, seed ${seed}`);
        throw new Refusal(
          found.length === 0
            ? `Its predictions are missing ${where}. Add that file, since every row is scored on the same ${data.unit}s.`
            : `Its predictions for ${where} are given twice. Keep one.`,
        );
      }),
    ),
  );
}

function checkSeeds(sources: PredictionSource[], wanted: number[]): void {
  const seeds = new Set(sources.flatMap(({ seed }) => seed ?? []));
  if (seeds.size === 0 || (seeds.size === wanted.length && wanted.every((seed) => seeds.has(seed)))) return;
  throw new Refusal(
    `In this study the seed chooses which answers are given as marks and which are scored. Give predictions for its own seeds (${wanted.join(', ')}), or without a seed.`,
  );
}

/** @param position Among the study's arms. */
export async function withOutsideRow(
  study: Study,
  arm: Arm,
  position: number,
  sets: SplitData[],
  find: PredictionFinder,
): Promise<Study> {
  const given = arm.predictions ?? [];
  try {
    checkClaims(given, sets);
    const { sources, notes } = await find(given, sets);
    if (scoresBySeed(study)) checkSeeds(sources, study.seeds);
    const added: Configuration = {
      arm: position,
      varied: {},
      seconds: sets.map(() => SCORING_SECONDS),
      asPublished: false,
      notes: notes.map((note) => `${arm.label}: ${note}`),
    };
    const others = study.configurations.map((other) => ({ ...other, arm: other.arm + Number(other.arm >= position) }));
    return {
      ...study,
      arms: study.arms.toSpliced(position, 0, { ...arm, predictions: inOrder(sources, sets) }),
      configurations: [...others, added].sort((a, b) => a.arm - b.arm),
    };
  } catch (error) {
    // The error keeps its class, which tells a screen to ask for files.
    if (error instanceof Refusal) error.message = `${arm.label}: ${error.message}`;
    throw error;
  }
}

export function withoutRow(study: Study, position: number): Study {
  const configurations = study.configurations
    .filter(({ arm }) => arm !== position)
    .map((other) => ({ ...other, arm: other.arm - Number(other.arm > position) }));
  return { ...study, arms: study.arms.toSpliced(position, 1), configurations };
}
