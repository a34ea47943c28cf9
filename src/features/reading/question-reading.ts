import { version } from '../../../package.json';
import type { Judgement } from '../../grading/grader/grader';
import type { Readability } from '../../grading/unreadable';
import { sum } from '../../statistics/summary';
import type { Workspace } from '../../workspace/workspace';
import type { ReadingGrader, ReadingGraders } from './graders';
import { type Criterion, type KeyedText, keyOf, type QuestionTexts, queryTexts } from './question-texts';
import { type JudgementKeys, judgementsIn, type ReadabilityKeys } from './store';

/** Texts that one grader has yet to judge by one criterion. */
export interface Batch {
  grader: ReadingGrader;
  criterion: Criterion;
  texts: KeyedText[];
}

export interface Backlog {
  /** Both count judgements. */
  total: number;
  unread: number;
  /** The answers' languages come first, since they say which grader reads which. */
  needsLanguages: boolean;
  /** The keys of the graders that have something to read. */
  graders: string[];
}

export interface JudgedAnswer {
  id: number;
  text: string;
  readability: Readability;
  judgement: Judgement;
  /** In the rubric's order. */
  points: Judgement[];
}

export const isRead = ({ unread, needsLanguages }: Backlog): boolean => unread === 0 && !needsLanguages;

const joined = ({ grader, criterion, answer }: JudgementKeys): string => grader + criterion + answer;

/** One question as it is at this moment, beside what the store has of it. */
export class QuestionReading {
  readonly texts: QuestionTexts;
  readonly readabilityKeys: ReadabilityKeys;
  /** The keys of the graders that may read it. */
  readonly graderKeys: string[];
  /** By the text's key. Undefined until the answers' languages have been detected. */
  private readonly readability?: Map<string, Readability>;

  /** @param only The texts to read, if not all. */
  constructor(
    private readonly workspace: Workspace,
    questionId: number,
    private readonly graders: ReadingGraders,
    private readonly only?: ReadonlySet<string>,
  ) {
    const { current, multilingual } = graders;
    this.texts = queryTexts(workspace, questionId);
    this.graderKeys = multilingual ? [current.key, multilingual.key] : [current.key];
    const { key, distinct } = this.texts;
    this.readabilityKeys = { texts: key, languages: keyOf([current.languages, multilingual?.languages, version]) };
    const stored = distinct.length > 0 ? judgementsIn(workspace).readability(questionId, this.readabilityKeys) : [];
    this.readability = stored && new Map(distinct.map((text, index) => [text.key, stored[index]]));
  }

  get needsLanguages(): boolean {
    return !this.readability;
  }

  unreadBatches(): Batch[] {
    const { id } = this.texts;
    const distinct = this.wanted(this.texts.distinct);
    const stored = new Set(judgementsIn(this.workspace).keys(id, this.graderKeys).map(joined));
    const graders = new Set(distinct.map((text) => this.graderOf(text)));
    const batches = [...graders].flatMap((grader) =>
      this.distinctCriteria().map((criterion) => {
        const isUnread = ({ key }: KeyedText): boolean =>
          !stored.has(joined({ grader: grader.key, criterion: criterion.key, answer: key }));
        return {
          grader,
          criterion,
          texts: distinct.filter((text) => this.graderOf(text) === grader && isUnread(text)),
        };
      }),
    );
    return batches.filter(({ texts }) => texts.length > 0);
  }

  backlog(): Backlog {
    const batches = this.unreadBatches();
    return {
      total: this.wanted(this.texts.distinct).length * this.distinctCriteria().length,
      unread: sum(batches.map(({ texts }) => texts.length)),
      needsLanguages: this.needsLanguages,
      graders: [...new Set(batches.map(({ grader }) => grader.key))],
    };
  }

  /** Undefined unless all of them have been read. */
  judgedAnswers(): JudgedAnswer[] | undefined {
    const { readability } = this;
    if (!readability) return undefined;
    const { id: questionId, whole, keyPoints, answers } = this.texts;
    const rows = judgementsIn(this.workspace).judgements(questionId, this.graderKeys);
    const stored = new Map(rows.map((row) => [joined(row), row.judgement]));
    const judged: JudgedAnswer[] = [];
    for (const { id, text, key } of this.wanted(answers)) {
      const grader = this.graderOf({ text, key });
      const found = [whole, ...keyPoints].map((criterion) =>
        stored.get(joined({ grader: grader.key, criterion: criterion.key, answer: key })),
      );
      if (!found.every((judgement) => judgement !== undefined)) return undefined;
      // Two graders' embeddings cannot be compared.
      const [judgement, ...points] =
        grader === this.graders.current ? found : found.map((each) => ({ ...each, embedding: undefined }));
      judged.push({ id, text, readability: readability.get(key) as Readability, judgement, points });
    }
    return judged;
  }

  private wanted<Text extends KeyedText>(texts: Text[]): Text[] {
    return texts.filter(({ text }) => this.only?.has(text) ?? true);
  }

  /** An answer that neither can read still needs a judgement, to be grouped and compared. */
  private graderOf({ key }: KeyedText): ReadingGrader {
    const { current, multilingual } = this.graders;
    return multilingual?.isDownloaded && this.readability?.get(key) === 'multilingual' ? multilingual : current;
  }

  private distinctCriteria(): Criterion[] {
    const { whole, keyPoints } = this.texts;
    return [...new Map([whole, ...keyPoints].map((criterion) => [criterion.key, criterion])).values()];
  }
}
