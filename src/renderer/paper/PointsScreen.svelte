<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import PointsPage from './PointsPage.svelte';

  let { assignmentId }: { assignmentId: string } = $props();

  const query = new Query((signal) => api.paper.grid({ assignmentId }, { signal }));
</script>

<Loaded {query}>
  {#snippet children(data)}<PointsPage {data} />{/snippet}
</Loaded>
