// Whether a study gave the scores that its file records.
import { formatScore } from '../common/format-score';
import { countOf } from '../common/wording';
import { runLabel, type RunRecords, runsOf } from './runs';
import type { Study } from './study';
import { type Recorded, resultsByLabel } from './study-file';

/** Tables give four decimals, and processors round differently well below that. */
const TOLERANCE = 0.00005;

export interface RerunVerdict {
  /** `unchecked` while runs are unfinished and none has differed, or if the study has none of the recorded runs. */
  outcome: 'matched' | 'differed' | 'unchecked';
  summary: string;
  /** Each run that gave another score, in words. */
  differences: string[];
}

type TestScores = Recorded['results'][string];

/** A score that is undefined on one side only is as far off as a score can be. */
function gapBetween(recorded: TestScores, found: TestScores): number {
  if (recorded.length !== found.length) return 1;
  const gaps = recorded.map((score, set) => {
    const other = found[set];
    return score === null || other === null ? Number(score !== other) : Math.abs(score - other);
  });
  return Math.max(...gaps);
}

const formatScores = (scores: TestScores): string => scores.map(formatScore).join(', ');

function likelyCause(recorded: Recorded, study: Study): string {
  const current: Record<string, string> = { ...study.versions, ...(study.kind === 'grading' && study.revisions) };
  const changes = Object.entries({ ...recorded.versions, ...recorded.revisions })
    .filter(([name, version]) => current[name] !== version)
    .map(([name, version]) => `${name} was ${version} and is ${current[name] ?? 'not used'}`);
  return changes.length > 0
    ? `Since then, ${changes.join('; ')}.`
    : 'The file was edited, or another kind of processor rounded differently and training stopped elsewhere.';
}

/** Null if the file records no scores. */
export function verdictOn(recorded: Recorded, study: Study, records: RunRecords): RerunVerdict | null {
  const labels = Object.keys(recorded.results);
  if (labels.length === 0) return null;
  const found = resultsByLabel(study, records);
  const planned = new Set(runsOf(study).map((run) => runLabel(study, run)));
  const expected = labels.filter((label) => planned.has(label));
  const gaps = expected
    .filter((label) => Object.hasOwn(found, label))
    .map((label) => ({ label, gap: gapBetween(recorded.results[label], found[label]) }));
  const differing = gaps.filter(({ gap }) => gap >= TOLERANCE).sort((a, b) => b.gap - a.gap);

  if (differing.length > 0) {
    return {
      outcome: 'differed',
      summary: `${differing.length} of the ${countOf(gaps.length, 'recorded run')} gave another score here, by up to ${formatScore(differing[0].gap)}. ${likelyCause(recorded, study)}`,
      differences: differing.map(
        ({ label }) =>
          `${label}: ${formatScores(recorded.results[label])} in the file, ${formatScores(found[label])} here.`,
      ),
    };
  }
  const verdict = (outcome: RerunVerdict['outcome'], rest: string): RerunVerdict => ({
    outcome,
    summary: `The file records ${countOf(labels.length, 'run')}${rest}`,
    differences: [],
  });
  if (expected.length === 0) return verdict('unchecked', ', but this study has none of them to compare.');
  if (gaps.length < expected.length)
    return verdict('unchecked', `. ${countOf(expected.length - gaps.length, 'has', 'have')} yet to finish here.`);
  const same = gaps.every(({ gap }) => gap === 0) ? 'the same score here' : 'the same score here, to four decimals';
  return expected.length === labels.length
    ? verdict('matched', `, and each gave ${same}.`)
    : verdict('matched', `. This study has ${expected.length} of them, and each of those gave ${same}.`);
}
