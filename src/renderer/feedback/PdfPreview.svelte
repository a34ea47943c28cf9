<!-- Draws the pages of a PDF. The page's security policy allows no frame, so the browser's own viewer cannot. -->
<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import { Query } from '../shared/query.svelte';

  let { file }: { file: File } = $props();

  const SCALE = 2;
  const MOST_PAGES = 20;

  async function draw(pdfFile: File): Promise<{ pages: { picture: string; text: string }[]; count: number }> {
    const { getDocumentProxy } = await import('unpdf');
    const pdf = await getDocumentProxy(new Uint8Array(await pdfFile.arrayBuffer()), { disableFontFace: true });
    const pages = [];
    for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES); number++) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: SCALE });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      const { items } = await page.getTextContent();
      pages.push({ picture: canvas.toDataURL(), text: items.map((item) => ('str' in item ? item.str : '')).join(' ') });
    }
    const count = pdf.numPages;
    await pdf.loadingTask.destroy();
    return { pages, count };
  }

  const query = new Query(() => draw(file));
</script>

<Loaded {query}>
  {#snippet children({ pages, count })}
    {#each pages as { picture, text }, place (place)}<img src={picture} alt={text} />{/each}
    {#if count > pages.length}<p class="muted small">Save the PDF to see all of its {count} pages.</p>{/if}
  {/snippet}
</Loaded>

<style>
  img {
    width: 100%;
    border: 1px solid var(--line);
  }
</style>
