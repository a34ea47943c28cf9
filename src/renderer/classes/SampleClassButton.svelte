<script lang="ts">
  import { Sparkles } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  async function open(): Promise<void> {
    const { classId } = await api.sampleClass.open();
    await workspace.refresh();
    navigate({ screen: 'class', id: classId });
  }
</script>

<Button icon={Sparkles} onclick={open}>Mark a sample class</Button>
