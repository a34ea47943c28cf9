// A domain of a grading study, split into the answers that train, validate and test.
import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { groupByQuestion, holdOut } from './answer-groups';
import type { Prediction, Target, TargetedAnswer } from './targets';
import type { LabelledAnswer } from './types';

const TEST_SHARE = 1 / 3;
const VALIDATION_SHARE = 0.1;

export interface DomainData<Given> {
  name: string;
  /** Absent if the domain is only tested on. */
  answers?: Given[];
  test?: Given[];
  /** Values of the answers' own domain column. */
  leaveOut: string[];
}

export type Parts<Given> = Record<'training' | 'validation' | 'test', Given[]>;

export interface Domain extends Parts<TargetedAnswer> {
  name: string;
  seen: boolean;
  target: Target;
  paragraphs: string[];
  /** Of a task with fixed labels: the place of the one that each of MARKS stands for, where no answers say. */
  usualLabels?: number[];
}

/** One for each of a domain's validation answers, and each of its test answers that is scored. */
export type DomainPredictions = Record<'validation' | 'test', Prediction[]>;

/** The split depends on the answers alone, so that every arm and seed shares it. */
export function splitDomain<Given extends LabelledAnswer>(data: DomainData<Given>): Parts<Given> {
  const { name, answers, test, leaveOut } = data;
  const absent = leaveOut.filter((part) => !(answers ?? test)?.some(({ domain }) => domain === part));
  if (absent.length > 0) throw new Refusal(`${name} has no part called ${someOf(absent)} to leave out.`);
  const wanted = ({ domain }: Given): boolean => !leaveOut.includes(domain);
  const random = new Random('experiment split');
  const splits = groupByQuestion(answers?.filter(wanted) ?? []).map((group) =>
    holdOut(group, test ? 0 : TEST_SHARE, random),
  );
  const { kept: training, heldOut: validation } = holdOut(
    splits.flatMap(({ kept }) => kept),
    VALIDATION_SHARE,
    random,
  );
  const tested = test?.filter(wanted) ?? splits.flatMap(({ heldOut }) => heldOut);
  if ((answers && validation.length === 0) || tested.length === 0)
    throw new Refusal(`${name} has too few answers to ${answers ? 'train, validate and test' : 'test'} on.`);
  return { training, validation, test: tested };
}
