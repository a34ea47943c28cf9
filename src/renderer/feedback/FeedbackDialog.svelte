<!-- One student's PDF. The file that is saved is the one that is shown. -->
<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { saveExport } from '../exports/save-export';
  import { Query } from '../shared/query.svelte';
  import PdfPreview from './PdfPreview.svelte';
  import SheetWarnings from './SheetWarnings.svelte';

  let { assignmentId, studentId, onclose }: { assignmentId: string; studentId: number; onclose: () => void } = $props();

  let references = $state(false);
  let missedAsZero = $state(false);
  let released = $state.raw<string[]>([]);

  const query = new Query((signal) =>
    api.feedback.pdf({ assignmentId, studentId, missedAsZero, choices: { references, released } }, { signal }),
  );
</script>

<Dialog title="Feedback PDF" {onclose}>
  <Loaded {query} waiting="Making the PDF…">
    {#snippet children(pdf)}
      <div class="row">
        <Button variant="primary" icon={Download} disabled={query.loading} onclick={() => saveExport(pdf)}>
          Save PDF
        </Button>
        <label class="check"><input type="checkbox" bind:checked={references} />Show the references</label>
        {#if missedAsZero || pdf.standing === 'partly-absent'}
          <label class="check">
            <input type="checkbox" bind:checked={missedAsZero} />Count the questions that were not handed in as 0
          </label>
        {/if}
      </div>
      <SheetWarnings warnings={pdf} bind:released />
      <PdfPreview file={pdf.file} />
    {/snippet}
  </Loaded>
</Dialog>
