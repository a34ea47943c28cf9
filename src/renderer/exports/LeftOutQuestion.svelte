<script lang="ts">
  import type { LeftOutSummary } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { pointsIn } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import NumberField from '../components/NumberField.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import { attempt } from '../shared/toasts.svelte';

  type Decision = Omit<Parameters<typeof api.exports.decideLeftOut>[0], 'id'>;

  let { question, onchange }: { question: LeftOutSummary; onchange: () => void } = $props();

  const PAGE_SIZE = 30;
  let offset = $state(0);
  let editing = $state(false);

  const { title, points, counted, fromLms, open } = $derived(question);
  const waiting = $derived(open.filter(({ typed }) => typed === null));
  const zeros = $derived(waiting.filter(({ isZeroInLms }) => isZeroInLms));
  const needsPoints = $derived(counted && (points === null || waiting.length > 0));
  const details = $derived(
    [
      points !== null && `Worth ${pointsIn(points)}`,
      fromLms > 0 && `the file gave the points of ${countOf(fromLms, 'student')}`,
      open.length > waiting.length && `you gave those of ${countOf(open.length - waiting.length, 'student')}`,
    ].filter(Boolean),
  );

  async function decide(decision: Decision): Promise<void> {
    await api.exports.decideLeftOut({ id: question.id, ...decision });
    onchange();
  }

  /** If the number is refused, its box goes back to the stored one. */
  async function save(
    box: HTMLInputElement,
    stored: number | null,
    decisionOf: (value: number | null) => Decision,
  ): Promise<void> {
    editing = true;
    const value = Number.isNaN(box.valueAsNumber) ? null : box.valueAsNumber;
    await attempt(() =>
      decide(decisionOf(value)).catch((error) => {
        box.value = String(stored ?? '');
        throw error;
      }),
    );
  }
</script>

{#snippet pointsBox(label: string, stored: number | null, decisionOf: (value: number | null) => Decision)}
  <NumberField {label} min="0" value={stored} onchange={(event) => save(event.currentTarget, stored, decisionOf)} />
{/snippet}

<div class="stack" role="group" aria-label={title}>
  <div class="row">
    <div class="title">
      <strong><bdi>{title}</bdi></strong>
      {#if counted}<p class="muted small">{details.join(' · ')}</p>{/if}
    </div>
    {#if counted && !needsPoints}
      <Button size="small" variant="quiet" onclick={() => (editing = !editing)}>{editing ? 'Done' : 'Edit'}</Button>
    {/if}
    <label class="check">
      <input type="checkbox" checked={counted} onchange={() => attempt(() => decide({ counted: !counted }))} />
      Counts towards the total
    </label>
  </div>
  {#if needsPoints}
    <Notice tone="warning">
      {#if zeros.length > 0}
        The file has 0 for {countOf(zeros.length, 'student')}, which may only mean “not marked yet”.
      {/if}
      {#if waiting.length > zeros.length}
        The file gives no points for {countOf(waiting.length - zeros.length, 'student')}.
      {/if}
      {#if points === null}The file does not say what this is worth.{/if}
      Give the points here, or import the answers again and keep this question. If it earns no points, clear the tick.
      {#snippet actions()}
        {#if zeros.length > 0}
          <Button
            size="small"
            onclick={() => decide({ typed: Object.fromEntries(zeros.map(({ studentId }) => [studentId, 0])) })}
          >
            The zeros are right
          </Button>
        {/if}
      {/snippet}
    </Notice>
  {/if}
  {#if needsPoints || (counted && editing)}
    <div class="fields">
      {@render pointsBox('The question is worth', points, (value) => ({ points: value ?? undefined }))}
    </div>
    {#if open.length > 0}
      <div class="fields" role="group" aria-label="Each student’s points">
        {#each open.slice(offset, offset + PAGE_SIZE) as { studentId, name, typed } (studentId)}
          {@render pointsBox(name, typed, (value) => ({ typed: { [studentId]: value } }))}
        {/each}
      </div>
      <Pager thing="student" total={open.length} size={PAGE_SIZE} bind:offset />
    {/if}
  {/if}
</div>

<style>
  .stack {
    gap: 0.75rem;
  }
  .title {
    flex: 1 1 16rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .title p::first-letter {
    text-transform: uppercase;
  }
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    align-items: end;
  }
</style>
