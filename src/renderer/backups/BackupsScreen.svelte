<script lang="ts">
  import { History } from '@lucide/svelte';
  import type { BackupSummary } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Scroller from '../components/Scroller.svelte';
  import { api } from '../connection';
  import { dateTime, megabytes } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import WorkspaceFile from './WorkspaceFile.svelte';

  const REASONS: Record<BackupSummary['reason'], string> = {
    daily: 'The day’s work',
    update: 'Before an update',
    restore: 'Before a restore',
    damaged: 'Damaged',
    other: 'Your own copy',
  };

  const listing = new Query(() => api.backups.list());
  let asking = $state.raw<BackupSummary>();

  async function restored(message: string): Promise<void> {
    await workspace.load();
    listing.retry();
    showToast({ tone: 'good', message });
  }

  async function restore({ name, savedAt }: BackupSummary): Promise<void> {
    await api.backups.restore({ name });
    await restored(`Restored the backup of ${dateTime(savedAt)}.`);
  }
</script>

<Page title="Backups" description="Your classes, marks and textbooks are backed up on each day of use.">
  <Loaded query={listing}>
    {#snippet children(backups)}
      <Card
        title="On this computer"
        description="In the workspace’s backups folder. The last five days are kept."
        flush
      >
        <Scroller label="Backups">
          <table class="table" aria-label="Backups">
            <thead>
              <tr>
                <th>Saved</th>
                <th>Kind</th>
                <th class="number">Size</th>
                <th><span class="visually-hidden">Actions</span></th>
              </tr>
            </thead>
            <tbody>
              {#each backups as backup (backup.name)}
                <tr>
                  <th scope="row">
                    {dateTime(backup.savedAt)}
                    <p class="muted small">{backup.name}</p>
                  </th>
                  <td>{REASONS[backup.reason]}</td>
                  <td class="number">{megabytes(backup.bytes)}</td>
                  <td class="actions">
                    <Button size="small" icon={History} label="Restore {backup.name}" onclick={() => (asking = backup)}>
                      Restore
                    </Button>
                  </td>
                </tr>
              {:else}
                <tr><td colspan="4" class="muted">No backup could be written. Check that the disk has room.</td></tr>
              {/each}
            </tbody>
          </table>
        </Scroller>
      </Card>
    {/snippet}
  </Loaded>
  <WorkspaceFile onopened={(name) => restored(`Opened ${name}.`)} />
</Page>

{#if asking}
  {const backup = $derived(asking)}
  <Dialog
    title="Go back to {dateTime(backup.savedAt)}?"
    confirmLabel="Restore"
    onconfirm={() => restore(backup)}
    onclose={() => (asking = undefined)}
  >
    <p class="muted">
      Classes, marks and textbooks become what they were then. Data sets, runs, graders and studies stay. The present
      state is backed up first, so you can return to it.
    </p>
  </Dialog>
{/if}
