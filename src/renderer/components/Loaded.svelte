<!-- Shows the result of a query, or that it is loading, or its error. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Query } from '../shared/query.svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    query: Query<Value>;
    waiting?: string;
    children: Snippet<[Value]>;
  }

  let { query, waiting = 'Loading…', children }: Props = $props();
</script>

{#if query.error !== undefined}
  <Notice tone="danger" title="This could not be loaded">
    {query.error}
    {#snippet actions()}<Button size="small" onclick={query.retry}>Try again</Button>{/snippet}
  </Notice>
{:else if query.value === undefined}
  <p class="beside muted" role="status" aria-busy="true"><Spinner />{waiting}</p>
{:else}
  <div class="stack" aria-busy={query.loading}>{@render children(query.value)}</div>
{/if}

<style>
  p {
    justify-content: center;
    gap: 0.6rem;
    padding: 4rem 1rem;
  }
</style>
