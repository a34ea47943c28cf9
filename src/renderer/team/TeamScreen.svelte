<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignmentId }: { assignmentId: string; paths?: string[] } = $props();

  const assignment = new Query(() => api.assignments.get({ id: assignmentId }));
</script>

<Loaded query={assignment}>
  {#snippet children({ name })}
    <Page title="Team" back={{ label: name, to: { screen: 'assignment', id: assignmentId } }}>
      <p class="muted">No pack has come back yet.</p>
    </Page>
  {/snippet}
</Loaded>
