<script lang="ts">
  import { Download } from '@lucide/svelte';
  import type { RunState, StudyView } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Folded from '../components/Folded.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import { duration } from '../shared/format';
  import { saveFile } from '../shared/save';
  import { workspace } from '../shared/workspace.svelte';

  let { study }: { study: StudyView } = $props();

  const PAGE = 25;
  let offset = $state(0);

  const hasNetwork = ({ model, seconds }: RunState): boolean =>
    seconds !== null &&
    study.kind === 'tracing' &&
    workspace.models.some(({ name, isNetwork }) => name === model && isNetwork);
  const saveOnnx = async ({ key, label }: RunState): Promise<void> =>
    saveFile(`${label}.onnx`, await api.studies.onnx({ id: study.id, key }));
</script>

<Folded title="Runs" description={countOf(study.runs, 'run')}>
  <table class="table" aria-label="Runs">
    <thead><tr><th>Run</th><th>State</th><th><span class="visually-hidden">Model</span></th></tr></thead>
    <tbody>
      {#each study.runStates.slice(offset, offset + PAGE) as run (run.key)}
        <tr>
          <th scope="row">{run.label}</th>
          <td class="muted">
            {run.seconds !== null
              ? `Finished in ${duration(run.seconds)}`
              : run.failure
                ? `Failed: ${run.failure}`
                : 'Not finished'}
          </td>
          <td class="actions">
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
    </tbody>
  </table>
  {#if study.runs > PAGE}<Pager
      thing="run"
      total={study.runs}
      size={PAGE}
      {offset}
      onchange={(next) => (offset = next)}
    />{/if}
</Folded>
