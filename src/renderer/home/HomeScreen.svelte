<script lang="ts">
  import { ArrowRight, Library, ShieldCheck, Users } from '@lucide/svelte';
  import ClassTable from '../classes/ClassTable.svelte';
  import SampleClassButton from '../classes/SampleClassButton.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import { openSampleClass } from '../mastery/quick-training';
  import { importWork } from '../shared/add-files.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import CurveSketch from './CurveSketch.svelte';
  import HeatSketch from './HeatSketch.svelte';
  import MarksSketch from './MarksSketch.svelte';
  import RecentRuns from './RecentRuns.svelte';
  import StartCard from './StartCard.svelte';

  const classes = new Query(() => api.classes.list());
</script>

<Page
  title="See what each student knows"
  description="Tracemark suggests marks for short answers, and turns right and wrong answers into a picture of mastery."
>
  {#if classes.value?.length}
    <Card title="Your classes" flush><ClassTable classes={classes.value} /></Card>
  {/if}
  <div class="columns">
    <StartCard
      audience="For teachers"
      title="Mark a class"
      text="Drop an export from Canvas, Moodle or a form. Similar answers are grouped, a grader suggests marks, and you decide each one."
    >
      {#snippet sketch()}<MarksSketch />{/snippet}
      <FileButton variant="primary" onpick={(files) => importWork(files)}>Import answers</FileButton>
      <SampleClassButton />
    </StartCard>
    <StartCard
      audience="For teachers"
      title="Follow a class"
      text="Your marks show who has mastered what, and how each skill grows. See it first on a simulated class."
    >
      {#snippet sketch()}<HeatSketch />{/snippet}
      <Button variant="primary" icon={ArrowRight} onclick={openSampleClass}>Open the sample class</Button>
      <Button icon={Users} to={{ screen: 'classes' }}>Go to your classes</Button>
    </StartCard>
    <StartCard
      audience="For researchers"
      title="Train and test a model"
      text="Train BiDKT or a rival on your own log or on a public benchmark, under a named protocol, and compare them in a study."
    >
      {#snippet sketch()}<CurveSketch />{/snippet}
      <ImportButton variant="primary" />
      <Button icon={Library} to={{ screen: 'datasets' }}>Browse public data sets</Button>
    </StartCard>
  </div>

  {#if workspace.runs.length > 0}
    <Card title="Pick up where you left off" flush><RecentRuns /></Card>
  {/if}

  <p class="beside muted small">
    <ShieldCheck size={16} />Your data stays with you. Tracemark goes online only when you ask for a download.
  </p>
</Page>

<style>
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  }
</style>
