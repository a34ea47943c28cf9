<script lang="ts">
  import { Circle, CircleCheck, CircleDot, SlidersHorizontal } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import TrainingJobPage from '../components/TrainingJobPage.svelte';
  import { STAGES } from '../shared/jobs';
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

<TrainingJobPage
  {job}
  back={{ label: 'Graders', to: { screen: 'graders' } }}
  afresh={{ label: 'Train a grader', to: { screen: 'new-grader' } }}
>
  {#snippet remedy()}
    <Button
      size="small"
      icon={SlidersHorizontal}
      onclick={() => navigate({ screen: 'new-grader', name: job?.name, setup: job?.setup })}
    >
      Change the set-up
    </Button>
  {/snippet}
  {#snippet progress()}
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
  {/snippet}
</TrainingJobPage>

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
