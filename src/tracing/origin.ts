// Training that goes on from a saved model: what may change, what it has already seen, and what the new model inherits.
import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { sum } from '../statistics/summary';
import { type Log, SKILL_SEPARATOR } from './log';
import { lengthOf, type Span, type WarmStart } from './models/model';
import { findProtocol, logUnder } from './protocols';
import type { RunRequest } from './run-types';
import type { Fold, Split } from './splits';
import { matchStudents, type ModelStudents, onlyValidating, studentsOfFold } from './student-roles';
import type { TrainedModel } from './trained-model';
import { UNKNOWN, type Vocabulary } from './vocabulary';

export interface Origin {
  /** What the result calls it, as in `fold 1 of "Autumn"`. */
  name: string;
  model: TrainedModel;
}

/** An origin, and its part in each student of a log. */
export interface OriginInLog extends Origin {
  /** How many of their first responses it was made from. */
  seen: Uint32Array;
  /** The same, where it was trained on them and not only validated. */
  trained: Uint32Array;
  /** True where it lists their id, but has no record of its responses. */
  uncertain: boolean[];
  /** Its entries in `trainedOn` and `validatedOn` that are theirs, counted on through both. */
  places: (number | undefined)[];
}

/** A model that does not record its training responses is taken to have had these. */
const USUAL = { responsesOfStudent: 50, students: 200 };

const TRAINING_SETTINGS =
  /^(?:epochs|patience|validationSample|batchSize|learningRate|weightDecay|averagedSteps|dropout|packed|gradientLimit|leastGain|maskRate|fineTuneRate|\w+Penalty)$/;

/** The other settings decide what the weights mean. */
export const adjustableSettings = (settings: object): string[] =>
  Object.keys(settings).filter((key) => TRAINING_SETTINGS.test(key));

/** The origin's settings, with the request's changes. */
export function settingsFrom({ name, model }: Origin, request: RunRequest): Record<string, unknown> {
  if (request.model !== model.model)
    throw new Refusal(
      `Training goes on from ${name}, which is ${model.model}, so the model cannot be ${request.model}.`,
    );
  if (request.preset) throw new Refusal('A saved model has its own settings, so it takes no preset.');
  const adjustable = adjustableSettings(model.settings);
  const fixed = Object.entries(request.settings ?? {}).find(
    ([key, value]) => !adjustable.includes(key) && value !== model.settings[key],
  );
  if (fixed) {
    throw new Refusal(
      `The setting ${fixed[0]} cannot change when training goes on from a saved model. Those that can are: ${adjustable.join(', ')}.`,
    );
  }
  return { ...model.settings, ...request.settings };
}

/** @param source The log as it was imported. */
export function originIn(source: Log, origin: Origin): OriginInLog {
  const matches = matchStudents(logUnder(origin.model.protocol, source), origin.model);
  return {
    ...origin,
    seen: Uint32Array.from(matches, ({ length }) => length),
    trained: Uint32Array.from(matches, ({ role, length }) => (role === 'trained' ? length : 0)),
    uncertain: matches.map(({ role }) => role === undefined),
    places: matches.map(({ place }) => place),
  };
}

/**
 * A split by student in which nobody whom the origin knows is tested.
 *
 * @param splitOf Splits the given students, or keeps the files' own split of all of them.
 */
export function splitApartFrom(origin: OriginInLog, log: Log, splitOf: (students: number[]) => Split): Split {
  const isKnown = (student: number): boolean => origin.seen[student] > 0 || origin.uncertain[student];
  const everyone = [...log.students.keys()];
  const known = everyone.filter(isKnown);
  if (known.length === 0) return splitOf(everyone);
  const share = `${known.length} of this log's ${countOf(everyone.length, 'student')}`;
  const tooFew = new Refusal(
    `The model of ${origin.name} was made from ${share}, which leaves too few to validate and test on. For their later responses, use the time protocol. If they are other people, give them other ids.`,
  );
  if (known.length === everyone.length) throw tooFew;

  let split: Split;
  try {
    split = splitOf(everyone.filter((student) => !isKnown(student)));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${tooFew.message} Of the others: ${error.message}`) : error;
  }
  const folds = split.folds.flatMap((fold): Fold[] => {
    const valid = fold.valid.filter((student) => origin.trained[student] === 0 && !origin.uncertain[student]);
    const test = fold.test.filter((student) => !isKnown(student));
    const placed = new Set([...fold.train, ...valid]);
    const train = [...fold.train, ...known.filter((student) => !placed.has(student))];
    return valid.length > 0 && test.length > 0 ? [{ ...fold, train, valid, test }] : [];
  });
  if (folds.length === 0) throw tooFew;
  const lost = split.folds.length - folds.length;
  const leftOut = lost > 0 ? ` That leaves out ${countOf(lost, 'fold')}.` : '';
  const note = `The saved model was made from ${share}, so none of those is tested.${leftOut}`;
  return { ...split, folds, notes: [...(split.notes ?? []), note] };
}

/** Where the origin may know a test student better than its records can show. */
export function notesOnOrigin({ name, model, seen }: OriginInLog, log: Log, folds: Fold[]): string[] {
  const listed = new Set([...model.trainedOn, ...model.validatedOn]);
  const tested = [...new Set(folds.flatMap(({ test }) => test))];
  const namesakes = tested.filter((student) => seen[student] === 0 && listed.has(log.students[student]));
  const notes = [`Training went on from ${name}.`];
  if (listed.size === 0)
    notes.push('That model does not list its students. If any of them are tested here, the scores are too high.');
  if (namesakes.length > 0) {
    const names = someOf(namesakes.map((student) => log.students[student]));
    notes.push(
      `It was made from students with the ids of ${countOf(namesakes.length, 'test student')} (${names}), whose responses cannot be matched with these. If it has seen any of these, the scores are too high.`,
    );
  }
  if (tested.some((student) => seen[student] > 0)) notes.push('No response that it was made from is scored.');
  if (model.vocabulary.items.length === 0 && log.items.length > 0)
    notes.push("It was trained without items, so this log's items are not used.");
  return notes;
}

/** Old skills and items keep their tokens, and new ones follow. All that decides a model's inputs stays as it was. */
export function grownVocabulary(old: Vocabulary, added: Vocabulary): Vocabulary {
  const items = old.items.length > 0 ? [...new Set([...old.items, ...added.items])] : [];
  const itemTokens = new Map(items.map((name, index) => [name, index + 1]));
  const known = new Set(old.skillSets.map(({ skills }) => skills.join(SKILL_SEPARATOR)));
  const skillSets = added.skillSets
    .filter(({ skills }) => !known.has(skills.join(SKILL_SEPARATOR)))
    .map(({ skills, typicalItem }) => ({
      skills,
      typicalItem: itemTokens.get(added.items[typicalItem - 1]) ?? UNKNOWN,
    }));
  return { ...old, skillSets: [...old.skillSets, ...skillSets], items };
}

const responsesBehind = ({ responses, trainedOn }: TrainedModel): number =>
  responses ?? USUAL.responsesOfStudent * (trainedOn.length || USUAL.students);

/** @param histories Those of the fold's training students. */
export function warmStartOf({ model, trained }: OriginInLog, fold: Fold, histories: Span[]): WarmStart {
  const repeated = histories
    .map(({ start, end }, index) => ({ start, end: Math.min(end, start + trained[fold.train[index]]) }))
    .filter(({ start, end }) => end > start);
  const others = responsesBehind(model) - sum(repeated.map(lengthOf));
  return { weights: model.weights, vocabulary: model.vocabulary, repeated, otherResponses: Math.max(0, others) };
}

interface StudentEntry {
  name: string;
  isTrained: boolean;
  fingerprint: ModelStudents['fingerprints'][number];
}

/** Everyone whom the origin or the fold was made from. A student in both keeps one entry. */
export function withEarlierStudents(origin: OriginInLog, log: Log, protocol: string, fold: Fold): ModelStudents {
  const own = studentsOfFold(log, fold);
  const students = [...fold.train, ...onlyValidating(fold)];
  // A fingerprint of rows with their copies says nothing of the same rows merged.
  const readsAlike = findProtocol(protocol).asGiven === findProtocol(origin.model.protocol).asGiven;
  const entriesOf = ({ trainedOn, validatedOn, fingerprints }: TrainedModel | ModelStudents): StudentEntry[] =>
    [...trainedOn, ...validatedOn].map((name, place) => {
      return { name, isTrained: place < trainedOn.length, fingerprint: fingerprints?.[place] ?? null };
    });
  const entries = entriesOf(readsAlike ? origin.model : { ...origin.model, fingerprints: undefined });
  entriesOf(own).forEach((entry, index) => {
    const earlier = entries[origin.places[students[index]] ?? -1];
    if (!earlier) return entries.push(entry);
    earlier.isTrained ||= entry.isTrained;
    if ((entry.fingerprint?.[0] ?? 0) > (earlier.fingerprint?.[0] ?? 0)) earlier.fingerprint = entry.fingerprint;
  });
  const trained = entries.filter(({ isTrained }) => isTrained);
  const validated = entries.filter(({ isTrained }) => !isTrained);
  return {
    trainedOn: trained.map(({ name }) => name),
    validatedOn: validated.map(({ name }) => name),
    fingerprints: [...trained, ...validated].map(({ fingerprint }) => fingerprint),
  };
}
