import { Refusal } from '../common/refusal';
import { checkSettings } from '../common/settings';
import { countOf } from '../common/wording';
import type { Domain } from '../grading/domain';
import { checkExperiment } from '../grading/experiment';
import { meaningsOfMarks } from '../grading/marks-as-target';
import { READY, READY_SMALL } from '../grading/models/bases';
import { shippedGraderOf, shippedRow, shippedSettings } from '../grading/models/shipped-rows';
import { type BaseSummary, type Draft, expandDesign, type StudyInputs } from './design';
import { gradingSeconds, shippedSeconds } from './effort';
import { flatteryCaveats, hasUnseenQuestions, marksCaveats, targetCaveats } from './grading/caveats';
import { answersKindOf } from './grading/choices';
import { domainOf, scoredAnswers } from './grading/domains';
import { MEASURE_NAMES, measuresFor } from './measures';
import type { Arm, GradingStudy, StoredSource, Study } from './study';

type DraftSet = Draft<'grading'>['sets'][number];
type StoredSet = GradingStudy['sets'][number];

const sourceOf = ({ hash, import: recipe }: StoredSource): StoredSource => ({ hash, import: recipe });
const startsFromReady = ({ model }: Arm): boolean => model === READY || model === READY_SMALL;

async function findDomain(set: DraftSet, inputs: StudyInputs): Promise<{ domain: Domain; stored: StoredSet }> {
  const kind = answersKindOf(set);
  const answers = set.answers && (await inputs.find(kind, set.answers, set.name));
  const test = set.test && (await inputs.find(kind, set.test, `${set.name} (test)`));
  const textbook = set.textbook && (await inputs.find('textbook', set.textbook, `${set.name} (textbook)`));
  if (test?.hash === answers?.hash) throw new Refusal(`${set.name} would be tested on the answers that it trains on.`);
  const domain = domainOf({ ...set, answers: answers?.data, test: test?.data, paragraphs: textbook?.data });
  const suited = measuresFor(domain.target);
  if (set.measure && !suited.includes(set.measure)) {
    throw new Refusal(
      `${set.name} cannot be measured by ${MEASURE_NAMES[set.measure]}. Its measures are: ${suited.join(', ')}.`,
    );
  }
  const sources = {
    answers: answers && sourceOf(answers),
    test: test && sourceOf(test),
    textbook: textbook && sourceOf(textbook),
  };
  return { domain, stored: { ...set, ...sources, target: domain.target } };
}

/** A row called `ready` is fine-tuned, which is hardly meant in a study of marks. */
function refuseAmbiguousRows({ arms, vary }: Draft<'grading'>): void {
  const hasNoOtherTaker = !arms.some(({ model }) => shippedGraderOf(model));
  const ambiguous = arms.find(
    (arm) => startsFromReady(arm) && ('marks' in arm.settings || (hasNoOtherTaker && 'marks' in vary.settings)),
  );
  const unprefixed = ambiguous ?? (hasNoOtherTaker ? undefined : arms.find(({ model }) => model === READY));
  if (!unprefixed) return;
  throw new Refusal(
    `${unprefixed.label}: The model "${unprefixed.model}" would be fine-tuned. Name it "${shippedRow(unprefixed.model)}" to score it as it ships or after some marks, or "${READY_SMALL}" to fine-tune it.`,
  );
}

function reservedIn(domain: Domain, mostMarks: number): number | undefined {
  if (mostMarks === 0 || !hasUnseenQuestions(domain)) return undefined;
  if (scoredAnswers(domain, mostMarks, 0).length > 0) return mostMarks;
  throw new Refusal(
    `After ${countOf(mostMarks, 'mark')} for each question, ${domain.name} has no answer left to score. Give fewer marks.`,
  );
}

export async function prepareGrading(draft: Draft<'grading'>, inputs: StudyInputs): Promise<Study> {
  refuseAmbiguousRows(draft);
  const found = [];
  for (const set of draft.sets) found.push(await findDomain(set, inputs));
  const domains = found.map(({ domain }) => domain);
  const bases = new Map<string, BaseSummary>();
  for (const model of new Set(draft.arms.map((arm) => arm.model))) bases.set(model, await inputs.describeBase(model));

  const design = expandDesign(
    draft,
    (model, settings) => {
      if (!shippedGraderOf(model)) return checkExperiment(domains, settings);
      domains.forEach(meaningsOfMarks);
      return checkSettings('A row without training', shippedSettings, settings);
    },
    (model, settings) => {
      const shipped = shippedGraderOf(model);
      if (!shipped) return gradingSeconds(domains, bases.get(model)?.millions ?? 0, settings);
      const sharers = draft.seeds.length * (draft.vary.settings.marks?.length ?? 1);
      return shippedSeconds(domains, shipped.seconds, Number(settings.marks), sharers);
    },
  );
  const mostMarks = Math.max(
    ...design.configurations.map(({ arm, varied }) => Number(varied.marks ?? design.arms[arm].settings.marks ?? 0)),
  );
  const shippedRows = draft.arms.filter(({ model }) => shippedGraderOf(model));
  const flattered = [...shippedRows, ...draft.arms.filter(startsFromReady)].map(({ label }) => label);
  return {
    ...draft,
    sets: found.map(({ domain, stored }) => ({ ...stored, reserved: reservedIn(domain, mostMarks) })),
    revisions: Object.fromEntries([...bases].map(([model, { revision }]) => [model, revision])),
    caveats: [
      ...flatteryCaveats(flattered, domains),
      ...domains.flatMap((domain) => marksCaveats(domain, mostMarks)),
      ...targetCaveats(domains, shippedRows.length > 0),
    ],
    ...design,
  };
}
