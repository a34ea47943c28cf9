<script lang="ts">
  import { Download } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { countOf } from '../shared/format';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import Erasure from './Erasure.svelte';

  let { classId }: { classId: string } = $props();

  const query = new Query((signal) => api.privacy.overview({ classId }, { signal }));
  let masked = $state<number>();
  let subject = $state<number | 'class' | null>(null);

  async function saveForResearch(): Promise<void> {
    const { file, masked: count } = await api.privacy.forResearch({ classId });
    masked = count;
    saveFile(file.name, file);
  }

  function afterErasing(): void {
    if (subject === 'class') return redirect({ screen: 'classes' });
    subject = null;
    query.retry();
  }
</script>

<Page
  title="Privacy"
  description="Tracemark sends no student’s name, answer or mark anywhere. They leave only in files that you save."
  back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
>
  <Loaded {query}>
    {#snippet children({ className, students })}
      <Card
        title="Share with a researcher"
        description="Answers, marks and a log of responses under random pseudonyms, which are new each time. No key is kept, and dates and comments are left out."
      >
        {#snippet actions()}<Button icon={Download} onclick={saveForResearch}>Export under pseudonyms</Button>{/snippet}
        <Notice tone="warning" title="Free text can still identify someone">
          Names and identifiers inside answers are replaced, but nicknames, places and personal stories are not. Read
          the answers before you share them.
        </Notice>
        {#if masked !== undefined}
          <p role="status">Names or identifiers were found, and replaced, in {countOf(masked, 'answer')}.</p>
        {/if}
      </Card>

      <Card title="Delete for good" description="You see everything that holds their data before anything is deleted.">
        <div class="fields">
          <Select
            label="Who to delete"
            value={subject}
            choices={[
              { value: null, label: 'Choose…' },
              { value: 'class' as const, label: 'The whole class' },
              ...students.map(({ id, name }) => ({ value: id, label: name })),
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
</Page>
