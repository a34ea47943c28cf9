<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Reasons } from '../scripts/reasons.svelte';
  import { Query } from '../shared/query.svelte';
  import PointsPage from './PointsPage.svelte';

  let { assignmentId }: { assignmentId: string } = $props();

  const query = new Query((signal) =>
    Promise.all([api.paper.grid({ assignmentId }, { signal }), Reasons.load(assignmentId)]),
  );
</script>

<Loaded {query}>
  {#snippet children([data, reasons])}<PointsPage {data} {reasons} />{/snippet}
</Loaded>
