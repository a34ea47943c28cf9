<script lang="ts">
  import { ArrowRight, Library } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import { openSampleLog } from '../mastery/quick-training';
  import { workspace } from '../shared/workspace.svelte';
  import RecentRuns from './RecentRuns.svelte';
</script>

<Card
  title="Research"
  description="Train BiDKT or a rival on a class, a log or a public benchmark, and compare them in a study."
  flush
>
  {#if workspace.runs.length > 0}<RecentRuns />{/if}
  <div class="card-row row">
    <ImportButton />
    <Button icon={Library} to={{ screen: 'datasets' }}>Browse public data sets</Button>
    <Button icon={ArrowRight} onclick={openSampleLog}>Open the sample log</Button>
  </div>
</Card>
