<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import JobList from '../components/JobList.svelte';
  import Page from '../components/Page.svelte';
  import GraderTable from './GraderTable.svelte';
  import TryIt from './TryIt.svelte';
</script>

<Page title="Graders" description="A grader suggests a mark for each short answer. You decide every mark.">
  {#snippet actions()}
    <Button icon={Activity} to={{ screen: 'new-grader' }}>Train a grader</Button>
  {/snippet}
  <GraderTable />
  <JobList kinds={['model-download', 'grader-training']} />
  <TryIt />
</Page>
