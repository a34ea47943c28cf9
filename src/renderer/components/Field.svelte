<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Spread these on the control, to tie it to its label and help. */
  interface ControlAttributes {
    id: string;
    'aria-describedby': string | undefined;
    'aria-invalid': boolean;
  }

  interface Props {
    label: string;
    help?: string;
    problem?: string;
    aside?: Snippet;
    children: Snippet<[ControlAttributes]>;
  }

  let { label, help, problem, aside, children }: Props = $props();
  const id = $props.id();
  const note = $derived(problem ?? help);
</script>

<div class="field stack">
  <div class="top apart"><label for={id}>{label}</label>{@render aside?.()}</div>
  {@render children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(problem) })}
  {#if note}<p id="{id}-note" class={{ problem }}>{note}</p>{/if}
</div>

<style>
  .field {
    gap: 0.3rem;
  }
  .top {
    align-items: baseline;
  }
  label {
    font-size: var(--font-small);
    font-weight: 550;
  }
  p {
    color: var(--muted);
    font-size: var(--font-tiny);
    line-height: 1.4;
  }
  .problem {
    color: var(--danger);
  }
</style>
