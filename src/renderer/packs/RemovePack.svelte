<script lang="ts">
  import type { ErasureOutcome, OpenedPack } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { StoppableWork } from '../shared/stoppable-work.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { pack, isAsking, onclose }: { pack: OpenedPack; isAsking: boolean; onclose: () => void } = $props();

  let erases = $state(false);
  const erasing = new StoppableWork();

  async function erase(classId: string): Promise<void> {
    const { revision, traces } = await api.privacy.planErasure({ classId });
    let outcome: ErasureOutcome | undefined;
    await erasing.follow(await api.privacy.erase({ classId, revision }), (result) => (outcome = result));
    if (outcome !== 'deleted') throw new Error('The pack changed meanwhile, so it was not erased. Try again.');
    if (traces.length === 0) return showToast({ tone: 'good', message: 'The pack has been erased for good.' });
    const backups = `${countOf(traces.length, 'backup')} that could not be read`;
    throw new Error(
      `The pack was erased, but may still be in ${backups}: ${traces.map(({ name }) => name).join(', ')}.`,
    );
  }

  async function remove(): Promise<void> {
    const id = pack.packId;
    try {
      await (erases ? erasing.run(() => erase(id)) : api.packs.remove({ id }));
    } finally {
      await workspace.refresh();
    }
  }
</script>

{#if erasing.fraction !== undefined}<ProgressBar fraction={erasing.fraction || null} label="Erasing" />{/if}
{#if isAsking}
  <Dialog
    title="Remove the pack “{pack.assignmentName}”?"
    confirmLabel={erases ? 'Erase for good' : 'Remove'}
    destructive
    onconfirm={remove}
    {onclose}
  >
    {#if pack.hasUnsent}
      <Notice tone="warning">
        It has marks that you have not sent back to <bdi>{pack.lead}</bdi>. They go with it.
      </Notice>
    {/if}
    <p>Its answers and your marks leave this workspace. Your own classes stay as they are.</p>
    <label class="check"><input type="checkbox" bind:checked={erases} />Erase it from the backups too</label>
    <p class="muted">
      {erases
        ? 'This cannot be undone, and discards any import that you have not yet stored.'
        : 'Restoring a backup can bring it back.'}
      The pack’s file stays until you delete it yourself.
    </p>
  </Dialog>
{/if}
