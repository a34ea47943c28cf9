import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { checkDeviceName } from '../engine/devices';
import type { Log } from './log';
import { findModel, parseSettings, withPreset } from './models';
import type { TrainingSettings } from './models/settings';
import { notesOnOrigin, type Origin, originIn, type OriginInLog, settingsFrom, splitApartFrom } from './origin';
import { defaultProtocol, findProtocol, logUnder, type Protocol } from './protocols';
import type { ProtocolName, RunRequest } from './run-types';
import { type Fold, givenSplit, pyktSplit, seededFolds, type Split } from './splits';
import { timeSplit, timeText } from './time-split';

export interface TrainingRequest extends RunRequest {
  /** A saved model to go on from. */
  origin?: Origin;
}

/** A request, checked and with every default filled in. */
export interface RunPlan {
  /** The log as the protocol reads it. */
  log: Log;
  model: string;
  settings: TrainingSettings;
  protocol: ProtocolName;
  seed: number;
  split: string;
  /** Of a split by time, as a request gives it. */
  testFrom?: string;
  folds: Fold[];
  notes: string[];
  origin?: OriginInLog;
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

function overlapNotes(log: Log, { train, valid, test, cuts }: Fold): string[] {
  if (cuts) return [];
  const trained = new Set([...train, ...valid].map((student) => log.students[student]));
  const both = test.map((student) => log.students[student]).filter((name) => trained.has(name));
  if (both.length === 0) return [];
  return [
    `The training and test files share ${countOf(both.length, 'student id')} (${someOf(both)}). If they are the same students, the scores are too high.`,
  ];
}

/** @param students Those that a seeded split may use. The files' own split is of everyone. */
function splitByStudent({ name, asGiven }: Protocol, source: Log, request: RunRequest, students?: number[]): Split {
  const { useGivenSplit = true, foldCount = 5 } = request;
  const log = useGivenSplit ? source : { ...source, parts: null };
  if (name === 'pykt') return pyktSplit(log, foldCount, log.parts ? undefined : students);
  const given = givenSplit(log);
  if (given) return given;
  const notes =
    asGiven && useGivenSplit ? [`The files give no split, so the ${name} protocol ran on seeded folds.`] : [];
  return { ...seededFolds(log, foldCount, students), notes };
}

function splitUnder(protocol: Protocol, log: Log, request: RunRequest, origin?: OriginInLog): Split {
  if (protocol.byTime) return timeSplit(log, request.testFrom, origin?.seen);
  if (request.testFrom !== undefined) {
    throw new Refusal(
      `The ${protocol.name} protocol splits by student. To start the test at a date, choose time or forecast.`,
    );
  }
  const splitOf = (students?: number[]): Split => splitByStudent(protocol, log, request, students);
  return origin ? splitApartFrom(origin, log, splitOf) : splitOf();
}

/** Refuses whatever would stop the run, before it starts. */
export function planRun(source: Log, request: TrainingRequest): RunPlan {
  const model = findModel(request.model);
  const settings = parseSettings(
    model,
    request.origin ? settingsFrom(request.origin, request) : withPreset(model, request),
  );
  const protocol = findProtocol(request.protocol ?? defaultProtocol(source));
  checkDeviceName(request.device ?? 'auto');
  refuseOneOutcome(source);
  model.checkLog?.(settings, source);

  const log = logUnder(protocol.name, source);
  const origin = request.origin && originIn(source, request.origin);
  const split = splitUnder(protocol, log, request, origin);
  const folds = chooseFolds(split.folds, request.folds);

  const notes = [...(origin ? notesOnOrigin(origin, log, folds) : []), ...overlapNotes(log, folds[0])];
  const copies = source.correct.length - log.correct.length;
  if (copies > 0) notes.push(`Merged ${countOf(copies, 'row')} that repeated the previous response for another skill.`);
  notes.push(...(split.notes ?? []));
  const { cuts } = folds[0];
  return {
    log,
    model: model.name,
    settings,
    protocol: protocol.name,
    seed: request.seed ?? 1,
    split: split.description,
    testFrom: cuts && timeText(log, cuts.test),
    folds,
    notes,
    origin,
  };
}
