<script lang="ts">
  import type { Snippet } from 'svelte';
  import Scroller from './Scroller.svelte';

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

<Scroller {label}>
  <table class={['table', variant]} aria-label={label}>
    {#if head}<thead><tr>{@render head()}</tr></thead>{/if}
    <tbody>{@render children()}</tbody>
    {#if foot}<tfoot><tr>{@render foot()}</tr></tfoot>{/if}
  </table>
</Scroller>
