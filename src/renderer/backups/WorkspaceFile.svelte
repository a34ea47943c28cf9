<script lang="ts">
  import { CircleStop, Download } from '@lucide/svelte';
  import { lightFormat } from 'date-fns';
  import type { Restored } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import FileButton from '../components/FileButton.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api, filePaths } from '../connection';
  import { saveFile } from '../shared/save';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { attempt } from '../shared/toasts.svelte';

  let { onopened }: { onopened: (name: string, restored: Restored) => Promise<void> } = $props();

  let picked = $state.raw<File>();
  let progressLabel = $state('');
  const transfer = new StoppableWork();

  function perform(label: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    progressLabel = label;
    return attempt(() => transfer.run(work));
  }

  async function save(signal: AbortSignal): Promise<void> {
    await transfer.follow(await api.workspaceFile.export(undefined, { signal }), async (reply) => {
      const pieces: Blob[] = [];
      for (let index = 0; index < reply.pieces; index++)
        pieces.push(await api.workspaceFile.piece({ id: reply.id, index }, { signal }));
      saveFile(`Workspace ${lightFormat(Date.now(), 'yyyy-MM-dd')}.tracemark`, new Blob(pieces));
    });
  }

  async function open(file: File, signal: AbortSignal): Promise<void> {
    const [path] = await filePaths([file]);
    const replies = await api.workspaceFile.import({ path }, { signal });
    await transfer.follow(replies, (restored) => onopened(file.name, restored));
  }
</script>

<Card title="The whole workspace as one file">
  <p class="muted">
    Backups on this computer are lost with it. Export a file to keep elsewhere, or to open on another computer. It has
    students’ names and answers and is not encrypted, so keep it as you would keep their papers.
  </p>
  {#if transfer.fraction !== undefined}
    <ProgressBar fraction={transfer.fraction} label={progressLabel} />
    <div class="row"><Button icon={CircleStop} onclick={transfer.stop}>Stop</Button></div>
  {:else}
    <div class="row">
      <Button variant="primary" icon={Download} onclick={() => void perform('Exporting', save)}>
        Export workspace
      </Button>
      <FileButton multiple={false} onpick={([file]) => (picked = file)}>Open a workspace file</FileButton>
    </div>
  {/if}
</Card>

{#if picked}
  {const file = $derived(picked)}
  <Dialog
    title="Open “{file.name}”?"
    confirmLabel="Open"
    onconfirm={() => perform('Opening', (signal) => open(file, signal))}
    onclose={() => (picked = undefined)}
  >
    <p class="muted">
      Its classes, marks and textbooks take the place of those here. Its data sets, runs, graders and studies are added,
      and its choice of grader holds. The present state is backed up first, so you can return to it.
    </p>
  </Dialog>
{/if}
