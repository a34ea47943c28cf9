<!-- The assignments that have answers left to mark, the latest first. -->
<script lang="ts">
  import type { ClassSummary } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { dayOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import WaitingRow from '../components/WaitingRow.svelte';
  import { markingRoute } from '../paper/marking-route';

  let { classes }: { classes: ClassSummary[] } = $props();

  const SHOWN_AT_FIRST = 4;

  let showsAll = $state(false);

  const waiting = $derived(
    classes
      .flatMap(({ assignments }) => assignments)
      .filter(({ counts }) => counts.unmarked > 0)
      .sort((a, b) => b.date - a.date),
  );
</script>

{#if waiting.length > 0}
  <Card title="Waiting for marks" flush>
    {#snippet actions()}
      {#if waiting.length > SHOWN_AT_FIRST}
        <button class="link small" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${waiting.length}`}
        </button>
      {/if}
    {/snippet}
    <ul>
      {#each showsAll ? waiting : waiting.slice(0, SHOWN_AT_FIRST) as assignment (assignment.id)}
        {const { name, className, date, counts } = $derived(assignment)}
        <WaitingRow {name} detail="{className} · {dayOf(date)}" standing="{countOf(counts.unmarked, 'answer')} left">
          <Button size="small" variant="primary" label="Mark {className}, {name}" to={markingRoute(assignment)}>
            Mark
          </Button>
        </WaitingRow>
      {/each}
    </ul>
  </Card>
{/if}
