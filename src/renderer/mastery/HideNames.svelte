<script lang="ts">
  import { redirect, type MasteryView } from '../shared/navigation.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { view }: { view: MasteryView } = $props();

  function hide(hideNames: boolean): void {
    // The search box would still show a name.
    if (view.search && view.position === undefined)
      redirect({ ...view, screen: 'mastery', search: '', studentOffset: 0 });
    void attempt(() => workspace.prefer({ hideNames }));
  }
</script>

<label class="check" title="On screen and in saved files">
  <input type="checkbox" bind:checked={() => workspace.preferences.hideNames, hide} />
  Hide names
</label>
