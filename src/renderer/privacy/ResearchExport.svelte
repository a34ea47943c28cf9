<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import NameList from './NameList.svelte';

  let { classId }: { classId: string } = $props();

  const query = new Query((signal) => api.privacy.reviewNames({ classId }, { signal }));

  const names = $derived(query.value?.names ?? []);
  const likely = $derived(names.filter(({ isLikely }) => isLikely));
  const masked = $derived(new SvelteSet(likely.flatMap(({ uses }) => uses.map(({ id }) => id))));

  async function save(revision: string): Promise<void> {
    try {
      const file = await api.privacy.forResearch({ classId, choices: { revision, masked: [...masked] } });
      saveFile(file.name, file);
    } catch (error) {
      // The teacher's ticks are kept unless they are about texts that have changed.
      if ((await api.privacy.reviewNames({ classId })).revision !== revision) query.retry();
      throw error;
    }
  }
</script>

<Loaded {query} waiting="Looking for names…">
  {#snippet children({ revision })}
    {#key revision}
      <NameList
        title="These might be names"
        description="What is ticked is masked. Untick a word, or one use of it, to keep it."
        names={likely}
        {masked}
      />
      <NameList
        title="These read as everyday words"
        description="They are kept. Tick any that means a person."
        names={names.filter(({ isLikely }) => !isLikely)}
        {masked}
      />
    {/key}
    <div class="row">
      <Button variant="primary" icon={Download} disabled={query.loading} onclick={() => save(revision)}>
        Save under pseudonyms
      </Button>
      <p role="status">
        {names.length > 0
          ? `${countOf(masked.size, 'use')} of these words will be masked.`
          : 'No word looks like a name.'}
        <span class="muted">A place or a personal story can still identify someone.</span>
      </p>
    </div>
  {/snippet}
</Loaded>
