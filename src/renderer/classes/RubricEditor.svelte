<script lang="ts">
  import { ListChecks, Plus } from '@lucide/svelte';
  import { tick } from 'svelte';
  import type { KeyPoint } from '../../api/types';
  import { fullPointsOf, isDeduction, sumPoints } from '../../classroom/points';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import RubricLine from './RubricLine.svelte';

  interface Props {
    rubric: KeyPoint[];
    /** Of the question. */
    points: number;
    /** The letters that the review screen has no other use for. */
    keys: string[];
    /** The best one, as the form has it. */
    reference: string;
  }

  let { rubric = $bindable(), points, keys, reference }: Props = $props();
  let element: HTMLElement;

  const PARTS = [
    { ofDeductions: false, noun: 'key point', headings: ['Key point', 'Points', 'Key'] },
    {
      ofDeductions: true,
      noun: 'deduction',
      headings: ['Deduction: the wrong claim, as a student would make it', 'Points off', 'Key'],
    },
  ];

  /** Its comment keeps a deduction in its place while its points are being typed. */
  const showsAsDeduction = (entry: KeyPoint): boolean => isDeduction(entry) || entry.comment !== undefined;

  const free = $derived(keys.filter((letter) => !rubric.some(({ key }) => key === letter)));
  const total = $derived(fullPointsOf(rubric));
  const drafted = new Query(async () =>
    rubric.length === 0 && points >= 0 ? api.questions.firstRubric({ reference, points }) : [],
  );

  /** Rounds the running total, so that thirds still add up to the whole. Deductions stay as they are. */
  function scale(): void {
    const upTo = (count: number): number => {
      const fraction = fullPointsOf(rubric.slice(0, count)) / total;
      return fraction >= 1 ? points : Math.min(points, Number((fraction * points).toFixed(2)));
    };
    rubric = rubric.map((entry, place) =>
      showsAsDeduction(entry) ? entry : { ...entry, points: sumPoints([upTo(place + 1), -upTo(place)]) },
    );
  }

  function append(entry: Omit<KeyPoint, 'id' | 'key'>): string {
    const id = crypto.randomUUID();
    rubric = [...rubric, { id, ...entry, key: free[0] }];
    return id;
  }

  async function focus(id: string): Promise<void> {
    await tick();
    element.querySelector<HTMLElement>(`[data-entry="${id}"] input`)?.focus();
  }

  function addKeyPoint(): Promise<void> {
    return focus(append({ text: '', points: Math.min(1, total < points ? sumPoints([points, -total]) : points) }));
  }

  function addDeduction(): Promise<void> {
    // There must be something to take the points off.
    if (rubric.length === 0) append({ text: reference.replace(/\s+/g, ' ').trim(), points });
    return focus(append({ text: '', points: -Math.min(1, points / 2 || 1), comment: '' }));
  }

  function takeDraft(draft: KeyPoint[]): Promise<void> {
    rubric = structuredClone(draft);
    return focus(draft[0].id);
  }
</script>

<div class="rubric" role="group" aria-label="Rubric" bind:this={element}>
  <div class="top row">
    <span class="small">Rubric</span>
    <Button size="small" variant="quiet" icon={Plus} disabled={free.length === 0} onclick={addKeyPoint}>
      Add a key point
    </Button>
    <Button size="small" variant="quiet" icon={Plus} disabled={free.length === 0} onclick={addDeduction}>
      Add a deduction
    </Button>
  </div>
  {#each PARTS as { ofDeductions, noun, headings } (noun)}
    {const places = $derived([...rubric.keys()].filter((place) => showsAsDeduction(rubric[place]) === ofDeductions))}
    {#if places.length > 0}
      <div class="headings muted" aria-hidden="true">
        {#each headings as heading (heading)}<p class="tiny">{heading}</p>{/each}
      </div>
    {/if}
    {#each places as place, index (rubric[place].id)}
      <RubricLine
        bind:entry={rubric[place]}
        name="{noun} {index + 1}"
        isDeduction={ofDeductions}
        freeKeys={free}
        onremove={() => (rubric = rubric.toSpliced(place, 1))}
      />
    {/each}
  {/each}
  {#if rubric.length === 0 && drafted.value?.length}
    {const draft = $derived(drafted.value)}
    <div>
      <Button size="small" icon={ListChecks} onclick={() => takeDraft(draft)}>
        Make {draft.length} key points from the reference
      </Button>
    </div>
  {/if}
  <p class="tiny muted">
    {#if rubric.length === 0}
      Optional. While you mark, each key point is suggested as made or missing, and the points add up.
    {:else if total < points}
      The key points add up to {total}, so ticking them all earns less than the question’s {points}.
    {:else}
      The key points add up to {total}. An answer earns at most {points}.
    {/if}
    {#if rubric.some(showsAsDeduction)}Deductions never take an answer below 0.{/if}
    {#if total > 0 && points > 0 && total !== points}<button type="button" class="link" onclick={scale}>
        Scale them to {points}
      </button>{/if}
  </p>
</div>

<style>
  .rubric {
    --rubric-columns: minmax(0, 1fr) 5rem 4rem var(--control-height);
    display: grid;
    gap: 0.3rem;
  }
  .top {
    align-items: baseline;
    font-weight: 550;
  }
  .top span {
    flex: 1;
  }
  .headings {
    display: grid;
    grid-template-columns: var(--rubric-columns);
    gap: 0.4rem;
  }
</style>
