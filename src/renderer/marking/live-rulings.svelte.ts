import type { Assessment, Proposal, QuestionRulings } from '../../api/types';
import { assessAnswers, canBeConfirmed, ruleKeyOf } from '../../classroom/rulings';
import { api } from '../connection';
import { explainError } from '../shared/format';
import { isFlagged, isToDo, type Row, targetsOf } from './rows';
import type { Answer, Sheet } from './sheet.svelte';

/** The marks that confirming would store. */
export type Proposals = ReadonlyMap<Answer, Proposal>;

/** Those that most need the teacher first. */
export const STANDINGS = ['undecided', 'disputed', 'outdated', 'proposed', 'settled'] as const;

/** What the rule makes of the open closed question. Only an edit needs new rulings: the rest follows from the marks. */
export class LiveRulings {
  value = $state.raw<QuestionRulings>();
  /** Why there are none. */
  problem = $state<string>();
  readonly #sheet: Sheet;
  readonly #onrulings: () => void;
  /** By id, the disputed scores that she has seen and left as they are. They are still to check, but Enter passes them. */
  readonly #left: Record<number, true> = {};
  #requests = 0;

  /** None while the rulings are for the question as it was before an edit. */
  readonly #assessments = $derived.by(() => {
    const { question, everyAnswer } = this.#sheet;
    const rulings = this.value?.ruleKey === ruleKeyOf(question) ? this.value.rulings : [];
    const answers = everyAnswer.map(({ id, status, text, marking: { given } }) => ({ id, status, text, given }));
    return assessAnswers(question, rulings, answers);
  });

  readonly proposals: Proposals = $derived.by(
    () =>
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced whole, and never changed.
      new Map(
        this.#sheet.written.flatMap((answer) => {
          const assessment = this.of(answer);
          return assessment?.proposal && canBeConfirmed(assessment) ? [[answer, assessment.proposal] as const] : [];
        }),
      ),
  );

  readonly toCheck = $derived.by(() => this.#sheet.written.filter((answer) => this.needsCheck(answer)).length);

  constructor(sheet: Sheet, onrulings: () => void) {
    this.#sheet = sheet;
    this.#onrulings = onrulings;
  }

  async read(): Promise<void> {
    const request = ++this.#requests;
    try {
      const rulings = await api.rulings.forQuestion({ questionId: this.#sheet.question.id });
      if (request !== this.#requests) return;
      this.problem = undefined;
      if (JSON.stringify(rulings) === JSON.stringify(this.value)) return;
      this.value = rulings;
      this.#onrulings();
    } catch (error) {
      if (request === this.#requests) this.problem = explainError(error);
    }
  }

  of({ id }: Answer): Assessment | undefined {
    return this.#assessments.get(id);
  }

  /** That of the answer which most needs the teacher, among those that a key on the row reaches. */
  ofRow(row: Row): (Assessment & { answer: Answer }) | undefined {
    const answers = [...targetsOf(row).toSorted((a, b) => Number(a.isSetAside) - Number(b.isSetAside)), row.answers[0]];
    for (const standing of STANDINGS) {
      const answer = answers.find((answer) => this.of(answer)?.standing === standing);
      if (answer) return { ...(this.of(answer) as Assessment), answer };
    }
    return undefined;
  }

  /** It has a mark that the rule would not give, and that the teacher did not give herself. */
  needsCheck(answer: Answer): boolean {
    return (
      !answer.isSetAside && answer.marking.given !== null && (this.of(answer)?.standing ?? 'settled') !== 'settled'
    );
  }

  isToDo(row: Row): boolean {
    const isLeft = (answer: Answer): boolean =>
      isFlagged(answer) || (answer.id in this.#left && this.of(answer)?.standing === 'disputed');
    return isToDo(row) || targetsOf(row).some((answer) => this.needsCheck(answer) && !isLeft(answer));
  }

  leave({ answers }: Row): void {
    for (const { id } of answers) this.#left[id] = true;
  }
}
