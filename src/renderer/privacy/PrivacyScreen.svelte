<script lang="ts">
  import { ScanSearch } from '@lucide/svelte';
  import type { HandedOutPack } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { choicesOf } from '../shared/choices';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import Erasure from './Erasure.svelte';
  import PacksWithThem from './PacksWithThem.svelte';
  import ResearchExport from './ResearchExport.svelte';

  let { classId }: { classId: string } = $props();

  const query = new Query((signal) => api.privacy.overview({ classId }, { signal }));
  let exporting = $state(false);
  let subject = $state<number | 'class' | null>(null);
  /** The packs that hold the work of whoever was deleted last. The workspace no longer knows which they are. */
  let stillOut = $state.raw<HandedOutPack[]>([]);
  let isClassGone = $state(false);

  function afterErasing(packs: HandedOutPack[]): void {
    stillOut = packs;
    isClassGone = subject === 'class';
    if (isClassGone && packs.length === 0) redirect({ screen: 'classes' });
    if (isClassGone) return;
    subject = null;
    exporting = false;
    query.retry();
  }
</script>

<Page
  title="Privacy"
  description="Tracemark sends no student’s name, answer or mark anywhere. They leave only in files that you save."
  back={isClassGone
    ? { label: 'Classes', to: { screen: 'classes' } }
    : { label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
>
  <PacksWithThem
    packs={stillOut}
    title="The deleted work is still in these marking packs. This list is shown only now."
  />
  {#if !isClassGone}
    <Loaded {query}>
      {#snippet children({ className, students })}
        <Card
          title="Share with a researcher"
          description="Answers, marks and a log of responses under random pseudonyms, which are new each time. No key is kept, and dates and comments are left out. Before saving, you see every word that might be a name."
        >
          {#if exporting}
            <ResearchExport {classId} />
          {:else}
            <div class="row">
              <Button icon={ScanSearch} onclick={() => (exporting = true)}>Export under pseudonyms…</Button>
            </div>
          {/if}
        </Card>

        <Card
          title="Delete for good"
          description="You see everything that holds their data before anything is deleted."
        >
          <div class="fields">
            <Select
              label="Who to delete"
              value={subject}
              choices={[
                { value: null, label: 'Choose…' },
                { value: 'class' as const, label: 'The whole class' },
                ...choicesOf(students),
              ]}
              onchange={(to) => (subject = to)}
            />
          </div>
          {#if subject !== null}
            {#key subject}
              <Erasure
                {classId}
                studentId={subject === 'class' ? undefined : subject}
                name={students.find(({ id }) => id === subject)?.name ?? className}
                ondone={afterErasing}
              />
            {/key}
          {/if}
        </Card>
      {/snippet}
    </Loaded>
  {/if}
</Page>
