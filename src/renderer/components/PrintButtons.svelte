<!-- For a screen inside `.report`. A browser's print dialog can save a PDF, but the system's may not even open without a printer. -->
<script lang="ts">
  import { FileDown, Printer } from '@lucide/svelte';
  import { pageAsPdf } from '../connection';
  import { typingPause } from '../shared/pause';
  import { saveFile } from '../shared/save';
  import Button from './Button.svelte';

  /** `name` is the saved file's. */
  let { name, disabled = false }: { name: string; disabled?: boolean } = $props();

  /** A part of the report that is out of sight may still be loading. False if the screen is left meanwhile. */
  async function whenLoaded(): Promise<boolean> {
    const report = document.querySelector('.report');
    while (report?.isConnected && report.querySelector('[aria-busy="true"]:not(button)')) await typingPause();
    return report?.isConnected ?? false;
  }

  async function printReport(): Promise<void> {
    if (await whenLoaded()) print();
  }

  async function savePdf(): Promise<void> {
    if (!pageAsPdf || !(await whenLoaded())) return;
    const fileName = `${name}.pdf`;
    const bytes = await pageAsPdf().catch(() => {
      throw new Error('The PDF could not be made. Try again, or save one section at a time.');
    });
    saveFile(fileName, new Blob([bytes], { type: 'application/pdf' }));
  }
</script>

<Button icon={Printer} {disabled} onclick={printReport}>Print</Button>
{#if pageAsPdf}<Button icon={FileDown} {disabled} onclick={savePdf}>Save as PDF</Button>{/if}
