// All that the review screen is told about a question: groups, suggestions, what to look at first, and conflicts.
import type { Assessment } from '../../grading/grader/assess';
import type { Suggestion } from '../../grading/grader/grader';
import { MarkLearner } from '../../grading/grader/mark-learner';
import { cosine } from '../../grading/grader/profile';
import { type Mark, MARKS, type Question } from '../../grading/types';
import { ConflictFinder } from './conflicts';
import type { Advice, MarksById, SimilarAnswer } from './types';

const SIMILAR_SHOWN = 3;
const LEAST_SIMILARITY = 0.3;
/** How much it counts, beside its own doubt, that an answer is like other doubtful ones, and that it has a group. */
const TYPICALITY_POWER = 0.3;
const GROUP_SIZE_POWER = 0.5;

export interface AssessedAnswer extends Assessment {
  id: number;
}

/** Is made once for a question's written answers, and is then asked with any marks. */
export class Adviser {
  private readonly learner: MarkLearner;
  private readonly groups: AssessedAnswer[][];
  private readonly conflicts: ConflictFinder;

  constructor(
    private readonly question: Question,
    private readonly answers: readonly AssessedAnswer[],
  ) {
    this.learner = new MarkLearner(question, answers);
    this.groups = this.learner.groups.map((group) => group.map((index) => answers[index]));
    this.conflicts = new ConflictFinder(this.learner.terms, question.references);
  }

  advise(marks: MarksById): Advice {
    const { answers } = this;
    const toLearnFrom = this.marksToLearnFrom(marks);
    const suggestions = this.learner.suggest(answers.map(({ id }) => toLearnFrom.get(id)));
    const priorities = this.prioritiesOf(suggestions, marks);
    const unmarked = answers
      .map(({ id }, index) => ({ id, ...suggestions[index], priority: priorities[index] }))
      .filter(({ id }) => !marks[id]);
    const canSuggest = this.question.references.length > 0 || toLearnFrom.size > 0;
    return {
      groups: this.groups.map((group) => group.map(({ id }) => id)),
      order: unmarked.toSorted((a, b) => b.priority - a.priority).map(({ id }) => id),
      suggestions: Object.fromEntries(
        canSuggest ? unmarked.map(({ id, mark, confidence, tooLong }) => [id, { mark, confidence, tooLong }]) : [],
      ),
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

  /** For each answer, how much would be gained by looking at it. Its doubt is the chance that its suggestion is wrong. */
  private prioritiesOf(suggestions: readonly Suggestion[], marks: MarksById): number[] {
    const doubts = this.answers.map(({ id }, index) => (marks[id] ? 0 : 1 - suggestions[index].confidence));
    const typicalities = this.learner.weightedSimilarities(doubts);
    const priorities = doubts.map((doubt, index) => doubt * typicalities[index] ** TYPICALITY_POWER);
    for (const group of this.learner.groups) {
      const doubtful = group.filter((index) => doubts[index] > 0);
      for (const index of doubtful) priorities[index] *= doubtful.length ** GROUP_SIZE_POWER;
    }
    return priorities;
  }

  /** By answer id. An accepted mark only repeats the grader, and a group's mark is one decision, so it counts once. */
  private marksToLearnFrom(marks: MarksById): Map<number, Mark> {
    const toLearnFrom = new Map<number, Mark>();
    for (const group of this.groups) {
      const groupMarks = new Set<Mark>();
      for (const { id } of group) {
        const given = marks[id];
        if (!given || given.origin === 'accepted' || (given.origin === 'group' && groupMarks.has(given.mark))) continue;
        if (given.origin === 'group') groupMarks.add(given.mark);
        toLearnFrom.set(id, given.mark);
      }
    }
    return toLearnFrom;
  }
}
