<!-- Chooses whose answers are listed and marked, and compares the sections on the open question. -->
<script lang="ts">
  import { sectionGroups, sectionLabel } from '../../classroom/sections';
  import SectionPicker from '../components/SectionPicker.svelte';
  import type { Review } from './review.svelte';
  import { sectionMeans } from './section-means';

  let { review }: { review: Review } = $props();

  const { students, section } = $derived(review);
  const means = $derived(sectionMeans(students, review.open.sheet.everyAnswer));
</script>

{#if sectionGroups(students).length > 0}
  <div class="bar row small">
    <SectionPicker {students} value={section} onchange={(chosen) => review.run(() => review.filterBy(chosen))} />
    {#if section !== undefined}<strong>Keys mark only the answers{review.open.inSection}.</strong>{/if}
    {#if means.some(({ mean }) => mean !== null)}
      <ul class="means row" aria-label="Mean points">
        <li class="muted" aria-hidden="true">Mean points:</li>
        {#each means as { section, mean } (section)}
          <li>{sectionLabel(section)} <strong>{mean?.toFixed(2) ?? 'not yet marked'}</strong></li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  .bar {
    gap: 0.25rem 0.75rem;
  }
  /* The label stands beside its box, which leaves the height to the answers. */
  .bar > :global(div) {
    width: 15rem;
  }
  .bar :global(.field) {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .bar :global(select) {
    min-height: 1.75rem;
    height: 1.75rem;
    padding-block: 0;
  }
  .means {
    gap: 0 0.75rem;
    margin-left: auto;
  }
</style>
