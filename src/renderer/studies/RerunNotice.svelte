<script lang="ts">
  import type { StudyView } from '../../api/types';
  import Notice from '../components/Notice.svelte';
  import { whole } from '../shared/format';

  let { verdict }: { verdict: NonNullable<StudyView['rerun']> } = $props();

  const SHOWN = 5;
  const TITLES = {
    matched: 'The rerun matched',
    differed: 'The rerun did not match',
    unchecked: 'The rerun has not been checked',
  };
  const unshown = $derived(verdict.differences.length - SHOWN);
</script>

<Notice tone={verdict.outcome === 'differed' ? 'danger' : 'info'} title={TITLES[verdict.outcome]}>
  <p>{verdict.summary}</p>
  {#each verdict.differences.slice(0, SHOWN) as difference (difference)}<p class="small">{difference}</p>{/each}
  {#if unshown > 0}<p class="small">And {whole(unshown)} more, with smaller gaps.</p>{/if}
</Notice>
