import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { openDevice } from '../../engine/devices';
import { indexOfMost } from '../../statistics/softmax';
import { byQuestion } from '../answer-groups';
import { Classifier } from '../classifier';
import { languageWarning } from '../language';
import type { OpenModel } from '../models/open-model';
import { type Answer, type Mark, MARKS } from '../types';
import { unreadableAmong } from '../unreadable';
import { assess, type Assessment, type Encoder } from './assess';
import type { Combiner } from './combiner';
import { learnFromMarks } from './learn-from-marks';

const MOST_REMEMBERED = 50_000;

export interface Suggestion {
  mark: Mark;
  /** The chance that a teacher would give this mark. */
  confidence: number;
  /** In the order of MARKS. */
  chances: number[];
  /** The answer was read in parts, which may contradict each other, so it is never suggested as correct. */
  tooLong: boolean;
}

export interface SuggestHooks {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

const certain = (mark: Mark, tooLong = false): Suggestion => ({
  mark,
  confidence: 1,
  chances: MARKS.map((other) => Number(other === mark)),
  tooLong,
});
const isBlank = ({ text }: Answer): boolean => text.trim() === '';
const keyOf = ({ question, text }: Answer): string => JSON.stringify([question.text, question.references, text]);

export function likeliest(chances: number[], tooLong: boolean): Suggestion {
  const best = MARKS[indexOfMost(chances)];
  const mark = tooLong && best === 'correct' ? 'partial' : best;
  return { mark, confidence: chances[MARKS.indexOf(mark)], chances, tooLong };
}

/** Suggests marks. It remembers what it has read, so asking again after a new mark costs no pass of the model. */
export class Grader {
  private assessments = new Map<string, Assessment>();

  private constructor(
    readonly name: string,
    private readonly combiner: Combiner,
    readonly languages: string[],
    private readonly encoder?: Encoder,
  ) {}

  static async open({ name, saved, bert }: OpenModel, deviceName = 'cpu'): Promise<Grader> {
    if (!saved.grading) throw new Refusal(`${name} has not been fine-tuned, so it cannot suggest marks yet.`);
    const { combiner, order } = saved.grading;
    const encoder = bert && { bert, order, classifier: new Classifier(bert, await openDevice(deviceName, 'large')) };
    return new Grader(name, combiner, saved.languages, encoder);
  }

  /** One for each answer. An answer that has a mark keeps it, and informs the others to its question. */
  async suggest(answers: readonly Answer[], hooks: SuggestHooks = {}): Promise<Suggestion[]> {
    const suggestions = answers.map(({ mark }) => certain(mark ?? 'incorrect'));
    const written = [...answers.keys()].filter((index) => !isBlank(answers[index]));
    const assessments = await this.assess(
      written.map((index) => answers[index]),
      hooks,
    );
    for (const group of groupBy([...written.keys()], (place) => answers[written[place]].question.id).values()) {
      learnFromMarks(
        group.map((place) => answers[written[place]]),
        group.map((place) => assessments[place]),
      ).forEach((chances, member) => {
        const [{ tooLong }, mark] = [assessments[group[member]], answers[written[group[member]]].mark];
        suggestions[written[group[member]]] = mark ? certain(mark, tooLong) : likeliest(chances, tooLong);
      });
    }
    return suggestions;
  }

  async assess(answers: readonly Answer[], { signal, onProgress }: SuggestHooks = {}): Promise<Assessment[]> {
    if (this.assessments.size > MOST_REMEMBERED) this.assessments = new Map();
    const known = this.assessments;
    const keys = answers.map(keyOf);
    const unread = new Map(keys.flatMap((key, index) => (known.has(key) ? [] : [[key, answers[index]] as const])));
    const read = await assess([...unread.values()], this.combiner, this.encoder, (fraction) => {
      signal?.throwIfAborted();
      onProgress?.(fraction);
    });
    [...unread.keys()].forEach((key, index) => known.set(key, read[index]));
    return keys.map((key) => known.get(key) as Assessment);
  }

  /** The unmarked answers that are in a language that this grader was not trained on, and a warning if there are any. */
  async unreadable(answers: readonly Answer[]): Promise<{ unreadable: Set<Answer>; warning?: string }> {
    const unreadable = new Set<Answer>();
    for (const group of byQuestion(answers)) {
      const texts = group.map(({ text }) => text);
      const found = await unreadableAmong(texts, group[0].question, this.languages);
      for (const answer of group.filter(({ mark }, place) => found[place] && !mark)) unreadable.add(answer);
    }
    if (unreadable.size === 0) return { unreadable };
    const texts = [...unreadable].map(({ text }) => text);
    return { unreadable, warning: await languageWarning(texts, answers.length, this.languages) };
  }

  async release(): Promise<void> {
    await this.encoder?.classifier.release();
  }
}
