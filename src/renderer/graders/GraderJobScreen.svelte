<script lang="ts">
  import { Circle, CircleCheck, CircleDot, SlidersHorizontal } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import TrainingJobPage from '../components/TrainingJobPage.svelte';
  import { STAGE_TITLES } from '../shared/jobs';
  import { redirect } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { id }: { id: string } = $props();

  const STEPS = [
    { stage: 'adapting', text: 'It reads your text, and stops when it no longer gains from it.' },
    { stage: 'fine-tuning', text: 'It learns to mark as you do.' },
    { stage: 'scoring', text: 'It and the current grader both mark the held-out answers.' },
  ] as const;

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'grader-training').find((job) => job.id === id));
  const steps = $derived(job?.setup.adaptOnAnswers || job?.setup.textbookIds.length ? STEPS : STEPS.slice(1));
  const stageIndex = $derived(steps.findIndex(({ stage }) => stage === job?.progress?.stage));
  // Warming up has no step of its own, and counts as the first.
  const reached = $derived(job?.progress ? Math.max(0, stageIndex) : -1);

  $effect(() => {
    if (job?.state === 'done' && job.graderId) redirect({ screen: 'grader', id: job.graderId });
  });
</script>

<TrainingJobPage
  {job}
  back={{ label: 'Graders', to: { screen: 'graders' } }}
  restart={{ label: 'Train a grader', to: { screen: 'new-grader' } }}
>
  {#snippet failureAction()}
    <Button size="small" icon={SlidersHorizontal} to={{ screen: 'new-grader', name: job?.name, setup: job?.setup }}>
      Change the set-up
    </Button>
  {/snippet}
  {#snippet progress()}
    <ol class="wide-fields" aria-label="Steps">
      {#each steps as { stage, text }, index (stage)}
        {const Icon = $derived(index < reached ? CircleCheck : index === reached ? CircleDot : Circle)}
        <li class={{ done: index < reached }} aria-current={index === reached ? 'step' : undefined}>
          <span><Icon size={18} /></span>
          <div>
            <strong>{STAGE_TITLES[stage]}</strong>
            <p class="muted small">{text}</p>
          </div>
        </li>
      {/each}
    </ol>
  {/snippet}
</TrainingJobPage>

<style>
  ol {
    gap: 1rem;
  }
  li {
    display: flex;
    gap: 0.6rem;
  }
  span {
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
