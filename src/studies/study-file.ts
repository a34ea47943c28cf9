import { z } from 'zod';
import { messageOf, Refusal } from '../common/refusal';
import { filterKeys } from '../engine/arrays';
import { preparedTask } from './grading/choices';
import { upgradeDraft } from './first-release';
import { runLabel, type RunRecords, runsOf, type SetScores, testWithoutCopiesOf } from './runs';
import { splitRequestOf } from './set-split';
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
  if (study.kind === 'grading') {
    const domains = study.sets.map((set) => filterKeys(set, (key) => !(key in preparedTask.shape)) as typeof set);
    return { name, kind: study.kind, sets: domains, seeds, vary, arms };
  }
  const sets = study.sets.map((set) => ({ name: set.name, log: set.log, ...splitRequestOf(set) }));
  return { name, kind: study.kind, sets, foldCount: study.foldCount, folds: study.folds, seeds, vary, arms };
}

export function resultsByLabel(
  study: Study,
  records: RunRecords,
  scoreOf = ({ test }: SetScores): number | null => test,
): Recorded['results'] {
  const entries = runsOf(study).flatMap((run) => {
    const scores = records.get(run.key)?.scores;
    return scores ? [[runLabel(study, run), scores.map(scoreOf)]] : [];
  });
  return Object.fromEntries(entries);
}

/** What reading the study's file would give. */
export function studyFileOf(study: Study, records: RunRecords): StudyFile {
  return {
    draft: draftOf(study),
    versions: study.versions,
    revisions: study.kind === 'grading' ? study.revisions : {},
    results: resultsByLabel(study, records),
  };
}

export function encodeStudyFile(study: Study, records: RunRecords): string {
  const { draft, versions, revisions, results } = studyFileOf(study, records);
  const hasCopies = runsOf(study).some(({ key }) => records.get(key)?.scores[0].copies);
  const content = {
    format: study.format,
    versions,
    revisions: study.kind === 'grading' ? revisions : undefined,
    ...draft,
    results,
    // Only for people to read: a rerun is checked against `results` alone.
    resultsWithoutCopies: hasCopies ? resultsByLabel(study, records, testWithoutCopiesOf) : undefined,
  };
  return `${JSON.stringify(content, null, 2)}\n`;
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
  return { draft: upgradeDraft(parsedAs(name, draftSchema, draft), versions), versions, revisions, results };
}
