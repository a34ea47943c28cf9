<!-- Says that a mark scheme came with the files of an import, or why it cannot be used. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { fileNameOf } from '../shared/format';
  import { Query } from '../shared/query.svelte';

  let { path }: { path: string } = $props();

  const scheme = new Query(() => api.markSchemes.preview({ path, target: {} }));
</script>

{#if scheme.error}
  <Notice tone="danger" title="The mark scheme cannot be used">{scheme.error}</Notice>
{:else if scheme.value}
  <Notice title="The mark scheme comes next">
    {fileNameOf(path)} has {countOf(scheme.value.questions.length, 'question')}. After you press Import, you see what it
    gives yours.
  </Notice>
{/if}
