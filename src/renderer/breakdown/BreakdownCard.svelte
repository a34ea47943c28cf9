<!-- Works out a breakdown when asked, and shows it. -->
<script lang="ts">
  import { CircleStop, ScanSearch } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Breakdown } from '../../api/types';
  import { breakdownRows } from '../../breakdown/wording';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { saveCsv, saveFile } from '../shared/save';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import BreakdownView from './BreakdownView.svelte';
  import FailureList from './FailureList.svelte';

  interface Props {
    /** What is broken down. It names the files, and a result is dropped when it changes. */
    source: string;
    grading: boolean;
    request: (signal: AbortSignal) => Promise<AsyncIterable<number | Breakdown>>;
    /** The controls that choose the source. */
    children?: Snippet;
  }

  let { source, grading, request, children }: Props = $props();

  const TITLE = 'Where it fails';
  const work = new StoppableWork();
  let breakdown = $state.raw<Breakdown>();
  // Unlike the prop, this stays put while a running study is fetched again.
  const chosen = $derived(source);
  $effect(() => {
    void chosen;
    return () => {
      work.stop();
      breakdown = undefined;
    };
  });

  async function breakDown(signal: AbortSignal): Promise<void> {
    breakdown = undefined;
    await work.follow(await request(signal), (result) => (breakdown = result));
  }

  const saversOf = (result: Breakdown): Record<string, () => void> => ({
    CSV: () => saveCsv(`${TITLE} - ${source}`, breakdownRows(result)),
    JSON: () => saveFile(`${TITLE} - ${source}.json`, new Blob([JSON.stringify(result)])),
  });
</script>

<Card
  title={TITLE}
  description={grading
    ? 'Scores by group of students, question, length of answer and rarity of question.'
    : 'Scores by group of students, skill, length of history and rarity of item.'}
>
  {#snippet actions()}
    {#if breakdown}<SaveButtons subject={TITLE} formats={saversOf(breakdown)} />{/if}
  {/snippet}
  <div class="row choices">
    {@render children?.()}
    {const isWorking = $derived(work.fraction !== undefined)}
    <Button
      icon={isWorking ? CircleStop : ScanSearch}
      onclick={() => (isWorking ? work.stop() : void attempt(() => work.run(breakDown)))}
    >
      {isWorking ? 'Stop' : 'Break down'}
    </Button>
  </div>
  {#if work.fraction !== undefined}<ProgressBar fraction={work.fraction} label="Breaking down" />{/if}
  {#if breakdown}<FailureList {breakdown} />{/if}
</Card>
{#if breakdown}<BreakdownView {breakdown} {source} />{/if}

<style>
  .choices {
    align-items: end;
  }
</style>
