<script lang="ts">
  import { ArrowRight, ShieldCheck } from '@lucide/svelte';
  import AddWork from '../classes/AddWork.svelte';
  import ClassTable from '../classes/ClassTable.svelte';
  import SampleClassButton from '../classes/SampleClassButton.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { openSampleLog } from '../mastery/quick-training';
  import WaitingPacks from '../packs/WaitingPacks.svelte';
  import { outline } from '../shared/outline.svelte';
  import { Query } from '../shared/query.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import ResearchStart from './ResearchStart.svelte';
  import WaitingWork from './WaitingWork.svelte';

  const query = new Query(() => api.classes.list());
</script>

<Loaded {query}>
  {#snippet children(classes)}
    <Page
      title="See what each student knows"
      description={classes.length > 0
        ? undefined
        : 'Tracemark suggests marks for short answers, and turns right and wrong answers into a picture of mastery.'}
    >
      {#if outline.packIds.length > 0}<WaitingPacks />{/if}
      {#if classes.length > 0}
        <WaitingWork {classes} />
        <Card title="Your classes" flush>
          {#snippet actions()}<AddWork />{/snippet}
          <ClassTable {classes} />
        </Card>
      {:else}
        <FirstSteps />
      {/if}

      {#if outline.showsResearch}<ResearchStart />{/if}

      <div class="row apart">
        <p class="beside muted small">
          <ShieldCheck size={16} />Your data stays with you. Tracemark goes online only when you ask for a download.
        </p>
        {#if classes.length === 0 && !outline.showsResearch}
          <div class="row">
            <span class="muted small">Here for research?</span>
            <Button size="small" icon={ArrowRight} onclick={openSampleLog}>Open the sample log</Button>
          </div>
        {:else if classes.length > 0 && !classes.some(({ sample }) => sample)}
          <SampleClassButton />
        {/if}
      </div>
    </Page>
  {/snippet}
</Loaded>
