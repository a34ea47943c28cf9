// A saved model's predictions for a log's responses, and for its rows that have none yet.
import { countOf, someOf } from '../common/wording';
import { inGroupsOf } from '../engine/batching';
import { openDevice } from '../engine/devices';
import { askedAt } from './clock';
import type { AskedQuestion } from './import/types';
import type { Log } from './log';
import { findCopies } from './merge-copies';
import { buildTrained } from './models';
import type { Query } from './models/model';
import { NameTokens, skillsName } from './name-tokens';
import { type PredictedQuestion, predictionsCsv } from './predictions-csv';
import { findProtocol, logUnder } from './protocols';
import { predictResponses, responsesOf, responsesSeen, type Scorer, separateUnknown } from './scoring';
import type { TrainedModel } from './trained-model';
import { timeUnitFor, tokenise } from './vocabulary';

const QUESTIONS_PER_BLOCK = 8192;

/** The questions, with each step counted in the responses that are left once copies are merged. */
function withoutCopies(log: Log, questions: AskedQuestion[]): AskedQuestion[] {
  const copiesBefore = new Uint32Array(log.correct.length + 1);
  findCopies(log).forEach((isCopy, row) => (copiesBefore[row + 1] = copiesBefore[row] + isCopy));
  return questions.map((question) => {
    const start = log.starts[question.student];
    return { ...question, step: question.step - (copiesBefore[start + question.step] - copiesBefore[start]) };
  });
}

/** Each is asked as the response in its place would be. One on no known skill has no chance. */
async function predictQuestions(
  scorer: Scorer,
  { vocabulary, weights }: TrainedModel,
  questions: AskedQuestion[],
): Promise<PredictedQuestion[]> {
  const { log, tokens, predictor } = scorer;
  const names = new NameTokens(vocabulary);
  const unit = timeUnitFor(log, vocabulary);
  function queryOf({ student, step, skills, item, time }: AskedQuestion): Query {
    const end = log.starts[student] + step;
    const asked = tokens.clock && askedAt(step > 0 ? tokens.clock.answered[end - 1] : NaN, time * unit);
    const start = end - responsesSeen(scorer, step);
    return { start, end, skill: names.ofSkills(skills), item: names.ofItem(item), time: asked };
  }

  const predicted = questions.map((question): PredictedQuestion => ({ ...question, chance: null }));
  const known = predicted.filter(({ skills }) => names.knows(skills)).sort((a, b) => a.student - b.student);
  for (const block of inGroupsOf(QUESTIONS_PER_BLOCK, known))
    (await predictor.predict(weights, tokens, block.map(queryOf))).forEach((chance, at) => (block[at].chance = chance));
  return predicted;
}

function notesOnQuestions(questions: PredictedQuestion[]): string[] {
  const unknown = questions.filter(({ chance }) => chance === null).map(({ skills }) => skillsName(skills));
  if (unknown.length === 0) return [];
  return [
    `No prediction for ${countOf(unknown.length, 'unanswered row')} on an unknown skill, which no training student practised (${someOf([...new Set(unknown)])}).`,
  ];
}

export interface PredictionOptions {
  questions?: AskedQuestion[];
  /** The responses then serve only as the history. */
  onlyQuestions?: boolean;
  onProgress?(fraction: number): void;
}

export async function predictLog(
  model: TrainedModel,
  given: Log,
  { questions = [], onlyQuestions, onProgress }: PredictionOptions = {},
): Promise<{ csv: Iterable<string>; notes: string[] }> {
  const log = logUnder(model.protocol, given);
  const responses = responsesOf(log, onlyQuestions ? [] : [...log.students.keys()]);
  const { known, unknown } = separateUnknown(log, model.vocabulary, responses);
  const { chunkLength, slides } = findProtocol(model.protocol);
  const built = buildTrained(model, await openDevice('cpu'));
  const scorer = { log, tokens: tokenise(log, model.vocabulary), chunkLength, slides, predictor: built.predictor() };
  try {
    const predictions = await predictResponses(scorer, model.weights, known, onProgress);
    const asked = await predictQuestions(scorer, model, log === given ? questions : withoutCopies(given, questions));
    const notes = [...(unknown ? [`Left out ${unknown}.`] : []), ...notesOnQuestions(asked)];
    if (built.readsTimes && log.time.length > 0 && log.time.every(Number.isNaN))
      notes.push('The model was trained with times, and this log has none, so it cannot allow for forgetting.');
    return { csv: predictionsCsv(log, predictions, asked), notes };
  } finally {
    await scorer.predictor.release();
  }
}
