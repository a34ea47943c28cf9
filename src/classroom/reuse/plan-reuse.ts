// Gives the new questions of an import the set-up that they had at an earlier sitting.
import type { PlannedDetails } from '../merge/question-details';
import type { FieldSources } from '../merge/types';
import type { ClassQuestion } from '../types';
import { setupInWords } from './describe';
import { fitSetup } from './fit-setup';
import { type Setup, setupOf } from './setup';
import type { PlannedReuse } from './types';
import { pointsElsewhere, wordingKeysOf } from './wording';

export interface EarlierVersion {
  question: ClassQuestion;
  sources: FieldSources;
  className: string;
  assignmentName: string;
  /** Those that can be lent, and how many of the teacher's marks would teach a question with this set-up. */
  comments(): string[];
  markCountFor(setup: Setup): number;
}

/** The versions of a wording in other assignments, the most recently set up first. */
export type FindVersions = (text: string) => EarlierVersion[];

type WithReuse = PlannedDetails & { reuse: PlannedReuse | null };

const SOURCED = ['points', 'references', 'skills', 'kind'] as const;

/** More was done to it than importing it. */
function isSetUp({ question: { references, rubric, skills, rightOrWrong, bonus }, sources }: EarlierVersion): boolean {
  const ownReferences = sources.references === 'inferred' ? [] : references;
  const isChosen = sources.kind === 'teacher' || sources.points === 'teacher' || rightOrWrong || bonus;
  return ownReferences.length + rubric.length + skills.length > 0 || Boolean(isChosen);
}

const wasMarked = (version: EarlierVersion): boolean =>
  version.markCountFor(version.question) + version.comments().length > 0;

/** A kind that was guessed without a reference is no better than this import's guess. */
function offerOf({ question, sources }: EarlierVersion): Setup {
  const isKnown = sources.kind === 'teacher' || question.references.length + question.rubric.length > 0;
  return setupOf({ ...question, kind: isKnown ? question.kind : undefined });
}

export class ReusePlanner {
  private readonly versions: EarlierVersion[][];

  /** @param chosen By position in the files: whether the teacher takes the earlier set-up. */
  constructor(
    private readonly questions: readonly { text: string }[],
    findVersions: FindVersions,
    private readonly chosen: Record<number, boolean> = {},
  ) {
    this.versions = wordingKeysOf(questions).map((key, position) =>
      key ? findVersions(questions[position].text) : [],
    );
  }

  /** @param infer Adds what the answers show of a new question, such as its kind. */
  plan(position: number, fromFiles: PlannedDetails, infer: (given: PlannedDetails) => PlannedDetails): WithReuse {
    const planned = infer(fromFiles);
    const holder = { ...planned, sources: this.openSources(position, planned), marked: false };
    const setUp = this.versions[position].filter(isSetUp);
    const version =
      setUp.find((each) => !fitSetup(holder, offerOf(each), false).clashes) ??
      setUp.at(0) ??
      this.versions[position].find(wasMarked);
    if (!version) return { ...planned, reuse: null };

    const offered = offerOf(version);
    const { clashes, differing } = fitSetup(holder, offered, false);
    const doubt = clashes ? 'clash' : this.mayBeAnother(position, planned, version) ? 'unseen' : null;
    const isTaken = this.chosen[position] ?? doubt === null;
    const change = isTaken ? fitSetup(holder, offered, clashes).change : {};
    // The kind that she has just chosen in the preview is her latest word.
    if (holder.sources.kind === 'teacher') delete change.kind;
    const details = { ...planned.details, ...change };
    // A question that was stored before there were kinds lends none, but its references tell.
    if (change.references && !offered.kind && details.rubric.length === 0)
      details.kind = infer({ ...fromFiles, details: { ...details, kind: undefined } }).details.kind;
    // What she set then is still hers, so that no later file changes it unasked.
    const sources = SOURCED.filter((field) => isTaken && (field in change || version.sources[field] === 'teacher'))
      .filter((field) => field in change || !(field in differing))
      .map((field) => [field, ['inferred', 'nobody'].includes(version.sources[field] ?? '') ? 'inferred' : 'teacher']);
    const comments = version.comments();
    return {
      ...planned,
      details,
      sources: { ...planned.sources, ...Object.fromEntries(sources) },
      reuse: {
        className: version.className,
        assignmentName: version.assignmentName,
        offered: setupInWords(offered, comments),
        fromFiles: setupInWords(differing),
        doubt,
        isTaken,
        comments: isTaken ? comments : [],
        markCount: isTaken ? version.markCountFor(details) : 0,
      },
    };
  }

  /** Choosing in the preview the kind that it had before keeps that kind's settings. */
  private openSources(position: number, { details, sources }: PlannedDetails): FieldSources {
    const isAsBefore = this.versions[position].find(isSetUp)?.question.kind?.name === details.kind?.name;
    return isAsBefore ? { ...sources, kind: 'inferred' } : sources;
  }

  /** "Name the part labelled A" may have a new picture, unless it has the same reference or is in the same quiz. */
  private mayBeAnother(position: number, { details }: PlannedDetails, { question }: EarlierVersion): boolean {
    if (!pointsElsewhere(details.text) || (details.references.length > 0 && question.references.length > 0))
      return false;
    return !this.versions.some(
      (versions, other) =>
        other !== position &&
        !pointsElsewhere(this.questions[other].text) &&
        versions.some((each) => each.question.assignmentId === question.assignmentId),
    );
  }
}
