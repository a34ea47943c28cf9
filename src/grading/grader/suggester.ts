// Turns the judgements of any kind of grader into suggestions.
import { Refusal } from '../../common/refusal';
import { softmax } from '../../statistics/softmax';
import { groupByQuestion } from '../answer-groups';
import { languageWarning } from '../language';
import type { OpenModel } from '../models/open-model';
import { type Answer, type Mark, MARKS } from '../types';
import { unreadableAmong } from '../unreadable';
import { assess, type Assessment } from './assess';
import type { Grader, Suggestion } from './grader';
import { graderKinds } from './kinds';
import { MarkLearner, suggestionOf } from './mark-learner';

const MOST_REMEMBERED = 50_000;

export interface SuggestHooks {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

function certainOf(mark: Mark, tooLong: boolean): Suggestion {
  return { mark, confidence: 1, chances: MARKS.map((other) => Number(other === mark)), tooLong };
}

const keyOf = ({ question, text }: Answer): string => JSON.stringify([question.text, question.references, text]);

/** It remembers what its grader has read, so asking again after a new mark costs no pass of the model. */
export class Suggester {
  private remembered = new Map<string, Assessment>();

  private constructor(
    private readonly grader: Grader,
    readonly languages: string[],
  ) {}

  static async open(model: OpenModel, deviceName = 'cpu'): Promise<Suggester> {
    for (const openKind of graderKinds) {
      const grader = await openKind(model, deviceName);
      if (grader) return new Suggester(grader, model.saved.languages);
    }
    throw new Refusal(`${model.name} has not been fine-tuned, so it cannot suggest marks yet.`);
  }

  /** One for each answer. A blank is incorrect. An answer that has a mark keeps it, and informs the others to its question. */
  async suggest(answers: readonly Answer[], hooks?: SuggestHooks): Promise<Suggestion[]> {
    const written = answers.filter(({ text }) => text.trim() !== '');
    const assessments = await this.assess(written, hooks);
    const assessed = written.map((answer, index) => ({ ...answer, answer, assessment: assessments[index] }));

    const suggestions = new Map<Answer, Suggestion>();
    for (const toQuestion of groupByQuestion(assessed)) {
      const marks = toQuestion.map(({ mark }) => mark);
      const judged = toQuestion.map(({ assessment }) => assessment);
      // Without a mark the learner changes nothing, so it is not worth building.
      const suggested = marks.some(Boolean)
        ? new MarkLearner(toQuestion[0].question, judged).suggest(marks)
        : judged.map(({ logits, tooLong }) => suggestionOf(softmax(logits), tooLong));
      toQuestion.forEach(({ answer }, index) => suggestions.set(answer, suggested[index]));
    }
    return answers.map((answer) => {
      const suggestion = suggestions.get(answer) ?? certainOf('incorrect', false);
      return answer.mark ? certainOf(answer.mark, suggestion.tooLong) : suggestion;
    });
  }

  async assess(answers: readonly Answer[], { signal, onProgress }: SuggestHooks = {}): Promise<Assessment[]> {
    if (this.remembered.size > MOST_REMEMBERED) this.remembered = new Map();
    const { remembered } = this;
    const byKey = new Map(answers.map((answer) => [keyOf(answer), answer]));
    const unread = [...byKey].filter(([key]) => !remembered.has(key)).map(([, answer]) => answer);
    const assessments = await assess(this.grader, unread, (fraction) => {
      signal?.throwIfAborted();
      onProgress?.(fraction);
    });
    unread.forEach((answer, index) => remembered.set(keyOf(answer), assessments[index]));
    return answers.map((answer) => remembered.get(keyOf(answer)) as Assessment);
  }

  /** The unmarked answers that are in a language that this grader was not trained on, and a warning if there are any. */
  async unreadable(answers: readonly Answer[]): Promise<{ unreadable: Set<Answer>; warning?: string }> {
    const unreadable = new Set<Answer>();
    for (const toQuestion of groupByQuestion(answers)) {
      const texts = toQuestion.map(({ text }) => text);
      const isUnreadable = await unreadableAmong(texts, toQuestion[0].question, this.languages);
      for (const [index, answer] of toQuestion.entries())
        if (isUnreadable[index] && !answer.mark) unreadable.add(answer);
    }
    if (unreadable.size === 0) return { unreadable };
    const texts = [...unreadable].map(({ text }) => text);
    return { unreadable, warning: await languageWarning(texts, answers.length, this.languages) };
  }

  async release(): Promise<void> {
    await this.grader.release?.();
  }
}

/** Releases the model's memory on its device when `use` ends. */
export async function withSuggester<Result>(
  model: OpenModel,
  deviceName: string | undefined,
  use: (suggester: Suggester) => Promise<Result>,
): Promise<Result> {
  const suggester = await Suggester.open(model, deviceName);
  try {
    return await use(suggester);
  } finally {
    await suggester.release();
  }
}
