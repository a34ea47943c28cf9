<!-- What a change to a question would do to the marks that it has. Nothing shows if they would earn the same. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EditEffect } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Notice from '../components/Notice.svelte';

  let { title, effect, children }: { title: string; effect?: EditEffect | null; children?: Snippet } = $props();

  const { raised, lowered, lookAgain } = $derived(effect ?? { raised: 0, lowered: 0, lookAgain: 0 });
</script>

{#if raised + lowered + lookAgain > 0}
  <Notice tone="warning" {title}>
    {#if lowered > 0}{countOf(lowered, 'answer')} will earn a smaller share of the question’s points.{/if}
    {#if raised > 0}{countOf(raised, 'answer')} will earn a larger share of the question’s points.{/if}
    {#if lookAgain > 0}{countOf(lookAgain, 'answer')} will have no points until you look again.{/if}
    {@render children?.()}
  </Notice>
{/if}
