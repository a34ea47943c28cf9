<script lang="ts">
  import { Download, StepForward } from '@lucide/svelte';
  import type { Run } from '../../../api/types';
  import Button from '../../components/Button.svelte';
  import Select from '../../components/Select.svelte';
  import { api } from '../../connection';
  import { saveFile } from '../../shared/save';
  import { workspace } from '../../shared/workspace.svelte';
  import LearningCurveCard from './LearningCurveCard.svelte';
  import ParameterTable from './ParameterTable.svelte';

  let { run }: { run: Run } = $props();

  let picked = $state<number>();
  const fold = $derived(picked ?? run.folds[0]);
  const isNetwork = $derived(workspace.model(run.model)?.isNetwork);

  const exportModel = async (): Promise<void> =>
    saveFile(`${run.name}, fold ${fold}.safetensors`, await api.runs.exportModel({ id: run.id, fold }));
  const saveOnnx = async (): Promise<void> =>
    saveFile(`${run.name}, fold ${fold}.onnx`, await api.runs.onnx({ id: run.id, fold }));
</script>

<div class="row">
  <Select
    label="The model of"
    value={fold}
    choices={run.folds.map((value) => ({ value, label: `Fold ${value}` }))}
    onchange={(chosen) => (picked = chosen)}
  />
  <Button icon={Download} onclick={exportModel}>Export model</Button>
  <Button icon={StepForward} to={{ screen: 'training', from: { runId: run.id, fold } }}>Train on new data</Button>
  {#if isNetwork}<Button icon={Download} onclick={saveOnnx}>Save as ONNX</Button>{/if}
</div>
{#if !isNetwork}<ParameterTable {run} {fold} />{/if}
{#if run.datasetId}<LearningCurveCard {run} datasetId={run.datasetId} {fold} />{/if}

<style>
  .row {
    align-items: end;
  }
</style>
