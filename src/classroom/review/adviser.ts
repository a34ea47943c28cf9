import type { Assessment } from '../../grading/grader/assess';
import { likeliest } from '../../grading/grader/grader';
import { MarkLearner } from '../../grading/grader/learn-from-marks';
import { cosine } from '../../grading/grader/profile';
import { type Mark, MARKS } from '../../grading/types';
import { ConflictFinder } from './conflicts';
import { groupAnswers } from '../../grading/identical/groups';
import { termsOf } from '../../grading/identical/terms';
import type { Advice, Sheet, SimilarAnswer } from './types';

const SIMILAR_SHOWN = 3;
const LEAST_SIMILAR = 0.3;
/** How much it counts, beside its own doubt, that an answer is like other doubtful ones, and that it has a group. */
const TYPICAL_POWER = 0.3;
const SIZE_POWER = 0.5;

/** Advises on one question. It is made for a sheet's texts, and is then given that sheet with any marks. */
export class Adviser {
  private readonly groups: number[][];
  private readonly groupOf: number[];
  private readonly learner: MarkLearner;
  private readonly conflicts: ConflictFinder;

  constructor(
    { question, answers }: Sheet,
    private readonly assessments: readonly Assessment[],
  ) {
    const texts = answers.map(({ text }) => text);
    const terms = termsOf(question, texts);
    this.groups = groupAnswers(texts, terms);
    this.groupOf = texts.map(() => 0);
    this.groups.forEach((group, index) => group.forEach((place) => (this.groupOf[place] = index)));
    this.learner = new MarkLearner(question, assessments, this.groupOf);
    this.conflicts = new ConflictFinder(terms, question.references);
  }

  advise({ question, answers }: Sheet): Advice {
    const idOf = (place: number): number => answers[place].id;
    const lessons = this.lessons(answers);
    const suggestions = this.learner
      .chances(lessons)
      .map((chances, place) => likeliest(chances, this.assessments[place].tooLong));
    const unmarked = [...answers.keys()].filter((place) => !answers[place].given);
    const worth = this.worth(answers.map(({ given }, place) => (given ? 0 : 1 - suggestions[place].confidence)));
    const canSuggest = question.references.length > 0 || lessons.some(Boolean);
    return {
      groups: this.groups.map((group) => group.map(idOf)),
      order: unmarked.toSorted((a, b) => worth[b] - worth[a]).map(idOf),
      suggestions: Object.fromEntries(
        (canSuggest ? unmarked : []).map((place) => {
          const { mark, confidence, tooLong } = suggestions[place];
          return [idOf(place), { mark, confidence, tooLong }];
        }),
      ),
      conflicts: this.conflicts.find(answers.map(({ given }) => given?.mark)).map(([a, b]) => [idOf(a), idOf(b)]),
    };
  }

  /** Marked answers, the most similar first. */
  similarTo({ answers }: Sheet, answerId: number): SimilarAnswer[] {
    const place = answers.findIndex(({ id }) => id === answerId);
    const { letters } = this.assessments[place].wording;
    // A group is shown once for each mark in it, or its copies would crowd out the rest.
    return this.groups
      .flatMap((group, index) =>
        MARKS.flatMap((mark) => {
          const other = group.find((member) => member !== place && answers[member].given?.mark === mark);
          if (other === undefined) return [];
          const likeness =
            cosine(letters, this.assessments[other].wording.letters) + Number(index === this.groupOf[place]);
          return likeness < LEAST_SIMILAR ? [] : [{ answerId: answers[other].id, mark, likeness }];
        }),
      )
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, SIMILAR_SHOWN)
      .map(({ answerId, mark }) => ({ answerId, mark }));
  }

  /** How much a look at each answer is worth, given the chance that each suggestion is wrong. */
  private worth(doubts: readonly number[]): number[] {
    const sizes = this.groups.map((group) => group.filter((place) => doubts[place] > 0).length);
    return this.learner
      .likenessTo(doubts)
      .map((likeness, place) => doubts[place] * likeness ** TYPICAL_POWER * sizes[this.groupOf[place]] ** SIZE_POWER);
  }

  /** The marks to learn from. Accepted ones are the grader's own words, and a group's is one decision. */
  private lessons(answers: Sheet['answers']): (Mark | undefined)[] {
    const lessons = new Array<Mark | undefined>(answers.length).fill(undefined);
    for (const group of this.groups) {
      const byGroup = new Set<Mark>();
      for (const place of group) {
        const { given } = answers[place];
        if (!given || given.origin === 'accepted' || (given.origin === 'group' && byGroup.has(given.mark))) continue;
        if (given.origin === 'group') byGroup.add(given.mark);
        lessons[place] = given.mark;
      }
    }
    return lessons;
  }
}
