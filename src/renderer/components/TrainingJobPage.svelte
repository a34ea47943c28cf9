<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Job } from '../../api/types';
  import { percent } from '../shared/format';
  import { isActive, mayBeDeviceFault, statusOf } from '../shared/jobs';
  import { type Route } from '../shared/navigation.svelte';
  import Button from './Button.svelte';
  import Card from './Card.svelte';
  import EmptyState from './EmptyState.svelte';
  import GoOnWithCpu from './GoOnWithCpu.svelte';
  import JobControls from './JobControls.svelte';
  import Notice from './Notice.svelte';
  import Page from './Page.svelte';
  import ProgressBar from './ProgressBar.svelte';

  interface Props {
    job: Job | undefined;
    back: { label: string; to: Route };
    /** Offered once the job has been discarded. */
    restart: { label: string; to: Route };
    /** Offered if the job has failed. */
    failureAction?: Snippet;
    progress: Snippet;
    children?: Snippet;
  }

  let { job, back, restart, failureAction, progress, children }: Props = $props();
</script>

{#snippet onCpu()}{#if job}<GoOnWithCpu {job} />{/if}{/snippet}

<Page
  title={job?.name ?? 'Training'}
  description={job && isActive(job) ? 'Training goes on while you use other screens.' : undefined}
  {back}
>
  {#snippet actions()}
    {#if job}<JobControls {job} />{/if}
  {/snippet}

  {#if job}
    {#if job.state === 'failed'}
      <Notice
        tone="danger"
        title="This job failed"
        actions={mayBeDeviceFault(job.error) && job.device !== 'cpu' ? onCpu : failureAction}
      >
        {job.error}
        {#if job.errorDetail}<details class="small"><summary>For a report</summary>{job.errorDetail}</details>{/if}
      </Notice>
    {:else if !isActive(job) && job.state !== 'done'}
      <Notice>Resume goes on from the last checkpoint.</Notice>
    {/if}
    <Card title={statusOf(job)}>
      {#snippet actions()}<span class="muted">{percent(job.fraction)}</span>{/snippet}
      <ProgressBar fraction={job.fraction} label="Training" />
      {@render progress()}
    </Card>
    {@render children?.()}
  {:else}
    <EmptyState icon={Activity} title="This job was discarded" text="Its checkpoint has been removed.">
      <Button variant="primary" to={restart.to}>{restart.label}</Button>
    </EmptyState>
  {/if}
</Page>
