<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Button from './Button.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    subject: { id: string; name: string };
    commands: {
      rename(input: { id: string; name: string }): Promise<unknown>;
      delete(input: { id: string }): Promise<unknown>;
    };
    /** What deleting takes away, and what it leaves. */
    consequence: string;
    /** The last sentence of the warning, which says whether it can be undone. */
    ending?: string;
  }

  let { subject, commands, consequence, ending = 'This cannot be undone.' }: Props = $props();
  let dialog = $state<'rename' | 'delete'>();

  async function rename({ name }: { name: string }): Promise<void> {
    await commands.rename({ id: subject.id, name });
    await workspace.refresh();
  }

  async function remove(): Promise<void> {
    await commands.delete({ id: subject.id });
    await workspace.refresh();
  }

  const close = (): void => (dialog = undefined);
</script>

<Button variant="quiet" size="small" icon={Pencil} label="Rename {subject.name}" onclick={() => (dialog = 'rename')} />
<Button variant="quiet" size="small" icon={Trash2} label="Delete {subject.name}" onclick={() => (dialog = 'delete')} />

{#if dialog === 'rename'}
  <DetailsDialog title="Rename" confirmLabel="Rename" name={subject.name} onsave={rename} onclose={close} />
{:else if dialog === 'delete'}
  <Dialog title="Delete “{subject.name}”?" confirmLabel="Delete" destructive onconfirm={remove} onclose={close}>
    <p class="muted">{consequence} {ending}</p>
  </Dialog>
{/if}
