<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { ComponentProps } from 'svelte';
  import type { GraderStart } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { api } from '../connection';
  import { megabytes } from '../shared/format';
  import { isActive } from '../shared/jobs';
  import { workspace } from '../shared/workspace.svelte';

  interface Props extends ComponentProps<typeof Button> {
    start: GraderStart;
    /** The hub model that `start` lacks. */
    model: string;
    /** Whether the grader becomes current when it has arrived. */
    makeCurrent?: boolean;
  }

  let { start, model, makeCurrent = false, ...button }: Props = $props();
  let offer = $state.raw<{ start: GraderStart; name: string; bytes: number }>();

  const isDownloading = $derived(
    workspace.jobs.some((job) => job.kind === 'model-download' && job.model.name === model && isActive(job)),
  );

  async function ask(): Promise<void> {
    // `start` may change while the size is fetched.
    const asked = start;
    const size = await api.graders.describeDownload({ start: asked });
    if (size) offer = { start: asked, ...size };
    else await workspace.refresh();
  }

  const download = async (start: GraderStart): Promise<string> =>
    workspace.track(await api.graders.download({ start, makeCurrent }));
</script>

<Button icon={Download} disabled={isDownloading} onclick={ask} {...button} />

{#if offer}
  {const { start, name, bytes } = $derived(offer)}
  <Dialog
    title="Download {megabytes(bytes)}?"
    confirmLabel="Download"
    onconfirm={() => download(start)}
    onclose={() => (offer = undefined)}
  >
    <p class="muted">
      Tracemark fetches <strong>{name}</strong> from Hugging Face, once, and then works offline. Nothing of yours is
      sent. You can cancel, and resume later.{makeCurrent ? ' When it has arrived, it becomes the current grader.' : ''}
    </p>
  </Dialog>
{/if}
