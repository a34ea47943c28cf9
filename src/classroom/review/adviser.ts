import type { Assessment } from '../../grading/grader/assess';
import { likeliest } from '../../grading/grader/grader';
import { learnFromMarks } from '../../grading/grader/learn-from-marks';
import { cosine } from '../../grading/grader/profile';
import type { Mark } from '../../grading/types';
import { coverageOf } from './coverage';
import { groupAnswers } from './groups';
import type { Advice, Evidence, Sheet } from './types';

const SIMILAR_SHOWN = 3;
const LEAST_SIMILAR = 0.3;

/** Advises on one question. It is made for a sheet's texts, and is then given that sheet with any marks. */
export class Adviser {
  private readonly groups: number[][];

  constructor(
    { answers }: Sheet,
    private readonly assessments: readonly Assessment[],
  ) {
    this.groups = groupAnswers(answers.map(({ text }) => text));
  }

  advise({ question, answers }: Sheet): Advice {
    const lessons = this.lessons(answers);
    const unmarked = learnFromMarks(this.assessments, lessons)
      .map((chances, place) => ({ ...answers[place], ...likeliest(chances, this.assessments[place].tooLong) }))
      .filter(({ given }) => !given);
    const canSuggest = question.references.length > 0 || lessons.some(Boolean);
    return {
      groups: this.groups.map((group) => group.map((place) => answers[place].id)),
      order: unmarked.sort((a, b) => a.confidence - b.confidence).map(({ id }) => id),
      suggestions: Object.fromEntries(
        canSuggest ? unmarked.map(({ id, mark, confidence, tooLong }) => [id, { mark, confidence, tooLong }]) : [],
      ),
      conflicts: this.groups.flatMap((group) => {
        const [first, ...others] = group.map((place) => answers[place]).filter(({ given }) => given);
        return others
          .filter(({ given }) => given?.mark !== first.given?.mark)
          .map(({ id }): [number, number] => [first.id, id]);
      }),
    };
  }

  evidence({ question, answers }: Sheet, answerId: number): Evidence {
    const place = answers.findIndex(({ id }) => id === answerId);
    const { letters } = this.assessments[place].wording;
    const similar = answers
      .flatMap(({ id, given }, other) =>
        given && other !== place
          ? [{ answerId: id, mark: given.mark, likeness: cosine(letters, this.assessments[other].wording.letters) }]
          : [],
      )
      .filter(({ likeness }) => likeness >= LEAST_SIMILAR)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, SIMILAR_SHOWN)
      .map(({ answerId, mark }) => ({ answerId, mark }));
    return { reference: coverageOf(question.references, answers[place].text), similar };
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
