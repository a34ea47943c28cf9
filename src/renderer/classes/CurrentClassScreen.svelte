<!-- Where Results and Mastery lead: on to the current class's, or to how to begin if there is no class. -->
<script lang="ts">
  import { ChartColumn, Grid3x3 } from '@lucide/svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import { redirect } from '../shared/navigation.svelte';
  import { outline } from '../shared/outline.svelte';
  import AddWork from './AddWork.svelte';
  import SampleClassButton from './SampleClassButton.svelte';

  const VIEWS = {
    'results-of-classes': {
      title: 'Results',
      icon: ChartColumn,
      leadsTo: 'gradebook',
      text: 'Import your students’ answers and mark them. Each student’s totals appear here, with how each question went.',
    },
    'mastery-of-classes': {
      title: 'Mastery',
      icon: Grid3x3,
      leadsTo: 'class-mastery',
      text: 'Import your students’ answers, say which skill each question tests, and mark them. Who has mastered what appears here.',
    },
  } as const;

  let { screen }: { screen: keyof typeof VIEWS } = $props();

  const { title, icon, leadsTo, text } = $derived(VIEWS[screen]);

  $effect(() => {
    if (outline.currentClassId) redirect({ screen: leadsTo, classId: outline.currentClassId });
  });
</script>

{#if outline.isLoaded && !outline.currentClassId}
  <Page {title}>
    <EmptyState {icon} title="No classes yet" {text}>
      <AddWork />
      <SampleClassButton />
    </EmptyState>
  </Page>
{/if}
