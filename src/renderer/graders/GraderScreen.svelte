<script lang="ts">
  import { Check, Download, PenLine } from '@lucide/svelte';
  import BreakdownCard from '../breakdown/BreakdownCard.svelte';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notes from '../components/Notes.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { dateTime } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import { workspace } from '../shared/workspace.svelte';
  import AdaptationTable from './AdaptationTable.svelte';
  import Comparison from './Comparison.svelte';
  import { switchTo } from './graders';
  import GraderSettings from './GraderSettings.svelte';

  let { id }: { id: string } = $props();

  const query = new Query(() => api.graders.get({ id }));
  const summary = $derived(workspace.graders.find((grader) => grader.id === id));
  const report = $derived(query.value?.report);
  const isBetter = $derived(report && report.trained.accuracy > report.current.accuracy);

  const exportModel = async (name: string): Promise<void> =>
    saveFile(`${name}.safetensors`, await api.graders.exportModel({ id }));
</script>

<Page
  title={summary?.name ?? 'Grader'}
  description={query.value && `Started from ${query.value.startedFrom} · ${dateTime(query.value.createdAt)}`}
  back={{ label: 'Graders', to: { screen: 'graders' } }}
>
  {#snippet actions()}
    {#if summary && !summary.missing}
      <Button icon={Download} onclick={() => exportModel(summary.name)}>Export model</Button>
    {/if}
    {#if summary?.current}
      <Badge tone="good"><Check size={12} strokeWidth={3} />Current</Badge>
      <Button icon={PenLine} to={{ screen: 'graders' }}>Try it</Button>
    {:else if summary}
      <Button variant={isBetter ? 'primary' : 'secondary'} icon={Check} onclick={() => switchTo(id)}>
        Switch to this grader
      </Button>
    {/if}
  {/snippet}

  <Loaded {query}>
    {#snippet children(grader)}
      {const { adaptation, notes } = $derived(grader.report)}
      <Comparison {grader} />
      <BreakdownCard source={grader.name} grading request={(signal) => api.breakdown.grader({ id }, { signal })} />
      {#if adaptation}<AdaptationTable {adaptation} />{/if}
      <Notes {notes} />
      <GraderSettings {grader} />
    {/snippet}
  </Loaded>
</Page>
