import type { Advice, AnswerSuggestion, MarkingSheet, SuggestedTick } from '../../api/types';
import { isClosed } from '../../classroom/closed';
import { NO_SECTION } from '../../classroom/sections';
import { rubricKeyOf } from '../../classroom/ticks';
import { distinctRows } from './distinct-rows';
import { type Confidence, confidenceOf, narrows, NO_FILTER } from './filter';
import { Folds } from './folds.svelte';
import { Found } from './found.svelte';
import { LiveAdvice } from './live-advice.svelte';
import { LiveRulings, type Proposals } from './live-rulings.svelte';
import { type Matches, matchesAmong } from './matches';
import { fullGroupsOf } from './merged-groups';
import { Queue } from './queue.svelte';
import { isKeptForTeacher, isToDo, type Row, targetsOf, unwrittenRows, unplacedRows, rowsOf } from './rows';
import { type Offer, SampleCheck } from './sample-check.svelte';
import { Search } from './search.svelte';
import { Selection } from './selection.svelte';
import { type Answer, Sheet } from './sheet.svelte';

/** The parts of the screen that decide what a key does. */
export interface ScreenState {
  queue: Queue;
  answers: readonly Answer[];
  offer?: Offer;
  proposals?: Proposals;
  toConfirm?: Proposals;
}

/** The section that the screen is limited to. */
export interface ChosenSection {
  name: string;
  studentIds: ReadonlySet<number>;
}

/** All that the screen holds about the question that is being marked. */
export class OpenQuestion {
  readonly sheet: Sheet;
  /** A closed question never asks for any. */
  readonly advice: LiveAdvice;
  /** Only a closed question has these. */
  readonly rulings?: LiveRulings;
  readonly section?: string;
  /** " in 9A", to follow the words for some answers. Empty while all sections are listed. */
  readonly inSection: string = '';
  /** Every answer of the chosen section. */
  readonly list: Queue;
  /** On screen in place of the list while a search or a filter is on. */
  found = $state.raw<Found>();
  readonly selection = new Selection();
  readonly #search: Search;
  /** The blind sample. Leaving it does not drop it: that takes finishing it, and then marking something else. */
  check = $state.raw<SampleCheck>();
  /** The sample is on screen in place of the list. */
  blind = $state(false);
  /** The list is on screen. Until then it can be arranged freely. */
  shown = false;
  /** A key has been pressed, so the teacher may be reading ahead. */
  touched = false;
  /** The screen when the running command's key was pressed. Undefined if the question was still opening. */
  atKeyPress?: ScreenState;
  #arranged = false;
  /** The question as it was when the advice came. */
  #advisedOn?: MarkingSheet['question'];

  /** None while the advice is for another rubric, since Enter would store ticks that the screen does not show. */
  readonly #adviceForRubric = $derived.by(() => {
    const { value } = this.advice;
    return value?.rubricKey === rubricKeyOf(this.sheet.question) ? value : undefined;
  });

  readonly #unreadable = $derived.by(() =>
    Object.fromEntries((this.advice.value?.unreadable ?? []).map((id) => [id, true])),
  );

  readonly #conflictingIds = $derived.by(() => {
    const conflictingIds: Record<number, number[] | undefined> = {};
    for (const [a, b] of this.advice.value?.conflicts ?? []) {
      (conflictingIds[a] ??= []).push(b);
      (conflictingIds[b] ??= []).push(a);
    }
    return conflictingIds;
  });

  /** By id, the answers whose suggestion would give away that of one which the blind sample still waits for. */
  readonly #blindIds = $derived.by(() => {
    const { check, sheet, advice } = this;
    if (!check || check.isFinished) return {};
    const groups = [
      ...(advice.value?.groups ?? []).map((ids) => sheet.find(ids)),
      ...check.answers.map((one) => [one]),
    ];
    const blind = groups.filter((group) => group.some((answer) => check.waitsFor(answer)));
    return Object.fromEntries(blind.flat().map(({ id }) => [id, true]));
  });

  /** What `A` confirms on a closed question: the proposals for the answers that are listed, and not kept for the teacher. */
  readonly toConfirm: Proposals | undefined = $derived.by(() => {
    const { rulings, found } = this;
    const isReached = (answer: Answer): boolean => !isKeptForTeacher(answer) && (found?.matches.has(answer) ?? true);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced whole, and never changed.
    return rulings && new Map([...rulings.proposals].filter(([answer]) => isReached(answer)));
  });

  constructor(sheet: MarkingSheet, section?: ChosenSection, search = new Search()) {
    this.#search = search;
    this.section = section?.name;
    if (section) this.inSection = ` in ${section.name === NO_SECTION ? 'no section' : section.name}`;
    const listener = {
      regrouped: (answer: Answer) => {
        this.list.regroup(answer);
        this.found?.followList();
      },
      merged: () => {
        if (!this.rulings) this.list.regroupAll(fullGroupsOf(this.sheet, this.advice.value?.groups));
        this.found?.followList();
      },
      saved: () => void (this.rulings ?? this.advice.refresh()),
    };
    this.sheet = new Sheet(sheet, listener, section?.studentIds);
    this.advice = new LiveAdvice({
      questionId: sheet.question.id,
      onadvice: (advice) => {
        this.#advisedOn = this.sheet.question;
        this.#arrange(advice);
      },
    });
    if (isClosed(sheet.question)) {
      const rulings: LiveRulings = new LiveRulings(this.sheet, () => {
        this.list.start(distinctRows(this.sheet, rulings));
        this.found?.followList();
      });
      this.rulings = rulings;
      this.list = new Queue(distinctRows(this.sheet, rulings), {
        folds: new Folds(true),
        isToDo: (row) => rulings.isToDo(row),
      });
    } else {
      this.list = new Queue(this.#rowsAround([]));
      this.check = SampleCheck.resume(this.sheet, this.section);
    }
  }

  /** Has the rule or the grader look at the answers. */
  read(): Promise<void> {
    return (this.rulings ?? this.advice).read();
  }

  get suggestions(): Advice['suggestions'] {
    return this.#adviceForRubric?.suggestions ?? {};
  }

  get queue(): Queue {
    return this.blind && this.check ? this.check.queue : (this.found?.queue ?? this.list);
  }

  /** What a key acts on: the selection if there is one, or else the current row. */
  get target(): Row | undefined {
    return this.selection.row ?? this.queue.current;
  }

  get screenState(): ScreenState {
    const { queue, target, check, rulings, toConfirm } = this;
    return { queue, answers: target?.answers ?? [], offer: check?.offer, proposals: rulings?.proposals, toConfirm };
  }

  isAsAtKeyPress(): boolean {
    const { queue, atKeyPress } = this;
    const answers = this.target?.answers ?? [];
    return (
      atKeyPress?.queue === queue &&
      atKeyPress.answers.length === answers.length &&
      answers.every((answer, index) => answer === atKeyPress.answers[index])
    );
  }

  /** A sample stays blind while the teacher is out of it. A group's suggestion would give away its member's. */
  isBlindTo({ fullGroup }: Row): boolean {
    return this.blind || fullGroup.some(({ id }) => id in this.#blindIds);
  }

  /** Of an unmarked answer's suggestion, unless that is hidden. A rule is sure, or cannot tell. */
  confidenceOf(answer: Answer): Confidence | undefined {
    const ruling = this.rulings?.of(answer)?.ruling;
    if (ruling) return ruling.share === null ? 'low' : 'high';
    const suggestion = answer.marking.given || answer.id in this.#blindIds ? undefined : this.suggestions[answer.id];
    return suggestion && confidenceOf(suggestion.confidence);
  }

  /** As the marks are now. */
  matches(): Matches {
    return matchesAmong(this.sheet.answers, this.#search, this);
  }

  /** Lists what the search and the filters match. What is no longer listed leaves the selection. */
  find(): void {
    const wasAt = this.found?.queue.current;
    const found = narrows(this.#search.filter) && !this.blind ? new Found(this.list, this.matches()) : undefined;
    if (found) this.selection.keep((answer) => found.matches.has(answer));
    else if (wasAt) this.list.show(wasAt.answers);
    else if (this.found) this.#goToWork();
    this.found = found;
  }

  showAll(): void {
    this.#search.filter = NO_FILTER;
    this.find();
  }

  /** After a mark. It ends a selection, and stays on the current row if that still waits. */
  moveOn(): void {
    const { queue, selection } = this;
    const stays = selection.row && queue.current && queue.isToDo(queue.current);
    selection.clear();
    if (!stays) queue.advance();
  }

  /** For a group, that of its most typical unmarked answer. */
  suggestionFor(row: Row): (AnswerSuggestion & { answer: Answer }) | undefined {
    const answer = this.isBlindTo(row) ? undefined : targetsOf(row).find(({ marking }) => !marking.given);
    const suggestion = answer && this.suggestions[answer.id];
    return suggestion && { ...suggestion, answer };
  }

  /** For a row that needs another look. The teacher's own ticks come before these. */
  lookAgainTicksFor(row: Row): { ticks: SuggestedTick[]; answer: Answer } | undefined {
    const answer = this.isBlindTo(row) ? undefined : targetsOf(row).find(({ marking }) => marking.score.lookAgain);
    const ticks = answer && this.#adviceForRubric?.lookAgainTicks[answer.id];
    return ticks && { ticks, answer };
  }

  isUnreadable({ id }: Answer): boolean {
    return id in this.#unreadable;
  }

  /** Why the grader could not read an unmarked answer, if it could not. */
  unreadReason({ id, status, marking }: Answer): 'attachment' | 'language' | 'length' | undefined {
    if (marking.given) return undefined;
    if (status === 'attachment') return 'attachment';
    if (this.#unreadable[id]) return 'language';
    return this.advice.value?.suggestions[id]?.tooLong ? 'length' : undefined;
  }

  /** Similar answers with another mark. The advice may be a moment behind, so the marks are checked again. */
  conflictsOf({ id, marking: { score } }: Answer): Answer[] {
    if (!score.verdict || this.blind) return [];
    return this.sheet
      .find(this.#conflictingIds[id] ?? [])
      .filter(({ marking }) => marking.score.verdict && marking.score.verdict !== score.verdict);
  }

  /** It has a conflict, or on a closed question a mark that the rule would not give. */
  needsCheck(answer: Answer): boolean {
    return this.rulings ? this.rulings.needsCheck(answer) : this.conflictsOf(answer).length > 0;
  }

  /** Goes back to the list, at an answer that waits for a mark. */
  leaveSample(): void {
    if (!this.blind) return;
    this.blind = false;
    this.#goToWork();
  }

  /** A finished sample vouches only for the suggestions as they then stood. */
  dropFinishedCheck(): void {
    if (this.blind || !this.check?.isFinished) return;
    this.check = undefined;
    SampleCheck.forget(this.sheet);
  }

  /** After the references, the rubric or the grader have changed. */
  readAgain(): void {
    if (this.check && this.check.rubricKey !== rubricKeyOf(this.sheet.question)) {
      // It checked other ticks than those that would now be accepted.
      this.leaveSample();
      this.check = undefined;
      SampleCheck.forget(this.sheet);
    }
    this.dropFinishedCheck();
    // Reading can take a minute, and meanwhile Enter must not agree with what a corrected reference led to.
    const { references } = this.sheet.question;
    if (this.#advisedOn?.references.some((reference) => !references.includes(reference))) this.advice.dropSuggestions();
    void this.read();
  }

  /** Ends a search that hides one of them, and a selection that they are not all in. */
  show(answers: readonly Answer[]): void {
    const { found, selection } = this;
    if (found && answers.some((answer) => answer.isListed && !found.matches.has(answer))) this.showAll();
    if (!answers.every((answer) => selection.has(answer))) selection.clear();
    if (this.queue.show(answers) || !this.list.show(answers)) return;
    this.blind = false;
  }

  #goToWork(): void {
    if (!this.list.current || !isToDo(this.list.current)) this.list.advance();
  }

  #arrange(advice: Advice): void {
    // The matches follow the list's order, and are in sight.
    if (this.#arranged && this.found) return;
    if (this.#arranged || this.touched) this.list.rearrange(this.sheet, advice);
    else this.#arrangeAfresh(advice);
    if (this.found?.matches.size === 0) this.find();
    this.#arranged = true;
  }

  /** The teacher may be reading the current answer, so it stays current, and its group comes first. */
  #arrangeAfresh(advice: Advice): void {
    const current = this.shown ? this.list.current?.answers[0] : undefined;
    const group = current && fullGroupsOf(this.sheet, advice.groups).find((group) => group.includes(current));
    this.list.start(this.#rowsAround(rowsOf(group ?? []), advice));
    if (current) this.list.stayOn(current);
  }

  #rowsAround(current: Row[], advice?: Advice): Row[] {
    const { done, toDo } = unplacedRows(current, this.sheet, advice);
    return [...done, ...current, ...toDo, ...unwrittenRows(this.sheet)];
  }
}
