<script lang="ts">
  import { ChevronLeft, ChevronRight } from '@lucide/svelte';
  import { whole } from '../shared/format';
  import Button from './Button.svelte';

  interface Props {
    /** What is paged, in the singular. */
    thing: string;
    total: number;
    size: number;
    offset: number;
  }

  let { thing, total, size, offset = $bindable() }: Props = $props();

  const page = $derived(size === 1 ? thing : `${thing}s`);
  const last = $derived(Math.min(offset + size, total));
  const range = $derived(last > offset + 1 ? `${whole(offset + 1)}–${whole(last)}` : whole(last));
</script>

{#if total > size || offset > 0}
  <div class="pager small beside" role="group" aria-label="Pages of {thing}s">
    <span class="muted">{range} of {whole(total)} {thing}s</span>
    <Button
      size="small"
      icon={ChevronLeft}
      label="Previous {page}"
      disabled={offset === 0}
      onclick={() => (offset = Math.max(0, offset - size))}
    />
    <Button
      size="small"
      icon={ChevronRight}
      label="Next {page}"
      disabled={offset + size >= total}
      onclick={() => (offset += size)}
    />
  </div>
{/if}

<style>
  .pager {
    gap: 0.25rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span {
    margin-right: 0.25rem;
  }
</style>
