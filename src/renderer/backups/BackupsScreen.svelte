<script lang="ts">
  import { DatabaseBackup, History } from '@lucide/svelte';
  import type { DescribedBackup, Restored } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { dateTime, megabytes } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { missingFrom, summaryOf } from './contents';
  import RestoreDialog from './RestoreDialog.svelte';
  import WorkspaceFile from './WorkspaceFile.svelte';

  const REASONS: Record<DescribedBackup['reason'], string> = {
    daily: 'While you worked',
    manual: 'When you asked',
    deletion: 'Before deleting',
    import: 'Before an import',
    update: 'Before an update',
    restore: 'Before a restore',
    damaged: 'Damaged',
    other: 'Your own copy',
  };

  const listing = new Query((signal) => api.backups.list(undefined, { signal }));
  let backupToRestore = $state.raw<DescribedBackup>();

  async function backUp(): Promise<void> {
    await api.backups.save().finally(listing.retry);
    showToast({ tone: 'good', message: 'Backed up.' });
  }

  async function reloadAndTell(message: string, { graderNews }: Restored): Promise<void> {
    await workspace.load();
    listing.retry();
    showToast({ tone: 'good', message: `${message} ${graderNews ?? ''}`.trim() });
  }

  async function restore({ name, savedAt }: DescribedBackup): Promise<void> {
    await reloadAndTell(`Restored the backup of ${dateTime(savedAt)}.`, await api.backups.restore({ name }));
  }
</script>

<Page
  title="Backups"
  description="Your classes, marks and textbooks are backed up every two minutes while you work, and before you delete any."
>
  {#snippet actions()}<Button variant="primary" icon={DatabaseBackup} onclick={backUp}>Back up now</Button>{/snippet}
  <Loaded query={listing}>
    {#snippet children({ backups, present, failure })}
      {#if failure}<Notice tone="danger" title="The last backup could not be written">{failure}</Notice>{/if}
      <Card
        title="On this computer"
        description="Older ones are thinned out to one for each of the last seven days of use. One made before deleting stays for 90 days."
        flush
      >
        <Table label="Backups">
          {#snippet head()}
            <th>Saved</th>
            <th>Holds</th>
            <th class="number">Size</th>
            <th><span class="visually-hidden">Actions</span></th>
          {/snippet}
          {#each backups as backup (backup.name)}
            {const { name, holds } = $derived(backup)}
            {const gone = $derived(holds ? missingFrom(present, holds) : [])}
            <tr>
              <th scope="row" title={name}>
                {dateTime(backup.savedAt)}
                <p class="muted small">{REASONS[backup.reason]}{backup.reason === 'other' ? `: ${name}` : ''}</p>
              </th>
              <td class="holds">
                {holds ? summaryOf(holds) : 'It cannot be read.'}
                {#if gone.length > 0}<p class="gone small">No longer in the workspace: {gone.join('; ')}</p>{/if}
              </td>
              <td class="number">{megabytes(backup.bytes)}</td>
              <td class="actions">
                <Button
                  size="small"
                  icon={History}
                  label="Restore {name}"
                  disabled={!holds}
                  onclick={() => (backupToRestore = backup)}
                >
                  Restore
                </Button>
              </td>
            </tr>
          {:else}
            <tr><td colspan="4" class="muted">There is no backup yet.</td></tr>
          {/each}
        </Table>
      </Card>
      {#if backupToRestore?.holds}
        {const backup = $derived(backupToRestore)}
        <RestoreDialog
          savedAt={backup.savedAt}
          holds={backupToRestore.holds}
          {present}
          onconfirm={() => restore(backup)}
          onclose={() => (backupToRestore = undefined)}
        />
      {/if}
    {/snippet}
  </Loaded>
  <WorkspaceFile onopened={(name, outcome) => reloadAndTell(`Opened ${name}.`, outcome)} />
</Page>

<style>
  th {
    white-space: nowrap;
  }
  .holds {
    width: 100%;
    min-width: 14rem;
    overflow-wrap: anywhere;
  }
  .gone {
    color: var(--accent);
    font-weight: 550;
  }
</style>
