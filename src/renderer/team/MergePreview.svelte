<!-- What each of the files is, and what merging them would do. -->
<script lang="ts">
  import { CircleStop } from '@lucide/svelte';
  import type { Assignment, FileReport, MergePreview } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import EffectList from './EffectList.svelte';
  import ReturnedFile from './ReturnedFile.svelte';

  let { assignment, paths, onclose }: { assignment: Assignment; paths: string[]; onclose: () => void } = $props();

  const preview = new Query((signal) => api.team.preview({ assignmentId: assignment.id, paths }, { signal }));
  const merging = new StoppableWork();
  const isNew = ({ outcome }: FileReport): boolean => outcome === 'new' || outcome === 'newer';

  async function merge({ revision }: MergePreview, signal: AbortSignal): Promise<void> {
    try {
      const { files } = await api.team.merge({ assignmentId: assignment.id, paths, revision }, { signal });
      showToast({ tone: 'good', message: `Merged ${countOf(files.filter(isNew).length, 'file')}.` });
      onclose();
    } catch (error) {
      // It also shows whether a merge that was stopped had just got through.
      preview.retry();
      throw error;
    }
  }
</script>

<Loaded query={preview} waiting="Reading the files…">
  {#snippet children(shown)}
    {const count = $derived(shown.files.filter(isNew).length)}
    <Card title="What will change">
      <EffectList effect={shown.effect} />
      <div class="row">
        {#if count > 0}
          <Button
            variant="primary"
            disabled={preview.loading}
            onclick={() => merging.run((signal) => merge(shown, signal))}
          >
            Merge {countOf(count, 'file')}
          </Button>
        {/if}
        {#if merging.fraction === undefined}
          <Button onclick={onclose}>{count > 0 ? 'Cancel' : 'Back to the team'}</Button>
        {:else}
          <Button icon={CircleStop} onclick={merging.stop}>Stop</Button>
        {/if}
      </div>
    </Card>
    <Card title="Files" flush>
      <ul>
        {#each shown.files as file, place (place)}
          <li class="card-row"><ReturnedFile {assignment} {file} path={paths[place]} /></li>
        {/each}
      </ul>
    </Card>
  {/snippet}
</Loaded>
{#if !preview.value}<div class="row"><Button onclick={onclose}>Cancel</Button></div>{/if}
