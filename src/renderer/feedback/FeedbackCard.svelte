<script lang="ts">
  import { CircleStop, Download, Printer } from '@lucide/svelte';
  import type { ExportSummary, MarkBookChoice, Naming } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { saveExport } from '../exports/save-export';
  import { Query } from '../shared/query.svelte';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import NamingChoice from './NamingChoice.svelte';
  import Recipients from './Recipients.svelte';
  import SheetWarnings from './SheetWarnings.svelte';

  /** The plan is made again whenever `summary` is, as after a policy has changed. */
  let { markBook, summary }: { markBook: MarkBookChoice; summary: ExportSummary } = $props();

  let references = $state(false);
  let unfinished = $state(false);
  let released = $state.raw<string[]>([]);
  let naming = $state.raw<Naming | undefined>({ kind: 'names' });

  const request = $derived({ ...markBook, choices: { references, released, unfinished, naming } });
  const query = new Query((signal) => {
    void summary;
    return api.feedback.plan(request, { signal });
  });
  const work = new StoppableWork();

  async function savePdfs(signal: AbortSignal): Promise<void> {
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    await work.follow(await api.feedback.zip(request, { signal }), (reply) =>
      typeof reply === 'string'
        ? pieces.push(Uint8Array.from(atob(reply), (byte) => byte.charCodeAt(0)))
        : saveExport({ file: new File(pieces, reply.name), sent: reply.sent }),
    );
  }

  async function saveSheets(): Promise<void> {
    await saveExport(await api.feedback.sheets({ ...markBook, choices: { references, released } }));
  }
</script>

<Card
  title="Feedback to hand back"
  description="A PDF for each student, with their points, key points and comments, and what to go back to."
>
  <NamingChoice plan={query.value} bind:naming />
  <label class="check"><input type="checkbox" bind:checked={references} />Show the references</label>
  <Loaded {query} waiting="Checking the feedback…">
    {#snippet children(plan)}
      {#if plan.unfinished > 0}
        <label class="check">
          <input type="checkbox" bind:checked={unfinished} />
          Include {countOf(plan.unfinished, 'student')} with no total yet, whose PDF says that it is not final
        </label>
      {/if}
      {#if naming}<Recipients {plan} />{/if}
      <SheetWarnings warnings={plan} bind:released />
    {/snippet}
  </Loaded>
  {#if work.fraction !== undefined}
    <ProgressBar fraction={work.fraction} label="Making the PDFs" />
    <div class="row"><Button icon={CircleStop} onclick={work.stop}>Stop</Button></div>
  {:else}
    <div class="row">
      <Button
        variant="primary"
        icon={Download}
        disabled={!naming || query.loading || !query.value?.fileNames.length}
        onclick={() => void attempt(() => work.run(savePdfs))}
      >
        Save PDFs
      </Button>
      <Button icon={Printer} onclick={saveSheets}>Feedback sheets</Button>
      <span class="muted small">The sheets are one file with a page for everyone. Print it, and do not send it.</span>
    </div>
  {/if}
</Card>
