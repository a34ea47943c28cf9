<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt } from '../shared/toasts.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    confirmLabel: string;
    destructive?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, confirmLabel, destructive = false, onconfirm, onclose, children }: Props = $props();
</script>

<dialog aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  <form class="stack" method="dialog" onsubmit={() => attempt(onconfirm)}>
    <h2>{title}</h2>
    {@render children()}
    <div class="row">
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant={destructive ? 'danger' : 'primary'}>{confirmLabel}</Button>
    </div>
  </form>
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
