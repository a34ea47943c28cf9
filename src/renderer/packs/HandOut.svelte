<!-- The lead's card: the packs that are out, and the form that hands out more. -->
<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import HandedOutPacks from './HandedOutPacks.svelte';
  import HandOutForm from './HandOutForm.svelte';

  let { assignmentId, onchange }: { assignmentId: string; onchange?: () => void } = $props();

  const packs = new Query(() => api.handOuts.list({ assignmentId }));
  const setting = new Query(async () => {
    const assignment = await api.assignments.get({ id: assignmentId });
    return { assignment, students: (await api.classes.get({ id: assignment.classId })).students };
  });
  let addsMore = $state(false);

  function changed(): void {
    packs.retry();
    onchange?.();
  }

  function handedOut(): void {
    addsMore = false;
    changed();
  }
</script>

<Loaded query={packs}>
  {#snippet children(list)}
    {#if list.length > 0}
      <Card title="Packs" description="Save each pack and send it to its marker, who drops it on Tracemark." flush>
        {#snippet actions()}
          {#if !addsMore}<Button size="small" icon={Plus} onclick={() => (addsMore = true)}>Hand out more</Button>{/if}
        {/snippet}
        <HandedOutPacks packs={list} onchange={changed} />
      </Card>
    {/if}
    {#if list.length === 0 || addsMore}
      <Card
        title="Hand out marking"
        description="Each marker gets one file, marks it in their own Tracemark and sends one file back. Your marks are never in it."
      >
        <Loaded query={setting}>
          {#snippet children({ assignment, students })}
            <HandOutForm
              {assignment}
              {students}
              earlier={list}
              ondone={handedOut}
              oncancel={list.length > 0 ? () => (addsMore = false) : undefined}
            />
          {/snippet}
        </Loaded>
      </Card>
    {/if}
  {/snippet}
</Loaded>
