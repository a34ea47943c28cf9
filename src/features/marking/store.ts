import { decide, type MarkEntry } from '../../classroom/decide';
import { ownMark } from '../../classroom/markers';
import { scoreOf, scoreOfDecision } from '../../classroom/points';
import { assessAnswers, canBeConfirmed, markOf, ruleKeyOf } from '../../classroom/rulings';
import type { Decision, GivenMark, MarkOrigin } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import type { Workspace } from '../../workspace/workspace';
import { type Classes, classesIn } from '../classes/store';
import { Comments } from './comments';
import { type Action, MarkHistory } from './mark-history';
import { readFlags, readMarkings, readStatuses } from './markings';
import type { ActionKind, Marking, MarkingOutcome, MarkingSheet, QuestionRulings, ShownProposal } from './types';

type NewMark = MarkEntry & { origin: Extract<MarkOrigin, 'single' | 'group' | 'sample' | 'rule'> };

/** A mark that was given with less attention to the answer never replaces one that was given with more. */
const ATTENTION: Record<MarkOrigin, number> = {
  accepted: 0,
  rule: 0,
  lms: 0,
  group: 1,
  paper: 2,
  single: 2,
  sample: 2,
};

function withMark({ given }: Marking, decision: Decision, origin: MarkOrigin): Partial<Marking> {
  if (given && (origin === 'accepted' || ATTENTION[origin] < ATTENTION[given.origin])) return {};
  return { given: ownMark(decision, origin) };
}

/** The teacher's marks. Each action is one transaction, which touches only its own answers and can be undone. */
export class Marks {
  readonly history: MarkHistory;
  readonly comments: Comments;

  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
    tab: string | null = null,
  ) {
    this.history = new MarkHistory(database, classes, tab);
    this.comments = new Comments(database, classes, this.history);
  }

  sheet(questionId: number): MarkingSheet {
    const question = this.classes.question(questionId);
    const answers = this.classes.answers(questionId);
    const markings = new Map(
      readMarkings(
        this.database,
        answers.map(({ id }) => id),
      ).map((one) => [one.id, one]),
    );
    return {
      question,
      answers: answers.map((answer) => ({
        ...answer,
        ...(markings.get(answer.id) as Marking),
        score: scoreOf(question, answer),
      })),
      comments: this.classes.comments(questionId),
    };
  }

  give(answerIds: readonly number[], { origin, ...entry }: NewMark): MarkingOutcome {
    return this.history.perform(() => {
      const question = this.history.questionOf(answerIds);
      const decision = decide(question, entry);
      return { kind: 'mark', question, answerIds, edit: (marking) => withMark(marking, decision, origin) };
    });
  }

  giveEach(marks: ReadonlyMap<number, MarkEntry>): MarkingOutcome {
    const answerIds = [...marks.keys()];
    return this.history.perform(() => {
      const question = this.history.questionOf(answerIds);
      const edit = (marking: Marking): Partial<Marking> =>
        withMark(marking, decide(question, marks.get(marking.id) as MarkEntry), 'single');
      return { kind: 'mark', question, answerIds, edit };
    });
  }

  /** Gives the late members of a group exactly the decision that another member has. A mark that is there stays. */
  extend(answerIds: readonly number[], fromId: number): MarkingOutcome {
    return this.history.perform(() => {
      const question = this.history.questionOf([...answerIds, fromId]);
      const { given } = this.classes.answer(fromId);
      if (!given) throw new Refusal('The group no longer has a mark. Open the question again.');
      // Nobody has read an accepted answer, and its copy must not pass for the teacher's own.
      const origin = given.origin === 'accepted' ? 'accepted' : 'group';
      return {
        kind: 'mark',
        question,
        answerIds,
        edit: (marking) => (marking.given ? {} : withMark(marking, given, origin)),
      };
    });
  }

  accept(marks: ReadonlyMap<number, MarkEntry>): MarkingOutcome {
    const answerIds = [...marks.keys()];
    return this.history.perform(() => {
      const question = this.history.questionOf(answerIds);
      if ([...readStatuses(this.database, answerIds).values()].some((status) => status !== 'answered')) {
        throw new Refusal('Only a written answer has a suggestion to accept. Open the question again.');
      }
      const flags = readFlags(this.database, question.id);
      if (answerIds.some((id) => flags.has(id))) {
        throw new Refusal('A flagged answer waits for you, so nothing was accepted. Open the question again.');
      }
      const edit = (marking: Marking): Partial<Marking> =>
        withMark(marking, decide(question, marks.get(marking.id) as MarkEntry), 'accepted');
      return { kind: 'accept', question, answerIds, edit };
    });
  }

  /** Stores a closed question's proposals, if each is still what was `shown`. */
  confirm(questionId: number, shown: readonly ShownProposal[], { ruleKey, rulings }: QuestionRulings): MarkingOutcome {
    return this.history.perform(() => {
      const question = this.classes.question(questionId);
      const current = ruleKey === ruleKeyOf(question) ? rulings : [];
      const assessments = assessAnswers(question, current, this.classes.answers(questionId));
      const marks = new Map<number, GivenMark>();
      const flags = readFlags(this.database, questionId);
      for (const { answerId, points, verdict, flagged } of shown) {
        if (flags.has(answerId) && !flagged) {
          throw new Refusal('A flagged answer waits for you, so nothing was confirmed. Look at the answers again.');
        }
        const assessment = assessments.get(answerId);
        const proposal = assessment && canBeConfirmed(assessment) ? assessment.proposal : undefined;
        const score = proposal && scoreOfDecision(question, proposal.decision);
        if (!proposal || score?.points !== points || score.verdict !== verdict) {
          throw new Refusal('The rulings or the marks have changed, so nothing was confirmed. Look at them again.');
        }
        marks.set(answerId, markOf(proposal));
      }
      return { kind: 'confirm', question, answerIds: [...marks.keys()], edit: ({ id }) => ({ given: marks.get(id) }) };
    });
  }

  clear(answerIds: readonly number[]): MarkingOutcome {
    return this.change('clear', answerIds, () => ({ given: null }));
  }

  pullOut(answerIds: readonly number[], pulledOut: boolean): MarkingOutcome {
    return this.change(pulledOut ? 'pull-out' : 'put-back', answerIds, () => ({ pulledOut }));
  }

  flag(answerIds: readonly number[], flagged: boolean): MarkingOutcome {
    return this.change(flagged ? 'flag' : 'unflag', answerIds, () => ({ flagged }));
  }

  /** Puts each answer in its group, or with null back where the grader has it. No mark changes. */
  mergeGroups(places: ReadonlyMap<number, Pick<Marking, 'merged' | 'pulledOut'>>): MarkingOutcome {
    const kind = [...places.values()].some(({ merged }) => merged) ? 'merge-groups' : 'unmerge-groups';
    return this.change(kind, [...places.keys()], ({ id }) => places.get(id) ?? {});
  }

  private change(kind: ActionKind, answerIds: readonly number[], edit: Action['edit']): MarkingOutcome {
    return this.history.perform(() => ({ kind, question: this.history.questionOf(answerIds), answerIds, edit }));
  }
}

/** `tab` names the undo history that actions go into. Those without one can be undone from any tab. */
export const marksIn = (workspace: Workspace, tab?: string): Marks =>
  new Marks(workspace.database, classesIn(workspace), tab);
