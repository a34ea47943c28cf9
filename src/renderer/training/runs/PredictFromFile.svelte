<!-- Applies an exported model, which need not come from this workspace, to a data set. -->
<script lang="ts">
  import { CircleStop } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import FileButton from '../../components/FileButton.svelte';
  import Notes from '../../components/Notes.svelte';
  import ProgressBar from '../../components/ProgressBar.svelte';
  import { api, filePaths } from '../../connection';
  import { StoppableWork } from '../../shared/stoppable-work.svelte';
  import { savePredictionsAs } from './predictions';

  let { datasetId, name }: { datasetId: string; name: string } = $props();

  let notes = $state<string[]>([]);
  const predicting = new StoppableWork();
  onDestroy(predicting.stop);

  const predict = (files: File[]): Promise<void> =>
    predicting.run(async (signal) => {
      notes = [];
      const [modelFile] = await filePaths(files);
      await predicting.follow(await api.runs.predictFromFile({ modelFile, datasetId }, { signal }), (result) => {
        notes = result.notes;
        return savePredictionsAs(name, new Blob([result.csv], { type: 'text/csv' }));
      });
    });
</script>

<Card title="Predict with an exported model">
  <p class="muted">Saves the model’s prediction for each response of this data set, as CSV.</p>
  {#if predicting.fraction === undefined}
    <div class="row"><FileButton multiple={false} onpick={predict}>Choose a model file</FileButton></div>
  {:else}
    <ProgressBar fraction={predicting.fraction} label="Predicting" />
    <div class="row"><Button icon={CircleStop} onclick={predicting.stop}>Stop</Button></div>
  {/if}
</Card>
<Notes {notes} />
