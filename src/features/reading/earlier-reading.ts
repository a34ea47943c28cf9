// The answers of other sittings that teach a question's suggestions. Their judgements stay in their own question's
// file, where they mostly are already, and from which they go when the answer does.
import { type EarlierMark, marksThatTeach } from '../../classroom/reuse/earlier-marks';
import { pairRubrics } from '../../classroom/reuse/setup';
import { groupBy } from '../../common/group-by';
import { sum } from '../../statistics/summary';
import type { Workspace } from '../../workspace/workspace';
import { earlierQuestionsIn } from '../classes/earlier-questions';
import { classesIn } from '../classes/store';
import type { ReadingGraders } from './graders';
import { type Backlog, type JudgedAnswer, QuestionReading } from './question-reading';

export type JudgedEarlierAnswer = JudgedAnswer & Pick<EarlierMark, 'given' | 'verdict'>;

/** A question's reading, and that of the earlier answers that it learns from. */
export class ReadingWithEarlier {
  readonly own: QuestionReading;
  readonly marks: EarlierMark[];

  constructor(
    private readonly workspace: Workspace,
    private readonly questionId: number,
    private readonly graders: ReadingGraders,
  ) {
    this.own = new QuestionReading(workspace, questionId, graders);
    const texts = this.own.texts.distinct.map(({ text }) => text);
    this.marks = texts.length > 0 ? marksThatTeach(earlierQuestionsIn(workspace).marksFor(questionId), texts) : [];
  }

  /** Its own first. */
  readings(): QuestionReading[] {
    return [this.own, ...this.earlierReadings()];
  }

  backlog(): Backlog {
    const parts = this.readings().map((reading) => reading.backlog());
    return {
      total: sum(parts.map(({ total }) => total)),
      unread: sum(parts.map(({ unread }) => unread)),
      needsLanguages: parts.some(({ needsLanguages }) => needsLanguages),
      graders: [...new Set(parts.flatMap(({ graders }) => graders))],
    };
  }

  /** Undefined unless all of them have been read. Their `points` are in the order of this question's rubric. */
  judgedEarlierAnswers(): JudgedEarlierAnswer[] | undefined {
    const classes = classesIn(this.workspace);
    const { rubric } = classes.question(this.questionId);
    const judged: JudgedEarlierAnswer[] = [];
    for (const reading of this.earlierReadings()) {
      const answers = reading.judgedAnswers();
      if (!answers) return undefined;
      const { id, rubric: theirs } = classes.question(reading.texts.id);
      const places = (pairRubrics(rubric, theirs) ?? []).map((entry) => theirs.indexOf(entry));
      const byText = new Map(answers.map((answer) => [answer.text, answer]));
      for (const { text, given, verdict } of this.marks.filter(({ questionId }) => questionId === id)) {
        const answer = byText.get(text);
        if (answer) judged.push({ ...answer, points: places.map((place) => answer.points[place]), given, verdict });
      }
    }
    return judged;
  }

  private earlierReadings(): QuestionReading[] {
    return [...groupBy(this.marks, ({ questionId }) => questionId)].map(
      ([id, marks]) => new QuestionReading(this.workspace, id, this.graders, new Set(marks.map(({ text }) => text))),
    );
  }
}
