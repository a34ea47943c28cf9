<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { attempt } from '../shared/toasts.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    confirmLabel?: string;
    destructive?: boolean;
    /** Without it the dialog is wide, has only a Close button, and can hold a form of its own. */
    onconfirm?: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, confirmLabel, destructive = false, onconfirm, onclose, children }: Props = $props();
</script>

<dialog class={{ wide: !onconfirm }} aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  {#if onconfirm}
    <form class="stack" method="dialog" onsubmit={() => attempt(onconfirm)}>
      <h2>{title}</h2>
      {@render children()}
      <div class="row">
        <Button onclick={onclose}>Cancel</Button>
        <Button type="submit" variant={destructive ? 'danger' : 'primary'}>{confirmLabel}</Button>
      </div>
    </form>
  {:else}
    <div class="stack">
      <div class="beside apart">
        <h2>{title}</h2>
        <Button variant="quiet" size="small" icon={X} label="Close" onclick={onclose} />
      </div>
      {@render children()}
    </div>
  {/if}
</dialog>

<style>
  dialog {
    width: 28rem;
    margin: auto;
    padding: 1.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    color: var(--text);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .wide {
    width: 48rem;
  }
  dialog::backdrop {
    background: #0c0e1280;
  }
  h2 {
    font-size: 1.0625rem;
  }
  .row {
    justify-content: end;
  }
</style>
