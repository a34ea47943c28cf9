// Turns the judgements of any kind of grader into suggestions.
import { softmax } from '../../statistics/softmax';
import { groupByQuestion } from '../answer-groups';
import { languageWarning } from '../language';
import { type OpenModel, openModel } from '../models/open-model';
import { type Answer, type Mark, MARKS } from '../types';
import { type Readability, readabilityOf } from '../unreadable';
import { assess, type Assessment, judge } from './assess';
import type { Grader, Judgement, Suggestion } from './grader';
import { openGrader } from './kinds';
import { MarkLearner, suggestionOf } from './mark-learner';
import type { MultilingualGrader } from './multilingual';

const MOST_REMEMBERED = 50_000;

export interface SuggestHooks {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

export interface UnreadableAnswers {
  /** The unmarked answers in a language that no grader at hand was trained on. */
  unreadable: Set<Answer>;
  /** Present if there are any. */
  warning?: string;
  /** How many unmarked answers only the multilingual grader can read. Until it is downloaded they are `unreadable` too. */
  multilingualCount: number;
}

function certainOf(mark: Mark, tooLong: boolean): Suggestion {
  return { mark, confidence: 1, chances: MARKS.map((other) => Number(other === mark)), tooLong };
}

const keyOf = ({ question, text }: Answer): string =>
  JSON.stringify([question.text, question.references, Boolean(question.isKeyPoint), text]);

/** It remembers what its grader has read, so asking again after a new mark costs no pass of the model. */
export class Suggester {
  private remembered = new Map<string, Assessment>();
  private multilingual?: MultilingualGrader;
  /** The multilingual grader, which is opened when it is first needed. */
  private second?: Suggester;

  constructor(
    private readonly grader: Grader,
    readonly languages: string[],
  ) {}

  static async open(model: OpenModel, deviceName = 'cpu'): Promise<Suggester> {
    return new Suggester(await openGrader(model, deviceName), model.saved.languages);
  }

  /** From now on, the answers that only that grader can read go to it, if it is downloaded. See `findMultilingual`. */
  useMultilingual(multilingual: MultilingualGrader | undefined): void {
    this.multilingual = multilingual;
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

  async assess(answers: readonly Answer[], hooks: SuggestHooks = {}): Promise<Assessment[]> {
    const { multilingual } = this;
    if (!multilingual?.isDownloaded) return this.assessAlone(answers, hooks);
    const readability = await this.readabilityOf(answers);
    const foreign = answers.filter((answer) => readability.get(answer) === 'multilingual');
    if (foreign.length === 0) return this.assessAlone(answers, hooks);
    const own = answers.filter((answer) => readability.get(answer) !== 'multilingual');
    const hooksFor = (before: number, count: number): SuggestHooks => ({
      signal: hooks.signal,
      onProgress: (fraction) => hooks.onProgress?.((before + fraction * count) / answers.length),
    });
    const ofOwn = await this.assessAlone(own, hooksFor(0, own.length));
    this.second ??= await Suggester.open(await openModel(multilingual.file, multilingual));
    const ofForeign = await this.second.assess(foreign, hooksFor(own.length, foreign.length));
    const assessments = new Map(own.map((answer, index) => [answer, ofOwn[index]]));
    // Two graders' embeddings cannot be compared.
    foreign.forEach((answer, index) => assessments.set(answer, { ...ofForeign[index], embedding: undefined }));
    return answers.map((answer) => assessments.get(answer) as Assessment);
  }

  /** By this grader whatever the language, and not remembered: for a caller that routes and stores them itself. */
  judge(answers: readonly Answer[]): Promise<Judgement[]> {
    return judge(this.grader, answers);
  }

  async unreadable(answers: readonly Answer[]): Promise<UnreadableAnswers> {
    const readability = await this.readabilityOf(answers);
    const foreign = answers.filter((answer) => !answer.mark && readability.get(answer) !== 'own');
    const beyondBoth = foreign.filter((answer) => readability.get(answer) === 'none');
    const unreadable = new Set(this.multilingual?.isDownloaded ? beyondBoth : foreign);
    const multilingualCount = foreign.length - beyondBoth.length;
    if (unreadable.size === 0) return { unreadable, multilingualCount };
    const texts = [...unreadable].map(({ text }) => text);
    return { unreadable, multilingualCount, warning: await languageWarning(texts, answers.length, this.languages) };
  }

  async release(): Promise<void> {
    await this.grader.release?.();
    await this.second?.release();
  }

  private async assessAlone(answers: readonly Answer[], { signal, onProgress }: SuggestHooks): Promise<Assessment[]> {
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

  private async readabilityOf(answers: readonly Answer[]): Promise<Map<Answer, Readability>> {
    const readability = new Map<Answer, Readability>();
    for (const toQuestion of groupByQuestion(answers)) {
      const texts = toQuestion.map(({ text }) => text);
      const found = await readabilityOf(texts, toQuestion[0].question, this.languages, this.multilingual?.languages);
      toQuestion.forEach((answer, index) => readability.set(answer, found[index]));
    }
    return readability;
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
