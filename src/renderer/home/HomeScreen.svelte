<script lang="ts">
  import { ArrowRight, BookOpen, Library, ShieldCheck } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Page from '../components/Page.svelte';
  import ImportButton from '../import/ImportButton.svelte';
  import { openSampleClass } from '../mastery/learn';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import CurveSketch from './CurveSketch.svelte';
  import HeatSketch from './HeatSketch.svelte';
  import MarksSketch from './MarksSketch.svelte';
  import Path from './Path.svelte';
  import RecentRuns from './RecentRuns.svelte';
</script>

<Page
  title="See what each student knows"
  description="Tracemark suggests marks for short answers, and turns right and wrong answers into a picture of mastery."
>
  <div class="columns">
    <Path
      audience="For teachers"
      title="Follow a class"
      text="See who has mastered what, and open any student to watch each skill grow. Start with a simulated class, or bring a spreadsheet of your own."
    >
      {#snippet sketch()}<HeatSketch />{/snippet}
      <Button variant="primary" icon={ArrowRight} onclick={openSampleClass}>Open the sample class</Button>
      <ImportButton>Import your class</ImportButton>
    </Path>
    <Path
      audience="For teachers"
      title="Get suggested marks"
      text="Give a question and a reference, and a grader suggests a mark for each short answer. It learns from your marks, and can read your textbook."
    >
      {#snippet sketch()}<MarksSketch />{/snippet}
      <Button variant="primary" icon={ArrowRight} onclick={() => navigate({ screen: 'graders' })}>
        Try the grader
      </Button>
      <Button icon={BookOpen} onclick={() => navigate({ screen: 'textbooks' })}>Add a textbook</Button>
    </Path>
    <Path
      audience="For researchers"
      title="Train and test a model"
      text="Train BiDKT on your own log or on a public benchmark, under a named protocol, and read its AUC, ROC curve and calibration."
    >
      {#snippet sketch()}<CurveSketch />{/snippet}
      <ImportButton variant="primary" />
      <Button icon={Library} onclick={() => navigate({ screen: 'datasets' })}>Browse public data sets</Button>
    </Path>
  </div>

  {#if workspace.runs.length > 0}
    <Card title="Pick up where you left off" flush><RecentRuns /></Card>
  {/if}

  <p class="muted small">
    <ShieldCheck size={16} />Your data stays with you. Tracemark goes online only when you ask for a download.
  </p>
</Page>

<style>
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
</style>
