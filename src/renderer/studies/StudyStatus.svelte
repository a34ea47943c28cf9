<script lang="ts">
  import { CircleStop, Pause, Play } from '@lucide/svelte';
  import type { StudyJob, StudyView } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import GoOnWithCpu from '../components/GoOnWithCpu.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { percent, roughDuration } from '../shared/format';
  import { isActive, mayBeDeviceFault, statusOf } from '../shared/jobs';
  import { workspace } from '../shared/workspace.svelte';

  let { study, job }: { study: StudyView; job?: StudyJob } = $props();
  let cancelling = $state(false);

  const SHOWN_FAILURES = 5;
  const id = $derived(study.id);
  const active = $derived(job !== undefined && isActive(job));
  const failures = $derived(study.runStates.filter(({ failure }) => failure));
  const cpuMayHelp = $derived(failures.some(({ failure }) => mayBeDeviceFault(failure)));
  const running = $derived(job?.state === 'running' ? (job.progress?.running ?? []) : []);
  const labelOf = (key: string): string | undefined => study.runStates.find((run) => run.key === key)?.label;
  const start = async (): Promise<string> => workspace.track(await api.studies.start({ id }));
</script>

<Card>
  <div class="row apart">
    <div role="status">
      <strong>{study.finished} of {countOf(study.runs, 'run')} finished</strong>
      <p class="muted small">
        {#if job}{statusOf(job)}.{/if}
        {#if !active}The rest take roughly {roughDuration(study.secondsLeft)}.{/if}
      </p>
    </div>
    <div class="row">
      {#if job}<Button variant="quiet" icon={CircleStop} onclick={() => (cancelling = true)}>Cancel</Button>{/if}
      {#if active}
        <Button icon={Pause} onclick={() => api.studies.pause({ id })}>Pause</Button>
      {:else}
        <Button variant="primary" icon={Play} onclick={start}>
          {failures.length > 0 ? 'Try again' : job ? 'Resume' : 'Start'}
        </Button>
      {/if}
    </div>
  </div>
  {#if job && active}<ProgressBar fraction={job.fraction} label={study.name} />{/if}
  {#if running.length > 0}
    <ul class="muted small">
      {#each running as { key, fraction } (key)}<li class="truncate">{labelOf(key)}: {percent(fraction)}</li>{/each}
    </ul>
  {/if}
  {#if failures.length > 0}
    <Notice tone="danger" title="{countOf(failures.length, 'run')} failed">
      {#each failures.slice(0, SHOWN_FAILURES) as { key, label, failure } (key)}<p>{label}: {failure}</p>{/each}
      {#snippet actions()}
        {#if job?.state === 'failed' && job.device !== 'cpu' && cpuMayHelp}<GoOnWithCpu {job} />{/if}
      {/snippet}
    </Notice>
  {:else if job?.state === 'failed'}
    <Notice tone="danger">{job.error}</Notice>
  {/if}
</Card>

{#if cancelling}
  <Dialog
    title="Cancel this study?"
    confirmLabel="Cancel the study"
    destructive
    onconfirm={() => api.studies.cancel({ id })}
    onclose={() => (cancelling = false)}
  >
    <p class="muted">Finished runs are kept. Those under way would have to start from the beginning.</p>
  </Dialog>
{/if}
