<script lang="ts">
  import { CircleAlert, CircleCheck, X } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import Button from '../components/Button.svelte';
  import { currentRoute } from '../shared/navigation.svelte';
  import { dismissReadFailures, toasts, type Toast } from '../shared/toasts.svelte';

  const screen = $derived(currentRoute().screen);

  $effect(() => {
    void screen;
    untrack(dismissReadFailures);
  });

  function act(toast: Toast): void {
    toast.action?.run();
    toasts.delete(toast);
  }
</script>

<aside aria-label="Messages" aria-live="polite">
  {#each toasts as toast (toast)}
    <div class="toast beside">
      <span class={toast.tone}>
        {#if toast.tone === 'good'}<CircleCheck size={18} />{:else}<CircleAlert size={18} />{/if}
      </span>
      <div class="words">
        <p>{toast.message}</p>
        {#if toast.detail}<details class="muted small"><summary>For a report</summary>{toast.detail}</details>{/if}
      </div>
      {#if toast.action}<Button size="small" onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <Button variant="quiet" size="small" icon={X} label="Dismiss" onclick={() => toasts.delete(toast)} />
    </div>
  {/each}
</aside>

<style>
  aside {
    position: fixed;
    z-index: 10;
    bottom: 1.25rem;
    left: 50%;
    display: grid;
    gap: 0.5rem;
    width: min(30rem, 100vw - 2rem);
    translate: -50%;
  }
  .toast {
    gap: 0.6rem;
    padding: 0.6rem 0.6rem 0.6rem 0.9rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }
  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
  }
  .good {
    color: var(--good);
  }
  .danger {
    color: var(--danger);
  }
</style>
