<script lang="ts">
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const hide = (hideNames: boolean): Promise<void> => attempt(() => workspace.prefer({ hideNames }));
</script>

<label class="check small" title="On screen and in saved files">
  <input type="checkbox" bind:checked={() => workspace.preferences.hideNames, hide} />
  Hide names
</label>

<style>
  label {
    min-height: 1.5rem;
    margin-right: 0.5rem;
    font-weight: 550;
  }
</style>
