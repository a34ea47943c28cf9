// Suggests each answer's ticks, and the verdict that follows from them.
import type { Assessment } from '../../grading/grader/assess';
import { KeyPointLearner, type KeyPointSuggestion } from '../../grading/grader/key-points';
import type { Mark, Question } from '../../grading/types';
import { isDeduction, scoreOfDecision } from '../points';
import { impliedTicks, ticksOfSuggestion } from '../ticks';
import type { KeyPoint, Scoring, Ticks } from '../types';
import { marksToLearnFrom } from './marks-to-learn-from';
import type { AnswerSuggestion, RubricMarks } from './types';

interface AnswerWithPoints extends Assessment {
  id: number;
  points?: Assessment[];
}

type JudgedEntry = KeyPoint & KeyPointSuggestion;

const verdictBy = (question: Scoring, entries: readonly JudgedEntry[]): Mark =>
  scoreOfDecision(question, { kind: 'ticks', ticks: ticksOfSuggestion(entries) }).verdict as Mark;

/** The parts of an answer that is too long may contradict each other, so its least sure key points are not ticked. */
function shortOfFullPoints(question: Scoring, entries: JudgedEntry[]): JudgedEntry[] {
  const [leastSure] = entries
    .filter((entry) => entry.isMade && (entry.points > 0 || question.points === 0))
    .sort((a, b) => a.chance - b.chance);
  if (!leastSure || verdictBy(question, entries) !== 'correct') return entries;
  return shortOfFullPoints(
    question,
    entries.map((entry) => (entry === leastSure ? { ...entry, isMade: false } : entry)),
  );
}

function suggestionFrom(question: Scoring, judged: JudgedEntry[], tooLong: boolean): AnswerSuggestion {
  const entries = tooLong ? shortOfFullPoints(question, judged) : judged;
  return {
    mark: verdictBy(question, entries),
    confidence: entries.reduce((product, { isMade, chance }) => product * (isMade ? chance : 1 - chance), 1),
    tooLong,
    ticks: entries.map(({ id, isMade, sentence }) => ({ id, isMade, sentence: isMade ? sentence : null })),
  };
}

function markOfEntry({ made, missing }: Ticks, id: string): Mark | undefined {
  if (made.includes(id)) return 'correct';
  return missing.includes(id) ? 'incorrect' : undefined;
}

/** Each entry of the rubric is a question of its own, which learns from the ticks on it alone. */
export class RubricAdviser {
  private readonly learners = new Map<string, KeyPointLearner>();

  /** `groups` holds the indices of the answers that count as identical. */
  constructor(
    private readonly question: Question,
    private readonly answers: readonly AnswerWithPoints[],
    private readonly groups: readonly number[][],
  ) {}

  /** In the order of the answers. */
  suggest({ given, ...scoring }: RubricMarks): AnswerSuggestion[] {
    const decisions = this.answers.map(({ id }) => {
      const decision = given[id];
      return decision && { ticks: impliedTicks(scoring, decision), origin: decision.origin };
    });
    const byEntry = scoring.rubric.map((entry, place) => {
      const marks = decisions.map((decision) => {
        const mark = decision && markOfEntry(decision.ticks, entry.id);
        return mark && { mark, origin: decision.origin };
      });
      return this.learnerFor(entry, place).suggest(marksToLearnFrom(this.groups, marks));
    });
    return this.answers.map((answer, index) => {
      const entries = scoring.rubric.map((entry, place) => ({ ...entry, ...byEntry[place][index] }));
      return suggestionFrom(scoring, entries, answer.tooLong || entries.some(({ tooLong }) => tooLong));
    });
  }

  private learnerFor(entry: KeyPoint, place: number): KeyPointLearner {
    const key = JSON.stringify([place, entry.text, isDeduction(entry)]);
    let learner = this.learners.get(key);
    if (!learner) {
      const question = { ...this.question, references: [entry.text], isKeyPoint: true };
      const assessments = this.answers.map(({ points }) => (points as Assessment[])[place]);
      learner = new KeyPointLearner(question, assessments, { isMisconception: isDeduction(entry) });
      this.learners.set(key, learner);
    }
    return learner;
  }
}
