<script lang="ts">
  import type { StudyView } from '../../api/types';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Card from '../components/Card.svelte';
  import { api } from '../connection';
  import JournalTable from './JournalTable.svelte';
  import { tableSavers } from './save-study';

  let {
    title,
    study,
    of,
  }: { title: string; study: StudyView; of: keyof StudyView['tables'] | 'further' | 'adaptation' } = $props();

  const table = $derived(of === 'further' || of === 'adaptation' ? study[of] : study.tables[of]);
</script>

{#if table}
  <Card {title}>
    {#snippet actions()}
      <SaveButtons
        subject={title}
        formats={tableSavers(`${title} - ${study.name}`, (format) => api.studies.table({ id: study.id, of, format }))}
      />
    {/snippet}
    <JournalTable label={title} {table} />
  </Card>
{/if}
