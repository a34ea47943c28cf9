<!-- The conflicts, one at a time. Settling one shows the next, so that hundreds take a key each. -->
<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import type { Assignment, Conflict, ConflictChoice, ConflictDecision } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import Key from '../marking/Key.svelte';
  import { whole } from '../shared/format';
  import { attempt } from '../shared/toasts.svelte';
  import ConflictView from './ConflictView.svelte';
  import SettleAll from './SettleAll.svelte';
  import { questionTitle } from './wording';

  interface Props {
    assignment: Assignment;
    conflicts: Conflict[];
    /** Asks for the conflicts again, after a refusal. */
    onoutdated: () => void;
  }

  let { assignment, conflicts: loaded, onoutdated }: Props = $props();

  const MOVES: Record<string, number | undefined> = { arrowright: 1, j: 1, arrowleft: -1, k: -1 };

  let conflicts = $derived(loaded);
  /** What each step on this screen settled, the latest last. It starts afresh when the conflicts are loaded again. */
  let steps = $derived<Conflict[][]>(loaded && []);
  let showsSettled = $state(false);
  let questionId = $state<number>();
  let wantedPlace = $state(0);
  let settlesMany = $state(false);
  let view = $state<ConflictView>();
  let panel: HTMLElement;
  let isSaving = false;

  const isSettled = ({ standing }: Conflict): boolean => standing === 'settled';
  const answerCount = (some: Conflict[]): number => some.flatMap(({ answerIds }) => answerIds).length;
  const waiting = $derived(conflicts.filter((conflict) => !isSettled(conflict)));
  const settled = $derived(conflicts.filter(isSettled));
  const shown = $derived(
    (showsSettled ? settled : waiting).filter((one) => one.questionId === (questionId ?? one.questionId)),
  );
  const place = $derived(Math.max(0, Math.min(wantedPlace, shown.length - 1)));
  const current = $derived(shown.at(place));
  const questionIds = $derived([...new Set(conflicts.map((conflict) => conflict.questionId))]);

  /** A key that comes while one is being saved is dropped, since it would settle a conflict that she has not seen. */
  async function save(decisions: ConflictDecision[], then: (now: Conflict[]) => void): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    try {
      const now = await api.team.settle({ assignmentId: assignment.id, decisions });
      const changed = new Set(decisions.flatMap(({ answerIds }) => answerIds));
      conflicts = [...conflicts.filter(({ answerIds }) => !changed.has(answerIds[0])), ...now].sort(
        (a, b) => a.questionId - b.questionId || a.answerIds[0] - b.answerIds[0],
      );
      then(now);
      panel.focus({ preventScroll: true });
    } catch (error) {
      onoutdated();
      throw error;
    } finally {
      isSaving = false;
    }
  }

  const settle = (decisions: ConflictDecision[]): Promise<void> => save(decisions, (now) => (steps = [...steps, now]));

  function choose({ key, answerIds }: Conflict, choice: ConflictChoice): Promise<void> {
    return attempt(() => settle([{ key, answerIds, choice }]));
  }

  function takeBack(some: Conflict[]): Promise<void> {
    const decisions = some.map(({ key, answerIds }): ConflictDecision => ({ key, answerIds, choice: 'take-back' }));
    return save(decisions, ([first]) => {
      steps = steps.map((step) => step.filter((one) => !some.includes(one))).filter((step) => step.length > 0);
      if (!first || isSettled(first)) return;
      showsSettled = false;
      if (questionId !== first.questionId) questionId = undefined;
      wantedPlace = shown.indexOf(first);
    });
  }

  function press(key: string): boolean {
    const move = MOVES[key];
    if (move) wantedPlace = Math.max(0, Math.min(place + move, shown.length - 1));
    else if (key === 'z' && steps.length > 0) void attempt(() => takeBack(steps[steps.length - 1]));
    else return view?.press(key) ?? false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const target = event.target as HTMLElement;
    if (key === 'Escape') panel.focus();
    const isTyping = target.matches('[type=number], select') || (key === 'Enter' && target.matches('button'));
    if (isTyping || ctrlKey || metaKey || altKey || (repeat && !MOVES[key.toLowerCase()])) return;
    if (press(key.toLowerCase())) event.preventDefault();
  }

  /** After the frame, which gives the focus to each new screen's heading. */
  function focusIfWaiting(): void {
    requestAnimationFrame(() => waiting.length > 0 && panel?.focus({ preventScroll: true }));
  }
</script>

<Card title="Conflicts">
  {#snippet actions()}
    <span class="muted small" role="status">
      {waiting.length > 0 ? `${countOf(answerCount(waiting), 'answer')} to settle` : 'All settled'}
    </span>
    {#if questionIds.length > 1}
      <select aria-label="Question" bind:value={questionId} onchange={() => (wantedPlace = 0)}>
        <option value={undefined}>Every question</option>
        {#each questionIds as id (id)}<option value={id}>{questionTitle(assignment, id)}</option>{/each}
      </select>
    {/if}
    <label class="check small">
      <input type="checkbox" bind:checked={showsSettled} onchange={() => (wantedPlace = 0)} />
      Show settled ({whole(answerCount(settled))})
    </label>
  {/snippet}
  <!-- The keys work wherever the focus is inside. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="stack"
    role="group"
    aria-label="The conflict"
    tabindex="0"
    {onkeydown}
    bind:this={panel}
    {@attach focusIfWaiting}
  >
    {#if current}
      <ConflictView bind:this={view} {assignment} conflict={current} onchoose={(choice) => choose(current, choice)} />
    {:else}
      <p class="muted">
        {showsSettled ? 'Nothing has been settled' : 'No conflict waits'}{questionId ? ' on this question' : ''}.
      </p>
    {/if}
    {#if current || steps.length > 0}
      <div class="row apart">
        <div class="row">
          {#if current && showsSettled}
            <Button size="small" icon={Undo2} onclick={() => takeBack([current])}>Take this back</Button>
          {:else if steps.length > 0}
            <Button size="small" icon={Undo2} onclick={() => takeBack(steps[steps.length - 1])}>
              Take back the last<Key name="Z" />
            </Button>
          {/if}
          {#if !showsSettled && shown.length > 1}
            <Button size="small" variant="quiet" onclick={() => (settlesMany = true)}>Settle many at once</Button>
          {/if}
          {#if current}
            <Button
              size="small"
              variant="quiet"
              to={{
                screen: 'review',
                assignmentId: assignment.id,
                questionId: current.questionId,
                answerId: current.answerIds[0],
              }}
            >
              Open in marking
            </Button>
          {/if}
        </div>
        <Pager thing="conflict" total={shown.length} size={1} bind:offset={() => place, (to) => (wantedPlace = to)} />
      </div>
    {/if}
  </div>
</Card>

{#if settlesMany && shown.length > 0}
  <SettleAll conflicts={shown} onsettle={settle} onclose={() => (settlesMany = false)} />
{/if}

<style>
  .stack {
    gap: 0.75rem;
    border-radius: var(--radius);
    outline-offset: 0.5rem;
  }
  select {
    width: auto;
  }
</style>
