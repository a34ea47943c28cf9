<script lang="ts">
  import { Users } from '@lucide/svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import AddWork from './AddWork.svelte';
  import ClassTable from './ClassTable.svelte';
  import SampleClassButton from './SampleClassButton.svelte';

  const classes = new Query(() => api.classes.list());
</script>

<Page title="Classes" description="Mark your students’ answers, and see what each of them knows.">
  {#snippet actions()}
    {#if classes.value?.length}<AddWork />{/if}
  {/snippet}

  <Loaded query={classes}>
    {#snippet children(list)}
      {#if list.length > 0}
        <Card title="Your classes" flush><ClassTable classes={list} /></Card>
      {:else}
        <EmptyState
          icon={Users}
          title="Drop your students’ answers here"
          text="An export from Canvas, Moodle, Blackboard, Google Forms or Microsoft Forms, or any spreadsheet. You see a preview first, and nothing leaves this computer."
        >
          <AddWork />
          <SampleClassButton />
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
</Page>
