<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignmentId, studentId }: { assignmentId: string; studentId: number; questionId?: number } = $props();

  const query = new Query((signal) => api.studentPolicies.list({ assignmentId }, { signal }));
  const student = $derived(query.value?.find((one) => one.studentId === studentId));
</script>

<Page title={student?.name ?? 'Script'} back={{ label: 'Assignment', to: { screen: 'assignment', id: assignmentId } }}>
  <Loaded {query}><p>Total: {student?.total ?? 'none'}</p></Loaded>
</Page>
