<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { RunState, StudyView } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Folded from '../components/Folded.svelte';
  import Pager from '../components/Pager.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { duration } from '../shared/format';
  import { saveFile } from '../shared/save';
  import { workspace } from '../shared/workspace.svelte';

  let { study }: { study: StudyView } = $props();

  const PAGE_SIZE = 25;
  let offset = $state(0);

  const hasModel = ({ model, seconds }: RunState): boolean =>
    seconds !== null && study.kind === 'tracing' && Boolean(workspace.model(model));
  const hasNetwork = (run: RunState): boolean => hasModel(run) && Boolean(workspace.model(run.model)?.isNetwork);
  const exportModel = async ({ key, label }: RunState): Promise<void> =>
    saveFile(`${label}.safetensors`, await api.studies.exportModel({ id: study.id, key }));
  const saveOnnx = async ({ key, label }: RunState): Promise<void> =>
    saveFile(`${label}.onnx`, await api.studies.onnx({ id: study.id, key }));

  function stateOf({ seconds, failure }: RunState): string {
    if (seconds !== null) return `Finished in ${duration(seconds)}`;
    return failure ? `Failed: ${failure}` : 'Not finished';
  }
</script>

<Folded title="Runs" description={countOf(study.runs, 'run')}>
  <Table label="Runs">
    {#snippet head()}<th>Run</th><th>State</th><th><span class="visually-hidden">Model</span></th>{/snippet}
    {#each study.runStates.slice(offset, offset + PAGE_SIZE) as run (run.key)}
      <tr>
        <th scope="row">{run.label}</th>
        <td class="muted">{stateOf(run)}</td>
        <td class="actions">
          {#if hasModel(run)}
            <Button
              variant="quiet"
              size="small"
              icon={Download}
              label="Export model of {run.label}"
              onclick={() => exportModel(run)}
            >
              Export model
            </Button>
          {/if}
          {#if hasNetwork(run)}
            <Button
              variant="quiet"
              size="small"
              icon={Download}
              label="Save {run.label} as ONNX"
              onclick={() => saveOnnx(run)}
            >
              ONNX
            </Button>
          {/if}
        </td>
      </tr>
    {/each}
  </Table>
  <Pager thing="run" total={study.runs} size={PAGE_SIZE} bind:offset />
</Folded>
