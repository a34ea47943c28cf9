// A tracing run's predictions, by group, skill, length of history and rarity of item.
import { groupBy } from '../common/group-by';
import { readCsvRows } from '../tables/read-csv';
import { foldRows } from '../tracing/fold-rows';
import { findCopies } from '../tracing/merge-copies';
import { historyLength, type Log, NO_ITEM } from '../tracing/log';
import type { RunPlan } from '../tracing/plan';
import { byFold, type PredictedResponse, predictionsIn } from '../tracing/read-predictions';
import type { RunOutcome } from '../tracing/run';
import { banded, byGroup, numbered, SHARED_NOTE, sharedWeights } from './dimensions';
import type { Cases, Dimension } from './types';

const HISTORY_BANDS = [0, 1, 5, 10, 20, 50, 100, 200, 500];
const RARITY_BANDS = [0, 1, 5, 20, 100, 500, 2000, 10_000];
const NO_ITEM_SLICE = '(no item)';

/** One model's test predictions: those of a fold, under one seed. */
export interface TestedFold {
  responses: PredictedResponse[];
  /** The rows of the log that it was trained on. */
  trainingRows: Uint32Array;
}

/** Where a response is in the log. */
interface Place {
  student: number;
  row: number;
}

function placesIn(log: Log, responses: PredictedResponse[]): Place[] {
  const namesakes = groupBy(log.students.keys(), (student) => log.students[student]);
  return responses.map(({ student: name, step, correct }) => {
    // An id that is in both the training and the test files comes last as a test student.
    const student = namesakes
      .get(name)
      ?.findLast((one) => step < historyLength(log, one) && log.correct[log.starts[one] + step] === correct);
    if (student === undefined) throw new Error('A prediction is of a response that its log does not have.');
    return { student, row: log.starts[student] + step };
  });
}

/** In a log without items, a response's skills are all that a model knows of its question. */
function byRarity(log: Log, folds: TestedFold[], places: Place[]): Dimension {
  const hasItems = log.items.length > 0;
  const column = hasItems ? log.item : log.skillSet;
  const timesTrained = new Uint32Array(places.length);
  let index = 0;
  for (const { responses, trainingRows } of folds) {
    const counts = new Uint32Array(hasItems ? log.items.length : log.skillSets.length);
    for (const row of trainingRows) if (column[row] !== NO_ITEM) counts[column[row]]++;
    for (const end = index + responses.length; index < end; index++)
      timesTrained[index] = counts[column[places[index].row]];
  }
  const title = `Training responses to the ${hasItems ? 'item' : 'skill'}`;
  const bands = banded('rarity', title, RARITY_BANDS, (row) => timesTrained[row]);
  return {
    ...bands,
    order: [...bands.order, NO_ITEM_SLICE],
    slicesOf: (row) => (column[places[row].row] === NO_ITEM ? [NO_ITEM_SLICE] : bands.slicesOf(row)),
  };
}

function casesOf(
  responses: PredictedResponse[],
  students: Uint32Array,
  groups: string[],
  more: Pick<Cases, 'dimensions' | 'notes'>,
): Cases {
  const { weights, isShared } = sharedWeights(
    numbered(responses.map(({ step }, row) => students[row] * 2 ** 24 + step)),
  );
  const truths = new Float32Array(responses.map(({ correct }) => correct));
  const predicted = new Float32Array(responses.map(({ chance }) => chance));
  return {
    task: 'tracing',
    truths,
    predicted,
    weights,
    ranking: { outcomes: new Uint8Array(truths), scores: predicted },
    units: [{ unit: 'student', numbers: students }],
    dimensions: [
      ...byGroup(groups, students),
      { name: 'skill', title: 'Skill', slicesOf: (row) => responses[row].skills },
      banded('history', 'Earlier responses', HISTORY_BANDS, (row) => responses[row].step),
      ...more.dimensions,
    ],
    notes: [...(isShared ? [SHARED_NOTE] : []), ...more.notes],
  };
}

/** @param log As the run's protocol read it. */
export function tracingCases(log: Log, folds: TestedFold[]): Cases {
  const responses = folds.flatMap((fold) => fold.responses);
  const places = placesIn(log, responses);
  const isCopy = findCopies(log);
  const notes = [
    folds.length > 1 &&
      'The folds or seeds are pooled, so the AUC of all responses can differ a little from their mean.',
    places.some(({ row }) => isCopy[row]) &&
      'Copies of a response for its other skills count as the run scored them, which flatters the skills that have them.',
    !log.groups && 'The log gives no groups of students, so there are no scores by group and no ABROCA.',
  ];
  return casesOf(
    responses,
    numbered(places.map(({ student }) => student)),
    places.map(({ student }) => log.groups?.[student] ?? ''),
    { dimensions: [byRarity(log, folds, places)], notes: notes.filter((note) => note !== false) },
  );
}

export async function casesOfOutcome(plan: RunPlan, { result, predictionsCsv }: RunOutcome): Promise<Cases> {
  const name = "the run's predictions";
  const responses = byFold(await predictionsIn(readCsvRows(predictionsCsv(), ',', false, name), name), result.folds);
  return tracingCases(
    plan.log,
    plan.folds.map((fold, index) => ({ responses: responses[index], trainingRows: foldRows(plan, fold).train.rows })),
  );
}

/** From the predictions alone. `note` says why, and what is lacking. */
export function tracingCasesWithoutLog(responses: PredictedResponse[], note: string): Cases {
  // Groups are permuted by student, so each has one: the last that their rows give.
  const groups = new Map(responses.filter(({ group }) => group).map(({ student, group }) => [student, group]));
  return casesOf(
    responses,
    numbered(responses.map(({ student }) => student)),
    responses.map(({ student }) => groups.get(student) ?? ''),
    { dimensions: [], notes: [note] },
  );
}
