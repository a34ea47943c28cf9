<script lang="ts">
  import { Activity, Circle, CircleCheck, CircleDot, SlidersHorizontal } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import JobControls from '../components/JobControls.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { percent } from '../shared/format';
  import { isActive, STAGES, statusOf } from '../shared/jobs';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { id }: { id: string } = $props();

  const STEPS = [
    { stage: 'adapting', text: 'It reads your text, and stops when it no longer gains from it.' },
    { stage: 'fine-tuning', text: 'It learns to mark as you do.' },
    { stage: 'scoring', text: 'It and the current grader both mark the held-out answers.' },
  ] as const;

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'grader-training').find((job) => job.id === id));
  const steps = $derived(job?.setup.adaptOnAnswers || job?.setup.textbookIds.length ? STEPS : STEPS.slice(1));
  const reached = $derived(
    job?.progress
      ? Math.max(
          0,
          steps.findIndex(({ stage }) => stage === job.progress?.stage),
        )
      : -1,
  );

  $effect(() => {
    if (job?.state === 'done' && job.graderId) redirect({ screen: 'grader', id: job.graderId });
  });
</script>

<Page
  title={job?.name ?? 'Training'}
  description={job && isActive(job) ? 'Training goes on while you use other screens.' : undefined}
  back={{ label: 'Graders', to: { screen: 'graders' } }}
>
  {#snippet actions()}
    {#if job}<JobControls {job} />{/if}
  {/snippet}

  {#if job}
    {#if job.state === 'failed'}
      <Notice tone="danger" title="This job failed">
        {job.error}
        {#snippet actions()}
          <Button
            size="small"
            icon={SlidersHorizontal}
            onclick={() => navigate({ screen: 'new-grader', name: job.name, setup: job.setup })}
          >
            Change the set-up
          </Button>
        {/snippet}
      </Notice>
    {:else if !isActive(job) && job.state !== 'done'}
      <Notice>Resume goes on from the last checkpoint.</Notice>
    {/if}
    <Card title={statusOf(job)}>
      {#snippet actions()}<span class="muted">{percent(job.fraction)}</span>{/snippet}
      <ProgressBar fraction={job.fraction} label="Training" />
      <ol aria-label="Steps">
        {#each steps as { stage, text }, index (stage)}
          <li class={{ done: index < reached }} aria-current={index === reached ? 'step' : undefined}>
            <span>
              {#if index < reached}<CircleCheck size={18} />{:else if index === reached}<CircleDot
                  size={18}
                />{:else}<Circle size={18} />{/if}
            </span>
            <div>
              <strong>{STAGES[stage]}</strong>
              <p class="muted small">{text}</p>
            </div>
          </li>
        {/each}
      </ol>
    </Card>
  {:else}
    <EmptyState icon={Activity} title="This job was discarded" text="Its checkpoint has been removed.">
      <Button variant="primary" onclick={() => navigate({ screen: 'new-grader' })}>Train a grader</Button>
    </EmptyState>
  {/if}
</Page>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: 1rem;
  }
  li {
    display: flex;
    gap: 0.6rem;
  }
  span:has(:global(svg)) {
    margin-top: 0.1rem;
    color: var(--line-strong);
  }
  li.done span {
    color: var(--good);
  }
  li[aria-current] span {
    color: var(--accent);
  }
</style>
