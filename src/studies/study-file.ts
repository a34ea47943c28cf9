import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { countOf } from '../common/words';
import { runLabel, type RunRecords, runsOf } from './runs';
import { draftSchema, parsedAs, type Study, STUDY_FORMAT, type StudyDraft } from './study';

/** What a saved study adds to its draft. A file written by hand needs none of it. */
const recordedSchema = z.looseObject({
  format: z.literal(STUDY_FORMAT).optional(),
  versions: z.record(z.string(), z.string()).default({}),
  revisions: z.record(z.string(), z.string()).default({}),
  /** The test scores of each finished run, by its label. */
  results: z.record(z.string(), z.array(z.number().nullable())).default({}),
});

export interface StudyFile extends Pick<z.infer<typeof recordedSchema>, 'versions' | 'revisions' | 'results'> {
  draft: StudyDraft;
}

/** The choices that would make this study again. */
export function draftOf(study: Study): StudyDraft {
  const { name, arms, vary, seeds } = study;
  if (study.kind === 'grading') return { name, kind: study.kind, sets: study.sets, seeds, vary, arms };
  const sets = study.sets.map(({ name, log, protocol }) => ({ name, log, protocol }));
  return { name, kind: study.kind, sets, foldCount: study.foldCount, folds: study.folds, seeds, vary, arms };
}

function resultsByLabel(study: Study, records: RunRecords): StudyFile['results'] {
  const entries = runsOf(study).flatMap((run) => {
    const scores = records.get(run.key)?.scores;
    return scores ? [[runLabel(study, run), scores.map(({ test }) => test)]] : [];
  });
  return Object.fromEntries(entries);
}

export function encodeStudyFile(study: Study, records: RunRecords): string {
  const { format, versions } = study;
  const revisions = study.kind === 'grading' ? study.revisions : undefined;
  return `${JSON.stringify({ format, versions, revisions, ...draftOf(study), results: resultsByLabel(study, records) }, null, 2)}\n`;
}

/** @param name Of the file, for messages. */
export function decodeStudyFile(name: string, text: string): StudyFile {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    throw new Refusal(`${name} is not a study file, because it is not valid JSON (${(cause as Error).message}).`);
  }
  const { versions, revisions, results, ...draft } = parsedAs(name, recordedSchema, content);
  delete draft.format;
  return { draft: parsedAs(name, draftSchema, draft), versions, revisions, results };
}

/** Says whether a rerun gave the numbers that the file records, and if not, what was different about it. */
export function describeRerun(file: StudyFile, study: Study, records: RunRecords): string | undefined {
  const now = resultsByLabel(study, records);
  const gaps = Object.entries(file.results)
    .filter(([label]) => Object.hasOwn(now, label))
    .map(([label, scores]) => Math.max(...scores.map((score, set) => Math.abs((score ?? 0) - (now[label][set] ?? 0)))));
  if (gaps.length === 0) return undefined;
  const differing = gaps.filter((gap) => gap !== 0);
  if (differing.length === 0)
    return `The file records ${countOf(gaps.length, 'run')}, and each gave the same score here.`;
  const current: Record<string, string> = { ...study.versions, ...(study.kind === 'grading' && study.revisions) };
  const changes = Object.entries({ ...file.versions, ...file.revisions })
    .filter(([name, version]) => current[name] !== version)
    .map(([name, version]) => `${name} was ${version} and is ${current[name] ?? 'not used'}`);
  const cause =
    changes.length > 0
      ? `Since then, ${changes.join('; ')}.`
      : 'Another kind of processor rounds differently, or the settings were edited.';
  return `${differing.length} of the ${countOf(gaps.length, 'recorded run')} gave another score here, by at most ${Math.max(...differing).toPrecision(2)}. ${cause}`;
}
