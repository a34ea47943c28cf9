<!-- Shown only while something that was exported is out of date. -->
<script lang="ts">
  import type { Assignment } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { listOf } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { CHANNEL_WORDS, channelsIn } from './change-wording';

  let { assignment }: { assignment: Assignment } = $props();

  const query = new Query((signal) => api.regrades.changes({ assignmentId: assignment.id }, { signal }));
  const students = $derived(query.value?.students ?? []);
</script>

{#if students.length > 0}
  <Notice tone="warning" title="Changed since the last export: {countOf(students.length, 'student')}">
    Send again: {listOf(channelsIn(students).map((channel) => CHANNEL_WORDS[channel]))}.
    {#snippet actions()}
      <Button size="small" to={{ screen: 'export', assignmentId: assignment.id }}>See what changed</Button>
    {/snippet}
  </Notice>
{/if}
