// All that the review screen is told about a question: groups, suggestions, what to look at first, and conflicts.
import type { Assessment } from '../../grading/grader/assess';
import { MarkLearner } from '../../grading/grader/mark-learner';
import { cosine } from '../../grading/grader/profile';
import { type Mark, MARKS, type Question } from '../../grading/types';
import { verdictOn } from '../points';
import { rubricKeyOf, ticksIn } from '../ticks';
import type { GivenMark } from '../types';
import { ConflictFinder } from './conflicts';
import { isOwnDecision, marksToLearnFrom } from './marks-to-learn-from';
import { RubricAdviser } from './rubric-adviser';
import type { Advice, AnswerSuggestion, MarksById, RubricMarks, SimilarAnswer } from './types';

const SIMILAR_SHOWN = 3;
const LEAST_SIMILARITY = 0.3;
/** How much it counts, beside its own doubt, that an answer is like other doubtful ones, and that it has a group. */
const TYPICALITY_POWER = 0.3;
const GROUP_SIZE_POWER = 0.5;

export interface AssessedAnswer extends Assessment {
  id: number;
  /** With a rubric: the answer against each of its entries, in order. */
  points?: Assessment[];
}

/** From another sitting of the question. It teaches the suggestions, and appears in no advice. */
export interface EarlierAnswer extends AssessedAnswer {
  given: GivenMark;
  verdict: Mark;
}

/** Is made once for a question's written answers, and is then asked with any marks. */
export class Adviser {
  private readonly learner: MarkLearner;
  /** Of the answers and then the earlier ones. Groups and order come from `learner`, which has the answers alone. */
  private readonly withEarlier: MarkLearner;
  private readonly groups: AssessedAnswer[][];
  private readonly conflicts: ConflictFinder;
  private readonly rubricAdviser: RubricAdviser;

  constructor(
    private readonly question: Question,
    private readonly answers: readonly AssessedAnswer[],
    private readonly earlier: readonly EarlierAnswer[] = [],
  ) {
    const all = [...answers, ...earlier];
    this.learner = new MarkLearner(question, answers);
    this.withEarlier = earlier.length > 0 ? new MarkLearner(question, all) : this.learner;
    this.groups = this.learner.groups.map((group) => group.map((index) => answers[index]));
    this.conflicts = new ConflictFinder(this.learner.terms, question.references);
    this.rubricAdviser = new RubricAdviser(question, all, this.withEarlier.groups);
  }

  /** With a rubric, which must be the one that the answers' `points` are for, the suggestions are ticks. */
  advise(marks: MarksById, rubricMarks?: RubricMarks): Advice {
    const { answers } = this;
    const earlier = this.earlierThatStand(marks);
    const toLearnFrom = marksToLearnFrom(this.withEarlier.groups, [
      ...answers.map(({ id }) => marks[id]),
      ...this.earlier.map((answer) =>
        earlier.has(answer) ? { mark: answer.verdict, origin: answer.given.origin } : undefined,
      ),
    ]);
    const rubricKey = rubricMarks && rubricKeyOf(rubricMarks);
    const suggestions: AnswerSuggestion[] = rubricKey
      ? this.suggestTicks(rubricMarks, earlier)
      : this.withEarlier
          .suggest(toLearnFrom)
          .map(({ mark, confidence, tooLong }) => ({ mark: verdictOn(rubricMarks ?? {}, mark), confidence, tooLong }));
    const priorities = this.prioritiesOf(suggestions, marks);
    const unmarked = answers
      .map(({ id }, index) => ({ id, suggestion: suggestions[index], priority: priorities[index] }))
      .filter(({ id }) => !marks[id]);
    const canSuggest = this.question.references.length > 0 || rubricKey || toLearnFrom.some(Boolean);
    return {
      groups: this.groups.map((group) => group.map(({ id }) => id)),
      order: unmarked.toSorted((a, b) => b.priority - a.priority).map(({ id }) => id),
      suggestions: Object.fromEntries(canSuggest ? unmarked.map(({ id, suggestion }) => [id, suggestion]) : []),
      ...(rubricKey && { rubricKey }),
      conflicts: this.conflicts
        .find(answers.map(({ id }) => marks[id]?.mark))
        .map(([usual, odd]) => [answers[usual].id, answers[odd].id]),
    };
  }

  /** Marked answers, the most similar first. */
  similarTo(answerId: number, marks: MarksById): SimilarAnswer[] {
    const answer = this.answers.find(({ id }) => id === answerId) as AssessedAnswer;
    // A group is shown once for each mark in it, or its copies would crowd out the rest.
    return this.groups
      .flatMap((group) =>
        MARKS.flatMap((mark) => {
          const other = group.find(({ id }) => id !== answerId && marks[id]?.mark === mark);
          if (!other) return [];
          const similarity = cosine(answer.analysed.letters, other.analysed.letters) + Number(group.includes(answer));
          return similarity < LEAST_SIMILARITY ? [] : [{ answerId: other.id, mark, similarity }];
        }),
      )
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, SIMILAR_SHOWN)
      .map(({ answerId, mark }) => ({ answerId, mark }));
  }

  private suggestTicks(rubricMarks: RubricMarks, earlier: ReadonlySet<EarlierAnswer>): AnswerSuggestion[] {
    const given = { ...Object.fromEntries([...earlier].map(({ id, given }) => [id, given])), ...rubricMarks.given };
    const suggestions = this.rubricAdviser.suggest({ ...rubricMarks, given });
    // A plain "partial" teaches no tick, but it is still what she gave that very answer.
    for (const group of this.withEarlier.groups) {
      const marked = group.flatMap((index) => this.earlier[index - this.answers.length] ?? []);
      const isPlainPartial = (answer: EarlierAnswer): boolean =>
        earlier.has(answer) && answer.verdict === 'partial' && !ticksIn(answer.given);
      if (marked.length === 0 || !marked.every(isPlainPartial)) continue;
      for (const index of group) {
        const { mark, confidence, tooLong } = suggestions[index];
        if (mark !== 'partial') suggestions[index] = { mark: 'partial', confidence, tooLong };
      }
    }
    return suggestions;
  }

  /** What she has decided in this class takes the place of what she once decided of the same answer. */
  private earlierThatStand(marks: MarksById): Set<EarlierAnswer> {
    const { answers, earlier } = this;
    const isDecided = (index: number): boolean => {
      const mark = index < answers.length ? marks[answers[index].id] : undefined;
      return mark !== undefined && isOwnDecision(mark);
    };
    const undecided = this.withEarlier.groups.filter((group) => !group.some(isDecided)).flat();
    return new Set(undecided.flatMap((index) => earlier[index - answers.length] ?? []));
  }

  /** For each answer, how much would be gained by looking at it. Its doubt is the chance that its suggestion is wrong. */
  private prioritiesOf(suggestions: readonly AnswerSuggestion[], marks: MarksById): number[] {
    const doubts = this.answers.map(({ id }, index) => (marks[id] ? 0 : 1 - suggestions[index].confidence));
    const typicalities = this.learner.weightedSimilarities(doubts);
    const priorities = doubts.map((doubt, index) => doubt * typicalities[index] ** TYPICALITY_POWER);
    for (const group of this.learner.groups) {
      const doubtful = group.filter((index) => doubts[index] > 0);
      for (const index of doubtful) priorities[index] *= doubtful.length ** GROUP_SIZE_POWER;
    }
    return priorities;
  }
}
