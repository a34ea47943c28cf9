import { z } from 'zod';
import { messageOf, Refusal } from '../common/refusal';
import { runLabel, type RunRecords, runsOf, type SetScores } from './runs';
import { draftSchema, parsedAs, type Study, STUDY_FORMAT, type StudyDraft } from './study';

/** What a saved study adds to its draft. A file written by hand needs none of it. */
export const recordedSchema = z.looseObject({
  format: z.literal(STUDY_FORMAT).optional(),
  versions: z.record(z.string(), z.string()).default({}),
  revisions: z.record(z.string(), z.string()).default({}),
  /** The test scores of each finished run, by its label. */
  results: z.record(z.string(), z.array(z.number().nullable())).default({}),
});

/** What a rerun is checked against. */
export type Recorded = Pick<z.infer<typeof recordedSchema>, 'versions' | 'revisions' | 'results'>;

export interface StudyFile extends Recorded {
  draft: StudyDraft;
}

/** The choices that would make this study again. */
export function draftOf(study: Study): StudyDraft {
  const { name, arms, vary, seeds } = study;
  if (study.kind === 'grading') return { name, kind: study.kind, sets: study.sets, seeds, vary, arms };
  const sets = study.sets.map(({ name, log, protocol }) => ({ name, log, protocol }));
  return { name, kind: study.kind, sets, foldCount: study.foldCount, folds: study.folds, seeds, vary, arms };
}

export function resultsByLabel(
  study: Study,
  records: RunRecords,
  scoreOf: (scores: SetScores) => number | null,
): Recorded['results'] {
  const entries = runsOf(study).flatMap((run) => {
    const scores = records.get(run.key)?.scores;
    return scores ? [[runLabel(study, run), scores.map(scoreOf)]] : [];
  });
  return Object.fromEntries(entries);
}

export function encodeStudyFile(study: Study, records: RunRecords): string {
  const { format, versions } = study;
  const revisions = study.kind === 'grading' ? study.revisions : undefined;
  const results = resultsByLabel(study, records, ({ test }) => test);
  // For the reader: a rerun that matches on `results` has the same predictions.
  const withoutCopies = resultsByLabel(study, records, ({ test, testWithoutCopies = test }) => testWithoutCopies);
  const hasCopies = runsOf(study).some(({ key }) => records.get(key)?.scores[0].copies);
  const scores = { results, resultsWithoutCopies: hasCopies ? withoutCopies : undefined };
  return `${JSON.stringify({ format, versions, revisions, ...draftOf(study), ...scores }, null, 2)}\n`;
}

/** @param name Of the file, for messages. */
export function decodeStudyFile(name: string, text: string): StudyFile {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(messageOf(cause))?.[1];
    const where = position ? ` Look at line ${text.slice(0, Number(position)).split('\n').length}.` : '';
    throw new Refusal(`${name} is not a study file, because it is not valid JSON.${where}`);
  }
  const { versions, revisions, results, ...draft } = parsedAs(name, recordedSchema, content);
  delete draft.format;
  delete draft.resultsWithoutCopies;
  return { draft: parsedAs(name, draftSchema, draft), versions, revisions, results };
}
