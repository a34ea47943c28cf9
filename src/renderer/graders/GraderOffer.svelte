<!-- The two English ready graders to choose from, the one that suits this computer first. It uses no network. -->
<script lang="ts">
  import { Check, Download } from '@lucide/svelte';
  import type { AssignmentOverview, GraderSummary } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { isActive } from '../shared/jobs';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { describeCost, describeRecommendation } from './costs';
  import { describeGrader, downloadOf, graderWithId, READY, READY_SMALL, switchTo } from './graders';

  let { assignment, ontaken }: { assignment?: AssignmentOverview; ontaken: () => unknown } = $props();

  const query = new Query((signal) => api.graders.costs(undefined, { signal }));

  const inOrder = (recommendedId: string): GraderSummary[] =>
    (recommendedId === READY ? [READY, READY_SMALL] : [READY_SMALL, READY]).flatMap((id) => graderWithId(id) ?? []);

  async function take({ id, missing }: GraderSummary): Promise<void> {
    if (missing) workspace.track(await api.graders.download({ start: { graderId: id }, makeCurrent: true }));
    else await switchTo(id);
    await ontaken();
  }
</script>

<Loaded {query} waiting="Finding the grader that suits this computer…">
  {#snippet children(costs)}
    <ul class="panel" aria-label="Ready graders">
      {#each inOrder(costs.recommendedId) as grader (grader.id)}
        {const { id, name, missing } = $derived(grader)}
        {const recommended = $derived(id === costs.recommendedId)}
        {const job = $derived(downloadOf(grader))}
        <li class="row card-row">
          <div class="about">
            <p class="beside">
              <strong>{name}</strong>
              {#if recommended}<Badge tone="accent">Recommended</Badge>{/if}
            </p>
            <p class="small">{describeGrader(grader)}</p>
            <p class="muted small">
              {describeCost(id, costs, assignment)}
              {recommended ? describeRecommendation(costs) : ''}
            </p>
          </div>
          {#if grader.current}
            <Badge tone="good"><Check size={12} strokeWidth={3} />Current</Badge>
          {:else if job && isActive(job)}
            <Badge>Downloading</Badge>
          {:else}
            <Button
              variant={recommended ? 'primary' : 'secondary'}
              icon={missing ? Download : undefined}
              label="{missing ? 'Download' : 'Switch to'} {name}"
              onclick={() => take(grader)}
            >
              {missing ? 'Download' : 'Switch to this'}
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Loaded>
<p class="muted small">
  A grader is downloaded once, from Hugging Face, and then works offline. Nothing of yours is sent. You can mark
  meanwhile, and it takes over the suggestions when it has arrived. No mark of yours changes.
</p>

<style>
  li {
    gap: 0.5rem 1.5rem;
  }
  li:first-child {
    border-top: none;
  }
  .about {
    display: grid;
    flex: 1 1 16rem;
    gap: 0.2rem;
  }
</style>
