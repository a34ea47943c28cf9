<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import ImportRefusal from '../datasets/import/ImportRefusal.svelte';
  import NameBox from '../datasets/import/NameBox.svelte';
  import { fileNameOf } from '../shared/format';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import AnswerColumns from './AnswerColumns.svelte';
  import AnswerCounts from './AnswerCounts.svelte';
  import AnswerExamples from './AnswerExamples.svelte';
  import LabelMapper from './LabelMapper.svelte';
  import type { AnswerImportOptions } from './options';

  let { paths }: { paths: string[] } = $props();

  let options = $state.raw<AnswerImportOptions>({});
  let typedName = $state<string>();

  const answerPaths = $derived(paths.filter((path) => path !== options.questions));
  const source = $derived(
    fileNameOf(answerPaths[0]).replace(/\.\w+(\.gz)?$/, '') +
      (answerPaths.length > 1 ? ` and ${countOf(answerPaths.length - 1, 'other file')}` : ''),
  );
  const name = $derived(typedName ?? source);

  const preview = new Query((signal) => api.answerSets.preview({ paths: answerPaths, options }, { signal }));
  const report = $derived(preview.value?.report);
  const refusal = $derived(preview.value?.refusal ?? preview.error);

  function change(changed: AnswerImportOptions): void {
    // Marks that were chosen for one column's labels do not apply to another column.
    const markColumnChanged = 'columns' in changed && changed.columns?.mark !== options.columns?.mark;
    const noLabelChoices = { labels: undefined, correctFrom: undefined, incorrectUpTo: undefined };
    options = { ...options, ...(markColumnChanged && noLabelChoices), ...changed };
  }

  const leave = (): void => redirect({ screen: 'answer-sets' });

  async function store(): Promise<void> {
    await api.answerSets.add({ paths: answerPaths, options, name });
    await workspace.refresh();
    leave();
  }
</script>

<Page
  title="Check the marked answers"
  description="Nothing is stored until you agree. Students’ names are not kept."
  back={{ label: 'Marked answers', to: { screen: 'answer-sets' } }}
>
  {#snippet actions()}
    <NameBox bind:name={() => name, (typed) => (typedName = typed)} />
    <Button onclick={leave}>{report || refusal ? 'Discard' : 'Cancel'}</Button>
    <Button variant="primary" icon={Check} disabled={preview.loading || !report || !name.trim()} onclick={store}>
      Store answers
    </Button>
  {/snippet}

  {#if report || refusal}
    <div class="stack" aria-busy={preview.loading}>
      {#if report}
        <AnswerCounts {report} />
      {:else}
        <ImportRefusal {refusal} />
      {/if}
    </div>
    {#if preview.value?.labels.length}<LabelMapper preview={preview.value} {options} onchange={change} />{/if}
    <AnswerColumns table={preview.value?.table ?? null} {paths} {options} onchange={change} />
    {#if report && preview.value}<AnswerExamples examples={preview.value.examples} />{/if}
  {:else}
    <Card title={source} description="Reading"><ProgressBar fraction={null} label="Reading {source}" /></Card>
  {/if}
</Page>
