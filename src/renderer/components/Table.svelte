<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Any of `small`, `journal` and `sample`, from the style sheets. */
    class?: string;
    /** The cells of the header row. */
    head?: Snippet;
    /** The cells of the footer row. */
    foot?: Snippet;
    /** The rows of the body. */
    children: Snippet;
  }

  let { label, class: variant, head, foot, children }: Props = $props();
</script>

<!-- Wide tables scroll sideways, and the keyboard must be able to do that too. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0">
  <table class={['table', variant]} aria-label={label}>
    {#if head}<thead><tr>{@render head()}</tr></thead>{/if}
    <tbody>{@render children()}</tbody>
    {#if foot}<tfoot><tr>{@render foot()}</tr></tfoot>{/if}
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
    outline-offset: -2px;
  }
</style>
