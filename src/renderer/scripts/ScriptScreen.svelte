<script lang="ts">
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { OpenScript } from './open-script.svelte';
  import ScriptPage from './ScriptPage.svelte';

  let props: { assignmentId: string; studentId: number; questionId?: number } = $props();

  // Derived, so that going to an answer does not count as a change of script.
  const assignmentId = $derived(props.assignmentId);
  const studentId = $derived(props.studentId);
  const query = new Query(
    async (signal) => new OpenScript(await api.scripts.get({ assignmentId, studentId }, { signal })),
  );
</script>

<Loaded {query} waiting="Opening the script…">
  {#snippet children(script)}<ScriptPage {script} questionId={query.loading ? undefined : props.questionId} />{/snippet}
</Loaded>
