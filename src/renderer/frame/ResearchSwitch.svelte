<script lang="ts">
  import { outline } from '../shared/outline.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const toggle = (): Promise<void> => attempt(() => workspace.prefer({ showResearch: !outline.showsResearch }));
</script>

<button class="beside" role="switch" aria-checked={outline.showsResearch} onclick={toggle}>
  Research screens<span></span>
</button>

<style>
  span {
    flex: none;
    width: 1.75rem;
    margin-left: auto;
    padding: 2px;
    border-radius: 1rem;
    background: var(--muted);
  }
  span::before {
    display: block;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 50%;
    background: var(--surface);
    content: '';
    transition: translate 0.1s;
  }
  [aria-checked='true'] span {
    background: var(--accent);
  }
  [aria-checked='true'] span::before {
    translate: 0.75rem;
  }
</style>
