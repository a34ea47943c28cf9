import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { checkDeviceName } from '../engine/devices';
import type { Log } from './log';
import { findModel, parseSettings } from './models';
import type { TrainingSettings } from './models/settings';
import { defaultProtocol, findProtocol, logUnder } from './protocols';
import type { ProtocolName, RunRequest } from './run-types';
import { type Fold, givenSplit, seededFolds } from './splits';

/** A request, checked and with every default filled in. */
export interface RunPlan {
  /** The log as the protocol reads it. */
  log: Log;
  model: string;
  settings: TrainingSettings;
  protocol: ProtocolName;
  seed: number;
  split: string;
  folds: Fold[];
  notes: string[];
}

function refuseOneOutcome({ correct }: Log): void {
  if (correct.includes(0) && correct.includes(1)) return;
  throw new Refusal(
    `Every response in this log is ${correct[0] ? 'right' : 'wrong'}. With only one outcome, AUC is undefined and there is nothing to learn.`,
  );
}

function chooseFolds(all: Fold[], wanted: number[] | undefined): Fold[] {
  if (!wanted) return all;
  const numbers = all.map(({ fold }) => fold);
  const missing = wanted.find((fold) => !numbers.includes(fold));
  if (missing !== undefined) throw new Refusal(`There is no fold ${missing}. This split has: ${numbers.join(', ')}.`);
  if (wanted.length === 0) throw new Refusal('Choose at least one fold to run.');
  return all.filter(({ fold }) => wanted.includes(fold));
}

function overlapNotes(log: Log, { train, valid, test }: Fold): string[] {
  const trained = new Set([...train, ...valid].map((student) => log.students[student]));
  const both = test.map((student) => log.students[student]).filter((name) => trained.has(name));
  if (both.length === 0) return [];
  return [
    `The training and test files share ${countOf(both.length, 'student id')} (${someOf(both)}). If they are the same students, the scores are too high.`,
  ];
}

/** Refuses whatever would stop the run, before it starts. */
export function planRun(source: Log, request: RunRequest): RunPlan {
  const model = findModel(request.model);
  const settings = parseSettings(model, request.settings);
  const protocol = findProtocol(request.protocol ?? defaultProtocol(source));
  checkDeviceName(request.device ?? 'auto');
  refuseOneOutcome(source);
  model.checkLog?.(settings, source);

  const log = logUnder(protocol.name, source);
  const given = (request.useGivenSplit ?? protocol.name !== 'strict') ? givenSplit(log) : undefined;
  const split = given ?? seededFolds(log, request.foldCount ?? 5);
  const folds = chooseFolds(split.folds, request.folds);

  const notes = overlapNotes(log, folds[0]);
  const copies = source.correct.length - log.correct.length;
  if (copies > 0) notes.push(`Merged ${countOf(copies, 'row')} that repeated the previous response for another skill.`);
  if (protocol.asGiven && !given)
    notes.push(`The files give no split, so the ${protocol.name} protocol ran on seeded folds.`);
  return {
    log,
    model: model.name,
    settings,
    protocol: protocol.name,
    seed: request.seed ?? 1,
    split: split.description,
    folds,
    notes,
  };
}
