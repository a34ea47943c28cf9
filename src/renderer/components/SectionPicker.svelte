<!-- Chooses one of a class's sections, or all of them. A class that is not divided shows nothing. -->
<script lang="ts">
  import { type SectionFilter, sectionGroups, sectionLabel } from '../../classroom/sections';
  import Select from './Select.svelte';

  interface Props {
    students: readonly { section?: string }[];
    value: SectionFilter;
    onchange: (section: SectionFilter) => void;
  }

  let { students, value, onchange }: Props = $props();

  const groups = $derived(sectionGroups(students));
  const choices = $derived([
    { value: undefined, label: 'All sections' },
    ...groups.map((section) => ({ value: section, label: sectionLabel(section) })),
  ]);

  // The chosen section may have been renamed or emptied, and would then hide everyone.
  $effect(() => {
    if (value !== undefined && students.length > 0 && !groups.includes(value)) onchange(undefined);
  });
</script>

{#if groups.length > 0}
  <div><Select label="Section" {value} {choices} {onchange} /></div>
{/if}

<style>
  div {
    width: 12rem;
    max-width: 100%;
  }
</style>
